//! Small questions to the browser. Each has an answer even where storage is blocked.

use gloo::utils::{document, window};

pub fn stored(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// A preference that cannot be kept still holds until the page is closed.
pub fn store(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(key, value);
    }
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn set_title(page: &str) {
    document().set_title(&format!("{page} · Farlook"));
}

pub fn broadcast(event: &str) {
    if let Ok(event) = web_sys::Event::new(event) {
        let _ = window().dispatch_event(&event);
    }
}
