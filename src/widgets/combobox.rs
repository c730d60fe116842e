//! A text box with a list of suggestions.

use std::sync::atomic::{AtomicU32, Ordering};

use farlook_engine::tables::Species;
use leptos::{ev::KeyboardEvent, prelude::*};

use super::Glyph;
use crate::browser;

const MOST_SUGGESTIONS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub text: String,
    pub species: Option<&'static Species>,
}

impl From<String> for Suggestion {
    fn from(text: String) -> Self {
        Self { text, species: None }
    }
}

/// A text box that suggests as you type.
#[component]
pub fn Combobox(
    label: String,
    placeholder: String,
    text: RwSignal<String>,
    suggestions: Signal<Vec<Suggestion>>,
    fault: Signal<Option<String>>,
    /// Gets the suggestion chosen, or on Enter with none showing, the text as it is.
    on_pick: Callback<Suggestion>,
    on_escape: Callback<()>,
) -> impl IntoView {
    static BOXES: AtomicU32 = AtomicU32::new(0);
    let id = BOXES.fetch_add(1, Ordering::Relaxed);
    let option_id = move |index: usize| format!("suggestion-{id}-{index}");
    let (is_typing, active) = (RwSignal::new(false), RwSignal::new(0));
    let shown = Memo::new(move |_| {
        let mut shown = if is_typing.get() { suggestions.get() } else { Vec::new() };
        shown.truncate(MOST_SUGGESTIONS);
        shown
    });
    // The keystroke is painted first. Keys act on `shown`, so typing ahead of the list loses nothing.
    let listed = RwSignal::new(Vec::new());
    Effect::new(move || {
        let shown = shown.get();
        browser::after_paint(move || _ = listed.try_set(shown));
    });
    let pick = move |suggestion| {
        is_typing.set(false);
        on_pick.run(suggestion);
    };
    let on_key = move |event: KeyboardEvent| {
        let count = shown.with(Vec::len).max(1);
        match event.key().as_str() {
            "ArrowDown" => active.set((active.get() + 1) % count),
            "ArrowUp" => active.set((active.get() + count - 1) % count),
            "Enter" => pick(shown.get().get(active.get()).cloned().unwrap_or_else(|| text.get().into())),
            "Escape" => {
                is_typing.set(false);
                on_escape.run(());
            }
            _ => return,
        }
        event.prevent_default();
    };
    let option = move |(index, suggestion): (usize, Suggestion)| {
        let Suggestion { text, species } = suggestion.clone();
        view! {
            <li id=option_id(index) role="option" aria-selected=move || (active.get() == index).to_string()
                on:mousedown=|event| event.prevent_default() on:click=move |_| pick(suggestion.clone())>
                {species.map(|species| view! { <Glyph species=*species /> })}
                {text}
            </li>
        }
    };
    let is_open = move || !listed.with(Vec::is_empty);
    view! {
        <div class="picker">
            <input type="search" role="combobox" aria-label=label placeholder=placeholder aria-controls=format!("suggestions-{id}")
                aria-autocomplete="list" aria-expanded=move || is_open().to_string()
                aria-activedescendant=move || is_open().then(|| option_id(active.get()))
                aria-invalid=move || fault.get().map(|_| "true") enterkeyhint="done"
                autocomplete="off" autocapitalize="none" spellcheck="false" prop:value=text on:keydown=on_key
                on:input=move |event| {
                    active.set(0);
                    is_typing.set(true);
                    text.set(event_target_value(&event));
                } />
            <ul id=format!("suggestions-{id}") role="listbox" aria-label="Suggestions" hidden=move || !is_open()>
                {move || listed.get().into_iter().enumerate().map(option).collect_view()}
            </ul>
            {move || fault.get().map(|message| view! { <p class="field-fault" role="alert">{message}</p> })}
        </div>
    }
}
