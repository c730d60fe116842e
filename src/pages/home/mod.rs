//! The front door: what Farlook does, a search, and a way into each part of it.

mod doors;
mod results;

use farlook_text::search;
use gloo::utils::document;
use leptos::{ev::KeyboardEvent, prelude::*};

use self::results::Search;
use crate::{
    address_bar::History,
    form::Form,
    heroes,
    pages::hero::paste::paste_from_clipboard,
    route::FIND,
    widgets::{hero_link, prepare_to_search},
};

pub fn page(form: Form) -> AnyView {
    document().set_title("Farlook: an analysis board for NetHack");
    let search = Search::new(form);
    let type_in = move |event| {
        // One character past the limit is enough to be refused, and keeps the link short.
        let text: String = event_target_value(&event).chars().take(search::LONGEST_QUERY + 1).collect();
        form.set(FIND, Some(text).filter(|text| !text.is_empty()), History::Merge(FIND));
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            search.open_first();
        }
    };
    let is_searching = Memo::new(move |_| !search.text().trim().is_empty());
    // The words at the top are those of the splash in index.html, which gives way to this page without a jump.
    view! {
        <div class="front" class:searching=is_searching>
            <div class="welcome">
                <h1>"An analysis board for "<b>"NetHack"</b></h1>
                <p class="pitch">"Will this monster kill you? Look it up, or paste your screen and watch that fight roll by roll."</p>
            </div>
            <div class="ask">
                <input class="search" type="search" aria-label="Search monsters" placeholder="Find a monster: mumak, purple h…"
                    autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go" prop:value=move || search.text()
                    on:focus=move |_| prepare_to_search(form.version) on:input=type_in on:keydown=on_key />
                {search.results()}
            </div>
            <div hidden=is_searching>
                {my_hero}
                {doors::all(form.version)}
            </div>
        </div>
    }
    .into_any()
}

/// For a player in the middle of a game.
fn my_hero() -> Option<AnyView> {
    let link = hero_link(&heroes::current()?);
    let view = view! {
        <div class="whose returning" role="group" aria-label="My hero">
            <p>"For "{link}". Find a monster above, and tap Fight."</p>
            <button class="keep" aria-label="Paste your screen" on:click=|_| paste_from_clipboard()>"Paste"</button>
        </div>
    };
    Some(view.into_any())
}
