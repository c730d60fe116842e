//! Browsers erase what sites store. This asks them not to, and offers the heroes as a file.

use std::{cell::Cell, time::Duration};

use gloo::{
    file::{File, ObjectUrl},
    utils::window,
};
use js_sys::{Array, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ShareData, StorageManager};

use super::store::store;
use crate::{browser, heroes::storage};

const FILE_NAME: &str = "farlook-heroes.json";
/// After a change, before the file is made again.
const PAUSE: Duration = Duration::from_millis(200);

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
    static IS_KEPT: ArcRwSignal<bool> = {
        ask(StorageManager::persisted);
        ArcRwSignal::new(false)
    };
}

/// Notes it if the browser says that it keeps the storage.
fn ask(question: fn(&StorageManager) -> Result<Promise, JsValue>) {
    // This throws where the browser has no storage manager.
    let Ok(answer) = question(&window().navigator().storage()) else { return };
    spawn_local(async {
        if JsFuture::from(answer).await == Ok(JsValue::TRUE) {
            IS_KEPT.with(|it| it.set(true));
        }
    });
}

/// Once in a visit, since Firefox asks the user.
pub fn ask_to_keep_storage() {
    if !HAS_ASKED.replace(true) {
        ask(StorageManager::persist);
    }
}

/// For what web-sys lacks, or what a browser may.
fn of_navigator(name: &str) -> JsValue {
    Reflect::get(&window().navigator(), &name.into()).unwrap_or_default()
}

fn is_safari() -> bool {
    of_navigator("vendor").as_string().is_some_and(|it| it.starts_with("Apple"))
}

fn has_heroes() -> bool {
    storage::track();
    !store().is_empty()
}

fn file(text: &str) -> File {
    File::new_with_options(FILE_NAME, text, Some("application/json"), None)
}

fn for_sharing(text: &str) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(&file(text))));
    data
}

/// What can go wrong in Safari. Other browsers erase storage only when the disk is full.
pub fn warning() -> Option<AnyView> {
    let is_phone = is_safari() && window().navigator().max_touch_points() > 0;
    let is_installed = of_navigator("standalone") == JsValue::TRUE;
    let text = match (has_heroes(), is_installed) {
        (false, true) if is_phone => {
            return Some(view! { <p class="notice">"This app has its own storage. To bring heroes from Safari, export them there and import them here."</p> }.into_any());
        }
        (true, false) if is_safari() => {
            let erasing = (!IS_KEPT.with(Get::get))
                .then_some("Safari erases saved heroes after seven days without a visit.");
            let apart = is_phone.then_some("An app on the Home Screen does not see the heroes saved here.");
            erasing.into_iter().chain(apart).collect::<Vec<_>>().join(" ")
        }
        _ => String::new(),
    };
    (!text.is_empty()).then(|| {
        view! { <p class="notice backup"><span>{text}</span>{offers("Save a backup")}</p> }.into_any()
    })
}

pub fn reminder() -> Option<AnyView> {
    let text = "This browser has not promised to keep your heroes, and may erase them to make room. An export is a backup.";
    (has_heroes() && !IS_KEPT.with(Get::get)).then(|| view! { <p class="muted">{text}</p> }.into_any())
}

/// The link always holds the file, so that "Save link as" works too.
pub fn offers(label: &'static str) -> AnyView {
    let (link, url, is_stale) =
        (NodeRef::<leptos::html::A>::new(), StoredValue::new_local(None), StoredValue::new(true));
    let refresh = move || {
        let Some(link) = link.try_get_untracked().flatten().filter(|_| is_stale.get_value()) else { return };
        let fresh = ObjectUrl::from(file(&store().export()));
        link.set_href(&fresh);
        url.set_value(Some(fresh));
        is_stale.set_value(false);
    };
    Effect::new(move |earlier: Option<()>| {
        storage::track();
        is_stale.set_value(true);
        set_timeout(refresh, if earlier.is_some() { PAUSE } else { Duration::ZERO });
    });
    // An installed app on an iPhone cannot download.
    let send = |_| browser::share(&for_sharing(&store().export()));
    let has_sheet = of_navigator("canShare").is_function()
        && window().navigator().can_share_with_data(&for_sharing("{}"));
    view! {
        <a class="button" node_ref=link href="#/hero" download=FILE_NAME hidden=|| !has_heroes()
            on:click=move |_| refresh() on:contextmenu=move |_| refresh()>{label}</a>
        {has_sheet.then(|| view! { <button hidden=|| !has_heroes() on:click=send>"Send a backup…"</button> })}
    }
    .into_any()
}
