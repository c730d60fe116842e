//! The arena page. It is a WebAssembly module of its own, so that the first page does not carry the fight engine.

mod answer;
mod board;
mod controls;
mod editor;
mod link;
mod log;
mod odds;
mod page;
mod playback;
mod setup;
mod stage;
mod status;

use farlook_ui::{Form, Link};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Shows the arena inside `host`, and returns the function that removes it.
#[wasm_bindgen]
pub fn mount(host: web_sys::HtmlElement, game: &str) -> JsValue {
    let version = game.parse().unwrap_or_default();
    let mounted =
        leptos::mount::mount_to(host, move || untrack(|| page::page(Form::new(Link::watch(), version))));
    Closure::once_into_js(move || drop(mounted))
}
