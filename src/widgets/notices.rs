//! Messages about a bad link, each with a way on.

use farlook_engine::{
    tables::Species,
    words::{nearest, quote},
};
use farlook_link::{Address, BadParameter};
use farlook_text::{fault::unknown, names::title, search::NoMonster};
use leptos::prelude::*;

use super::Glyph;
use crate::{
    address_bar::{History, Link},
    browser,
    form::Form,
    route::Page,
};

#[component]
pub fn Faults(form: Form) -> impl IntoView {
    let faults = Memo::new(move |_| {
        let typing = form.typing.get();
        form.faults().into_iter().filter(|fault| Some(fault.key.as_str()) != typing).collect::<Vec<_>>()
    });
    let notice = move |BadParameter { key, message, nearest }| {
        let action = nearest.as_ref().map_or("Leave it out".into(), |value| format!("Use {value}"));
        let fix = move |_| form.link.set(&key, nearest.clone(), History::Replace);
        view! { <p class="notice bad" role="alert">{message}" "<button on:click=fix>{action}</button></p> }
    };
    move || faults.get().into_iter().map(notice).collect_view()
}

/// The rest come into view as these are mended.
const MOST_STRAYS_SHOWN: usize = 5;

/// Parameters that would otherwise be ignored: those that the page does not take, and those given twice.
#[component]
pub fn StrayParameters(
    link: Link,
    /// All that the page takes, besides `game` and a card's `theme`.
    #[prop(into)]
    known: Signal<Vec<String>>,
) -> impl IntoView {
    let strays = Memo::new(move |_| {
        let known = known.get();
        let theme = link.is_embed().then_some(Address::THEME);
        let known: Vec<&str> = known.iter().map(String::as_str).chain(["game"]).chain(theme).collect();
        link.with(|address| strays(address, &known))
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
    move || strays.get().into_iter().map(notice).collect_view()
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Stray {
    key: String,
    message: String,
    meant: Option<String>,
}

fn strays(address: &Address, known: &[&str]) -> Vec<Stray> {
    let (mut seen, mut strays) = (Vec::new(), Vec::<Stray>::new());
    for key in address.keys() {
        if strays.len() == MOST_STRAYS_SHOWN || strays.iter().any(|stray| stray.key == key) {
            continue;
        }
        let (message, meant) = if !known.contains(&key) {
            (unknown("link parameter", key, known), nearest(key, known))
        } else if seen.contains(&key) {
            (format!("The link gives {} more than once. The first is in use.", quote(key)), Some(key))
        } else {
            seen.push(key);
            continue;
        };
        strays.push(Stray { key: key.into(), message, meant: meant.map(str::to_owned) });
    }
    strays
}

#[component]
pub fn NoSuchMonster(
    form: Form,
    failure: NoMonster,
    /// Puts another monster in the link.
    swap: fn(&mut Address, &Species),
) -> impl IntoView {
    let heading = if failure.nearest.len() > 1 { "Which monster?" } else { "No such monster" };
    browser::set_title(heading);
    let version = failure.elsewhere.unwrap_or(form.version);
    let offer = move |species: &'static Species| {
        let mut address = untrack(|| form.link.with(Address::clone)).in_full().with("game", version);
        swap(&mut address, species);
        view! { <li><a class="monster-link" href=address.to_string()><Glyph species=*species />{format!("{} in {version}", title(species))}</a></li> }
    };
    view! {
        <h1>{heading}</h1>
        <p class="notice bad" role="alert">{failure.fault}</p>
        {(!failure.nearest.is_empty()).then_some(view! { <p>"Did you mean:"</p> })}
        <ul class="chips">{failure.nearest.into_iter().map(offer).collect_view()}</ul>
        <p><a href=untrack(|| form.link.to(Page::Monsters.address(form.version)))>"Search all monsters"</a></p>
    }
}
