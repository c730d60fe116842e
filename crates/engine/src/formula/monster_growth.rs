//! How a monster gains levels by its kills.

use crate::tables::{Bestiary, Class, Species};

pub const MOST_HIT_POINTS: i32 = 400;

/// A monster whose maximum hit points pass this has outgrown its level.
pub fn hp_limit(species: &Species, level: u8, max_hp: i32) -> i32 {
    match level {
        0 => 4,
        _ if species.class == Class::Golem => max_hp / 10 * 10 + 9,
        _ => 8 * i32::from(level),
    }
}

/// Whether one that has outgrown its level gains the next, and the adult that it then becomes.
pub fn rise(bestiary: Bestiary, species: &Species, level: u8) -> (bool, Option<&'static Species>) {
    let adult = species.grows_into.and_then(|species_id| bestiary.get(species_id));
    let peak =
        (species.base_level / 2).saturating_add(species.base_level).max(adult.map_or(0, |it| it.base_level));
    let peak = if species.is_player_monster() { 30 } else { peak.clamp(5, 49) };
    let adult = adult.filter(|adult| level >= adult.base_level.saturating_sub(1));
    (level < peak || adult.is_some(), adult)
}
