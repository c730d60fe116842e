//! The game's facts: monsters, items, roles and races.

pub(crate) mod atlas;
mod bestiary;
mod characters;
mod class;
mod ids;
mod items;
pub(crate) mod load;
mod materials;
mod packed;
mod species;
mod traits;

pub use atlas::{Listing, TableWord};
pub use bestiary::{Bestiary, LIST_2001};
pub use characters::*;
pub use class::Class;
pub use ids::{ArtifactId, ItemId, SpeciesId};
pub use items::*;
pub use species::{ATTACK_SLOTS, Attack, Species};
pub use traits::*;
