//! Saved heroes: their page, their place in the arena, and a paste on any other page.

mod backup;
mod elsewhere;
mod in_arena;
mod page;
pub mod paste;
mod prepare;
mod report;
mod screen;
mod store;
mod taking;
mod variant;

use std::pin::Pin;

use farlook_link::Address;
use gloo::{events::EventListener, utils::window};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;

use self::in_arena::WhoseHero;
pub use self::screen::last::shown_in as last_screen;
use super::arena::setup::Setup;
use crate::{
    address_bar::Link,
    heroes::{self, storage},
    route::Page,
    widgets::{Fetched, Shows, from_part, from_when},
};

#[wasm_split(hero, fallible)]
fn opening() -> Fetched<Pin<Box<dyn Future<Output = ()>>>> {
    Ok(Box::pin(store::open()))
}

#[wasm_split(hero, fallible)]
fn page_view() -> Fetched<fn(Link) -> AnyView> {
    Ok(page::page)
}

pub async fn page() -> Fetched<fn(Link) -> AnyView> {
    opening().await?.await;
    page_view().await
}

#[wasm_split(hero, fallible)]
fn bar() -> Fetched<fn(Setup) -> AnyView> {
    Ok(|setup| view! { <WhoseHero setup /> }.into_any())
}

#[wasm_split(hero, fallible)]
fn paste_follower() -> Fetched<fn(Setup)> {
    Ok(in_arena::follow_paste)
}

/// The bar over the arena that says whether its hero is the saved one. It is downloaded only for a player who has a
/// saved hero, or a change that could not be saved.
pub fn whose_hero(setup: Setup) -> AnyView {
    // A first paste comes before the bar does. It has brought the part, so the wait here is over at once.
    let follow = move |_: &_| {
        spawn_local(async move { _ = paste_follower().await.map(|follow| untrack(|| follow(setup))) })
    };
    StoredValue::new_local(EventListener::new(&window(), heroes::PASTED, follow));
    let is_needed = || {
        storage::track();
        heroes::current().is_some() || !storage::unsaved_keys().is_empty()
    };
    from_when(is_needed, move || from_part(Shows::Piece, bar, move |bar| bar(setup)))
}

#[wasm_split(hero, fallible)]
fn saver() -> Fetched<fn(Setup, Vec<Address>) -> AnyView> {
    Ok(in_arena::save_as_new)
}

/// The arena's buttons for a new hero. The code that saves one is downloaded at the first click.
#[component]
pub fn SaveAsNew(setup: Setup) -> AnyView {
    let clicks = RwSignal::new(0);
    // The saver may still be downloading, and each click is for the hero as it then was.
    let unsaved = StoredValue::new(Vec::new());
    let click = move |_| {
        unsaved.write_value().push(setup.address.get_untracked());
        *clicks.write() += 1;
    };
    let save = move || {
        from_part(Shows::Piece, saver, move |save| save(setup, std::mem::take(&mut unsaved.write_value())))
    };
    view! {
        <div hidden=move || !setup.has_hero()>
            <p class="actions">
                <a class="button" href=Page::Hero.address(setup.form.version).to_string()>"Paste a hero"</a>
                <button disabled=move || setup.is_misread() on:click=click>"Save as a new hero"</button>
            </p>
            {move || (clicks.get() > 0).then(|| untrack(save))}
        </div>
    }
    .into_any()
}
