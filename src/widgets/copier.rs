//! Copying text, with word of how it went.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser;

const ANSWER_SHOWN_FOR: Duration = Duration::from_secs(2);

/// Copies text, and says for a moment how that went.
#[derive(Clone, Copy, Default)]
pub struct Copier(RwSignal<Option<bool>>);

impl Copier {
    pub fn copy(self, text: &str) {
        browser::copy(text, move |is_copied| {
            self.0.try_set(Some(is_copied));
            set_timeout(move || _ = self.0.try_set(None), ANSWER_SHOWN_FOR);
        });
    }

    /// For a button that otherwise says `action`.
    pub fn label(self, action: &'static str) -> &'static str {
        match self.0.get() {
            None => action,
            Some(true) => "Copied",
            Some(false) => "Copy it by hand",
        }
    }
}
