//! What to do about the odds: the best plans, single changes that would help, and loadouts side by side.

mod applying;
mod best_move;
mod compare;
mod doubts;
mod plans;
mod row;
mod suggestions;

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

pub use self::compare::Compare;
use self::{applying::Applier, doubts::Question, plans::Planner, suggestions::Advisor};
use super::page::Arena;
use crate::widgets::{Fetched, Shows, from_part};

/// What builds the line with the best move, once the advice's code has arrived.
pub type BestMove = RwSignal<Option<Callback<(), AnyView>>>;

#[wasm_split(advice, fallible)]
fn advice_cards() -> Fetched<fn(Arena) -> AnyView> {
    Ok(|arena| {
        let Arena { setup, playback, odds, best_move, .. } = arena;
        let (applier, question) = (Applier::new(setup, playback), Question::after_verdict(odds));
        let planner = Planner::new(arena, applier, question);
        // The plan comes first. With two cores, a replay would stutter.
        let is_held =
            Memo::new(move |_| playback.is_playing.get() || planner.is_busy() || planner.search.has_failed());
        let advisor = Advisor::new(setup, applier, question, is_held.into());
        best_move.set(Some(Callback::new(move |()| best_move::view(planner, advisor))));
        let has_no_plan =
            Memo::new(move |_| advisor.is_silent() || (advisor.is_safe.get() && !planner.is_asked()));
        view! { {planner.card(has_no_plan)}{advisor.card()} }.into_any()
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

/// "Best plan" and "What would save me?", which also find the best move.
pub fn cards(arena: Arena) -> AnyView {
    from_part(Shows::Piece, advice_cards, move |cards| cards(arena))
}
