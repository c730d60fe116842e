//! Checking the hero's action and tactics, with the items and spells that they name.

use super::{
    Action, HeroDraft, HeroSetup, Item, Plan, Tactic,
    validate::{Tables, parse, word},
};
use crate::{
    tables::{ItemClass, ItemType},
    words::{quote, same_word, unknown},
};

const MOST_SPELLS: usize = 26;

impl Plan {
    /// Without its item or spell.
    pub(super) fn of(draft: &HeroDraft) -> Result<Self, String> {
        let action = draft.action.as_ref();
        Ok(Self {
            action: action.map_or(Ok(Action::Wait), |action| parse("action.kind", "action", &action.kind))?,
            using: None,
            melee_when_adjacent: action.and_then(|action| action.melee_when_adjacent).unwrap_or(false),
            tactic: word("tactic", &draft.tactic)?.unwrap_or(Tactic::Stand),
            when_hurt: word("when_hurt", &draft.when_hurt)?,
            when_stoning: None,
            when_sliming: None,
            when_ailing: None,
        })
    }
}

impl HeroSetup {
    /// The book of the spell that the action casts.
    pub fn planned_spell(&self) -> Option<&'static ItemType> {
        let letter = self.plan.using.filter(|_| self.plan.action == Action::Cast)?;
        ('a'..='z').zip(&self.spells).find(|(known, _)| *known == letter).map(|(_, book)| *book)
    }
}

impl Tables {
    /// Letters the pack, and finds what the quiver and the action name.
    pub(super) fn prepare(&self, draft: &HeroDraft, hero: &mut HeroSetup) -> Result<(), String> {
        hero.character.gear.letter_items();
        if draft.spells.len() > MOST_SPELLS {
            return Err(format!("spells: A hero knows at most {MOST_SPELLS}, not {}.", draft.spells.len()));
        }
        for name in &draft.spells {
            learn(hero, self.spell("spells", name)?);
        }
        if let Some(text) = &draft.quiver {
            hero.quiver = carry(hero, self.item("quiver", text)?);
        }
        let Some(action) = &draft.action else { return Ok(()) };
        let item = action.item.as_ref().map(|text| self.item("action.item", text)).transpose()?;
        hero.plan.using = match (hero.plan.action, item, &action.spell) {
            (Action::Cast, _, Some(name)) => learn(hero, self.spell("action.spell", name)?),
            (Action::Cast, ..) => (!hero.spells.is_empty()).then_some('a'),
            (Action::Melee | Action::Kick | Action::Wait, ..) => None,
            (Action::Fire, None, _) => hero.quiver,
            (Action::Zap, Some(item), _) if item.kind.class != ItemClass::Wand => {
                return Err(format!("action.item: Only a wand can be zapped, not {}.", quote(item.name())));
            }
            (Action::Read, Some(item), _) if item.kind.class != ItemClass::Scroll => {
                return Err(format!("action.item: Only a scroll can be read, not {}.", quote(item.name())));
            }
            (_, item, _) => item.and_then(|item| carry(hero, item)),
        };
        if hero.plan.action == Action::Fire {
            hero.quiver = hero.plan.using;
        }
        Ok(())
    }

    fn spell(&self, field: &str, name: &str) -> Result<&'static ItemType, String> {
        let books = || self.armory.types.iter().filter(|kind| kind.spell.is_some());
        books().find(|book| same_word(book.spell_name(), name.trim())).ok_or_else(|| {
            format!(
                "{field}: {}",
                unknown("spell", name, &books().map(ItemType::spell_name).collect::<Vec<_>>())
            )
        })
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
