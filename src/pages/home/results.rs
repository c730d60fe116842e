//! The front door's search. Its results open under the box, which stays as it is, so that no key is lost.

use farlook_engine::{Version, tables::Species};
use farlook_text::{numbers::count, search};
use leptos::prelude::*;

use crate::{
    address_bar::History,
    browser,
    form::Form,
    heroes,
    route::{FIND, Page},
    variant_names,
    widgets::{MonsterLink, no_match},
};

/// More than any class has but the humans. The list has the rest.
const MOST_SHOWN: usize = 30;

#[derive(Clone, Copy)]
pub struct Search {
    form: Form,
    text: Memo<Option<String>>,
}

impl Search {
    pub fn new(form: Form) -> Self {
        Self { form, text: form.text(FIND) }
    }

    pub fn text(self) -> String {
        self.text.get().unwrap_or_default()
    }

    pub fn open_first(self) {
        let (version, text) = (self.form.version, self.text());
        let found = search::search(version, &text).ok().filter(|_| !text.trim().is_empty());
        if let Some(first) = found.unwrap_or_default().first() {
            self.form.link.change(History::Push, &|address| *address = Page::Monster.about(first, version));
        }
    }

    pub fn results(self) -> AnyView {
        // The keystroke is painted first.
        let painted = RwSignal::new(untrack(|| self.text()));
        let shown = Memo::new(move |_| painted.get());
        Effect::new(move || {
            let text = self.text();
            browser::after_paint(move || _ = painted.try_set(text));
        });
        let version = self.form.version;
        let found = Memo::new(move |_| {
            variant_names::follow_for(&shown.read());
            shown.with(|text| (!text.trim().is_empty()).then(|| search::search(version, text)))
        });
        let tally = move || match found.get() {
            Some(Ok(found)) => format!("{} in {version}", count(found.len() as u64, "monster")),
            _ => String::new(),
        };
        let results = move || {
            let text = shown.get();
            Some(match found.get()? {
                Err(fault) => view! { <p class="notice bad" role="alert">{fault.to_string()}</p> }.into_any(),
                Ok(found) if found.is_empty() => nothing_found(self.form, &text),
                Ok(found) => list(version, &text, &found),
            })
        };
        view! { <p class="tally" aria-live="polite">{tally}</p>{results} }.into_any()
    }
}

fn list(version: Version, text: &str, found: &[&'static Species]) -> AnyView {
    let row = |&species: &&'static Species| {
        let fight = heroes::fight(species, version).to_string();
        view! {
            <li>
                <MonsterLink species version />
                <small>{format!("Difficulty {}", species.difficulty)}</small>
                <a class="button" hidden=!version.has_fights() href=fight>"Fight"</a>
            </li>
        }
    };
    let rest = if found.len() > MOST_SHOWN { "See them all" } else { "Sort and filter" };
    view! {
        <ul class="found" aria-label="Monsters found">{found.iter().take(MOST_SHOWN).map(row).collect_view()}</ul>
        <p><a href=Page::Monsters.address(version).with("q", text).to_string()>{rest}" in the bestiary"</a></p>
    }
    .into_any()
}

fn nothing_found(form: Form, text: &str) -> AnyView {
    variant_names::follow_for(text);
    let failure = search::likeliest(form.version, text).err();
    failure.map(|failure| no_match(form, failure)).into_any()
}
