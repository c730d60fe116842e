//! What the messages say.

use farlook_engine::{
    tables::Species,
    words::{nearest, quote},
};
use farlook_link::{Address, BadParameter};
use farlook_text::{fault::unknown, names::title, search::NoMonster};
use leptos::prelude::*;

use super::{Swap, all_known, settled_faults, stray_keys};
use crate::{
    address_bar::{History, Link},
    browser,
    form::Form,
    route::{Page, Route},
    widgets::{Glyph, other_games},
};

pub fn faults(form: Form) -> AnyView {
    let faults = Memo::new(move |_| settled_faults(form));
    let notice = move |BadParameter { key, message, nearest }| {
        let action = nearest.as_ref().map_or("Leave it out".into(), |value| format!("Use {value}"));
        let fix = move |_| form.link.set(&key, nearest.clone(), History::Replace);
        view! { <p class="notice bad" role="alert">{message}" "<button on:click=fix>{action}</button></p> }
    };
    (move || faults.get().into_iter().map(notice).collect_view()).into_any()
}

/// The rest come into view as these are mended.
const MOST_STRAYS_SHOWN: usize = 5;

pub fn stray_parameters(link: Link, known: Signal<Vec<String>>) -> AnyView {
    let strays = Memo::new(move |_| {
        let known = known.get();
        link.with(|address| strays(address, &all_known(address, &known)))
    });
    let notice = move |Stray { key, message, meant }| {
        let mend = move |action: String, key: String, new_key: Option<String>| {
            let apply = move |_| {
                link.change(History::Replace, &|address| {
                    let value = address.get(&key).map(str::to_owned);
                    address.set(&key, None);
                    new_key.iter().for_each(|new_key| address.set(new_key, value.clone()));
                });
            };
            view! { " "<button on:click=apply>{action}</button> }
        };
        view! {
            <p class="notice bad" role="alert">
                {message}
                {meant.map(|meant| mend(if meant == key { "Keep the first".into() } else { format!("Use {meant}") }, key.clone(), Some(meant)))}
                {mend("Leave it out".into(), key.clone(), None)}
            </p>
        }
    };
    (move || strays.get().into_iter().map(notice).collect_view()).into_any()
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Stray {
    key: String,
    message: String,
    meant: Option<String>,
}

fn strays(address: &Address, known: &[&str]) -> Vec<Stray> {
    let mut strays = Vec::<Stray>::new();
    for key in stray_keys(address, known) {
        if strays.len() == MOST_STRAYS_SHOWN {
            break;
        }
        if strays.iter().any(|stray| stray.key == key) {
            continue;
        }
        let (message, meant) = if known.contains(&key) {
            (format!("The link gives {} more than once. The first is in use.", quote(key)), Some(key))
        } else {
            (unknown("link parameter", key, known), nearest(key, known))
        };
        strays.push(Stray { key: key.into(), message, meant: meant.map(str::to_owned) });
    }
    strays
}

pub fn no_such_monster(form: Form, failure: NoMonster, swap: Swap) -> AnyView {
    let heading = if failure.nearest.len() > 1 { "Which monster?" } else { "No such monster" };
    browser::set_title(heading);
    let version = form.version;
    let href = move |game, name: String| {
        let mut address = untrack(|| form.link.with(Address::clone)).in_full().in_game(game);
        swap(&mut address, &name);
        // The arena has nothing to show of a game without fights.
        let is_arena = matches!(Route::of(&address), Route::Page { page: Page::Arena, .. });
        if is_arena && !game.has_fights() { Page::Monster.named(name, game) } else { address }.to_string()
    };
    let offer = move |species: &'static Species| {
        let address = href(version, species.id.as_str().into());
        view! { <li><a class="monster-link" href=address><Glyph species=*species />{format!("{} in {version}", title(species))}</a></li> }
    };
    view! {
        <h1>{heading}</h1>
        <p class="notice bad" role="alert">{failure.fault}</p>
        {(!failure.nearest.is_empty()).then_some(view! { <p>"Did you mean:"</p> })}
        <ul class="chips">{failure.nearest.into_iter().map(offer).collect_view()}</ul>
        {other_games(failure.elsewhere, &href)}
        <p><a href=untrack(|| form.link.to(Page::Monsters.address(form.version)))>"Search all monsters"</a></p>
    }
    .into_any()
}
