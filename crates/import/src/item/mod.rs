//! An item as the game describes it, and the items that it can be.

mod description;
mod lookup;

pub use self::{
    description::{Description, Usage},
    lookup::{Catalog, is_japanese},
};
