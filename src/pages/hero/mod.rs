//! Saved heroes: their page, their place in the arena, and a paste on any other page.

mod backup;
mod elsewhere;
mod in_arena;
mod page;
mod report;
mod store;
mod taking;

pub use self::{
    in_arena::{SaveAsNew, WhoseHero},
    page::page,
};
