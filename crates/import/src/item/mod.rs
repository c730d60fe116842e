//! An item as the game describes it, and the items that it can be.

mod description;
mod lookup;

use farlook_engine::scenario::Item;

pub use self::{
    description::{Description, Usage},
    lookup::{Catalog, is_japanese},
};

/// The name to wish for.
pub fn wish_name(item: &Item) -> String {
    item.species.map_or(item.name().into(), |species| format!("{} {}", species.name, item.name()))
}
