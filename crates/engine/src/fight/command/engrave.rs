//! Writing Elbereth, with a fingertip or with something that is as quick. It takes one move.

use super::{Time, refusal::require};
use crate::{
    fight::{
        Event, Feeling, Fight, Notice, Refusal, Use, Verb, Who,
        floor::{Script, Spelling},
    },
    scenario::{Condition, Encumbrance, GearPlace, Item},
    tables::{ItemId, Property},
};

impl Fight {
    pub(super) fn check_engrave(&self, letter: Option<char>) -> Result<(), Refusal> {
        letter.map(|letter| self.usable_item(Verb::Engrave, letter)).transpose()?;
        let is_able = self.hero.shape().can_wield()
            && self.pack().has_free_hand()
            && self.hero.engulfer().is_none()
            && !self.hero.has(Property::Levitation);
        require(is_able && self.hero.encumbrance() < Encumbrance::Overtaxed, Refusal::CannotEngrave)
    }

    pub(super) fn do_engrave(&mut self, letter: Option<char>) -> Time {
        self.engrave(letter.map(|letter| self.checked_item(letter)));
        Time::OneMove
    }

    /// Whether it writes the word in one move, and to last.
    pub(in crate::fight) fn is_stylus(item: &Item) -> bool {
        match item.kind.id {
            ItemId::Athame => !item.is_cursed(),
            ItemId::WandOfFire | ItemId::WandOfLightning | ItemId::WandOfDigging => item.charges_left() > 0,
            _ => false,
        }
    }

    /// Dust garbles one letter in 25, and a hero who is not at their best garbles more.
    #[inline(never)]
    fn engrave(&mut self, stylus: Option<(GearPlace, Item)>) {
        const LETTERS: usize = "Elbereth".len();
        let who = Who::Hero;
        let script = match stylus {
            None => {
                self.notice(who, Notice::WritesInDust);
                Script::Dust
            }
            Some((_, item)) if item.kind.id == ItemId::Athame => {
                self.note(Event::Uses { who, how: Use::Engrave, item });
                Script::Carved
            }
            Some((place, _)) if !self.spend_charge(who, place, Use::Engrave) => return,
            Some((_, wand)) if wand.kind.id == ItemId::WandOfDigging => Script::Carved,
            Some(_) => Script::Burned,
        };
        if script == Script::Dust && self.has_lasting_engraving(self.hero.body.at()) {
            return self.feel(Feeling::CannotWipe);
        }
        let body = &self.hero.body;
        let slips = [
            (script == Script::Dust, 25),
            (!self.can_see(who), 11),
            (body.is(Condition::Confused), 7),
            (body.is(Condition::Stunned), 4),
            (body.is(Condition::Hallucinating), 2),
        ];
        let is_garbled = slips
            .into_iter()
            .any(|(applies, one_in)| applies && (0..LETTERS).any(|_| self.dice.one_in(one_in)));
        if is_garbled {
            self.notice(who, Notice::Misspells);
        }
        self.inscribe(script, if is_garbled { Spelling::Garbled } else { Spelling::Right });
        if stylus.is_some_and(|(_, it)| it.kind.id == ItemId::WandOfLightning) && self.can_be_dazzled(who) {
            let turns = self.dice.die(50);
            self.afflict(who, Condition::Blind, Some(turns));
        }
    }
}
