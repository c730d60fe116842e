//! Farlook's first page: the shell and the reference pages. The arena is a module of its own.

mod pages;
mod route;
mod shell;
mod widgets;

use wasm_bindgen::prelude::*;

/// public/boot.js calls `mount` in a task of its own.
fn main() {}

#[wasm_bindgen(js_name = mountApp)]
pub fn mount(host: web_sys::HtmlElement) {
    leptos::mount::mount_to(host, shell::Shell).forget();
}
