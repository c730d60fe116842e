//! What each type of damage does beyond its dice, whoever deals it to whom, and what magic does to its target.

mod benefit;
mod curse;
mod death;
mod dig;
mod disable;
mod drain;
mod element;
mod erosion;
mod fatal;
mod item_loss;
mod levels;
mod life_saving;
mod physical;
mod poison;
mod seduction;
mod theft;
mod unicorn_horn;
mod withering;

pub(super) use self::{
    death::Remains,
    poison::{Dose, Potency},
};
use super::{DamageTerm, Fight, MonsterId, Who};
use crate::{
    formula::chances,
    game::Quirk,
    scenario::{Erosion, Item},
    tables::{Attack, Attribute, Damage, SpeciesId},
    tally::Tally,
};

/// The pattern of the damage types that a blow has no rule for.
macro_rules! unruled {
    () => {
        Damage::Sonic
            | Damage::Water
            | Damage::Cancel
            | Damage::Behead
            | Damage::DrainLuck
            | Damage::Knockback
            | Damage::Pit
            | Damage::Web
            | Damage::TurnToGold
            | Damage::Calm
            | Damage::Tickle
            | Damage::Lava
            | Damage::Freeze
            | Damage::LevelTeleport
            | Damage::MentalInvasion
            | Damage::PunisherSpell
            | Damage::Spore
    };
}

/// A disintegrating touch is harmless in NetHack, but not in the variant whose monsters have one.
pub(super) fn has_contact_rule(damage: Damage) -> bool {
    !matches!(damage, unruled!() | Damage::Disintegration)
}

/// An attack from the monster table that has hit.
pub(super) struct Blow<'a> {
    pub by: Who,
    pub target: Who,
    pub attack: Attack,
    pub weapon: Option<&'a Item>,
    /// The face of the die that it hit with.
    pub roll: i32,
    pub damage: Tally<DamageTerm>,
    /// The attacker deals no damage and makes no more attacks.
    pub breaks_off: bool,
    /// The attacker eats no more brains in this sequence.
    pub sates: bool,
    /// Some of the damage comes off the maximum too.
    pub withers: bool,
}

/// The game's rules differ among these.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pairing {
    AtHero,
    ByHero,
    Between,
}

impl Blow<'_> {
    pub fn pairing(&self) -> Pairing {
        match (self.by, self.target) {
            (Who::Hero, _) => Pairing::ByHero,
            (_, Who::Hero) => Pairing::AtHero,
            _ => Pairing::Between,
        }
    }

    /// Its dice are no damage this time.
    pub fn fizzle(&mut self) {
        self.damage.set(DamageTerm::NoEffect, 0);
    }

    pub fn hurts_if(&mut self, hurts: bool) {
        if !hurts {
            self.fizzle();
        }
    }

    /// The monster of the two, when the other is the hero; else the target.
    fn monster(&self) -> MonsterId {
        match (self.by, self.target) {
            (_, Who::Monster(id)) | (Who::Monster(id), _) => id,
            (Who::Hero, Who::Hero) => unreachable!("the hero is never both sides of a blow"),
        }
    }
}

impl Fight {
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn apply_effect(&mut self, blow: &mut Blow) {
        // Most blows are physical, and the other types take longer even to tell apart.
        if blow.attack.damage == Damage::Physical {
            self.physical_blow(blow)
        } else {
            self.apply_damage_type(blow)
        }
    }

    #[inline(never)]
    fn apply_damage_type(&mut self, blow: &mut Blow) {
        let at_hero = blow.pairing() == Pairing::AtHero;
        match blow.attack.damage {
            Damage::Physical => self.physical_blow(blow),
            Damage::Fire | Damage::Cold | Damage::Shock => self.elemental_blow(blow),
            Damage::Acid => self.acid_blow(blow),
            Damage::PoisonStrength => self.poison_blow(blow, Attribute::Strength),
            Damage::PoisonDexterity => self.poison_blow(blow, Attribute::Dexterity),
            Damage::PoisonConstitution => self.poison_blow(blow, Attribute::Constitution),
            Damage::DrainLife => self.drain_life(blow),
            Damage::DrainEnergy => self.energy_drain_blow(blow),
            Damage::DrainIntelligence => self.eat_brain(blow),
            Damage::Sleep => self.sleep_blow(blow),
            Damage::Paralyze
                if self.quirk(Quirk::GhostsFrighten) && self.shape(blow.by).id == SpeciesId::Ghost =>
            {
                self.haunt(blow)
            }
            Damage::Paralyze => self.paralyze(blow),
            Damage::Wither => self.withering_blow(blow),
            Damage::Blind => self.blind(blow),
            Damage::Confuse => self.confuse(blow),
            Damage::Hallucinate => self.hallucination_blow(blow),
            Damage::Stun => self.stun(blow),
            Damage::Slow if self.takes_effect(blow, if at_hero { chances::SLOW_ONE_IN } else { 1 }) => {
                self.slow(blow.target)
            }
            Damage::WoundLegs => self.wound_legs(blow),
            Damage::Teleport => self.teleport_blow(blow),
            Damage::Stick => self.stick(blow),
            Damage::Wrap => self.wrap(blow),
            Damage::Lycanthropy if at_hero => self.lycanthropy_blow(blow),
            Damage::Heal if at_hero => self.healing_blow(blow),
            Damage::Lycanthropy | Damage::Heal => self.physical_blow(blow),
            Damage::Petrify => self.turn_to_stone(blow),
            Damage::Slime => self.slime(blow),
            Damage::Digest => self.digest(blow),
            Damage::Disease if at_hero => blow.hurts_if(self.sicken()),
            Damage::Pestilence if at_hero => _ = self.sicken(),
            Damage::DeathTouch if at_hero => self.touch_with_death(blow),
            Damage::StealAmulet if at_hero => self.steal_prize(blow.by),
            Damage::Famine if at_hero => self.famine_blow(),
            Damage::Disease | Damage::Pestilence | Damage::Famine | Damage::DeathTouch => {
                self.rider_blow_on_monster(blow)
            }
            Damage::StealGold => self.steal_gold(blow),
            Damage::Seduce if at_hero => self.seduce(blow),
            Damage::StealItem | Damage::CharmAndSteal | Damage::Seduce => self.steal_item(blow),
            Damage::Rust => self.erosion_blow(blow, Erosion::Rust),
            Damage::Corrode => self.erosion_blow(blow, Erosion::Corrosion),
            Damage::Decay => self.erosion_blow(blow, Erosion::Rot),
            Damage::Disenchant if at_hero && self.gets_through(blow) => self.disenchant_hero(),
            // A gremlin steals intrinsics only at night.
            Damage::StealIntrinsic => blow.hurts_if(blow.pairing() != Pairing::ByHero),
            Damage::Polymorph => self.polymorph_blow(blow),
            Damage::Slow | Damage::Disenchant => {}
            // In melee, the game takes no hit points for these.
            Damage::StealAmulet
            | Damage::MagicMissile
            | Damage::Disintegration
            | Damage::ArcaneSpell
            | Damage::ClericalSpell
            | Damage::RandomBreath => blow.fizzle(),
            // `gaps` allows no figure.
            unruled!() => {}
        }
    }

    /// Whether an effect that comes one time in `one_in` comes now, and nothing stops it.
    fn takes_effect(&mut self, blow: &Blow, one_in: i32) -> bool {
        self.dice.one_in(one_in) && self.gets_through(blow) && !self.resists(blow.target, blow.attack.damage)
    }

    /// Whether the attacker is uncancelled, and magic cancellation fails.
    fn gets_through(&mut self, blow: &Blow) -> bool {
        !self.is_cancelled(blow.by) && !self.cancellation_holds(blow.target)
    }
}
