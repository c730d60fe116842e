//! Elbereth on the floor, and how it wears away.

use crate::{
    fight::{Event, Fight, MonsterId},
    game::Quirk,
    map::Pos,
    scenario::{Item, Underfoot},
    tables::{Attribute, ItemId},
};

/// How an engraving was made, which decides how easily it is wiped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::fight) enum Script {
    Dust,
    Carved,
    Burned,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::fight) enum Spelling {
    Right,
    Garbled,
}

/// Elbereth, written once or more. Any letter that is rubbed spoils its word.
#[derive(Clone, Copy, Debug)]
pub(in crate::fight) struct Engraving {
    at: Pos,
    script: Script,
    words: i32,
    whole_words: i32,
}

impl Fight {
    pub(in crate::fight) fn lay_underfoot(&mut self, underfoot: Underfoot) {
        match underfoot {
            Underfoot::BurnedElbereth => self.inscribe(Script::Burned, Spelling::Right),
            Underfoot::DustElbereth => self.inscribe(Script::Dust, Spelling::Right),
            Underfoot::ScareMonsterScroll => {
                let scroll = self.item_type(ItemId::ScrollOfScareMonster).map(Item::new);
                scroll.into_iter().for_each(|scroll| self.drop_at(self.hero.body.at(), scroll));
            }
        }
    }

    /// Where the word must stand alone it replaces what was there, and elsewhere it is added.
    pub(in crate::fight) fn inscribe(&mut self, script: Script, spelling: Spelling) {
        let at = self.hero.body.at();
        let kept = self
            .engravings
            .iter()
            .find(|it| it.at == at && it.script == script && !self.quirk(Quirk::EngravingReplacesTheOld));
        let (words, whole_words) = kept.map_or((0, 0), |it| (it.words, it.whole_words));
        self.engravings.retain(|it| it.at != at);
        self.floor.add_hazard(at);
        self.engravings.push(Engraving {
            at,
            script,
            words: words + 1,
            whole_words: whole_words + i32::from(spelling == Spelling::Right),
        });
        self.note(Event::ElberethChanges { at, legible: self.has_elbereth(at) });
    }

    pub(in crate::fight) fn has_elbereth(&self, at: Pos) -> bool {
        self.engravings.iter().any(|it| it.at == at && it.whole_words > 0)
    }

    pub(in crate::fight) fn has_lasting_engraving(&self, at: Pos) -> bool {
        self.engravings.iter().any(|it| it.at == at && it.script != Script::Dust)
    }

    /// Rubs up to `letters` of what is written there. Carving seldom loses one, and burning never.
    #[inline]
    pub(in crate::fight) fn wipe_engraving(&mut self, at: Pos, letters: i32) {
        if !self.engravings.is_empty() {
            self.wipe_letters(at, letters);
        }
    }

    #[cold]
    fn wipe_letters(&mut self, at: Pos, letters: i32) {
        let Some(engraving) = self.engravings.iter_mut().find(|it| it.at == at && it.whole_words > 0) else {
            return;
        };
        let rubs = match engraving.script {
            Script::Dust => letters,
            Script::Carved => self.dice.one_in(1 + 50 / (letters + 1)).into(),
            Script::Burned => 0,
        };
        for _ in 0..rubs {
            engraving.whole_words -= i32::from(self.dice.chance(engraving.whole_words, engraving.words));
        }
        if engraving.whole_words == 0 {
            self.note(Event::ElberethChanges { at, legible: false });
        }
    }

    /// Rubs 1 to `most` letters.
    pub(in crate::fight) fn wipe_engraving_at_random(&mut self, at: Pos, most: i32) {
        if self.has_elbereth(at) {
            let letters = self.dice.die(most);
            self.wipe_engraving(at, letters);
        }
    }

    /// A hero who stands still shuffles now and then, and less with good Dexterity.
    pub(in crate::fight) fn shuffle_feet(&mut self) {
        let at = self.hero.body.at();
        if self.has_elbereth(at)
            && self.dice.one_in(40 + 3 * self.hero.stats().attribute(Attribute::Dexterity))
        {
            self.wipe_engraving_at_random(at, 3);
        }
    }

    /// To attack from Elbereth a monster that it holds off, or one at peace, erases it.
    #[cold]
    pub(in crate::fight) fn punish_hypocrisy(&mut self, id: MonsterId) {
        let at = self.hero.body.at();
        if self.quirk(Quirk::AttackingErasesElbereth)
            && self.has_elbereth(at)
            && (self.is_scary(id, at) || !self.monsters[id].is_hostile())
        {
            self.change_alignment(-5);
            self.erase_engraving(at);
        }
    }

    pub(in crate::fight) fn erase_engraving(&mut self, at: Pos) {
        if self.has_elbereth(at) {
            self.note(Event::ElberethChanges { at, legible: false });
        }
        self.engravings.retain(|it| it.at != at);
    }
}
