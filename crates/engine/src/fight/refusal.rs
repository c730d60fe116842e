//! Why the game would take no time over a command.

use crate::words::vocabulary;

vocabulary! {
    pub enum Refusal {
        NoSuchItem, WrongItem, EmptyQuiver, NoHands, NoDirection, NotSimulated, CannotKick, CannotCast, TooLittleEnergy, MustBeWielded,
        Welded, ShieldInTheWay, CannotTwoWeapon, OutOfReach, CannotEngrave, NothingHere, NoStairs, CannotClimb, Blocked,
        Water, Peaceful, Overloaded, Helpless, Choking, TooHungry, CannotPray, CannotGenocide,
        Wearing, NotWearing, AlreadyWearing, Covered, DoesNotFit, HandsAreFull, Cursed, CursedGloves, FootIsCaught,
    }
}
