//! The Share button. Its dialog is a part of its own.

mod choices;
mod copy_box;
mod dialog;
mod frame;
mod plain;
mod snippets;
mod wiki;

use farlook_engine::Version;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::{
    address_bar::Link,
    widgets::{Fetched, Shows, from_part, with_tables},
};

#[component]
pub fn Share(link: Link, version: Memo<Version>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let shown = move || {
        let version = version.get_untracked();
        let dialog = move || {
            from_part(Shows::Piece, contents, move |dialog| untrack(|| dialog(link, version, is_open)))
        };
        with_tables(Shows::Piece, version, dialog)
    };
    view! {
        <button class="share" aria-haspopup="dialog" on:click=move |_| is_open.set(true)><span>"Share"</span></button>
        <div class="sharing">{move || if is_open.get() { shown() } else { ().into_any() }}</div>
    }
}

type Contents = fn(Link, Version, RwSignal<bool>) -> AnyView;

#[wasm_split(share, fallible)]
fn contents() -> Fetched<Contents> {
    Ok(dialog::view)
}
