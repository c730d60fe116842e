//! Farlook in the browser: one Leptos app.

mod address_bar;
mod browser;
mod form;
mod heroes;
mod onward;
mod pages;
mod plot;
mod preferences;
mod ranking;
mod route;
mod shell;
mod tables;
mod variant_names;
mod widgets;
mod workers;
mod workload;

use wasm_bindgen::prelude::*;

/// public/boot.js calls `mount` in a task of its own.
fn main() {}

#[wasm_bindgen(js_name = mountApp)]
pub fn mount(host: web_sys::HtmlElement) {
    leptos::mount::mount_to(host, shell::Shell).forget();
}
