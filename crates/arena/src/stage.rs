//! The card with the board, which shows either one fight or the room for placing monsters.

use farlook_ui::browser;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use crate::{
    board::Board,
    controls::{Controls, Settings},
    editor::Placement,
    playback::Playback,
    setup::Setup,
    status::{Caption, Gauges},
};

#[derive(Clone, Copy)]
pub struct Stage {
    setup: Setup,
    playback: Playback,
    card: NodeRef<html::Section>,
    is_placing: RwSignal<bool>,
}

impl Stage {
    pub fn new(setup: Setup, playback: Playback) -> Self {
        Self { setup, playback, card: NodeRef::new(), is_placing: RwSignal::new(false) }
    }

    /// Plays that fight of the batch.
    pub fn watch(self, index: u32) {
        self.playback.watch(index);
        self.show_fight();
    }

    pub fn place(self) {
        self.playback.is_playing.set(false);
        self.is_placing.set(true);
        self.card.get().iter().for_each(|card| browser::reveal(card));
    }

    fn show_fight(self) {
        self.is_placing.set(false);
        request_animation_frame(move || {
            let Some(card) = self.card.try_get_untracked().flatten() else { return };
            browser::reveal(&card);
            let play = card.query_selector(".transport .play").ok().flatten();
            play.and_then(|play| play.unchecked_into::<web_sys::HtmlElement>().focus().ok());
        });
    }

    pub fn view(self, gaps: Memo<Vec<String>>) -> impl IntoView {
        let Self { setup, playback, card, is_placing } = self;
        // A card has no editors.
        let is_editable = !setup.form.link.is_embed();
        let fight = move || {
            view! {
                <Gauges playback />
                <div on:click=move |_| if is_editable { self.place() }><Board playback /></div>
                <Controls playback />
                <Caption playback gaps />
                {is_editable.then(|| view! { <Settings playback /> })}
            }
        };
        let done = Callback::new(move |()| self.show_fight());
        view! {
            <section class="card stage" aria-label="The fight" node_ref=card>
                {move || if is_placing.get() { view! { <Placement setup on_done=done /> }.into_any() } else { untrack(fight).into_any() }}
            </section>
        }
    }
}
