//! The arena's link as a codec of a [`Draft`]. Links are stored: keep every parameter and every default.

mod bad_parameters;
pub mod file;
mod list;
pub mod loadout;
mod map;
mod misreading;
mod parameter;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use self::{
    bad_parameters::bad_parameters,
    misreading::{Mending, Misreading},
    parameter::{MOST_KINDS, hero_keys, key, key_in, keys},
    read::{MEASURES, first_species, is_gehennom_by_depth, read, scenario},
    write::{address, write, write_commands, write_hero},
};

pub const DEPTH: &str = "depth";
pub const GEHENNOM: &str = "gehennom";
pub const VARIANT: &str = "variant";
/// The first kind of monster.
pub const MONSTER: &str = "monster";
/// The record of what has been played.
pub const COMMANDS: &str = "commands";
pub const CONTROL: &str = "control";
pub const LESSON: &str = "lesson";
/// Marks the saved hero, as it then was, that the link's hero began as.
pub const SAVED: &str = "saved";
/// Marks the pasted screen that the fight began as.
pub const SCREEN: &str = "screen";

/// The value of [`SAVED`] or [`SCREEN`]. The standard hasher may change between releases, and links are kept.
pub fn mark(text: &str) -> u32 {
    text.bytes().fold(0, |mark, byte| mark.wrapping_mul(31).wrapping_add(byte.into()))
}

/// These say which fight is showing and how, and are no part of the scenario.
pub const PLAYBACK_KEYS: [&str; 9] =
    ["seed", "fight", "step", "speed", "rules", CONTROL, LESSON, SAVED, SCREEN];
