//! The chart of a monster's spawn chance by depth, as a file has it.

use farlook_engine::{Version, formula::generation::Place, tables::Species};
use farlook_text::{
    names::{capital, title},
    numbers::percent,
};
use leptos::prelude::*;

use super::{GOLD, Layer, Plot, Shape, Unit, save_button, steps};
use crate::widgets::PlaceForm;

/// `chances` has one for each depth from 1.
pub fn save_spawns_button(
    version: Version,
    species: &'static Species,
    place: PlaceForm,
    chances: Memo<Vec<f64>>,
) -> AnyView {
    save_button(move || Some(plot(version, species, place.get(), &chances.read())))
}

fn plot(version: Version, species: &Species, place: Place, chances: &[f64]) -> Plot {
    let (steps, x_ticks) = steps(chances, 5);
    let chosen = steps.points.get(usize::from(place.depth) - 1).map(|point| Layer {
        name: format!("Depth {}: {}", place.depth, percent(point.1)),
        color: GOLD,
        shape: Shape::Dots(5),
        points: vec![*point],
    });
    let region = if place.gehennom { "a level of Gehennom" } else { "an ordinary level" };
    Plot {
        title: format!("{}: spawn chance by depth", capital(&title(species))),
        notes: vec![format!(
            "Its share of the random monsters on {region}, for a hero of level {}.",
            place.hero_level
        )],
        version,
        x_name: "Dungeon level",
        x_end: chances.len() as f64,
        x_ticks,
        y_name: "Chance",
        y_unit: Unit::Chance,
        layers: [steps].into_iter().chain(chosen).collect(),
        labels: Vec::new(),
    }
}
