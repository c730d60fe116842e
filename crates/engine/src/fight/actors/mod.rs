//! The hero and the monsters.
//!
//! Only this module writes their hit points, levels, squares, conditions, gear, species and attitudes, and whatever is
//! worked out from those. Each change goes through a method that keeps the rest right and tells of it in an event.
//! A field on which nothing else depends, such as a monster's cooldown, is written by the rules that use it.

mod arms;
mod attitude;
mod body;
mod conditions;
mod gear;
mod grip;
mod health;
mod hero;
mod hunger;
mod monster;
mod monsters;
mod position;
mod queries;
mod stats;

pub use self::{
    body::{Body, Who},
    monsters::MonsterId,
};
pub(super) use self::{
    conditions::LONGEST_TIMER,
    gear::Serials,
    hero::{Hero, Task},
    monster::{Arrival, Monster},
    monsters::Monsters,
};
