//! What monsters choose to do.

mod act;
mod covet;
mod dressing;
mod fetch;
mod hiding;
mod items;
mod options;
mod pet;
mod pet_aim;
mod scavenge;
mod senses;
mod spell;
mod spell_choice;
mod strife;
mod swapping;
mod walking;

pub(super) use self::pet::Taste;
pub use self::spell_choice::MonsterSpell;
