//! Saving a fight as a picture or a short animation. The files are made on the device, by a part of its own.

mod card;
mod film;
mod panel;
mod reel;
mod shoot;

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::{
    pages::arena::page::Arena,
    widgets::{Fetched, Shows, from_part},
};

#[wasm_split(save, fallible)]
fn save_panel() -> Fetched<fn(Arena) -> AnyView> {
    Ok(panel::view)
}

#[component]
pub fn Save(arena: Arena) -> impl IntoView {
    from_part(Shows::Piece, save_panel, move |panel| panel(arena))
}
