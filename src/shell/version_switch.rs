//! The choice of the game's version.

use farlook_engine::Version;
use leptos::prelude::*;

use crate::{
    address_bar::{History, Link},
    preferences,
};

#[component]
pub fn VersionSwitch(link: Link, version: Memo<Version>) -> impl IntoView {
    let switch = move |event| {
        let Ok(chosen) = event_target_value(&event).parse::<Version>() else { return };
        if !link.is_embed() {
            preferences::remember_version(chosen);
        }
        link.change(History::Push, &|address| {
            address.set("game", Some(chosen.name().into()));
            // Under other rules it is another fight, which no record of play would fit.
            ["step", "commands", "control"].iter().for_each(|stale| address.set(stale, None));
        });
    };
    let option = move |it: Version| view! { <option value=it.name() prop:selected=move || version.get() == it>{it.name()}</option> };
    view! {
        <label class="version-switch">
            <span>"Version"</span>
            <select aria-label="Version" on:change=switch>{Version::ALL.into_iter().map(option).collect_view()}</select>
        </label>
    }
}
