use farlook_engine::{Version, tables::Species};
use farlook_text::{names::title, search};
use leptos::{ev::KeyboardEvent, prelude::*};

use super::Glyph;

const MOST_SUGGESTIONS: usize = 8;

/// A search box that suggests monsters as you type.
#[component]
pub fn MonsterPicker(
    version: Version,
    label: &'static str,
    #[prop(into)] on_pick: Callback<&'static Species>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let active = RwSignal::new(0);
    let found = Memo::new(move |_| {
        text.with(|text| if text.trim().is_empty() { Ok(Vec::new()) } else { suggest(version, text) })
    });
    let suggestions = move || found.get().unwrap_or_default();
    let pick = move |species| {
        text.set(String::new());
        on_pick.run(species);
    };
    let on_key = move |event: KeyboardEvent| {
        let count = suggestions().len().max(1);
        match event.key().as_str() {
            "ArrowDown" => active.set((active.get() + 1) % count),
            "ArrowUp" => active.set((active.get() + count - 1) % count),
            "Enter" => suggestions().get(active.get()).copied().into_iter().for_each(pick),
            "Escape" => text.set(String::new()),
            _ => return,
        }
        event.prevent_default();
    };
    let suggestion = move |(index, species): (usize, &'static Species)| {
        view! {
            <li id=format!("suggestion-{index}") role="option" aria-selected=move || (active.get() == index).to_string()
                on:mousedown=|event| event.prevent_default() on:click=move |_| pick(species)>
                <Glyph species=*species />
                {title(species)}
            </li>
        }
    };
    let is_open = move || !suggestions().is_empty();
    view! {
        <div class="picker">
            <input type="search" role="combobox" aria-label=label placeholder=format!("{label}…") aria-controls="suggestions"
                aria-autocomplete="list" aria-expanded=move || is_open().to_string()
                aria-activedescendant=move || is_open().then(|| format!("suggestion-{}", active.get()))
                autocomplete="off" autocapitalize="none" spellcheck="false" prop:value=text on:keydown=on_key
                on:input=move |event| {
                    active.set(0);
                    text.set(event_target_value(&event));
                } />
            <ul id="suggestions" role="listbox" aria-label="Suggestions" hidden=move || !is_open()>
                {move || suggestions().into_iter().enumerate().map(suggestion).collect_view()}
            </ul>
            {move || found.get().err().map(|message| view! { <p class="field-fault" role="alert">{message}</p> })}
        </div>
    }
}

fn suggest(version: Version, text: &str) -> Result<Vec<&'static Species>, String> {
    let mut found = search::search(version, text)?;
    found.truncate(MOST_SUGGESTIONS);
    if found.is_empty() {
        found.push(search::likeliest(version, text).map_err(|failure| failure.to_string())?);
    }
    Ok(found)
}
