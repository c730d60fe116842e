//! What a fresh corpse is worth on the hero's own altar.

use crate::{
    game::{Quirk, Ruleset},
    tables::{Alignment, Flag, Species},
};

/// Without a luckstone.
const TOP_LUCK: i32 = 10;

/// What one sacrifice brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offering {
    pub value: i32,
    /// Turns taken off the prayer timeout.
    pub timeout_cut: i32,
    /// Gained when there is no anger, bad alignment record or timeout to mend.
    pub luck: i32,
    /// It raises Luck no higher than this.
    pub luck_limit: i32,
}

/// A unicorn is taken to be of another alignment than the hero.
pub fn offering(rules: &Ruleset, species: &Species, hero: Alignment) -> Offering {
    let chaotic_hero = hero == Alignment::Chaotic;
    let bonus = if species.is_unicorn() { 3 } else { i32::from(species.has(Flag::Undead) && !chaotic_hero) };
    let value = i32::from(species.difficulty) + 1 + bonus;
    Offering {
        value,
        timeout_cut: value * if chaotic_hero { 500 } else { 300 } / 24,
        luck: value * TOP_LUCK / 48,
        luck_limit: if rules.has(Quirk::SacrificeCapsLuck) { value.min(TOP_LUCK) } else { TOP_LUCK },
    }
}
