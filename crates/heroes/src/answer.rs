//! Changing a saved hero by an answer. What was set by hand stays, unless the answer is about it.

use super::HeroError;
use farlook_engine::{fault::HeroField, scenario::Item, words::Word};
use farlook_import::{Held, OWN_LIST};

use super::{
    Paste, Record, Sheet, appearances, belongings,
    fit::fit,
    pack,
    paste::{EQUIPMENT, readings},
    powers,
};

impl Record {
    /// Answers a question, or an unread line, of one of its pastes.
    pub fn answered(&self, paste: usize, id: &str, answer: &str) -> Result<Self, HeroError> {
        if (id, answer) == (OWN_LIST, "yes") {
            return if paste + 1 == self.pastes.len() {
                self.with_own_list()
            } else {
                Err(HeroError::QuestionClosed)
            };
        }
        let (mut pastes, mut known) = (self.pastes.clone(), self.appearances.clone());
        let asking = pastes.get_mut(paste).ok_or(HeroError::QuestionClosed)?;
        asking.answers.insert(id.into(), answer.into());
        let named = asking.import()?.held.into_iter().find(|it| it.is_shuffled && it.id("item") == id);
        if let Some(held) = named {
            // Another stack may look the same.
            let this = [(held.look.clone(), answer.into())].into();
            for other in readings(&pastes) {
                appearances::answer(&this, &mut pastes[other.paste], &other.import.held);
            }
            known.extend(this);
            known.retain(|_, name| !name.is_empty());
        }
        Ok(Self { appearances: known, ..self.with_pastes(pastes, Some((paste, id)))? })
    }

    /// The same pastes with other answers. The hero changes as their readings do, and the game's figures hold.
    pub(super) fn with_pastes(
        &self,
        pastes: Vec<Paste>,
        answered: Option<(usize, &str)>,
    ) -> Result<Self, HeroError> {
        let (old, before, after) = (self.sheet(), readings(&self.pastes), readings(&pastes));
        let mut sheet = old.clone();
        for (before, after) in
            before.iter().zip(&after).filter(|(it, _)| self.pastes[it.paste] != pastes[it.paste])
        {
            follow(&mut sheet, &before.sheet()?, &after.sheet()?);
        }

        powers::keep_affirmed(&mut sheet, &old, &pastes);

        let mut belongings = belongings::of(&old, pack::lines(&before))?;
        for (index, now) in pack::lines(&after).into_iter().enumerate() {
            let Some(mine) = belongings.get_mut(index) else { break };
            let Some(was) = mine.held().cloned() else { break };
            let is_about = |what| answered == Some((now.paste, &now.held.id(what)));
            if was.place != now.held.place {
                mine.place = now.held.place;
            }
            let is_new = mine.item.is_none() && was.item.is_none();
            mine.item = if is_new {
                now.held.item
            } else {
                mine.item.and_then(|it| reread(it, &was, &now.held, &is_about))
            };
            // It may have been added by hand meanwhile.
            let kind = mine.item.filter(|_| is_new).map(|it| it.kind.id);
            let typed =
                belongings.iter().position(|it| it.line.is_none() && it.item.map(|it| it.kind.id) == kind);
            typed.map(|at| belongings.remove(at));
        }
        if let Some((paste, "weapon")) = answered {
            let weapon = pastes[paste]
                .import()?
                .hero
                .in_version(sheet.version)
                .and_then(|it| it.check(sheet.version))?
                .character
                .gear
                .weapon;
            belongings::wield(&mut belongings, weapon);
        }
        belongings::equip(&mut sheet, &belongings)?;

        let shown = old.validate()?.character;
        powers::credit_listed(&mut sheet, &shown, self.only_listed(&after))?;
        fit(&mut sheet, &shown, &|field| after.iter().any(|reading| reading.gives(field)))?;
        Ok(Self { pastes, ..self.corrected(&sheet)? })
    }
}

/// `mine`, changed as the reading of its line has changed.
fn reread(mine: Item, was: &Held, now: &Held, is_about: &dyn Fn(&'static str) -> bool) -> Option<Item> {
    let Some(before) = was.item else { return now.item.or(Some(mine)) };
    let after = now.item?;
    let mut item = mine;
    if is_about("item") || before.wish_name() != after.wish_name() {
        if now.candidates.is_empty() {
            return Some(after);
        }
        (item.kind, item.artifact, item.species) = (after.kind, after.artifact, after.species);
    }
    if is_about("enchantment") || before.enchantment != after.enchantment {
        item.enchantment = after.enchantment;
    }
    if is_about("charges") || (before.charges, before.is_uncounted) != (after.charges, after.is_uncounted) {
        (item.charges, item.is_uncounted) = (after.charges, after.is_uncounted);
    }
    item.is_untested &= after.is_untested;
    Some(item)
}

/// Changes `sheet`, but for its equipment, as `before` differs from `after`.
fn follow(sheet: &mut Sheet, before: &Sheet, after: &Sheet) {
    let (mine, old, new) = (&mut sheet.hero, &before.hero, &after.hero);
    let has_changed = |field: &HeroField| old.entries(*field) != new.entries(*field);
    for field in HeroField::all().filter(|it| !EQUIPMENT.contains(*it)).filter(has_changed) {
        match field {
            HeroField::Spells => follow_list(&mut mine.spells, &old.spells, &new.spells, |it| it.id),
            HeroField::Skills => follow_list(&mut mine.skills, &old.skills, &new.skills, |it| it.0),
            HeroField::Countdowns => {
                follow_list(&mut mine.countdowns, &old.countdowns, &new.countdowns, |it| it.0)
            }
            HeroField::Intrinsics => {
                follow_list(&mut mine.intrinsics, &old.intrinsics, &new.intrinsics, |it| it)
            }
            HeroField::LostIntrinsics => {
                follow_list(&mut mine.lost_intrinsics, &old.lost_intrinsics, &new.lost_intrinsics, |it| it);
            }
            HeroField::Conditions => {
                follow_list(&mut mine.conditions, &old.conditions, &new.conditions, |it| it)
            }
            _ => mine.copy_field(field, new),
        }
    }
    if before.version != after.version {
        sheet.version = after.version;
    }
    if before.gehennom != after.gehennom {
        sheet.gehennom = after.gehennom;
    }
}

/// Does to `mine` what turned `old` into `new`. Entries with the same `key` are about the same thing.
fn follow_list<T: Copy + PartialEq, K: PartialEq>(
    mine: &mut Vec<T>,
    old: &[T],
    new: &[T],
    key: impl Fn(T) -> K,
) {
    let place = |list: &[T], entry: T| list.iter().position(|it| key(*it) == key(entry));
    mine.retain(|it| place(new, *it).is_some() || place(old, *it).is_none());
    for entry in new.iter().filter(|it| !old.contains(it)) {
        match place(mine, *entry) {
            Some(at) => mine[at] = *entry,
            None => mine.push(*entry),
        }
    }
}
