//! The board and what stands around it: a fight to watch, a fight to play, or the map's editor.

use farlook_engine::{
    map::Pos,
    scenario::{Command, Edit},
};
use leptos::{ev::MouseEvent, html, prelude::*};
use wasm_bindgen::JsCast;
use wasm_split_helpers::wasm_split;

use super::{
    analysis::Overlay,
    board::{Board, Tap},
    control::{Console, Control},
    controls::{Controls, PlayingOut},
    editor::MapEditor,
    guesses::Guesses,
    odds::LiveOdds,
    playback::Playback,
    setup::Setup,
    status::{Caption, Gauges},
};
use crate::{
    browser,
    widgets::{Fetched, Shows, from_part},
};

const PLAY_BUTTON: &str = ".transport .play";

type Editor = fn(Setup, RwSignal<bool>, Callback<()>) -> AnyView;

#[wasm_split(map, fallible)]
fn map_editor() -> Fetched<Editor> {
    Ok(|setup, draws, on_done| view! { <MapEditor setup draws on_done /> }.into_any())
}

/// The best line so far, from where the link's commands end.
#[derive(Clone, Debug, PartialEq)]
pub struct Advised {
    pub first: Option<Command>,
    pub death: f64,
    /// The share of its fights that end in one.
    pub standoff: f64,
    /// They give a draft the plan, without its opening commands.
    pub follow_up: Vec<Edit>,
    pub words: Vec<String>,
    pub is_settled: bool,
}

#[derive(Clone, Copy)]
pub struct Stage {
    setup: Setup,
    playback: Playback,
    control: Control,
    card: NodeRef<html::Section>,
    is_placing: RwSignal<bool>,
    /// The map's editor was opened for drawing, and not for placing monsters.
    draws: RwSignal<bool>,
    pub guesses: Guesses,
    /// None while the position has no answer yet.
    pub advised: RwSignal<Option<Advised>>,
    pub overlay: Overlay,
}

impl Stage {
    pub fn new(setup: Setup, playback: Playback) -> Self {
        let (control, advised) = (Control::new(setup, playback), RwSignal::new(None));
        Self {
            setup,
            playback,
            control,
            card: NodeRef::new(),
            is_placing: RwSignal::new(false),
            draws: RwSignal::new(false),
            guesses: Guesses::default(),
            advised,
            overlay: Overlay::new(setup, playback, advised),
        }
    }

    /// Plays that fight of the batch.
    pub fn watch(self, index: u32) {
        self.playback.watch(index);
        self.show(PLAY_BUTTON);
    }

    /// Plays the fight that the link names, from its start.
    pub fn play_from_start(self) {
        self.playback.restart();
        self.show(PLAY_BUTTON);
    }

    /// Plays it from the step that the link names.
    pub fn play_on(self) {
        self.playback.is_playing.set(true);
        self.show(PLAY_BUTTON);
    }

    /// Shows the map's editor, ready to place monsters.
    pub fn place(self) {
        self.edit_map(false);
    }

    pub fn edit_map(self, draws: bool) {
        self.draws.set(draws);
        self.playback.is_playing.set(false);
        self.is_placing.set(true);
        self.card.get().iter().for_each(|card| browser::reveal(card));
    }

    pub fn take_control(self) {
        self.playback.when_ready(move || {
            self.control.take();
            self.show(".console");
        });
    }

    /// Brings the fight into view, with the focus on that part.
    fn show(self, selector: &'static str) {
        self.is_placing.set(false);
        request_animation_frame(move || {
            let Some(card) = self.card.try_get_untracked().flatten() else { return };
            let part = card.query_selector(selector).ok().flatten();
            part.and_then(|part| part.unchecked_into::<web_sys::HtmlElement>().focus().ok());
            browser::reveal(&card);
        });
    }

    /// The caption is read aloud unless the log `is_told`.
    pub fn view(self, odds: LiveOdds, gaps: Memo<Vec<String>>, is_told: Signal<bool>) -> AnyView {
        let Self { setup, playback, control, card, is_placing, draws, guesses, overlay, .. } = self;
        // A card has no editors.
        let is_editable = !setup.form.link.is_embed();
        let opening_tap = StoredValue::new(None::<Tap>);
        let on_tap = Callback::new(move |(square, tap): (Pos, Tap)| match playback.is_controlled.get() {
            true => playback.when_ready(move || control.tap(square)),
            false if is_editable && guesses.tap(setup, playback, square) => {}
            // Moving a monster would drop the played moves.
            false if is_editable && setup.played.read().commands.is_empty() => {
                opening_tap.set_value(Some(tap));
                self.place();
            }
            false => {}
        });
        let hand_back = Callback::new(move |()| {
            playback.when_ready(move || {
                control.hand_back();
                self.show(PLAY_BUTTON);
            });
        });
        let watching = move || {
            view! {
                <div aria-live=move || if is_told.get() { "off" } else { "polite" }><Caption playback gaps /></div>
                <Controls playback />
            }
            .into_any()
        };
        let playing = move || view! { <Console control odds overlay on_hand_back=hand_back /> }.into_any();
        let cursor = Memo::new(move |_| playback.is_controlled.get().then(|| control.cursor()).flatten());
        let fight = move || {
            view! {
                <Gauges playback />
                <div class="board-frame"><Board playback cursor on_tap gaps resting=overlay.camera />{overlay.view()}<PlayingOut playback /></div>
                {move || if playback.is_controlled.get() { untrack(playing) } else { untrack(watching) }}
            }
        };
        // The squares for placing appear under the pointer, where the second half of a double click would move a monster.
        let swallow_second_tap = move |event: MouseEvent| {
            if opening_tap.get_value().is_some_and(|first| first.is_doubled_by(Tap::of(&event))) {
                event.stop_propagation();
            } else {
                opening_tap.set_value(None);
            }
        };
        let done = Callback::new(move |()| self.show(PLAY_BUTTON));
        let placing = move || from_part(Shows::Page, map_editor, move |editor| editor(setup, draws, done));
        // Once there has been a fight, a fault leaves its room empty, so that a box that is being typed in stays put.
        let has_had_fight = Memo::new(move |had: Option<&bool>| had == Some(&true) || !setup.is_misread());
        view! {
            <section class="stage" class:placing=is_placing class:unseen=move || setup.is_misread() hidden=move || !has_had_fight.get()
                aria-label="The fight" node_ref=card on:click:capture=swallow_second_tap>
                {move || if is_placing.get() { untrack(placing) } else { untrack(fight).into_any() }}
            </section>
            {guesses.sheet(setup, odds)}
        }
        .into_any()
    }
}
