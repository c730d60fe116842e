//! Writing Elbereth, and how it wears away.

use crate::{
    fight::{Event, Feeling, Fight, MonsterId, Notice, Use, Who},
    game::Quirk,
    map::Pos,
    scenario::{Condition, Item, Place, Underfoot},
    tables::{Attribute, ItemId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Script {
    Dust,
    Carved,
    Burned,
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
            Underfoot::BurnedElbereth => self.inscribe(Script::Burned, true),
            Underfoot::DustElbereth => self.inscribe(Script::Dust, true),
            Underfoot::ScareMonsterScroll => {
                let scroll = self.item_type(ItemId::ScrollOfScareMonster).map(Item::new);
                scroll.into_iter().for_each(|scroll| self.drop_at(self.hero.body.at, scroll));
            }
        }
    }

    /// Where the word must stand alone it replaces what was there, and elsewhere it is added.
    fn inscribe(&mut self, script: Script, is_whole: bool) {
        let at = self.hero.body.at;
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
            whole_words: whole_words + i32::from(is_whole),
        });
        self.note(Event::Inscribed { at, legible: self.has_elbereth(at) });
    }

    pub(in crate::fight) fn has_elbereth(&self, at: Pos) -> bool {
        self.engravings.iter().any(|it| it.at == at && it.whole_words > 0)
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
    pub(in crate::fight) fn engrave(&mut self, stylus: Option<(Place, Item)>) {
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
        let here = self.hero.body.at;
        if script == Script::Dust
            && self.engravings.iter().any(|it| it.at == here && it.script != Script::Dust)
        {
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
        self.inscribe(script, !is_garbled);
        if stylus.is_some_and(|(_, it)| it.kind.id == ItemId::WandOfLightning) && self.can_be_dazzled(who) {
            let turns = self.dice.die(50);
            self.afflict(who, Condition::Blind, Some(turns));
        }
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
            self.note(Event::Inscribed { at, legible: false });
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
        let at = self.hero.body.at;
        if self.has_elbereth(at) && self.dice.one_in(40 + 3 * self.hero.stats.attribute(Attribute::Dexterity))
        {
            self.wipe_engraving_at_random(at, 3);
        }
    }

    /// To attack from Elbereth a monster that it holds off, or one at peace, erases it.
    #[cold]
    pub(in crate::fight) fn punish_hypocrisy(&mut self, id: MonsterId) {
        let at = self.hero.body.at;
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
            self.note(Event::Inscribed { at, legible: false });
        }
        self.engravings.retain(|it| it.at != at);
    }
}
