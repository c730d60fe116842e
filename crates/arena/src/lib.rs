//! The arena page. It is a WebAssembly module of its own, so that the first page does not carry the fight engine.

mod advice;
mod answer;
mod board;
mod bout;
mod control;
mod controls;
mod danger;
mod editor;
mod heroes;
mod lessons;

mod log;
mod odds;
mod page;
mod page_work;
mod playback;
mod setup;
mod stage;
mod status;

use farlook_link::arena as link;
use farlook_ui::{Form, Link};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Shows the arena, its lessons or the hero's page inside `host`, and returns the function that removes it.
#[wasm_bindgen]
pub fn mount(host: web_sys::HtmlElement, game: &str) -> JsValue {
    let version = game.parse().unwrap_or_default();
    let show = move || {
        let form = Form::new(Link::watch(), version);
        match form.link.with(|address| address.path.first().map(|it| it.to_ascii_lowercase())).as_deref() {
            Some(lessons::PAGE) => lessons::gallery(form),
            Some(danger::PAGE) => danger::page(form),
            Some(farlook_ui::heroes::PAGE) => heroes::page(form.link),
            _ => page::page(form).into_any(),
        }
    };
    let mounted = leptos::mount::mount_to(host, move || untrack(show));
    Closure::once_into_js(move || drop(mounted))
}
