//! The names of the variants' monsters, by which a search can say which games have one. Few visits need them, so they
//! are the part `names`, with the search's guesses.

use farlook_text::search::reveal_other_games;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;

use crate::widgets::Fetched;

thread_local! {
    static ARE_KNOWN: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

#[wasm_split(names, fallible)]
fn revealer() -> Fetched<fn()> {
    Ok(reveal)
}

/// For a part that has them anyway.
pub fn reveal() {
    reveal_other_games();
    if !ARE_KNOWN.with(GetUntracked::get_untracked) {
        ARE_KNOWN.with(|it| it.set(true));
    }
}

/// Without them, a message is only less helpful.
pub async fn fetch() {
    _ = revealer().await.map(|reveal| reveal());
}

/// Sends for them, and makes the caller run again when they come.
pub fn follow() {
    if !ARE_KNOWN.with(Get::get) {
        spawn_local(fetch());
    }
}

/// The same for a search, once it has a text. Until they come, it finds no misspelt name.
pub fn follow_for(text: &str) {
    if !text.is_empty() {
        follow();
    }
}
