//! Where a monster is generated at random.

use farlook_engine::{
    Version,
    formula::generation::{self, Place, Region},
    tables::Species,
};

use crate::numbers::percent;

/// No ordinary level lies deeper.
const DEEPEST_LEVEL: u32 = 55;

/// A few words for the stat block.
pub fn region(version: Version, species: &Species) -> &'static str {
    match generation::region(version, species) {
        Region::Anywhere => "in and out of Gehennom",
        Region::OnlyGehennom => "only in Gehennom",
        Region::OutsideGehennom => "never in Gehennom",
        Region::Nowhere if generation::never_random(species) => "never",
        Region::Nowhere => "never on an ordinary level",
    }
}

/// What its difficulty and its region demand of a place.
pub fn window(version: Version, species: &Species) -> String {
    let region = match generation::region(version, species) {
        Region::Anywhere => String::new(),
        Region::OnlyGehennom | Region::OutsideGehennom => format!(", but {}", region(version, species)),
        Region::Nowhere => {
            return "It is not among the ordinary random monsters, whatever its difficulty.".into();
        }
    };
    let (least_sum, deepest) = generation::reach(species.difficulty);
    let until = if deepest < DEEPEST_LEVEL { format!(", down to depth {deepest}") } else { String::new() };
    format!("It can appear once your depth and your level add up to {}{until}{region}.", least_sum.max(2))
}

/// Its share of the random monsters in one place, and the region where that decides it.
pub fn odds(version: Version, species: &Species, place: Place) -> String {
    let here = match generation::chance(version, species, place) {
        0.0 => "It is not generated at random here.".into(),
        chance => format!("It is {} of the random monsters here.", percent(chance)),
    };
    match generation::region(version, species) {
        Region::Anywhere => here,
        Region::Nowhere if generation::never_random(species) => "It is never generated at random.".into(),
        Region::Nowhere => {
            "It is never random on an ordinary level, but special levels and summoning can bring it.".into()
        }
        Region::OnlyGehennom => format!("{here} At random it appears only in Gehennom."),
        Region::OutsideGehennom => format!("{here} At random it never appears in Gehennom."),
    }
}
