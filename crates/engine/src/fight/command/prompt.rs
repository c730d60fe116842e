//! What the game would ask, and offer, when the hero gives a command. Asking uses no dice.

use super::support::{ItemSupport, support};
use crate::{
    fight::Fight,
    scenario::{Action, GearPlace, Item, Verb},
    tables::{ItemType, WeaponKind},
    words::vocabulary,
};

vocabulary! {
    /// The aim that a command needs besides its item or spell.
    pub enum Aiming { Nothing, Direction, Square }
}

impl Verb {
    /// The verb of a plan's action, or None if that uses no item or spell.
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

/// Whether what this would do to the item or spell is modelled.
pub(in crate::fight) fn is_modelled(verb: Verb, kind: &ItemType) -> bool {
    support(verb, kind) == ItemSupport::Works
}

impl Fight {
    /// The items with which this would do something.
    pub fn choices(&self, verb: Verb) -> impl Iterator<Item = Item> {
        self.candidates(verb)
            .filter(move |it| is_modelled(verb, it.kind) && (verb != Verb::Eat || self.is_edible(it)))
    }

    /// The items that the game would offer for this.
    pub fn candidates(&self, verb: Verb) -> impl Iterator<Item = Item> {
        let suits = move |(place, item): &(GearPlace, &Item)| match (verb, place) {
            (Verb::TakeOff, _) => matches!(place, GearPlace::Worn(_)),
            (Verb::Cast, _) | (_, GearPlace::Worn(_)) => false,
            (Verb::Quiver | Verb::Wield, GearPlace::Weapon | GearPlace::Offhand) => false,
            (Verb::Quiver, _) => item.kind.weapon.is_some(),
            (Verb::Wield, _) => item.kind.weapon.is_some() || item.petrifies(),
            (Verb::PutOn, _) => item.places_to_wear() > 0,
            (Verb::Engrave, _) => is_modelled(verb, item.kind),
            _ => support(verb, item.kind) != ItemSupport::Wrong,
        };
        self.pack().placed().filter(suits).map(|(_, item)| *item)
    }

    /// The wands, scrolls and potions that could matter, and that cannot be played out.
    pub fn unsimulated(&self) -> impl Iterator<Item = Item> {
        let lacks = |it: &&Item| {
            [Verb::Zap, Verb::Read, Verb::Quaff]
                .iter()
                .any(|verb| support(*verb, it.kind) == ItemSupport::NotSimulated)
        };
        self.pack().items().filter(lacks).copied()
    }

    /// What the game would ask for after this item or spell has been chosen.
    pub fn aiming(&self, verb: Verb, letter: char) -> Aiming {
        let found = self.pack().lettered(letter);
        match (verb, found, self.spell_book(letter).map(|book| book.id)) {
            (Verb::Throw, ..) => Aiming::Direction,
            (Verb::Zap, Some((_, wand)), _) if Self::is_aimed(wand.kind.id) => Aiming::Direction,
            (Verb::Cast, _, Some(book)) if self.is_cast_as_storm(book) => Aiming::Square,
            (Verb::Cast, _, Some(book)) if Self::is_aimed(book) => Aiming::Direction,
            (Verb::Read, Some((_, scroll)), _) if self.is_read_at_a_square(&scroll) => Aiming::Square,
            (Verb::Apply, Some((GearPlace::Weapon, pole)), _) if pole.is_a(WeaponKind::Polearm) => {
                Aiming::Square
            }
            (Verb::Apply, Some((_, tool)), _) if Self::is_pointed_tool(tool.kind.id) => Aiming::Direction,
            _ => Aiming::Nothing,
        }
    }
}
