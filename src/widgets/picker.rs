use std::{cell::RefCell, time::Duration};

use farlook_engine::{Version, tables::Species};
use farlook_text::{names::title, search};
use leptos::prelude::*;

use super::{Combobox, Suggestion};

/// A search box that suggests monsters as you type.
#[component]
pub fn MonsterPicker(
    version: Version,
    label: &'static str,
    #[prop(into)] on_pick: Callback<&'static Species>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let found = Memo::new(move |_| {
        text.with(|text| if text.trim().is_empty() { Ok(Vec::new()) } else { suggest(version, text) })
    });
    let clear = move |()| text.set(String::new());
    let pick = move |suggestion: Suggestion| {
        if let Some(species) = suggestion.species {
            clear(());
            on_pick.run(species);
        }
    };
    view! {
        <div class="finder" on:focusin=move |_| prepare_to_search(version)>
            <Combobox label=label.into() placeholder=format!("{label}…") text
                suggestions=Signal::derive(move || found.get().unwrap_or_default()) fault=Signal::derive(move || found.get().err())
                on_pick=Callback::new(pick) on_escape=Callback::new(clear) />
        </div>
    }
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
    set_timeout(
        move || _ = ["e", "giant a", "no such name"].map(|text| suggest(version, text)),
        Duration::ZERO,
    );
}

fn suggest(version: Version, text: &str) -> Result<Vec<Suggestion>, String> {
    let mut found = search::search(version, text).map_err(|fault| fault.to_string())?;
    if found.is_empty() {
        found.push(search::likeliest(version, text).map_err(|failure| failure.to_string())?);
    }
    Ok(found.into_iter().map(|species| Suggestion { text: title(species), species: Some(species) }).collect())
}
