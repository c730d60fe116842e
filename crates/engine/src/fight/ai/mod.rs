//! What monsters choose to do.

mod act;
mod covet;
mod dressing;
mod fetch;
mod fright;
mod grudges;
mod hiding;
mod infighting;
mod items;
mod move_options;
mod own_ways;
mod passage;
mod pet;
mod pet_ranged;
mod readying;
mod scavenge;
mod senses;
mod spell;
mod spell_choice;
mod swapping;
mod walking;

pub use self::spell_choice::MonsterSpell;
pub(super) use self::{act::RANGE_SQUARED, pet::Taste};
