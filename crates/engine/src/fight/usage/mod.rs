//! The hero's use of items and spells.

mod casting;
mod pack;
mod quaff;
mod scroll;
mod tool;
mod wand;

pub(super) use self::quaff::HEALING_POTIONS;

/// The level of a wand's magic, for saving throws.
pub(super) const WAND_POWER: i32 = 12;
