//! Correcting the monsters of a pasted screen. Only the ways to open the sheet are in the arena's first download.

mod letters;
mod sheet;

use farlook_engine::map::Pos;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{odds::LiveOdds, playback::Playback, setup::Setup};
use crate::widgets::{Fetched, Shows, from_part};

/// Whether the sheet is open, and on what.
#[derive(Clone, Copy, Default)]
pub struct Guesses {
    /// The starting square of the letter that was tapped. Without one, the sheet opens on the most doubtful.
    open: RwSignal<Option<Option<Pos>>>,
}

#[wasm_split(guesses, fallible)]
fn sheet_view() -> Fetched<fn(Guesses, Setup, LiveOdds) -> AnyView> {
    Ok(sheet::view)
}

impl Guesses {
    /// Opens the sheet if a map's monster or statue is on that square of the board, and says whether it did.
    pub fn tap(self, setup: Setup, playback: Playback, square: Pos) -> bool {
        let (played, draft) = (playback.played.get(), setup.draft.get());
        let scene = played.scene(playback.step());
        let fighter = scene.fighters.iter().find(|it| it.at == square && it.hp > 0);
        let monster = fighter.and_then(|it| played.scenario.monsters.get(it.listed?));
        let start = monster.filter(|it| it.is_guess || draft.map.is_some()).map(|it| it.at);
        let start = start.or(draft.figments.iter().map(|it| it.at).find(|at| *at == square));
        if start.is_some() {
            playback.is_playing.set(false);
            self.open.set(Some(start));
        }
        start.is_some()
    }

    /// For the foot of the verdict. It is the keyboard's way in.
    pub fn button(self, setup: Setup) -> AnyView {
        let label = Memo::new(move |_| {
            let draft = setup.draft.get();
            let has_letters = !(draft.monsters.is_empty() && draft.figments.is_empty());
            match draft.monsters.iter().filter(|it| it.is_guess()).map(|it| it.size()).sum() {
                0 => (draft.map.is_some() && has_letters).then(|| "Monsters".to_owned()),
                1 => Some("1 guess".into()),
                many => Some(format!("{many} guesses")),
            }
        });
        view! {
            <button class="left-out" aria-haspopup="dialog" hidden=move || label.read().is_none() on:click=move |_| self.open.set(Some(None))>
                {move || label.get()}
            </button>
        }
        .into_any()
    }

    pub fn sheet(self, setup: Setup, odds: LiveOdds) -> AnyView {
        let sheet = move || from_part(Shows::Piece, sheet_view, move |view| view(self, setup, odds));
        (move || self.open.read().is_some().then(|| untrack(sheet))).into_any()
    }
}
