//! The hero and the monsters: their state, and the changes to it.

mod body;
mod health;
mod hero;
mod monster;
mod monsters;
mod queries;
mod stats;

pub use self::{
    body::{Body, Who},
    monsters::MonsterId,
};
pub(super) use self::{
    health::LONGEST_TIMER,
    hero::{Hero, Task},
    monster::Monster,
    monsters::Monsters,
};
