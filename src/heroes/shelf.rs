//! The browser's storage, watched. What it refuses to keep is held until the tab is closed.

use gloo::{events::EventListener, utils::window};
use js_sys::{Object, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use crate::browser;

/// The browser tells a tab of other tabs' writes only.
const WRITTEN: &str = "farlook:heroes";
/// On the window, where both modules find it.
const UNSAVED: &str = "farlookUnsaved";

thread_local! {
    static CHANGED: ArcTrigger = {
        // A page that comes back from the browser's cache has missed its events.
        for event in ["storage", "pageshow", WRITTEN] {
            EventListener::new(&window(), event, |_| CHANGED.with(Notify::notify)).forget();
        }
        ArcTrigger::new()
    };
}

pub fn track() {
    CHANGED.with(Track::track);
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn unsaved() -> Object {
    let held = Reflect::get(&window(), &UNSAVED.into()).ok().filter(JsValue::is_object);
    held.map(JsValue::unchecked_into).unwrap_or_else(|| {
        let empty = Object::new();
        let _ = Reflect::set(&window(), &UNSAVED.into(), &empty);
        empty
    })
}

pub fn get(key: &str) -> Option<String> {
    Reflect::get(&unsaved(), &key.into())
        .ok()
        .and_then(|text| text.as_string())
        .or_else(|| browser::stored(key))
}

/// None removes the key.
pub fn set(key: &str, text: Option<&str>) {
    let write = |storage: web_sys::Storage| match text {
        Some(text) => storage.set_item(key, text).ok(),
        None => storage.remove_item(key).ok(),
    };
    let _ = match (storage().and_then(write), text) {
        (None, Some(text)) => Reflect::set(&unsaved(), &key.into(), &text.into()),
        _ => Reflect::delete_property(&unsaved(), &key.into()),
    };
    browser::broadcast(WRITTEN);
}

fn keys_of(object: &Object) -> Vec<String> {
    Object::keys(object).iter().filter_map(|key| key.as_string()).collect()
}

/// Sorted.
pub fn keys() -> Vec<String> {
    let mut keys = unsaved_keys();
    keys.extend(storage().iter().flat_map(|storage| keys_of(storage)));
    keys.sort();
    keys.dedup();
    keys
}

pub fn unsaved_keys() -> Vec<String> {
    keys_of(&unsaved())
}

pub fn is_blocked() -> bool {
    storage().is_none()
}
