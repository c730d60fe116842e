//! Taking something off. It takes one move, and most armor then keeps the hero helpless for some turns.

use super::{Time, put_on::turns_to_wear, refusal::require};
use crate::{
    fight::{Event, Feeling, Fight, Refusal, Use, Who, actors::Task},
    game::Quirk,
    scenario::{Condition, GearPlace, Item, Serial},
    tables::ItemId,
};

impl Fight {
    pub(super) fn check_take_off(&self, letter: char) -> Result<(), Refusal> {
        let (place, item) = self.pack().lettered(letter).ok_or(Refusal::NoSuchItem)?;
        require(matches!(place, GearPlace::Worn(_)), Refusal::NotWearing)?;
        let is_second_ring = self.pack().rivals(&item).nth(1) == Some(&item);
        self.check_access(&item, is_second_ring)?;
        require(!item.is_cursed(), Refusal::Cursed)
    }

    pub(super) fn do_take_off(&mut self, letter: char) -> Time {
        let (_, item) = self.checked_item(letter);
        self.begin_taking_off(item);
        Time::OneMove
    }

    /// Armor counts until it is off.
    pub(super) fn begin_taking_off(&mut self, item: Item) {
        self.note(Event::Uses { who: Who::Hero, how: Use::TakeOff, item });
        match (turns_to_wear(&item), item.serial) {
            (_, None) => {}
            (0, Some(serial)) => self.pack_away(serial),
            (turns, Some(serial)) => self.begin_task(Task::TakeOff(serial), turns),
        }
    }

    pub(in crate::fight) fn finish_taking_off(&mut self, serial: Serial) {
        self.feel(Feeling::FinishesUndressing);
        self.pack_away(serial);
    }

    /// A thief makes the hero stop, with the armor as it was before.
    pub(in crate::fight) fn interrupt_dressing(&mut self) {
        let stops = self.quirk(Quirk::TheftStopsDressing);
        let Some(task) = self.hero.task.take_if(|it| stops && it.condition() == Condition::Dressing) else {
            return;
        };
        self.feel(Feeling::StopsDressing);
        self.cure(Who::Hero, Condition::Dressing);
        self.cure(Who::Hero, Condition::Immobile);
        if let Task::PutOn(serial) = task {
            self.pack_away(serial);
        }
    }

    /// It may have been stolen or destroyed in the meantime.
    fn pack_away(&mut self, serial: Serial) {
        let Some((place @ GearPlace::Worn(_), item)) = self.pack().with_serial(serial) else { return };
        self.change_gear(Who::Hero, |gear| {
            gear.take(place);
            gear.carried.push(item);
        });
        if item.kind.id == ItemId::AmuletOfStrangulation {
            self.cure(Who::Hero, Condition::Strangled);
        }
        self.check_bare_hands();
        self.check_hero_footing();
    }
}
