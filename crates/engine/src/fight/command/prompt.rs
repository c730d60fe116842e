//! What the game would ask, and offer, when the hero gives a command. Asking uses no dice.

use super::support::{Support, support};
use crate::{
    fight::{Fight, Who},
    map::Direction,
    scenario::{Action, Gear, Item, Place},
    tables::{ItemType, WeaponKind},
    words::vocabulary,
};

vocabulary! {
    /// The commands that name an item or a spell.
    pub enum Verb { Throw, Quiver, Zap, Cast, Read, Apply, Quaff, Wield, Engrave, Eat, PutOn, TakeOff, Drop }

    /// What else a command must be told.
    pub enum Aiming { Nothing, Direction, Square }
}

impl Verb {
    pub(in crate::fight) fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Throw | Action::Fire => Self::Throw,
            Action::Zap => Self::Zap,
            Action::Cast => Self::Cast,
            Action::Read => Self::Read,
            Action::Apply => Self::Apply,
            Action::Melee | Action::Kick | Action::Wait => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownSpell {
    pub letter: char,
    pub book: &'static ItemType,
    pub cost: i32,
    pub failure_percent: i32,
}

/// Whether what this would do to the item or spell is modelled.
pub(in crate::fight) fn is_modelled(verb: Verb, kind: &ItemType) -> bool {
    support(verb, kind) == Support::Works
}

impl Fight {
    pub fn pack(&self) -> &Gear {
        self.gear(Who::Hero)
    }

    pub fn quivered(&self) -> Option<Item> {
        Some(self.pack().lettered(self.hero.quiver?)?.1)
    }

    pub fn luck(&self) -> i32 {
        self.hero.stats.luck
    }

    pub fn armor_class(&self) -> i32 {
        self.hero.stats.ac
    }

    pub fn max_energy(&self) -> i32 {
        self.hero.max_energy
    }

    pub fn spells(&self) -> impl Iterator<Item = KnownSpell> {
        ('a'..='z').zip(&self.hero.spells).filter_map(|(letter, book)| {
            Some(KnownSpell {
                letter,
                book,
                cost: book.spell?.cost(),
                failure_percent: 100 - self.casting_chance(book),
            })
        })
    }

    pub(in crate::fight) fn spell_book(&self, letter: char) -> Option<&'static ItemType> {
        ('a'..='z').zip(&self.hero.spells).find(|(known, _)| *known == letter).map(|(_, book)| *book)
    }

    /// The items with which this would do something.
    pub fn choices(&self, verb: Verb) -> impl Iterator<Item = Item> {
        self.candidates(verb)
            .filter(move |it| is_modelled(verb, it.kind) && (verb != Verb::Eat || Self::is_edible(it)))
    }

    /// The items that the game would offer for this.
    pub fn candidates(&self, verb: Verb) -> impl Iterator<Item = Item> {
        let suits = move |(place, item): &(Place, &Item)| match (verb, place) {
            (Verb::TakeOff, _) => matches!(place, Place::Worn(_)),
            (Verb::Cast, _) | (_, Place::Worn(_)) => false,
            (Verb::Quiver | Verb::Wield, Place::Weapon | Place::Offhand) => false,
            (Verb::Quiver, _) => item.kind.weapon.is_some(),
            (Verb::Wield, _) => item.kind.weapon.is_some() || item.petrifies(),
            (Verb::PutOn, _) => item.places_to_wear() > 0,
            (Verb::Engrave, _) => is_modelled(verb, item.kind),
            _ => support(verb, item.kind) != Support::Wrong,
        };
        self.pack().placed().filter(suits).map(|(_, item)| *item)
    }

    /// The wands, scrolls and potions that could matter, and that cannot be played out.
    pub fn unsimulated(&self) -> impl Iterator<Item = Item> {
        let lacks = |it: &&Item| {
            [Verb::Zap, Verb::Read, Verb::Quaff]
                .iter()
                .any(|verb| support(*verb, it.kind) == Support::NotSimulated)
        };
        self.pack().items().filter(lacks).copied()
    }

    pub fn aiming(&self, verb: Verb, letter: char) -> Aiming {
        let found = self.pack().lettered(letter);
        match (verb, found, self.spell_book(letter).map(|book| book.id)) {
            (Verb::Throw, ..) => Aiming::Direction,
            (Verb::Zap, Some((_, wand)), _) if Self::is_aimed(wand.kind.id) => Aiming::Direction,
            (Verb::Cast, _, Some(book)) if self.is_cast_as_storm(book) => Aiming::Square,
            (Verb::Cast, _, Some(book)) if Self::is_aimed(book) => Aiming::Direction,
            (Verb::Read, Some((_, scroll)), _) if self.is_read_at_a_square(&scroll) => Aiming::Square,
            (Verb::Apply, Some((Place::Weapon, pole)), _) if pole.is_a(WeaponKind::Polearm) => Aiming::Square,
            (Verb::Apply, Some((_, tool)), _) if Self::is_pointed_tool(tool.kind.id) => Aiming::Direction,
            _ => Aiming::Nothing,
        }
    }

    /// The peaceful monster that a step would meet. Saying yes to "Really attack?" is `Command::Fight`.
    pub fn asks_before_attacking(&self, direction: Direction) -> Option<Who> {
        let id =
            self.monster_at(self.hero.body.at.step(direction)).filter(|_| self.hero.engulfer().is_none())?;
        (self.holds_back_from(id) && !self.would_swap_with(id)).then_some(Who::Monster(id))
    }
}
