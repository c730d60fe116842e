//! The review of a fight that was played by hand. The console keeps what it has found, and its sheet is the part `review`.

mod sheet;
mod work;

use std::{collections::VecDeque, sync::Arc};

use farlook_engine::scenario::{Draft, Play};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{
    Overlay,
    judging::{Judged, own_moves},
};
use crate::{
    pages::arena::{odds::LiveOdds, stage::Advised},
    widgets::{Fetched, Shows, from_part},
};

/// So many moves are reviewed before the user has to ask for more, the last first.
const MOVES_AT_A_TIME: usize = 30;
const MOST_LINES_KEPT: usize = 100;

/// A fight, and what has been found of its moves.
#[derive(Clone, Default)]
struct Findings {
    draft: Arc<Draft>,
    /// By their places among its commands, in order. There is nothing to say of a move that the game refused.
    moves: Vec<(usize, Option<Judged>)>,
    /// How many of its last moves are wanted.
    wanted: usize,
}

#[derive(Clone, Copy)]
pub struct Review {
    overlay: Overlay,
    odds: LiveOdds,
    go_to: Callback<Vec<Play>>,
    is_open: RwSignal<bool>,
    findings: RwSignal<Findings>,
    /// The lines that the full search has found during play, each with its record. They need not be sought again.
    seen: StoredValue<VecDeque<(Vec<Play>, Advised)>>,
}

#[wasm_split(review, fallible)]
fn review_sheet() -> Fetched<fn(Review) -> AnyView> {
    Ok(sheet::view)
}

impl Review {
    pub fn new(
        overlay: Overlay,
        odds: LiveOdds,
        line: Memo<Option<Advised>>,
        go_to: Callback<Vec<Play>>,
    ) -> Self {
        let (is_open, findings, seen) = Default::default();
        let review = Self { overlay, odds, go_to, is_open, findings, seen };
        Effect::new(move || {
            let Some(line) = line.get().filter(|it| it.is_settled) else { return };
            let (record, mut seen) =
                (overlay.setup.played.read_untracked().commands.clone(), seen.write_value());
            seen.push_front((record, line));
            seen.truncate(MOST_LINES_KEPT);
        });
        review
    }

    pub fn button(self, is_over: Memo<bool>) -> AnyView {
        let has_moves = Memo::new(move |_| {
            let has_own = |record: &[Play]| own_moves(record).next().is_some();
            has_own(&self.overlay.setup.played.read().commands)
                || has_own(&self.findings.read().draft.commands)
        });
        view! {
            <button class:primary=move || is_over.get() && has_moves.get() aria-haspopup="dialog"
                disabled=move || !has_moves.get() || self.odds.has_no_figure() on:click=move |_| self.is_open.set(true)>
                {move || if is_over.get() { "Review your moves" } else { "Review" }}
            </button>
        }
        .into_any()
    }

    pub fn sheet(self) -> AnyView {
        let sheet = move || from_part(Shows::Piece, review_sheet, move |view| view(self));
        // In a box of its own, so that nothing after it is hidden while it downloads.
        view! { <div class="review-room">{move || self.is_open.get().then(|| untrack(sheet))}</div> }
            .into_any()
    }
}
