//! What all sequences of attacks from the monster table share: choosing each attack, and landing it.

use crate::{
    dice::Roll,
    fight::{
        DamageTerm, Event, Fight, Means, Notice, Source, ToHit, ToHitTerm, Who,
        effect::{Blow, Pairing},
    },
    game::Quirk,
    scenario::{GearPlace, Item},
    tables::{ArtifactId, Attack, AttackKind, Damage, Property},
    tally::Tally,
};

/// One fighter's round of attacks on another, and what has come of it so far.
pub(super) struct Sequence {
    pub by: Who,
    pub target: Who,
    /// A bit for each slot whose attack has hit.
    hits: usize,
    pub is_broken_off: bool,
    /// It has struck at an empty square, and has only spells left to try.
    pub has_swung_wild: bool,
    is_sated: bool,
}

impl Sequence {
    pub fn new(by: Who, target: Who) -> Self {
        Self { by, target, hits: 0, is_broken_off: false, has_swung_wild: false, is_sated: false }
    }

    pub fn has_hit(&self, slot: usize) -> bool {
        self.hits >> slot & 1 != 0
    }

    pub fn has_any_hit(&self) -> bool {
        self.hits != 0
    }

    pub fn record_hit(&mut self, slot: usize) {
        self.hits |= 1 << slot;
    }

    pub fn record_hit_if(&mut self, slot: usize, hits: bool) {
        if hits {
            self.record_hit(slot);
        }
    }

    /// A hug needs the two attacks before it to have hit.
    pub fn leads_to_hug(&self, slot: usize) -> bool {
        slot >= 2 && self.has_hit(slot - 1) && self.has_hit(slot - 2)
    }
}

impl Fight {
    #[inline(always)]
    pub(super) fn can_go_on(&self, sequence: &Sequence) -> bool {
        let attacker = self.body(sequence.by);
        !(self.is_over() || sequence.is_broken_off || attacker.is_helpless())
            && attacker.is_alive()
            && self.body(sequence.target).is_alive()
    }

    /// The table's attack, or what the game uses in its place.
    #[inline(always)]
    pub(super) fn attack_in_slot(&self, sequence: &Sequence, slot: usize) -> Option<Attack> {
        use {AttackKind::*, Damage::*};
        let (by, target) = (sequence.by, sequence.target);
        let slots = &self.shape(by).attack_slots;
        let attack = slots[slot]?;
        if attack.damage == Physical && !matches!(attack.kind, Engulf | Hug) {
            return Some(attack);
        }
        let repeats = || {
            slot > 0
                && sequence.has_hit(slot - 1)
                && slots[slot - 1].is_some_and(|last| last.damage == attack.damage)
        };
        let is_resting = || matches!(by, Who::Monster(id) if self.monsters[id].cooldown > 0);
        let is_cold_proof =
            || self.has(target, Property::ColdResistance) && !self.shape(target).is_incorporeal();
        Some(match (attack.kind, attack.damage) {
            (Tentacle, DrainIntelligence) if sequence.is_sated => return None,
            (_, Seduce) if self.quirk(Quirk::SeductionDrainsLife) => {
                Attack { damage: DrainLife, roll: Roll::new(2, 6), ..attack }
            }
            (_, Disease | Pestilence | Famine) if repeats() => Attack { damage: Stun, ..attack },
            (_, DrainEnergy) if target == Who::Hero && self.quirk(Quirk::EnergyDrainDiceFollowStore) => {
                self.suited_to_energy(attack)
            }
            (Engulf, _) if is_resting() && self.quirk(Quirk::EngulfersNeedRest) => {
                self.blow_in_place_of_grab(attack)
            }
            (Hug, _) | (_, Stick | Polymorph) if is_resting() && self.quirk(Quirk::GrabbersNeedRest) => {
                self.blow_in_place_of_grab(attack)
            }
            (Weapon, _) if slot == 0 && self.prefers_weapon_damage(by) => {
                Attack { damage: Physical, ..attack }
            }
            (Touch, Cold) if slot == 0 && self.quirk(Quirk::ColdTouchAdapts) && is_cold_proof() => {
                let sides = if attack.roll.sides == 10 { 6 } else { attack.roll.sides };
                Attack { damage: Physical, roll: Roll::new(attack.roll.dice.div_ceil(2), sides), ..attack }
            }
            _ => attack,
        })
    }

    /// The plain blow of a monster that is not ready to grab again.
    #[cold]
    fn blow_in_place_of_grab(&self, attack: Attack) -> Attack {
        use {AttackKind::*, Damage::*};
        let (kind, damage, roll) = match attack.damage {
            Acid | Shock | Cold | Fire => (Touch, attack.damage, Roll::new(1, 6)),
            _ if attack.roll.sides == 0 && self.quirk(Quirk::RestingGrabWithoutDiceIsHarmless) => {
                (Touch, Physical, Roll::default())
            }
            _ => (Claw, Physical, Roll::new(1, 6)),
        };
        Attack { kind, damage, roll }
    }

    #[cold]
    fn suited_to_energy(&self, attack: Attack) -> Attack {
        let (level, hero) = (i32::from(self.hero.character().level.max(6)), &self.hero);
        let Roll { dice, sides } = attack.roll;
        let roll = if hero.energy() <= 5 * level && dice > 1 {
            Roll::new(dice - 1, if hero.max_energy() <= 2 * level && sides > 3 { sides - 3 } else { sides })
        } else if hero.energy() > 12 * level {
            Roll::new(
                dice.saturating_add(1),
                sides.saturating_add(if hero.max_energy() > 20 * level { 3 } else { 0 }),
            )
        } else {
            attack.roll
        };
        Attack { roll, ..attack }
    }

    /// A monster whose only weapon attack has a special effect gives that up when cancelled, or for a deadly weapon.
    fn prefers_weapon_damage(&self, who: Who) -> bool {
        let is_deadly =
            |it: Item| it.petrifies() || it.is(ArtifactId::Stormbringer) || it.is(ArtifactId::VorpalBlade);
        let has_plain_second = self.shape(who).attack_slots[1]
            .is_some_and(|it| it.kind == AttackKind::Weapon && it.damage == Damage::Physical);
        self.quirk(Quirk::WeaponsOutrankTouches)
            && who != Who::Hero
            && !has_plain_second
            && (self.is_cancelled(who) || self.gear(who).weapon.is_some_and(is_deadly))
    }

    /// Tells of an attack, and returns the face of the die if it hits. With no terms it cannot miss.
    #[inline(always)]
    pub(in crate::fight) fn roll_to_hit(
        &mut self,
        by: Who,
        target: Who,
        means: Means,
        terms: Option<Tally<ToHitTerm>>,
        sides: i32,
    ) -> Option<i32> {
        let to_hit = match terms {
            Some(terms) => Some(ToHit { terms, sides, roll: self.dice.die(sides) }),
            None => None,
        };
        let roll = to_hit.as_ref().map_or(Some(sides), |to_hit| to_hit.hits().then_some(to_hit.roll));
        self.note_with(|_| Event::Attacks { by, target, means, to_hit });
        roll
    }

    /// Whether the blow finds nothing to take hold of.
    #[inline(always)]
    pub(super) fn passes_through(&mut self, target: Who, attack: Attack) -> bool {
        let passes = self.is_too_unsolid_for(target, attack);
        if passes {
            self.notice(target, Notice::PassesThrough);
        }
        passes
    }

    #[inline(always)]
    pub(super) fn start_blow(&mut self, by: Who, target: Who, attack: Attack) -> Blow<'static> {
        let damage = self.roll_damage(attack.roll);
        Blow {
            by,
            target,
            attack,
            weapon: None,
            roll: 0,
            damage,
            breaks_off: false,
            sates: false,
            withers: false,
        }
    }

    /// Applies an attack that has hit: its effect, its damage, and a polymorphed hero's passive attack.
    #[inline(always)]
    pub(super) fn land_blow(
        &mut self,
        sequence: &mut Sequence,
        attack: Attack,
        weapon: Option<&Item>,
        roll: i32,
    ) {
        let (by, target) = (sequence.by, sequence.target);
        let mut blow = self.start_blow(by, target, attack);
        (blow.weapon, blow.roll) = (weapon, roll);
        let form = self.hero.character().form;
        if self.quirk(Quirk::BlowsMakeNoise) {
            self.make_din(by, target);
        }
        self.apply_effect(&mut blow);
        sequence.is_sated |= blow.sates;
        sequence.is_broken_off |= blow.breaks_off;
        let is_flung = by != Who::Hero && self.knocks_back(by, target, attack, Some(GearPlace::Weapon));
        // A monster that another sends flying takes no damage from the blow.
        if blow.breaks_off || (is_flung && blow.pairing() == Pairing::Between) || self.is_over() {
            return;
        }
        if target == Who::Hero {
            self.soften_by_armor(&mut blow.damage);
        }
        if self.quirk(Quirk::ItemsHaveMaterials) {
            self.add_searing_touch(&mut blow.damage, by, attack.kind, target);
            if weapon.is_some() && target == Who::Hero {
                self.crack_glass(by, GearPlace::Weapon, target);
            }
        }
        if target == Who::Hero {
            self.halve_if_physical_is_halved(&mut blow.damage);
        }
        let dealt = blow.damage.total();
        self.deal_damage(Some(by), target, Source::Blow, blow.damage);
        if blow.withers {
            self.drain_max_hp_by_death(dealt);
        }
        if let Some(form) = form.filter(|_| target == Who::Hero && dealt > 0) {
            self.hero_passive_attack(form, by, attack.kind);
        }
        if let Some(weapon) = weapon {
            self.cut_pudding(target, weapon);
        }
    }

    #[inline(always)]
    fn soften_by_armor(&mut self, damage: &mut Tally<DamageTerm>) {
        let ac = self.hero.ac();
        if damage.total() > 0 && ac < 0 {
            let absorbed = self.dice.die(-ac);
            damage.add(DamageTerm::Armor(ac), -absorbed);
            if self.is_beset() {
                damage.add(DamageTerm::Yeenoghu, absorbed - absorbed / 3);
            }
            damage.at_least(DamageTerm::AtLeast(1), 1);
        }
    }
}
