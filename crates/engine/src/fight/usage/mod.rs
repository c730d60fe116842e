//! The hero's use of items and spells.

mod boon;
mod casting;
mod catalog;
mod dig;
mod dress;
mod eat;
mod pack;
mod quaff;
mod scroll;
mod tool;
mod unicorn_horn;
mod wand;

pub(super) use self::{
    catalog::{Support, support},
    eat::Meal,
    quaff::HEALING_POTIONS,
};

/// The level of a wand's magic, for saving throws.
pub(super) const WAND_POWER: i32 = 12;
