//! Putting an item in the quiver. It takes no time.

use super::Time;
use crate::{
    fight::{Event, Fight, Refusal, Use, Verb, Who},
    scenario::Item,
};

impl Fight {
    pub(super) fn check_quiver(&self, letter: char) -> Result<(), Refusal> {
        self.usable_item(Verb::Quiver, letter).map(drop)
    }

    pub(super) fn do_quiver(&mut self, letter: char) -> Time {
        let (_, item) = self.checked_item(letter);
        self.hero.quiver = Some(letter);
        self.note(Event::Uses { who: Who::Hero, how: Use::Quiver, item });
        Time::Free
    }

    /// What the hero would fire.
    pub fn quivered(&self) -> Option<Item> {
        Some(self.pack().lettered(self.hero.quiver?)?.1)
    }
}
