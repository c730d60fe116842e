//! A list of words in the link, as boxes to tick.

use farlook_engine::words::same_word;
use farlook_link::arena::list;
use farlook_text::names::capital;
use leptos::prelude::*;

use crate::pages::arena::setup::Setup;

#[component]
pub fn Ticks(
    setup: Setup,
    key: &'static str,
    legend: &'static str,
    options: Vec<(&'static str, String)>,
    /// Those that hold whether or not they are listed.
    #[prop(optional)]
    granted: Option<Signal<Vec<&'static str>>>,
) -> impl IntoView {
    let listed = Memo::new(move |_| list::read(&setup.address.read(), key).unwrap_or_default());
    let words: Vec<_> = options.iter().map(|(word, _)| *word).collect();
    // A link may list more than is offered, and all of it must show.
    let others = Memo::new(move |_| {
        let is_offered = |entry: &String| words.iter().any(|word| same_word(word, entry));
        listed.get().into_iter().filter(|entry| !is_offered(entry)).collect::<Vec<_>>()
    });
    let tick = move |word: String, label: String| {
        let word = StoredValue::new(word);
        let is_word = move |entry: &str| same_word(entry, &word.read_value());
        let is_listed = move || listed.read().iter().any(|entry| is_word(entry));
        let is_granted = move || granted.is_some_and(|granted| granted.get().into_iter().any(is_word));
        let toggle = move |event| {
            let mut entries = listed.get();
            entries.retain(|entry| !is_word(entry));
            entries.extend(event_target_checked(&event).then(|| word.get_value()));
            if entries.is_empty() { setup.set(key, None) } else { setup.set_list(key, &entries) }
        };
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || is_listed() || is_granted() disabled=move || is_granted() && !is_listed() on:change=toggle />
                {label}
            </label>
        }
    };
    view! {
        <fieldset class="checks" name=key>
            <legend>{legend}</legend>
            {options.into_iter().map(|(word, label)| tick(word.into(), label)).collect_view()}
            {move || others.get().into_iter().map(|word| tick(word.clone(), capital(&word.replace('_', " ")))).collect_view()}
        </fieldset>
    }
}
