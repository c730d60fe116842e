//! Changing anyone's gear, and giving each stack of items its serial.

use std::num::NonZeroU32;

use crate::{
    dice::Roll,
    fight::{Event, Fight, Mishap, Notice, Source, Use, Who},
    game::Quirk,
    scenario::{Gear, GearPlace, Item, Serial},
};

/// Hands out serials, each of them once in a fight.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::fight) struct Serials {
    given: u32,
}

impl Serials {
    /// An item that has a serial keeps it.
    pub fn give_to(&mut self, item: &mut Item) {
        if item.serial.is_none() {
            self.given += 1;
            item.serial = NonZeroU32::new(self.given).map(Serial);
        }
    }

    pub fn give_to_all(&mut self, gear: &mut Gear) {
        let Gear { weapon, offhand, worn, carried } = gear;
        weapon.iter_mut().chain(offhand).chain(worn).chain(carried).for_each(|item| self.give_to(item));
    }
}

impl Fight {
    /// Changes someone's gear, and with it all that follows from the gear.
    pub(in crate::fight) fn change_gear<T>(&mut self, who: Who, change: impl FnOnce(&mut Gear) -> T) -> T {
        let change = |gear: &mut Gear| {
            let result = change(gear);
            self.serials.give_to_all(gear);
            result
        };
        match who {
            Who::Hero => self.hero.change(|character| change(&mut character.gear)),
            Who::Monster(id) => self.monsters[id].change_gear(self.rules, change),
        }
    }

    /// Takes up to `most` from a stack, with no event.
    pub(in crate::fight) fn use_up(&mut self, who: Who, place: GearPlace, most: u32) -> Option<Item> {
        let stack = self.gear(who).get(place)?;
        let taken = stack.part(stack.count.min(most));
        self.change_gear(who, |gear| match stack.count - taken.count {
            0 => drop(gear.take(place)),
            count => gear.replace(place, Item { count, ..stack }),
        });
        Some(taken)
    }

    /// Tells of the use of one of a stack, and takes it.
    pub(in crate::fight) fn consume(&mut self, who: Who, place: GearPlace, how: Use) {
        if let Some(item) = self.use_up(who, place, 1) {
            self.note(Event::Uses { who, how, item });
        }
    }

    /// Adds an item, to a stack of its kind if there is one. It keeps its letter if that is still free.
    pub(in crate::fight) fn add_to_pack(&mut self, who: Who, item: Item) {
        self.change_gear(who, |gear| {
            if let Some(stack) =
                gear.weapon.iter_mut().chain(&mut gear.carried).find(|it| it.stacks_with(&item))
            {
                return stack.count += item.count;
            }
            gear.carried
                .push(Item { letter: item.letter.filter(|letter| gear.lettered(*letter).is_none()), ..item });
            if who == Who::Hero {
                gear.letter_items();
            }
        });
    }

    /// Tells of the use. False if the item is empty, or is a cursed wand that blows up.
    pub(in crate::fight) fn spend_charge(&mut self, who: Who, place: GearPlace, how: Use) -> bool {
        let Some(item) = self.gear(who).get(place) else { return false };
        self.note(Event::Uses { who, how, item });
        let Some(left) = item.charges_left().checked_sub(1) else {
            if who == Who::Hero {
                self.learn_it_is_spent(&item);
            }
            self.notice(who, Notice::NothingHappens);
            return false;
        };
        if how == Use::Zap
            && item.is_cursed()
            && self.dice.one_in(if self.quirk(Quirk::CursedWandsExplodeOften) { 30 } else { 100 })
        {
            self.lose_item(who, place, Mishap::Destroyed);
            let damage = self.roll_damage(Roll::new(left + 2, 6));
            self.hurt(who, Source::Items, damage);
            return false;
        }
        self.change_gear(who, |gear| gear.replace(place, Item { charges: Some(left), ..item }));
        true
    }
}
