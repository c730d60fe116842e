//! What lies beyond the ground of a fight.

use crate::words::vocabulary;

vocabulary! {
    pub enum Moon { New }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    /// The ground is part of a whole level, into which a teleport leads and from which monsters wander in.
    pub open_level: bool,
    /// The game as it is played, and not as it was measured: the hero knows only what is shown, and gains and loses
    /// levels at their true worth, and the dead leave their corpses and gear.
    pub as_played: bool,
    /// Elbereth fails there as in Gehennom, and prayer does not.
    pub planes: bool,
    pub no_teleport: bool,
    /// No hole can be dug.
    pub hard_floor: bool,
    pub moon: Option<Moon>,
    /// The hero has had the Amulet of Yendor, and what it stirred up goes on.
    pub lost_amulet: bool,
    /// The game is a variant of NetHack, so no figure holds for it.
    pub variant: bool,
}
