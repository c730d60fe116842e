//! What the game would ask, or say instead of acting, when the hero gives a command. Asking uses no dice.

use super::{Fight, Refusal, Who};
use crate::{
    grid::Direction,
    scenario::{Command, Gear, Item},
    tables::{ItemClass, ItemType},
    words::vocabulary,
};

vocabulary! {
    /// The commands that name an item or a spell.
    pub enum Verb { Throw, Quiver, Zap, Cast, Read, Apply, Quaff, Wield, Engrave }

    /// What else a command must be told.
    pub enum Aiming { Nothing, Direction, Square }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownSpell {
    pub letter: char,
    pub book: &'static ItemType,
    pub cost: i32,
    pub failure_percent: i32,
}

impl Fight {
    pub fn pack(&self) -> &Gear {
        self.gear(Who::Hero)
    }

    pub fn quivered(&self) -> Option<Item> {
        Some(self.pack().lettered(self.hero.quiver?)?.1)
    }

    pub fn max_energy(&self) -> i32 {
        self.hero.max_energy
    }

    pub fn spells(&self) -> impl Iterator<Item = KnownSpell> {
        ('a'..='z').zip(&self.hero.spells).filter_map(|(letter, book)| {
            Some(KnownSpell { letter, book, cost: book.spell?.cost(), failure_percent: 0 })
        })
    }

    /// The items that the game suggests for this.
    pub fn choices(&self, verb: Verb) -> impl Iterator<Item = Item> {
        self.pack()
            .items()
            .copied()
            .filter(move |item| verb != Verb::Zap || item.kind.class == ItemClass::Wand)
    }

    pub fn aiming(&self, verb: Verb, _letter: char) -> Aiming {
        if matches!(verb, Verb::Throw | Verb::Zap | Verb::Cast | Verb::Apply) {
            Aiming::Direction
        } else {
            Aiming::Nothing
        }
    }

    /// The peaceful monster that a step would meet. Saying yes to "Really attack?" is `Command::Fight`.
    pub fn asks_before_attacking(&self, _direction: Direction) -> Option<Who> {
        None
    }

    /// Why the game would take no time over this command.
    pub fn refusal(&self, _command: Command) -> Option<Refusal> {
        None
    }
}
