//! What each type of damage does to the hero, beyond its dice.

mod disable;
mod drain;
mod explosion;

use super::{DamageTerm, Event, Fight, Protection, Who};
use crate::{
    combat_rules::Cancellation,
    scenario::Condition,
    tables::{Attack, AttackKind, Attribute, Damage, Property},
    tally::Tally,
};

impl Fight {
    /// `gaps` must report each type whose effect is left out here.
    pub(super) fn apply_effect(&mut self, index: usize, attack: Attack, damage: &mut Tally<DamageTerm>) {
        let rolled = damage.total();
        let is_potent = !self.monsters[index].body.is(Condition::Cancelled);
        let mut hurts = true;
        match attack.damage {
            Damage::Physical if attack.kind == AttackKind::Hug => hurts = self.hug(index),
            Damage::Physical => {}
            Damage::Fire | Damage::Cold | Damage::Shock => hurts = self.takes_effect(index, attack.damage, 1),
            Damage::Acid => hurts = is_potent && self.dice.one_in(3) && !self.resists(Damage::Acid),
            Damage::PoisonStrength => self.poison(index, Attribute::Strength),
            Damage::PoisonDexterity => self.poison(index, Attribute::Dexterity),
            Damage::PoisonConstitution => self.poison(index, Attribute::Constitution),
            Damage::DrainLife => self.drain_level(index),
            Damage::DrainIntelligence => self.eat_brain(damage),
            Damage::Sleep => self.knock_out(index, attack.damage, Condition::Asleep, 5),
            Damage::Paralyze => self.knock_out(index, attack.damage, Condition::Immobile, 3),
            Damage::Blind => {
                self.blind(rolled);
                hurts = false;
            }
            Damage::Confuse => {
                self.confuse(index, rolled);
                hurts = false;
            }
            Damage::Stun if is_potent && self.dice.one_in(4) => {
                self.prolong(Condition::Stunned, rolled);
                damage.set(DamageTerm::Stunning, rolled / 2);
            }
            Damage::Slow if self.takes_effect(index, attack.damage, 4) => self.slow_hero(),
            Damage::Stick if self.hero.held_by.is_none() && self.takes_effect(index, attack.damage, 1) => {
                self.hold_hero(index)
            }
            Damage::Lycanthropy if self.takes_effect(index, attack.damage, 4) => {
                self.afflict(Who::Hero, Condition::Lycanthropy, None);
            }
            Damage::Petrify if is_potent && self.dice.one_in(30) => {
                hurts = !self.start_countdown(attack.damage, Condition::Stoning, 5)
            }
            Damage::Slime if self.gets_through(index) => {
                self.start_countdown(attack.damage, Condition::Sliming, 10);
                hurts = self.hero.body.is(Condition::Sliming);
            }
            Damage::Stun
            | Damage::Slow
            | Damage::Stick
            | Damage::Lycanthropy
            | Damage::Petrify
            | Damage::Slime => {}
            Damage::Wrap => hurts = self.wrap(index),
            Damage::Disease => hurts = self.sicken(),
            Damage::Pestilence => drop(self.sicken()),
            // In melee, these deal their dice, and their effects are not modelled.
            Damage::WoundLegs
            | Damage::Teleport
            | Damage::Polymorph
            | Damage::Heal
            | Damage::StealGold
            | Damage::StealItem
            | Damage::CharmAndSteal
            | Damage::Seduce
            | Damage::StealAmulet
            | Damage::StealIntrinsic
            | Damage::Rust
            | Damage::Corrode
            | Damage::Decay
            | Damage::Disenchant
            | Damage::DeathTouch
            | Damage::Famine => {}
            // In melee, the game takes no hit points for these.
            Damage::DrainEnergy
            | Damage::MagicMissile
            | Damage::Disintegration
            | Damage::Hallucinate
            | Damage::Digest
            | Damage::ArcaneSpell
            | Damage::ClericalSpell
            | Damage::RandomBreath => hurts = false,
        }
        if !hurts {
            damage.set(DamageTerm::NoEffect, 0);
        }
    }

    /// Whether an effect that comes one time in `one_in` comes now, and nothing stops it.
    fn takes_effect(&mut self, index: usize, damage: Damage, one_in: i32) -> bool {
        self.dice.one_in(one_in) && self.gets_through(index) && !self.resists(damage)
    }

    /// Whether the monster is uncancelled, and magic cancellation fails.
    fn gets_through(&mut self, index: usize) -> bool {
        if self.monsters[index].body.is(Condition::Cancelled) {
            return false;
        }
        let mc = self.hero.character.magic_cancellation();
        let negated = match self.rules.cancellation {
            Cancellation::Thirds => self.dice.chance(49 * mc, 150),
            Cancellation::Tenths => self.dice.chance(3 * mc, 10),
        };
        if negated {
            self.note(Event::Spared(Protection::MagicCancellation));
        }
        !negated
    }

    pub(super) fn resists(&mut self, damage: Damage) -> bool {
        self.is_spared_by(match damage {
            Damage::Fire => Property::FireResistance,
            Damage::Cold => Property::ColdResistance,
            Damage::Shock => Property::ShockResistance,
            Damage::Acid => Property::AcidResistance,
            Damage::Sleep => Property::SleepResistance,
            Damage::MagicMissile => Property::MagicResistance,
            Damage::Paralyze => Property::FreeAction,
            Damage::DrainLife => Property::DrainResistance,
            Damage::Petrify => Property::StoningResistance,
            Damage::Slime => Property::Unchanging,
            Damage::Disease => Property::SicknessResistance,
            Damage::Lycanthropy => Property::ProtectionFromShapeChangers,
            poison if poison.is_poison() => Property::PoisonResistance,
            _ => return false,
        })
    }

    pub(super) fn is_spared_by(&mut self, property: Property) -> bool {
        let has_it = self.hero.has(property);
        if has_it {
            self.note(Event::Spared(Protection::Property(property)));
        }
        has_it
    }
}
