//! What the console knows of the position on the board, and its row of buttons.

use farlook_engine::scenario::{Command, Edit, Play};
use farlook_sim::moves::Hint;
use farlook_text::moves;
use leptos::prelude::*;

use super::{Overlay, arrow::arrow, chances::Chances, evaluation, review::Review};
use crate::pages::arena::{odds::LiveOdds, stage::Advised};

#[derive(Clone, Copy)]
pub struct Analysis {
    overlay: Overlay,
    /// For the position on the board.
    line: Memo<Option<Advised>>,
    pub chances: Chances,
    review: Review,
}

impl Advised {
    pub fn hint(&self) -> Hint {
        Hint { first: self.first, follow_up: self.follow_up.clone() }
    }
}

impl Analysis {
    /// `go_to` puts a record of play on the board.
    pub fn new(overlay: Overlay, odds: LiveOdds, go_to: Callback<Vec<Play>>) -> Self {
        let line = Memo::new(move |_| {
            let is_asked = overlay.is_of_link() && overlay.setup.played.read().has_own_dice();
            // The advice is withdrawn a moment after the link has changed.
            let past = Edit::Commands(overlay.playback.played.read().position.spelled_out.clone());
            overlay.advised.get().filter(|it| is_asked && it.follow_up.contains(&past))
        });
        let chances = Chances::new(overlay, odds, line);
        let over_board = move |()| {
            let best = Memo::new(move |_| line.read().as_ref()?.first);
            view! { {arrow(overlay, best)}{chances.on_board()}{evaluation::bar(overlay, odds, line)} }
                .into_any()
        };
        overlay.played.set(Some(Callback::new(over_board)));
        on_cleanup(move || _ = overlay.played.try_set(None));
        Self { overlay, line, chances, review: Review::new(overlay, odds, line, go_to) }
    }

    /// The best move, the switch for the others, and the review.
    pub fn row(self, odds: LiveOdds, is_over: Memo<bool>, play: Callback<Command>) -> AnyView {
        let Self { overlay, line, review, .. } = self;
        let best = Memo::new(move |_| {
            let command = line.read().as_ref()?.first?;
            Some((command, moves::name(&overlay.playback.played.read().position.fight, command)))
        });
        let is_sought = move || !odds.has_no_figure() && line.read().as_ref().is_none_or(|it| !it.is_settled);
        let name = move || match best.get() {
            Some((_, name)) => name,
            None if is_sought() => "Looking…".into(),
            None => "None is known".into(),
        };
        view! {
            <div class="analysis" role="group" aria-label="Analysis">
                <button class="best" hidden=is_over aria-disabled=move || best.read().is_none().to_string() aria-busy=move || is_sought().to_string()
                    on:click=move |_| best.get().into_iter().for_each(|(command, _)| play.run(command))>
                    <small>"Play best "</small><span>{name}</span>
                </button>
                <button hidden=is_over disabled=move || odds.has_no_figure() aria-pressed=move || overlay.shows_chances.get().to_string()
                    on:click=move |_| overlay.shows_chances.update(|it| *it = !*it)>"All moves"</button>
                {review.button(is_over)}
            </div>
            {review.sheet()}
        }
        .into_any()
    }
}
