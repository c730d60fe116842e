//! The hero's body and soul: fatal countdowns, hunger, and prayer.

use super::Fight;
use crate::{combat_rules::HeroQuirk, scenario::Moon, tables::SpeciesId};

impl Fight {
    pub(in crate::fight) fn answer_for_kill(&mut self, _index: usize) {
        self.record.has_killed = true;
    }

    pub(in crate::fight) fn is_open_to_new_moon(&self) -> bool {
        let has_lizard =
            || self.pack().items().any(|it| it.species.is_some_and(|it| it.id == SpeciesId::Lizard));
        self.surroundings.moon == Some(Moon::New)
            && !(self.hero_quirk(HeroQuirk::LizardsWardOffNewMoon) && has_lizard())
    }

    /// A monster's attack breaks off a meal.
    pub(in crate::fight) fn interrupt(&mut self) {}

    pub(in crate::fight) fn shift_alignment(&mut self, change: i32) {
        self.hero.piety.alignment_record += change;
    }

    pub(in crate::fight) fn lose_nutrition(&mut self, amount: i32) {
        self.hero.nutrition -= amount;
    }
}
