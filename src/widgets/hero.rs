use farlook_engine::Version;
use farlook_link::Address;
use leptos::prelude::*;

use super::MonsterPicker;
use crate::{
    address_bar::{History, Link},
    heroes::{self, SavedHero},
};

/// The hero's name, leading to the hero's page.
pub fn hero_link(hero: &SavedHero) -> AnyView {
    view! { <a href=Address::page(heroes::PAGE, hero.version()).to_string()>{hero.name.clone()}</a> }
        .into_any()
}

/// A few letters and a tap open the current hero's fight with a monster.
#[component]
pub fn MonsterAppeared(link: Link, version: Version) -> AnyView {
    let fight = move |species| {
        if let Some(hero) = heroes::current() {
            link.change(History::Push, &|address| *address = hero.fight(species, version));
        }
    };
    view! { <div class="appeared"><MonsterPicker version label="A monster has appeared" on_pick=fight /></div> }.into_any()
}
