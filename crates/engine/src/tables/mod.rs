//! The game's facts: monsters, items, roles and races.

mod bestiary;
mod characters;
mod class;
mod ids;
mod items;
pub(crate) mod load;
mod packed;
mod species;
mod traits;

pub use bestiary::{Bestiary, LIST_2001};
pub use characters::*;
pub use class::Class;
pub use ids::{ArtifactId, ItemId, SpeciesId};
pub use items::*;
pub use species::{ATTACK_SLOTS, Attack, Species};
pub use traits::*;
