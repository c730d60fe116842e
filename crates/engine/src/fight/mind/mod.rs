//! What monsters choose to do.

mod act;
mod covet;
mod fetch;
mod items;
mod options;
mod pet;
mod scavenge;
mod senses;
mod spell;
mod spell_choice;
mod strife;
mod walking;

pub(super) use self::pet::Taste;
pub use self::spell_choice::MonsterSpell;
