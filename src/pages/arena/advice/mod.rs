//! What to do about the odds: changes that would help, and loadouts side by side.

mod compare;
mod doubts;
mod suggestions;

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

pub use self::compare::Compare;
use self::suggestions::Advisor;
use super::{odds::LiveOdds, setup::Setup};
use crate::widgets::{Fetched, Shows, from_part};

/// What builds the line with the best move, once the advice's code has arrived.
pub type BestMove = RwSignal<Option<Callback<(), AnyView>>>;
type BuildCard = fn(Setup, LiveOdds, RwSignal<bool>, BestMove) -> AnyView;

#[wasm_split(advice, fallible)]
fn advice_card() -> Fetched<BuildCard> {
    Ok(|setup, odds, is_playing, best_move| {
        let advisor = Advisor::new(setup, odds, is_playing);
        best_move.set(Some(Callback::new(move |()| advisor.best_move())));
        advisor.card()
    })
}

/// The line with the best move. It keeps its room while the card's code is downloaded.
pub fn line(best_move: BestMove) -> AnyView {
    let line = move || match best_move.get() {
        Some(build) => untrack(|| build.run(())),
        None => view! { <div class="best-move"></div> }.into_any(),
    };
    line.into_any()
}

/// The card "What would save me?", whose search also finds the best move.
pub fn card(setup: Setup, odds: LiveOdds, is_playing: RwSignal<bool>, best_move: BestMove) -> AnyView {
    from_part(Shows::Piece, advice_card, move |card| card(setup, odds, is_playing, best_move))
}
