//! What a fresh corpse is worth on the hero's own altar.

use crate::tables::{Flag, Species};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offering {
    pub value: i32,
    /// Turns taken off the prayer timeout.
    pub timeout_cut: i32,
    /// Gained when there is no anger, bad alignment record or timeout to mend.
    pub luck: i32,
}

pub fn offering(species: &Species, chaotic_hero: bool) -> Offering {
    let value = i32::from(species.difficulty) + 1 + i32::from(species.has(Flag::Undead) && !chaotic_hero);
    Offering { value, timeout_cut: value * if chaotic_hero { 500 } else { 300 } / 24, luck: value * 10 / 48 }
}
