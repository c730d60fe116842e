//! What each step teaches: its rolls as pictures, who moves when, and the course of the fight.

mod course;
mod figures;
mod panel;
mod rolls;
mod tempo;
#[cfg(test)]
mod tests;
mod timeline;
mod turning;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;

use super::playback::Playback;
use crate::widgets::{Fetched, Shows, from_part};

#[derive(Clone, Copy)]
pub enum Picture {
    /// The step's rolls in one line.
    Rolls,
    /// Both sides' hit points through the fight, with its turning points.
    Course,
}

type Draw = fn(Playback) -> AnyView;

#[wasm_split(teach, fallible)]
fn pictures() -> Fetched<[Draw; 2]> {
    Ok([rolls::in_one_line, timeline::view])
}

#[wasm_split(teach, fallible)]
fn step_panel() -> Fetched<Draw> {
    Ok(panel::view)
}

/// The step on the board, explained.
#[component]
pub fn Step(playback: Playback) -> impl IntoView {
    view! { <div class="teach">{from_part(Shows::Piece, step_panel, move |draw| draw(playback))}</div> }
}

/// The controls work without it, so its room just stays empty if it cannot be downloaded.
pub fn picture(picture: Picture, playback: Playback) -> AnyView {
    let draw = RwSignal::new(None::<Draw>);
    spawn_local(async move { _ = draw.try_set(pictures().await.ok().map(|all| all[picture as usize])) });
    (move || draw.get().map(|draw| untrack(|| draw(playback)))).into_any()
}
