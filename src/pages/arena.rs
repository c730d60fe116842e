//! The place on the page where the arena's own module is mounted.

use farlook_engine::Version;
use farlook_ui::{Form, History, browser};
use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// From public/boot.js. Returns the function that closes it again.
    #[wasm_bindgen(js_name = farlookOpenArena)]
    fn open_arena(host: &web_sys::HtmlElement, game: &str) -> js_sys::Function;
}

struct OpenArena(js_sys::Function);

impl Drop for OpenArena {
    fn drop(&mut self) {
        let _ = self.0.call0(&JsValue::NULL);
    }
}

pub fn page(form: Form) -> AnyView {
    browser::set_title("Arena");
    if form.version.combat().is_none() {
        return view! { <h1>"Arena"</h1>{no_fights(form)} }.into_any();
    }
    module(form)
}

/// Each lesson and each hero has a version of its own, so any may be chosen on their pages.
pub fn titled(form: Form, title: &str) -> AnyView {
    browser::set_title(title);
    module(form)
}

pub fn module(form: Form) -> AnyView {
    let host = NodeRef::<html::Div>::new();
    let arena = StoredValue::new_local(None);
    host.on_load(move |host| arena.set_value(Some(OpenArena(open_arena(&host, form.version.name())))));
    view! { <div class="arena-host" node_ref=host><p class="muted loading">"Loading…"</p></div> }.into_any()
}

pub fn no_fights(form: Form) -> AnyView {
    let offer = move |version: Version| {
        let switch = move |_| form.link.set("game", Some(version.name().into()), History::Push);
        view! { <button on:click=switch>"Fight in "{version.name()}</button> }
    };
    view! {
        <p class="notice" role="alert">
            "Farlook has no fights for "{form.version.name()}", because it has no measurements to check them against."
        </p>
        <p class="actions">{Version::ALL.into_iter().rev().filter(|it| it.combat().is_some()).map(offer).collect_view()}</p>
    }
    .into_any()
}
