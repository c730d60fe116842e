//! Farlook's first page: the shell and the reference pages. The arena is a module of its own.

mod pages;
mod preferences;
mod route;
mod shell;
mod widgets;

use wasm_bindgen::JsCast;

fn main() {
    let host = gloo::utils::document().get_element_by_id("app").expect("index.html has the element");
    leptos::mount::mount_to(host.unchecked_into(), shell::Shell).forget();
}
