//! The arena page. It is a WebAssembly module of its own, so that the first page does not carry the fight engine.

mod answer;
mod board;
mod bout;
mod control;
mod controls;
mod editor;
mod lessons;

mod log;
mod odds;
mod page;
mod playback;
mod setup;
mod stage;
mod status;

use farlook_link::arena as link;
use farlook_ui::{Form, Link};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Shows the arena, or its lessons, inside `host`, and returns the function that removes it.
#[wasm_bindgen]
pub fn mount(host: web_sys::HtmlElement, game: &str) -> JsValue {
    let version = game.parse().unwrap_or_default();
    let show = move || {
        let form = Form::new(Link::watch(), version);
        let is_gallery =
            form.link.with(|address| address.path.iter().any(|it| it.eq_ignore_ascii_case(lessons::PAGE)));
        if is_gallery { lessons::gallery(form) } else { page::page(form).into_any() }
    };
    let mounted = leptos::mount::mount_to(host, move || untrack(show));
    Closure::once_into_js(move || drop(mounted))
}
