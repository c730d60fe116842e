//! What surrounds a card: the version switch, and the way to the full page.

use farlook_engine::Version;
use leptos::prelude::*;

use super::version_switch::VersionSwitch;
use crate::address_bar::Link;

pub fn around(card: AnyView, link: Link, version: Memo<Version>) -> AnyView {
    view! {
        <main>{card}</main>
        <footer class="card-foot">
            <VersionSwitch link version />
            <a href=move || link.with(|address| address.clone().in_full().to_string()) target="_blank">"Open in Farlook"</a>
        </footer>
    }
    .into_any()
}
