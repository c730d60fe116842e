//! The way from the hero's page to "Between fights", which is downloaded and run only when it is asked for.

use gloo::utils::window;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::{
    address_bar::Link,
    browser,
    pages::hero::prepare,
    widgets::{Fetched, Shows, from_part},
};

pub const KEY: &str = "prepare";
/// The values of `KEY`, with their names.
pub const VIEWS: [(&str, &str); 3] = [("gear", "Gear, skills"), ("wishes", "Wishes"), ("pet", "Pet")];

#[wasm_split(prepare, fallible)]
fn entry() -> Fetched<fn(Link) -> AnyView> {
    Ok(prepare::page)
}

pub fn page(link: Link) -> AnyView {
    from_part(Shows::Page, entry, move |page| page(link))
}

pub fn card(link: Link) -> AnyView {
    // The route stays the same, so the shell does not start the page at its top.
    let to_top = |_| {
        browser::find("main").inspect(|main| _ = main.focus());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let door = move |(word, name): (&'static str, &'static str)| {
        let href = move || link.with(|address| address.clone().with(KEY, word).to_string());
        view! { <a class="button" href=href on:click=to_top>{name}</a> }
    };
    view! {
        <section class="card">
            <h2>"Between fights"</h2>
            <p>"What to wield, wear, enhance and wish for, against all that can appear here and a little deeper."</p>
            <p class="actions">{VIEWS.map(door)}</p>
        </section>
    }
    .into_any()
}

/// For a link to it that is opened with no hero.
pub fn needs_hero() -> AnyView {
    let text = "“Between fights” needs your hero. Paste your inventory and status lines above, and it will say which weapon, \
        armor, skill and wish are worth most at your depth, and how your pet will fare.";
    view! { <p class="notice">{text}</p> }.into_any()
}
