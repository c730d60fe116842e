//! The address bar as the one home of a page's state.

use std::time::Duration;

use farlook_link::Address;
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{history, window},
};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::{browser, onward::onward};

/// From public/offline.js.
const RELOADING: &str = "farlook:leaving";
/// Safari refuses more than 100 writes in 30 seconds.
const PAUSE_BETWEEN_WRITES: Duration = Duration::from_millis(320);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    Push,
    /// A run of changes to one parameter, such as a drag, makes a single entry.
    Merge(&'static str),
    Replace,
}

#[derive(Clone, Copy)]
pub struct Link {
    address: RwSignal<Address>,
    bar: StoredValue<Bar>,
}

#[derive(Default)]
struct Bar {
    /// The hash as it was last read or written.
    hash: String,
    is_detached: bool,
    merging: Option<&'static str>,
    is_pausing: bool,
    is_held: bool,
    is_behind: bool,
    /// The change that the bar is behind on begins a history entry.
    owes_entry: bool,
}

pub fn current_hash() -> String {
    window().location().hash().unwrap_or_default()
}

impl Link {
    /// Follows the address bar for as long as the current owner lives.
    pub fn watch() -> Self {
        let hash = current_hash();
        let link = Self {
            address: RwSignal::new(Address::parse(&hash)),
            bar: StoredValue::new(Bar { hash, ..Bar::default() }),
        };
        let follow = |event| EventListener::new(&window(), event, move |_| link.read_bar());
        // Moving to another control may lead away from this history entry.
        let catch_up = |event| {
            EventListener::new_with_options(
                &window(),
                event,
                EventListenerOptions::run_in_capture_phase(),
                move |_| link.catch_up(),
            )
        };
        StoredValue::new_local([
            follow("hashchange"),
            follow("popstate"),
            catch_up("focusout"),
            catch_up("pointerdown"),
            catch_up(RELOADING),
        ]);
        link
    }

    /// For a form whose state is kept somewhere else. It never reads or writes the address bar.
    pub fn detached(address: Address) -> Self {
        Self {
            address: RwSignal::new(address),
            bar: StoredValue::new(Bar { is_detached: true, ..Bar::default() }),
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&Address) -> T) -> T {
        self.address.with(read)
    }

    /// Untracked: a page is built anew when this changes.
    pub fn is_embed(self) -> bool {
        self.address.with_untracked(|address| address.is_embed)
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.with(|address| address.get(key).map(str::to_owned))
    }

    /// The `href` of another page, with the reader's settings.
    pub fn to(self, page: Address) -> String {
        self.with(|from| onward(from, page)).to_string()
    }

    pub fn set(self, key: &str, value: Option<String>, history: History) {
        self.change(history, &|address| address.set(key, value.clone()));
    }

    pub fn change(self, history: History, edit: &dyn Fn(&mut Address)) {
        let mut address = self.address.get_untracked();
        edit(&mut address);
        if self.address.with_untracked(|old| *old == address) {
            return;
        }
        if self.bar.read_value().is_detached {
            return self.address.set(address);
        }
        let merging = if let History::Merge(key) = history { Some(key) } else { None };
        let begins_run = self.bar.read_value().merging != merging;
        if merging.is_none() || begins_run {
            self.catch_up();
        }
        self.address.set(address);
        if history != History::Replace {
            self.bar.write_value().merging = merging;
        }
        if merging.is_none() {
            return self.write_bar(history);
        }
        self.bar.update_value(|bar| (bar.is_behind, bar.owes_entry) = (true, bar.owes_entry || begins_run));
        // The result of a keystroke is painted first.
        set_timeout(move || self.catch_up_unless_pausing(), Duration::ZERO);
    }

    /// While it is held, a run of merged changes reaches the address bar only when the user acts.
    pub fn hold(self, is_held: bool) {
        self.bar.try_update_value(|bar| bar.is_held = is_held);
        self.catch_up_unless_pausing();
    }

    fn read_bar(self) {
        let hash = current_hash();
        if self.bar.try_with_value(|bar| bar.hash != hash) == Some(true) {
            self.address.set(Address::parse(&hash));
            self.bar.update_value(|bar| {
                *bar = Bar { hash, is_pausing: bar.is_pausing, is_held: bar.is_held, ..Bar::default() }
            });
        }
    }

    fn write_bar(self, entry: History) {
        let (history, hash) = (history(), self.address.with_untracked(Address::to_string));
        // A frame's entries would go into its host's history.
        let write = if entry == History::Push && !self.is_embed() && !browser::is_in_a_frame() {
            web_sys::History::push_state_with_url
        } else {
            web_sys::History::replace_state_with_url
        };
        // The state marks a page that has been visited, so it stays with the page.
        let stays =
            self.address.with_untracked(|address| address.path == Address::parse(&current_hash()).path);
        let state = history.state().ok().filter(|_| stays).unwrap_or(JsValue::NULL);
        // If the browser refuses, the page still works and the next change writes the link.
        let _ = write(&history, &state, "", Some(&hash));
        self.bar
            .update_value(|bar| (bar.hash, bar.is_behind, bar.owes_entry) = (current_hash(), false, false));
    }

    fn catch_up(self) {
        if self.bar.try_with_value(|bar| bar.is_behind && bar.hash == current_hash()) == Some(true) {
            let owes_entry = self.bar.read_value().owes_entry;
            self.write_bar(if owes_entry { History::Push } else { History::Replace });
        }
    }

    fn catch_up_unless_pausing(self) {
        if self.bar.try_with_value(|bar| bar.owes_entry || (bar.is_behind && !bar.is_pausing && !bar.is_held))
            == Some(true)
        {
            self.catch_up();
            self.bar.write_value().is_pausing = true;
            let resume = move || {
                self.bar.try_update_value(|bar| bar.is_pausing = false);
                self.catch_up_unless_pausing();
            };
            set_timeout(resume, PAUSE_BETWEEN_WRITES);
        }
    }
}
