//! The current hero's name, and the quick way into that hero's fights.

use farlook_engine::Version;
use leptos::prelude::*;

use super::picker::late_picker;
use crate::{
    address_bar::{History, Link},
    heroes::{self, SavedHero},
    route::Page,
    tables,
};

/// The hero's name, leading to the hero's page.
pub fn hero_link(hero: &SavedHero) -> AnyView {
    view! { <a href=Page::Hero.address(hero.version()).to_string()>{hero.name.clone()}</a> }.into_any()
}

/// A few letters and a tap open the current hero's fight with a monster.
#[component]
pub fn MonsterAppeared(link: Link, version: Version) -> AnyView {
    let fight = move |species| {
        if let Some(hero) = heroes::current() {
            link.change(History::Push, &|address| *address = hero.fight(species, version));
        }
    };
    // The hero's game need not be the page's.
    let picker = move || {
        tables::are_here(version)
            .then(|| untrack(|| late_picker(version, "A monster has appeared", Callback::new(fight))))
    };
    view! { <div class="appeared">{picker}</div> }.into_any()
}
