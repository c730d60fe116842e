//! Where it appears, and how tough it is there.

use farlook_engine::{
    Version,
    formula::generation::{self, Place, Region},
    tables::{Generation, Species},
};
use farlook_text::{habitat, numbers::percent};
use leptos::prelude::*;

use crate::{
    plot::save_spawns_button,
    widgets::{PlaceForm, StepChart},
};

/// Gehennom begins about here.
const GEHENNOM_DEPTH: u8 = 28;

/// A likely place to meet it first.
pub fn first_seen(version: Version, species: &Species) -> Place {
    let gehennom = species.is(Generation::OnlyInGehennom)
        || generation::region(version, species) == Region::OnlyGehennom;
    let hero_level = generation::usual_hero_level(species);
    let depth =
        (2 * species.difficulty).saturating_sub(hero_level).max(if gehennom { GEHENNOM_DEPTH } else { 1 });
    Place { depth: depth.min(PlaceForm::CHARTED_DEPTHS), hero_level, gehennom }
}

pub fn at_depth(
    version: Version,
    species: &'static Species,
    level: Memo<u8>,
    place: PlaceForm,
) -> impl IntoView {
    let toughness = move || habitat::toughness(version, species, place.get());
    let odds = move || habitat::odds(version, species, place.get());
    let hero = Memo::new(move |_| Place { depth: 1, ..place.get() });
    let chances = Memo::new(move |_| {
        let hero = hero.get();
        (1..=PlaceForm::CHARTED_DEPTHS)
            .map(|depth| generation::chance(version, species, Place { depth, ..hero }))
            .collect::<Vec<_>>()
    });
    let is_charted = Memo::new(move |_| chances.with(|chances| chances.iter().any(|chance| *chance > 0.0)));
    let row = |(chance, depth): (f64, u8)| view! { <tr><th scope="row">{depth}</th><td>{percent(chance)}</td></tr> };
    view! {
        <p><strong>{toughness}</strong>" "{odds}</p>
        <p class="muted">{move || habitat::hit_dice(version, species, level.get())}</p>
        {place.controls()}
        <div hidden=move || !is_charted.get()>
            <StepChart values=chances chosen=Signal::derive(move || usize::from(place.get().depth)) x_name="spawn chance by depth"
                format=percent description="Its share of the random monsters on each dungeon level" />
            <p class="muted">"For an ordinary level. Gehennom begins near depth "{GEHENNOM_DEPTH}"."</p>
            {save_spawns_button(version, species, place, chances)}
            <details>
                <summary>"The chart as a table"</summary>
                <table class="figures">
                    <thead><tr><th>"Depth"</th><th>"Chance"</th></tr></thead>
                    <tbody>{move || chances.get().into_iter().zip(1..).filter(|(chance, _)| *chance > 0.0).map(row).collect_view()}</tbody>
                </table>
            </details>
        </div>
    }
}
