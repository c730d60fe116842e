//! Saved heroes: their page, and their place in the arena.

mod in_arena;
mod model;
mod page;
mod report;
mod store;

pub use self::{
    in_arena::{SaveAsNew, WhoseHero},
    page::page,
};
