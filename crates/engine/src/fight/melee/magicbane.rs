//! Magicbane's tricks, which grow rarer as it is enchanted.

use crate::{
    fight::{DamageTerm, Fight, Who},
    scenario::{Condition, Item},
    tables::{AttackKind, Property, SpeciesId},
    tally::Tally,
};

/// The level of its magic, for saving throws.
const POWER: i32 = 10;

impl Fight {
    /// `roll` is the face of the to-hit die, and one more if the target has resisted the blade's first bite.
    pub(super) fn add_magicbane_damage(
        &mut self,
        by: Who,
        target: Who,
        item: &Item,
        roll: i32,
        has_bitten: bool,
        damage: &mut Tally<DamageTerm>,
    ) {
        if roll - i32::from(!has_bitten) > 8 {
            return;
        }
        let enchantment = i32::from(item.enchantment).max(0);
        let scares_up_to = 4 >> (enchantment / 3).min(3);
        let sides = if has_bitten { 11 } else { 7 };
        let stuns = self.dice.chance(sides - 1 - enchantment, sides);
        let (scares, cancels) = (roll <= scares_up_to, roll <= scares_up_to / 2);
        let tricks = [true, stuns, scares, cancels].into_iter().filter(|it| *it);
        damage.add(DamageTerm::Magicbane, tricks.map(|_| self.dice.die(4)).sum());
        let is_spent = if cancels { self.cancel(by, target, damage) } else { scares && self.scare(target) };
        if stuns && !is_spent {
            self.daze(target, Condition::Stunned, 3);
        }
        if self.dice.one_in(12) {
            self.daze(target, Condition::Confused, 4);
        }
    }

    /// True unless it is resisted.
    fn cancel(&mut self, by: Who, target: Who, damage: &mut Tally<DamageTerm>) -> bool {
        let gain = match target {
            Who::Hero if self.is_spared_by(target, Property::MagicResistance) => return false,
            Who::Hero => -1,
            Who::Monster(id) if self.makes_saving_throw(id, POWER) => return false,
            Who::Monster(_) => {
                self.afflict(target, Condition::Cancelled, None);
                if self.shape(target).id == SpeciesId::ClayGolem {
                    damage.at_least(DamageTerm::Fatal, self.body(target).hp());
                }
                i32::from(by == Who::Hero && self.shape(target).attacks_by(AttackKind::Spell))
            }
        };
        self.set_energy(self.hero.energy() + gain, self.hero.max_energy() + gain);
        true
    }

    /// True unless it is resisted.
    fn scare(&mut self, target: Who) -> bool {
        match target {
            Who::Hero if self.is_spared_by(target, Property::MagicResistance) => return false,
            Who::Hero => self.immobilize(target, 3),
            Who::Monster(id) if self.dice.one_in(2) && self.makes_saving_throw(id, POWER) => {
                return false;
            }
            Who::Monster(id) => self.frighten(id, Some(3)),
        }
        true
    }
}
