//! The analysis board: the best move's arrow, the evaluation bar, each move's chance of death, and the review. Only the
//! place for them over the board is in the arena's own download.

mod arrow;
mod chances;
mod evaluation;
pub mod judging;
mod live;
mod review;

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

pub use self::{chances::Figure, live::Analysis};
use super::{board::View, playback::Playback, setup::Setup, stage::Advised};
use crate::widgets::{Fetched, Shows, from_part, from_when};

/// What lies over the board.
#[derive(Clone, Copy)]
pub struct Overlay {
    pub setup: Setup,
    pub playback: Playback,
    pub advised: RwSignal<Option<Advised>>,
    /// Where the camera comes to rest.
    pub camera: RwSignal<Option<View>>,
    /// Each move shows its chance of death.
    pub shows_chances: RwSignal<bool>,
    /// Set by the console, once that has arrived.
    played: RwSignal<Option<Callback<(), AnyView>>>,
}

// The advice has arrived by the time that there is any.
#[wasm_split(advice, fallible)]
fn watched_arrow() -> Fetched<fn(Overlay) -> AnyView> {
    Ok(arrow::while_watching)
}

impl Overlay {
    pub fn new(setup: Setup, playback: Playback, advised: RwSignal<Option<Advised>>) -> Self {
        let (camera, shows_chances, played) = Default::default();
        Self { setup, playback, advised, camera, shows_chances, played }
    }

    pub fn view(self) -> AnyView {
        let arrow = move || from_part(Shows::Piece, watched_arrow, move |arrow| arrow(self));
        let played = move || self.played.get().and_then(|build| untrack(|| build.try_run(())));
        view! { <div class="overlay">{played}{from_when(move || self.advised.read().is_some(), arrow)}</div> }
            .into_any()
    }

    /// Whether the board's commands are the link's, which is where the odds and the advice begin.
    fn is_of_link(self) -> bool {
        let (played, scenario) = (self.playback.played.get(), self.setup.played.get());
        self.playback.is_ready.get()
            && played.scenario.commands == scenario.commands
            && played.position.fight.outcome().is_none()
            // Otherwise each fight plays them with its own dice, and has a position of its own.
            && (scenario.has_own_dice() || scenario.commands.is_empty())
    }

    /// The camera, if the board shows the step at which those commands end.
    fn camera_at_rest(self) -> Option<View> {
        let is_there = self.playback.step() == self.playback.played.read().replay.commanded_steps;
        self.camera.get().filter(|_| is_there)
    }
}
