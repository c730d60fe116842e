//! What the player does not know about an item is rolled when a command first depends on it. So neither a tactic nor
//! a position played by hand can tell beforehand.

use crate::{
    fight::{Command, Fight, Refusal, Who},
    kit::{new_blessing, new_charges},
    scenario::{Blessing, GearPlace, Item},
};

fn letter_bit(item: &Item) -> u64 {
    item.letter.map_or(0, |letter| 1 << (u32::from(letter) % u64::BITS))
}

impl Fight {
    /// Why the command takes no time, which may be a curse that shows only now.
    pub(in crate::fight) fn try_command(&mut self, command: Command) -> Option<Refusal> {
        self.refusal(command).or_else(|| {
            let mut has_rolled = false;
            while let Some((place, item)) = self.unknown_item_for(command) {
                if item.is_uncounted {
                    self.hero.uncounted |= letter_bit(&item);
                }
                let item = self.roll_unknowns(item);
                self.change_gear(Who::Hero, |gear| gear.replace(place, item));
                has_rolled = true;
            }
            has_rolled.then(|| self.refusal(command))?
        })
    }

    /// Whether the player knows it to be empty. With uncounted charges, that takes a use that does nothing.
    pub(in crate::fight) fn seems_spent(&self, item: &Item) -> bool {
        item.is_spent() && self.hero.uncounted & letter_bit(item) == 0
    }

    pub(in crate::fight) fn learn_it_is_spent(&mut self, item: &Item) {
        self.hero.uncounted &= !letter_bit(item);
    }

    fn unknown_item_for(&self, command: Command) -> Option<(GearPlace, Item)> {
        let depends_on_clothes =
            matches!(command, Command::PutOn(_) | Command::TakeOff(_) | Command::Read(..) | Command::Pray);
        let letter = command.item();
        if letter.is_none() && !depends_on_clothes {
            return None;
        }
        let mut unknown = self.pack().placed().filter(|(_, it)| it.is_untested || it.is_uncounted);
        unknown
            .find(|(place, it)| {
                it.letter == letter || (depends_on_clothes && matches!(place, GearPlace::Worn(_)))
            })
            .map(|(place, item)| (place, *item))
    }

    fn roll_unknowns(&mut self, mut item: Item) -> Item {
        // A curse that was laid during the fight holds.
        if item.is_untested && item.blessing == Blessing::Uncursed {
            item.blessing = new_blessing(self.version, &item, &mut self.dice);
        }
        if item.is_uncounted {
            // One charge went to learn what it is, and any number of the others since.
            let when_new = new_charges(item.kind, &mut self.dice);
            item.charges = Some(self.dice.below(when_new.into()) as u8);
        }
        Item { is_untested: false, is_uncounted: false, ..item }
    }
}
