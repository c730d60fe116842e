//! The hero's commands.

mod apply;
mod cast;
mod dress;
mod eat;
mod pack;
mod perform;
mod prompt;
mod quaff;
mod read;
mod refusal;
mod support;
mod unknown_items;
mod zap;

pub(super) use self::{eat::Meal, prompt::is_modelled, quaff::HEALING_POTIONS};
pub use self::{
    prompt::{Aiming, KnownSpell, Verb},
    refusal::Refusal,
};

/// The level of a wand's magic, for saving throws.
pub(super) const WAND_POWER: i32 = 12;
