//! Saving, with word of what came of it.

use farlook_heroes::HeroError;
use farlook_heroes::{Paste, Record, Saved};
use farlook_text::names::list;
use leptos::prelude::*;

use super::{screen::Sequel, store::store};
use crate::{
    browser,
    heroes::{PASTED, storage},
};

const ANOTHER_HERO: &str = "This is another hero";

#[derive(Clone, PartialEq)]
pub enum News {
    Plain(String),
    Fault(String),
    /// A hero as it is and as it was, for undoing.
    Changed {
        text: String,
        now: Saved,
        before: Saved,
        /// The text that changed it.
        paste: Option<Paste>,
    },
    /// A paste has made a new hero, though it has the name of the `earlier` one, or none.
    AnotherGame {
        added: Saved,
        earlier: Saved,
        paste: Paste,
    },
    /// A paste could not update its hero.
    Misfit {
        text: String,
        paste: Paste,
    },
}

/// The current hero, and the latest news of it.
#[derive(Clone, Copy)]
pub struct Desk {
    pub current: Memo<Option<Saved>>,
    pub news: RwSignal<Option<News>>,
    pub sequel: RwSignal<Option<Sequel>>,
    /// The question of the `sequel` is over the page.
    pub is_asking: RwSignal<bool>,
}

impl Desk {
    pub fn new() -> Self {
        let current = Memo::new(|_| {
            storage::track();
            store().current()
        });
        Self {
            current,
            news: RwSignal::default(),
            sequel: RwSignal::default(),
            is_asking: RwSignal::default(),
        }
    }

    pub fn refuse(self, fault: impl ToString) {
        self.news.set(Some(News::Fault(fault.to_string())));
    }

    /// Saves it, and makes it the current hero.
    pub fn add(self, record: &Record) -> Saved {
        let saved = store().add(record);
        store().choose(Some(&saved.key));
        self.news.set(Some(News::Plain(format!("{} is now your hero on every page.", saved.record.name))));
        saved
    }

    /// None if another tab came first, which is reported.
    pub fn replace(self, seen: &Saved, record: &Record) -> Option<Saved> {
        let saved = store().replace(seen, record);
        if saved.key != seen.key || saved.record.version() != seen.record.version() {
            store().choose(Some(&saved.key));
        }
        if saved.key == seen.key {
            return Some(saved);
        }
        let (theirs, mine) = (&seen.record.name, &saved.record.name);
        self.refuse(format!("Another tab has changed {theirs}. Both are kept: this tab's is now {mine}."));
        None
    }

    /// The same, with an offer to undo it.
    pub fn overwrite(self, seen: &Saved, record: &Record, text: String) {
        if let Some(now) = self.replace(seen, record) {
            self.news.set(Some(News::Changed { text, now, before: seen.clone(), paste: None }));
        }
    }

    /// Changes the current hero.
    pub fn edit(self, edit: impl FnOnce(&Record) -> Result<Record, HeroError>) -> Result<(), HeroError> {
        let Some(seen) = self.current.get_untracked() else { return Ok(()) };
        let record = edit(&seen.record)?;
        if record != *seen.record {
            // An undo would take this change with it.
            self.news.update(|news| _ = news.take_if(|it| !matches!(it, News::Plain(_))));
            self.replace(&seen, &record);
        }
        Ok(())
    }

    pub fn view(self) -> AnyView {
        let show = move |news| match news {
            News::Plain(text) => view! { <p class="notice news">{text}</p> }.into_any(),
            News::Fault(text) => view! { <p class="notice bad" role="alert">{text}</p> }.into_any(),
            // Another tab has changed the hero since, and an undo would take that with it.
            News::Changed { text, now, .. } if self.current.read().as_ref() != Some(&now) => {
                view! { <p class="notice news">{text}</p> }.into_any()
            }
            News::Changed { text, now, before, paste } => {
                let undo = StoredValue::new((now, before));
                let undo = move || {
                    let (now, before) = undo.get_value();
                    self.news.set(Some(News::Plain(format!("{} is as before.", before.record.name))));
                    self.sequel.set(None);
                    self.replace(&now, &before.record);
                };
                let is_paste = paste.is_some();
                let another = paste.map(|paste| {
                    choice("undo", ANOTHER_HERO.into(), move || {
                        undo();
                        self.add_pasted(paste.clone(), None);
                    })
                });
                let undo = choice("undo first", "Undo".into(), move || {
                    undo();
                    is_paste.then(|| browser::broadcast(PASTED));
                });
                view! { <p class="notice news"><span>{text}</span>{undo}{another}</p> }.into_any()
            }
            News::AnotherGame { added, earlier, paste } => {
                let text = format!(
                    "This looks like another game, so {} is now your hero on every page.",
                    added.record.name
                );
                let update = choice("last", format!("Update {} instead", earlier.record.name), move || {
                    if earlier.record.updated(&paste.text).is_ok() && store().heroes().contains(&added) {
                        store().delete(&added.key);
                    }
                    self.update(&earlier, paste.clone());
                });
                view! { <p class="notice news"><span>{text}</span>{update}</p> }.into_any()
            }
            News::Misfit { text, paste } => {
                let another =
                    choice("last", ANOTHER_HERO.into(), move || self.add_pasted(paste.clone(), None));
                view! { <p class="notice bad news" role="alert"><span>{text}</span>{another}</p> }.into_any()
            }
        };
        view! { {unsaved}<div aria-live="polite">{move || self.news.get().map(show)}{self.offer_variants()}{move || self.sequel_view()}</div> }.into_any()
    }
}

fn choice(class: &'static str, label: String, act: impl Fn() + 'static) -> AnyView {
    view! { <button class=class on:click=move |_| act()>{label}</button> }.into_any()
}

fn unsaved() -> Option<AnyView> {
    storage::track();
    let keys = storage::unsaved_keys();
    if keys.is_empty() {
        return None;
    }
    let names: Vec<_> = store()
        .heroes()
        .into_iter()
        .filter(|it| keys.contains(&it.key))
        .map(|it| it.record.name.clone())
        .collect();
    let what = if names.is_empty() { "Your last change".into() } else { list(names, "and") };
    let (cause, remedy) = if storage::is_blocked() {
        ("is blocked", "Allow this site to store data")
    } else {
        ("is full", "Delete a hero to make room")
    };
    let text = format!(
        "Not saved: this browser's storage {cause}. {what} will be lost when this tab is closed or reloaded. {remedy}, or export your heroes from the page \"My hero\"."
    );
    Some(view! { <p class="notice bad" role="alert">{text}</p> }.into_any())
}
