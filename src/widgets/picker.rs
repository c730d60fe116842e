//! The search box for a monster.

use std::{cell::RefCell, time::Duration};

use farlook_engine::{Version, tables::Species};
use farlook_text::{
    names::title,
    search::{self, NoMonster, QueryTooLong},
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;

use super::{Combobox, Fetched, Shows, Suggestion, from_part, other_games};
use crate::{route::Page, variant_names};

/// A search box that suggests monsters as you type.
#[component]
pub fn MonsterPicker(
    version: Version,
    label: &'static str,
    #[prop(into)] on_pick: Callback<&'static Species>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let found = Memo::new(move |_| {
        variant_names::follow_for(&text.read());
        text.with(|text| if text.trim().is_empty() { Ok(Vec::new()) } else { suggest(version, text) })
    });
    let clear = move |()| text.set(String::new());
    let pick = move |suggestion: Suggestion| {
        if let Some(species) = suggestion.species {
            clear(());
            on_pick.run(species);
        }
    };
    let elsewhere = move || match found.get() {
        Err(NothingFound::Unknown(failure)) => {
            Some(other_games(failure.elsewhere, &|game, name| Page::Monster.named(name, game).to_string()))
        }
        _ => None,
    };
    view! {
        <div class="finder" on:focusin=move |_| prepare_to_search(version)>
            <Combobox label=label.into() placeholder=format!("{label}…") text
                suggestions=Signal::derive(move || found.get().unwrap_or_default()) fault=Signal::derive(move || found.get().err().map(|it| it.message()))
                on_pick=Callback::new(pick) on_escape=Callback::new(clear) />
            {elsewhere}
        </div>
    }
}

type OnPick = Callback<&'static Species>;

#[wasm_split(picker, fallible)]
fn picker() -> Fetched<fn(Version, &'static str, OnPick) -> AnyView> {
    Ok(|version, label, on_pick| view! { <MonsterPicker version label on_pick /> }.into_any())
}

/// The same, for a page that is of use before the box's code has arrived.
pub fn late_picker(version: Version, label: &'static str, on_pick: OnPick) -> AnyView {
    let picker = from_part(Shows::Piece, picker, move |picker| picker(version, label, on_pick));
    view! { <div class="late-picker">{picker}</div> }.into_any()
}

/// The first search builds the index and compiles the code, which is too slow for a keystroke.
pub fn prepare_to_search(version: Version) {
    thread_local! {
        static PREPARED: RefCell<Vec<Version>> = RefCell::default();
    }
    if PREPARED.with_borrow(|prepared| prepared.contains(&version)) {
        return;
    }
    PREPARED.with_borrow_mut(|prepared| prepared.push(version));
    let rehearse = move |text| set_timeout(move || _ = suggest(version, text), Duration::ZERO);
    ["e", "giant a"].into_iter().for_each(rehearse);
    spawn_local(async move {
        variant_names::fetch().await;
        rehearse("no such name");
    });
}

/// Why a text suggests nothing.
#[derive(Clone, PartialEq)]
enum NothingFound {
    TooLong(QueryTooLong),
    Unknown(NoMonster),
}

impl NothingFound {
    fn message(&self) -> String {
        match self {
            Self::TooLong(fault) => fault.to_string(),
            Self::Unknown(fault) => fault.to_string(),
        }
    }
}

fn suggest(version: Version, text: &str) -> Result<Vec<Suggestion>, NothingFound> {
    let mut found = search::search(version, text).map_err(NothingFound::TooLong)?;
    if found.is_empty() {
        found.push(search::likeliest(version, text).map_err(NothingFound::Unknown)?);
    }
    Ok(found.into_iter().map(|species| Suggestion { text: title(species), species: Some(species) }).collect())
}
