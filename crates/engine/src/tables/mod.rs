//! The game's facts: monsters, items, roles and races.

mod bestiary;
mod characters;
mod class;
mod items;
mod species;
mod traits;

pub use bestiary::{Bestiary, LIST_2001};
pub use characters::*;
pub use class::Class;
pub use items::*;
pub use species::{ATTACK_SLOTS, Attack, Species, SpeciesId};
pub use traits::*;

pub(crate) use bestiary::bestiary;
