//! The choice of the game.

use farlook_engine::Version;
use farlook_link::{Address, arena::MONSTER};
use farlook_text::games::link_name;
use leptos::prelude::*;

use crate::{
    address_bar::{History, Link},
    preferences,
    widgets::game_box,
};

#[component]
pub fn VersionSwitch(link: Link, version: Memo<Version>) -> impl IntoView {
    let switch = move |chosen: Version| {
        if !link.is_embed() {
            preferences::remember_version(chosen);
        }
        link.change(History::Push, &|address| {
            keep_creatures(address, version.get_untracked(), chosen);
            address.set("game", Some(chosen.name().into()));
            // Under other rules it is another fight, which no record of play would fit.
            ["step", "commands", "control"].iter().for_each(|stale| address.set(stale, None));
        });
    };
    view! {
        <label class="version-switch">
            <span>"Version"</span>
            {game_box("Version", |_| true, version.into(), Box::new(switch))}
        </label>
    }
}

/// NetHack's dwarf is EvilHack's mountain dwarf.
fn keep_creatures(address: &mut Address, from: Version, to: Version) {
    let renamed = |name: &str| {
        let id = from.has_tables().then(|| from.bestiary().named(name))??.id;
        Some(link_name(from, id, to)).filter(|new| new != id.as_str())
    };
    if let Some(name) = address.path.get_mut(1) {
        *name = renamed(name).unwrap_or_else(|| name.clone());
    }
    for key in [MONSTER, "monsters"] {
        let names =
            |text: &str| -> Vec<_> { text.split(',').map(|it| renamed(it).unwrap_or(it.into())).collect() };
        address.set(key, address.get(key).map(|text| names(text).join(",")));
    }
}
