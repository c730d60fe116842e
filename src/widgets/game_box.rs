//! The list of games to choose from.

use farlook_engine::Version;
use farlook_text::games::{GROUPS, short_name};
use leptos::prelude::*;

pub fn game_box(
    label: &'static str,
    is_offered: fn(Version) -> bool,
    chosen: Signal<Version>,
    on_pick: Box<dyn Fn(Version)>,
) -> AnyView {
    // As views, the options would add 2 KB to every visitor's download. None of this text is a user's.
    let mut options = String::new();
    for (name, games) in GROUPS {
        options += &format!("<optgroup label={name}>");
        for game in games.iter().filter(|it| is_offered(**it)) {
            options += &format!("<option value={}>{}</option>", game.name(), short_name(*game));
        }
        options += "</optgroup>";
    }
    let pick = move |event| event_target_value(&event).parse().into_iter().for_each(&on_pick);
    view! { <select aria-label=label on:change=pick inner_html=options prop:value=move || chosen.get().name()></select> }
        .into_any()
}
