//! Putting on armor, a ring, an amulet or something for the eyes. It takes one move, and most armor then keeps the hero
//! helpless for some turns.

use super::{Time, refusal::require};
use crate::{
    fight::{Event, Fight, Refusal, Use, Verb, Who, actors::Task},
    map::Trap,
    scenario::{Condition, Countdown, GearPlace, Item, can_wear},
    tables::{Flag, ItemClass, ItemId, Slot},
};

pub(super) fn turns_to_wear(item: &Item) -> i32 {
    item.kind.armor.map_or(0, |armor| armor.turns_to_wear.into())
}

impl Fight {
    pub(super) fn check_put_on(&self, letter: char) -> Result<(), Refusal> {
        let item = &self.usable_item(Verb::PutOn, letter)?.1;
        let (gear, shape) = (self.pack(), self.hero.shape());
        require(item.places_to_wear() > 0, Refusal::WrongItem)?;
        let fits = match item.kind.class {
            ItemClass::Ring => !shape.has(Flag::NoLimbs),
            _ => self.hero.character().form.is_none_or(|form| can_wear(self.version, form, item)),
        };
        require(fits, Refusal::DoesNotFit)?;
        require(gear.rivals(item).count() < item.places_to_wear(), Refusal::AlreadyWearing)?;
        require(gear.weapon != Some(*item) || gear.welded().is_none(), Refusal::Welded)?;
        let is_shield = item.kind.armor.is_some_and(|it| it.slot == Slot::Shield);
        require(!(is_shield && gear.fills_both_hands()), Refusal::HandsAreFull)?;
        let is_second_ring = gear.rivals(item).count() == 1;
        self.check_access(item, is_second_ring)
    }

    pub(super) fn do_put_on(&mut self, letter: char) -> Time {
        let (place, item) = self.checked_item(letter);
        if self.takes_hold_of(&item) {
            self.put_on(place, item);
        }
        Time::OneMove
    }

    /// Whether the hero can get at the place where this is worn. A second ring is on the weapon hand.
    pub(super) fn check_access(&self, item: &Item, is_second_ring: bool) -> Result<(), Refusal> {
        let gear = self.pack();
        let (is_welded, are_both_welded) =
            (gear.welded().is_some(), gear.welded().is_some_and(|it| it.is_two_handed()));
        let is_in_bear_trap = self.hero.body.is(Condition::Trapped)
            && self.ground.trap_at(self.hero.body.at()) == Some(Trap::BearTrap);
        match item.kind.armor.map(|armor| armor.slot) {
            Some(Slot::Body | Slot::Shirt) if gear.covers(Slot::Cloak) => Err(Refusal::Covered),
            Some(Slot::Shirt) if gear.covers(Slot::Body) => Err(Refusal::Covered),
            Some(Slot::Body | Slot::Shirt) => require(!are_both_welded, Refusal::Welded),
            Some(Slot::Gloves) => require(!is_welded, Refusal::Welded),
            Some(Slot::Boots) => require(!is_in_bear_trap, Refusal::FootIsCaught),
            None if item.kind.class == ItemClass::Ring => {
                require(!gear.in_slot(Slot::Gloves).is_some_and(|it| it.is_cursed()), Refusal::CursedGloves)?;
                require(!(are_both_welded || is_welded && is_second_ring), Refusal::Welded)
            }
            _ => Ok(()),
        }
    }

    /// Armor counts from the start, though the hero is helpless until it is fastened.
    pub(super) fn put_on(&mut self, place: GearPlace, item: Item) {
        let who = Who::Hero;
        let Some(one) = self.use_up(who, place, 1) else { return };
        self.note(Event::Uses { who, how: Use::PutOn, item: one });
        self.change_gear(who, |gear| {
            gear.worn.push(Item { letter: one.letter.filter(|_| item.count == 1), ..one });
            gear.letter_items();
        });
        match item.kind.id {
            ItemId::AmuletOfUnchanging => self.cure(who, Condition::Sliming),
            ItemId::AmuletOfStrangulation => {
                self.hero.is_choked_by_amulet = true;
                self.afflict(who, Condition::Strangled, Some(Countdown::STRANGLING_TURNS));
            }
            _ => {}
        }
        match (turns_to_wear(&item), self.pack().worn.last().and_then(|it| it.serial)) {
            (0, _) if item.kind.armor.is_none() => self.hero.update_ac(),
            (0, _) | (_, None) => {}
            (turns, Some(serial)) => self.begin_task(Task::PutOn(serial), turns),
        }
        self.check_hero_footing();
    }
}
