//! Personalising a page. A link holds the whole state, so the current hero is written into it.

use farlook_engine::{
    formula::{ledger::Eater, levels::threshold},
    tables::{Race, Role},
    words::Word,
};
use farlook_link::Address;
use farlook_text::numbers::grouped;
use gloo::{events::EventListener, utils::window};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::{
    address_bar::{History, Link},
    heroes::{self, SavedHero},
    route::{Page, Route},
    widgets::{Fetched, MonsterAppeared, PlaceForm, Shows, from_part, from_when, hero_link},
};

/// What a reference page takes from the hero.
struct Details {
    values: Address,
    /// Those that the hero sets, or leaves at their defaults.
    keys: &'static [&'static str],
    words: String,
}

impl Details {
    fn of(hero: &SavedHero, route: &Route) -> Option<Self> {
        let Route::Page { page, .. } = route else { return None };
        let place = hero.place();
        match page {
            Page::Monsters | Page::Monster | Page::Difficulty => Some(Self {
                values: Address::default().at(Some(place)),
                keys: PlaceForm::KEYS,
                words: format!("depth {}, level {}", place.depth, place.hero_level),
            }),
            Page::Experience => {
                let points = hero.xp.map_or(threshold(hero.version(), place.hero_level), u64::from);
                let mut values = Address::default().with("xp", points);
                // The only ones whose experience differs.
                let (role, race) = hero.role_and_race();
                values.set("role", matches!(role, Role::Tourist | Role::Healer).then(|| role.word().into()));
                values.set("eater", (race == Race::Orc).then(|| Eater::Orc.word().into()));
                let about = if hero.xp.is_some() { "" } else { "at least " };
                let words = format!("level {}, {about}{} XP", place.hero_level, grouped(points));
                Some(Self { values, keys: &["xp", "role", "eater"], words })
            }
            _ => None,
        }
    }

    fn write(&self, address: &mut Address) {
        self.keys.iter().for_each(|key| address.set(key, self.values.get(key).map(str::to_owned)));
    }
}

/// Fills in a link that says nothing of a hero. Any other keeps its meaning.
pub fn personalize(address: &mut Address) {
    let Some(hero) = heroes::current().filter(|_| !address.is_embed) else { return };
    let route = Route::of(address);
    if matches!(route, Route::Page { page: Page::Arena, .. }) && address.keys().next().is_none() {
        *address = hero.link;
    } else if let Some(details) = Details::of(&hero, &route)
        && !address.keys().any(|key| details.keys.contains(&key) || ["events", "target"].contains(&key))
    {
        details.write(address);
    }
}

/// After a paste, a reference page answers for the hero as it now is.
pub fn follow_pastes(link: Link) {
    let follow = move |address: &mut Address| {
        let Some(hero) = heroes::current() else { return };
        if let Some(details) = Details::of(&hero, &Route::of(address)) {
            details.write(address);
        }
    };
    EventListener::new(&window(), heroes::PASTED, move |_| untrack(|| link.change(History::Push, &follow)))
        .forget();
}

#[wasm_split(whose, fallible)]
fn bar_view() -> Fetched<fn(Link) -> Option<AnyView>> {
    Ok(whose_figures)
}

/// Says whose figures the page shows. It is downloaded only for a player who has a saved hero.
pub fn bar(link: Link, route: Route) -> AnyView {
    let is_needed = move || {
        !link.is_embed() && heroes::current().is_some_and(|hero| Details::of(&hero, &route).is_some())
    };
    from_when(is_needed, move || from_part(Shows::Piece, bar_view, move |bar| (move || bar(link)).into_any()))
}

fn whose_figures(link: Link) -> Option<AnyView> {
    let (hero, route) = (&heroes::current()?, &untrack(|| link.with(Route::of)));
    let details = StoredValue::new(Details::of(hero, route)?);
    let is_mine = move || {
        let Details { values, keys, .. } = &*details.read_value();
        link.with(|address| keys.iter().all(|key| address.get(key) == values.get(key)))
    };
    let apply = move |_| link.change(History::Push, &|address| details.read_value().write(address));
    let (name, words) = (hero_link(hero), details.read_value().words.clone());
    let action = format!("Use {}", hero.name);
    let is_list = matches!(route, Route::Page { page: Page::Monsters, .. });
    let bar = view! {
        <div class="whose" role="group" aria-label="My hero">
            <p hidden=move || !is_mine()>"For "{name}{format!(": {words}")}</p>
            <p hidden=is_mine>"Not your hero's figures"</p>
            <button hidden=is_mine on:click=apply><span>{action}</span></button>
        </div>
        {is_list.then(|| view! { <MonsterAppeared link version=hero.version() /> })}
    };
    Some(bar.into_any())
}
