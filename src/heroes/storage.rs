//! The browser's storage, watched. What it refuses to keep is held until the tab is closed.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::window};
use leptos::prelude::*;

use crate::browser;

thread_local! {
    static CHANGED: ArcTrigger = {
        // The first tells of other tabs' writes. A page that comes back from the browser's cache has missed those.
        for event in ["storage", "pageshow"] {
            EventListener::new(&window(), event, |_| CHANGED.with(Notify::notify)).forget();
        }
        ArcTrigger::new()
    };
    /// The keys and texts that the browser refused.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// Makes the caller run again after any write, in this tab or another.
pub fn track() {
    CHANGED.with(Track::track);
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    let held = UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|it| it.0 == key).map(|it| it.1.clone()));
    held.or_else(|| browser::stored(key))
}

/// `None` removes the key.
pub fn set(key: &str, text: Option<&str>) {
    let write = |storage: web_sys::Storage| match text {
        Some(text) => storage.set_item(key, text).ok(),
        None => storage.remove_item(key).ok(),
    };
    let is_written = storage().and_then(write).is_some();
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|it| it.0 != key);
        unsaved.extend(text.filter(|_| !is_written).map(|text| (key.to_owned(), text.to_owned())));
    });
    CHANGED.with(Notify::notify);
}

/// Sorted.
pub fn keys() -> Vec<String> {
    let mut keys = unsaved_keys();
    if let Some(storage) = storage() {
        keys.extend(js_sys::Object::keys(&storage).iter().filter_map(|key| key.as_string()));
    }
    keys.sort();
    keys.dedup();
    keys
}

pub fn unsaved_keys() -> Vec<String> {
    UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|it| it.0.clone()).collect())
}

pub fn is_blocked() -> bool {
    storage().is_none()
}
