//! Wielding an item, or emptying the hands. It takes one move.

use super::{Time, refusal::require};
use crate::{
    fight::{Event, Fight, Notice, Refusal, Verb, Who},
    scenario::GearPlace,
    tables::Slot,
};

impl Fight {
    pub(super) fn check_wield(&self, letter: Option<char>) -> Result<(), Refusal> {
        let item = letter.map(|letter| self.usable_item(Verb::Wield, letter)).transpose()?;
        require(self.pack().welded().is_none(), Refusal::Welded)?;
        let needs_both_hands = item.is_some_and(|(_, it)| it.is_two_handed());
        require(!(needs_both_hands && self.pack().covers(Slot::Shield)), Refusal::ShieldInTheWay)
    }

    pub(super) fn do_wield(&mut self, letter: Option<char>) -> Time {
        if letter.is_none_or(|letter| self.takes_hold_of(&self.checked_item(letter).1)) {
            self.wield(letter);
        }
        Time::OneMove
    }

    /// Wields the item with this letter. None empties the hands.
    pub(super) fn wield(&mut self, letter: Option<char>) {
        let who = Who::Hero;
        let item = self.change_gear(who, |gear| {
            let old = gear.take(GearPlace::Weapon);
            gear.carried.extend(old);
            let place = letter.and_then(|letter| gear.lettered(letter)).map(|(place, _)| place);
            gear.weapon = place.and_then(|place| gear.take(place));
            gear.weapon
        });
        let Some(item) = item else { return self.notice(who, Notice::EmptiesHands) };
        self.note(Event::Wields { who, item });
        self.check_bare_hands();
    }
}
