//! Playing the hero by hand. The link holds the record of play. Only taking and handing back control are in the arena's
//! own download.

mod console;
mod keys;
mod messages;
mod player;
mod prompt;
mod questions;
mod record;
#[cfg(test)]
mod tests;

use farlook_engine::{map::Pos, scenario::Play};
use farlook_link::{
    Address, arena as link,
    arena::{CONTROL, LESSON},
};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{analysis::Overlay, odds::LiveOdds, playback::Playback, setup::Setup};
use crate::{
    address_bar::History,
    widgets::{Fetched, Shows, from_part},
};

pub use self::record::moves;

/// What the stage knows of playing by hand.
#[derive(Clone, Copy)]
pub struct Control {
    setup: Setup,
    playback: Playback,
    /// Set by the console, once that has arrived.
    on_tap: StoredValue<Option<Callback<Pos>>>,
    cursor: RwSignal<Option<Pos>>,
    /// The user has just taken control, so the console takes the focus.
    was_just_taken: StoredValue<bool>,
}

impl Control {
    pub fn new(setup: Setup, playback: Playback) -> Self {
        let (on_tap, was_just_taken) = Default::default();
        Self { setup, playback, on_tap, cursor: RwSignal::default(), was_just_taken }
    }

    /// Takes control at the hero's next chance to act after the step that is showing. Played moves that have not been
    /// stepped through are kept, though not a lesson's, which are not the user's.
    pub fn take(self) {
        let (played, step) = (self.playback.played.get(), self.playback.step());
        let keeps_record = !self.setup.form.gives_any(&["step", LESSON]);
        let record =
            if keeps_record { played.record() } else { played.replay.commands_up_to(&played.scenario, step) };
        self.playback.is_playing.set(false);
        self.was_just_taken.set_value(true);
        self.write(History::Push, &record, &|address| {
            address.set(CONTROL, Some("1".into()));
            address.set("step", None);
        });
        self.playback.catch_up_from(step);
    }

    /// Lets the tactic play on. A fight that is over is replayed from its start.
    pub fn hand_back(self) {
        self.playback.ahead.write_to_link();
        let step = if self.is_over() { 0 } else { self.playback.length() };
        self.setup.form.link.change(History::Push, &|address| {
            address.set(CONTROL, None);
            address.set("step", Some(step.to_string()));
        });
        self.playback.is_playing.set(true);
    }

    pub fn tap(self, square: Pos) {
        self.on_tap.get_value().and_then(|on_tap| on_tap.try_run(square));
    }

    /// The square that is being aimed at.
    pub fn cursor(self) -> Option<Pos> {
        self.cursor.get()
    }

    fn is_over(self) -> bool {
        self.playback.played.read().position.fight.outcome().is_some()
    }

    fn write(self, history: History, record: &[Play], edit: &dyn Fn(&mut Address)) {
        self.playback.ahead.write_to_link();
        self.setup.form.link.change(history, &|address| {
            link::write_commands(address, record);
            edit(address);
        });
    }
}

type Build = fn(Control, LiveOdds, Overlay, Callback<()>) -> AnyView;

#[wasm_split(console, fallible)]
fn commands() -> Fetched<Build> {
    Ok(console::view)
}

/// What is under the board while the user plays.
#[component]
pub fn Console(
    control: Control,
    odds: LiveOdds,
    overlay: Overlay,
    on_hand_back: Callback<()>,
) -> impl IntoView {
    let console = from_part(Shows::Piece, commands, move |build| build(control, odds, overlay, on_hand_back));
    view! { <div class="console-room">{console}</div> }
}
