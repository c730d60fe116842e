//! The reasons for refusing a command, and the checks that several verbs share.

use super::support::{ItemSupport, support};
use crate::{
    fight::{Fight, Verb},
    game::Quirk,
    scenario::{Encumbrance, GearPlace, Item},
    tables::{Flag, ItemType},
    words::vocabulary,
};

vocabulary! {
    /// Why the game would take no time over a command.
pub enum Refusal {
        NoSuchItem, WrongItem, EmptyQuiver, NoHands, NoDirection, NotSimulated, CannotKick, CannotCast, TooLittleEnergy, MustBeWielded,
        Welded, ShieldInTheWay, CannotTwoWeapon, OutOfReach, CannotEngrave, NothingHere, NoStairs, CannotClimb, Blocked,
        Water, Peaceful, Overloaded, Helpless, Choking, TooHungry, CannotPray, CannotGenocide,
        Wearing, NotWearing, AlreadyWearing, Covered, DoesNotFit, HandsAreFull, Cursed, CursedGloves, FootIsCaught,
        Locked, NoClosedDoor, NoOpenDoor, DoorIsBlocked, DoorIsDiagonal, TooTight, BoulderIsStuck, Lava, Unexplored, UnknownTrap,
        NoStairsDown, Levitating, LeavesDungeon,
    }
}

pub(super) fn check_support(verb: Verb, kind: &ItemType) -> Result<(), Refusal> {
    match support(verb, kind) {
        ItemSupport::Works | ItemSupport::Idle => Ok(()),
        ItemSupport::NotSimulated => Err(Refusal::NotSimulated),
        ItemSupport::Wrong => Err(Refusal::WrongItem),
    }
}

pub(in crate::fight) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Fight {
    /// The item, if the hero has it to hand and can do that with it.
    pub(super) fn usable_item(&self, verb: Verb, letter: char) -> Result<(GearPlace, Item), Refusal> {
        let (place, item) = self.pack().lettered(letter).ok_or(Refusal::NoSuchItem)?;
        require(!matches!(place, GearPlace::Worn(_)), Refusal::Wearing)?;
        check_support(verb, item.kind)?;
        let needs_hands = match verb {
            Verb::Zap | Verb::Apply => self.quirk(Quirk::ToolsNeedHands),
            Verb::Throw => self.quirk(Quirk::ThrowingNeedsHands),
            _ => verb == Verb::Wield,
        };
        require(!(needs_hands && self.hero.shape().has(Flag::NoHands)), Refusal::NoHands)?;
        require(
            self.hero.encumbrance() < Encumbrance::Overtaxed
                || matches!(verb, Verb::Quaff | Verb::Wield | Verb::Quiver | Verb::Drop | Verb::PutOn),
            Refusal::Overloaded,
        )?;
        Ok((place, item))
    }

    /// The item that a command names, once that command has passed its check.
    pub(super) fn checked_item(&self, letter: char) -> (GearPlace, Item) {
        self.pack().lettered(letter).expect("the check has found the item")
    }
}
