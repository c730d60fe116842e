//! Checking the hero's action and tactics, with the items and spells that they name.

use super::{Action, HeroDraft, HeroSetup, Item, Plan, PlanDraft, Wish, check::at_most};
use crate::{
    fault::{Fault, FaultKind, HeroField, Things},
    tables::{ItemClass, ItemType},
};

const MOST_SPELLS: usize = 26;

impl Plan {
    /// Without its item or spell, and its reflexes.
    pub(crate) fn of(draft: &PlanDraft) -> Self {
        let PlanDraft { action, melee_when_adjacent, tactic, when_hurt, .. } = *draft;
        Self {
            action,
            using: None,
            melee_when_adjacent,
            tactic,
            when_hurt,
            when_stoning: None,
            when_sliming: None,
            when_ailing: None,
        }
    }
}

impl HeroSetup {
    /// The book of the spell that the action casts.
    pub fn planned_spell(&self) -> Option<&'static ItemType> {
        let letter = self.plan.using.filter(|_| self.plan.action == Action::Cast)?;
        ('a'..='z').zip(&self.spells).find(|(known, _)| *known == letter).map(|(_, book)| *book)
    }

    /// Letters the pack, and finds what the quiver and the action name.
    pub(super) fn prepare(&mut self, draft: &HeroDraft) -> Result<(), Fault> {
        self.character.gear.letter_items();
        at_most(MOST_SPELLS, Things::Spells, draft.spells.len(), HeroField::Spells.into())?;
        draft.spells.iter().for_each(|book| _ = learn(self, book));
        self.quiver = draft.quiver.as_ref().and_then(|wish| carry(self, wish.item()));
        self.plan.using = match (self.plan.action, draft.plan.item.as_ref().map(Wish::item), draft.plan.spell)
        {
            (Action::Cast, _, Some(book)) => learn(self, book),
            (Action::Cast, ..) => (!self.spells.is_empty()).then_some('a'),
            (Action::Melee | Action::Kick | Action::Wait, ..) => None,
            (Action::Fire, None, _) => self.quiver,
            (Action::Zap, Some(item), _) if item.kind.class != ItemClass::Wand => {
                return Err(FaultKind::NotAWand { item: item.name() }.at(HeroField::ActionItem));
            }
            (Action::Read, Some(item), _) if item.kind.class != ItemClass::Scroll => {
                return Err(FaultKind::NotAScroll { item: item.name() }.at(HeroField::ActionItem));
            }
            (_, item, _) => item.and_then(|item| carry(self, item)),
        };
        if self.plan.action == Action::Fire {
            self.quiver = self.plan.using;
        }
        Ok(())
    }
}

/// The spell's letter.
fn learn(hero: &mut HeroSetup, book: &'static ItemType) -> Option<char> {
    if !hero.spells.contains(&book) {
        hero.spells.push(book);
    }
    ('a'..='z').zip(&hero.spells).find(|(_, known)| **known == book).map(|(letter, _)| letter)
}

/// The item's letter. One that is not listed is added to the pack.
fn carry(hero: &mut HeroSetup, item: Item) -> Option<char> {
    let gear = &mut hero.character.gear;
    let is_it = |listed: &&Item| Item { letter: None, ..**listed } == item;
    if !gear.items().any(|listed| is_it(&listed)) {
        gear.carried.push(item);
        gear.letter_items();
    }
    gear.carried.iter().chain(gear.items()).find(is_it)?.letter
}
