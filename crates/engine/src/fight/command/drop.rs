//! Dropping a stack. It takes one move.

use super::{Time, refusal::require};
use crate::{
    fight::{Event, Fight, Refusal, Use, Verb, Who},
    scenario::GearPlace,
    tables::ItemId,
};

impl Fight {
    pub(super) fn check_drop(&self, letter: char) -> Result<(), Refusal> {
        let (place, item) = self.usable_item(Verb::Drop, letter)?;
        require(place != GearPlace::Weapon || self.pack().welded().is_none(), Refusal::Welded)?;
        require(!(item.kind.id == ItemId::Loadstone && item.is_cursed()), Refusal::Cursed)
    }

    pub(super) fn do_drop(&mut self, letter: char) -> Time {
        let (place, _) = self.checked_item(letter);
        self.drop_item(place);
        Time::OneMove
    }

    pub(in crate::fight) fn drop_item(&mut self, place: GearPlace) {
        if let Some(item) = self.use_up(Who::Hero, place, u32::MAX) {
            self.note(Event::Uses { who: Who::Hero, how: Use::Drop, item });
            self.drop_at(self.hero.body.at(), item);
        }
    }
}
