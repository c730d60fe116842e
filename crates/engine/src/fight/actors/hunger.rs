//! Growing hungry, fainting and starving.

use super::Task;
use crate::{
    fight::{Cause, Feeling, Fight, Who},
    game::Quirk,
    scenario::{Condition, Hunger},
    tables::{Attribute, Flag, Property},
};

impl Fight {
    /// Once a turn, and once for each attack in melee.
    #[inline(always)]
    pub(in crate::fight) fn get_hungry(&mut self) {
        let hero = &self.hero;
        let is_plain = hero.stats.has_plain_appetite && hero.body.conditions.is_empty();
        let burn = if is_plain { 1 } else { self.appetite() };
        self.hero.nutrition -= burn;
        if Hunger::at(self.hero.nutrition) >= Hunger::Hungry {
            self.update_hunger();
        }
    }

    /// What the game spreads over its turn counter is spread evenly here.
    fn appetite(&self) -> i32 {
        let (hero, clock) = (&self.hero, self.clock() as i32);
        let is_resting =
            !hero.body.conditions.is_disjoint(Condition::Asleep | Condition::Fainted) && clock % 10 != 0;
        let eats = hero.character.form.is_none_or(|form| {
            !form.flags.is_disjoint(Flag::Carnivore | Flag::Herbivore | Flag::Metallivore)
        });
        let extra = hero.stats.extra_appetite;
        i32::from(eats && !is_resting && !hero.has(Property::SlowDigestion)) + (clock + 1) * extra / 20
            - clock * extra / 20
    }

    pub(in crate::fight) fn lose_nutrition(&mut self, amount: i32) {
        self.set_nutrition(self.hero.nutrition - amount);
    }

    pub(in crate::fight) fn set_nutrition(&mut self, nutrition: i32) {
        self.hero.nutrition = nutrition;
        self.update_hunger();
    }

    /// A hero who is only said to be weak may be anywhere in that range. The state of hunger stays as it is.
    pub(in crate::fight) fn roll_weak_nutrition(&mut self) {
        self.hero.nutrition = Hunger::roll_weak(self.hero.nutrition, &mut self.dice);
    }

    #[cold]
    fn update_hunger(&mut self) {
        let hunger = Hunger::at(self.hero.nutrition);
        let was_fainting = self.hero.body.is(Condition::Fainting);
        for state in [Condition::Fainting, Condition::Weak, Condition::Hungry] {
            match hunger.condition() == Some(state) {
                true => self.afflict(Who::Hero, state, None),
                false => self.cure(Who::Hero, state),
            }
        }
        if self.hero.character.famished != (hunger >= Hunger::Weak) {
            self.hero.change(|character| character.famished ^= true);
        }
        if hunger == Hunger::Fainting && !self.hero.body.is(Condition::Eating) {
            self.risk_fainting(was_fainting);
        }
    }

    /// The first faint is certain. The emptier the stomach, the more often and the longer the others come.
    fn risk_fainting(&mut self, was_fainting: bool) {
        let deficit = -self.hero.nutrition;
        let tens = (deficit + if self.quirk(Quirk::FaintingRoundsHunger) { 5 } else { 0 }) / 10;
        let reserve = 100 + 10 * self.hero.stats.attribute(Attribute::Constitution);
        if was_fainting && !self.dice.chance(tens + 1, tens + 20) {
            if deficit > reserve * if self.quirk(Quirk::StarvationIsSwift) { 1 } else { 2 } {
                self.kill_hero(Cause::Starvation);
            }
        } else if !self.hero.body.is_helpless() {
            self.feel(Feeling::Faints);
            self.begin_task(Task::Faint, 10 + tens);
            if self.quirk(Quirk::FaintingIsAFall) && !self.hero.has(Property::Levitation) {
                self.fall_on_weapon();
            }
        }
    }
}
