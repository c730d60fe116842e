//! A monster's card for other sites.

use farlook_engine::{
    Version,
    formula::{generation::Place, new_monster::usual_level},
    tables::Species,
};
use farlook_text::{danger, stats::Stat, weakness};
use maud::{Markup, html};

use crate::{facts::rows, threat};

// The titles of the folds that only the app can fill.
pub const PLACE_FOLD: &str = "At your depth and level";
pub const KILL_FOLD: &str = "What a kill is worth";

const FIGURES: [Stat; 7] = [
    Stat::Difficulty,
    Stat::BaseLevel,
    Stat::BaseExperience,
    Stat::Speed,
    Stat::BaseAc,
    Stat::BaseMr,
    Stat::HitPoints,
];

/// All that stands between the card's heading and those folds.
pub fn facts(version: Version, species: &Species) -> Markup {
    let dangers = danger::dangers(version, species);
    let mut lists = vec![Stat::Attacks, Stat::Resistances, Stat::Corpse];
    // A card is short of room, so it names these only where there are some.
    if weakness::of(version, species).next().is_some() {
        lists.insert(2, Stat::Weaknesses);
    }
    html! {
        (threat::verdict(species, &dangers))
        (threat::remark(version, species))
        dl.figures-in-brief { (rows(version, species, &FIGURES)) }
        dl.lists { (rows(version, species, &lists)) }
        @if !dangers.is_empty() {
            details.fold { summary { "Dangers and protection" } (threat::danger_list(&dangers, None)) }
        }
        // A variant's words are new to most readers.
        @if version.variant().is_some() {
            details.fold {
                summary { "Attacks and traits in plain words" }
                (threat::attack_list(version, species, usual_level(version, species), Place::LATE))
                (threat::trait_list(version, species))
            }
        }
    }
}
