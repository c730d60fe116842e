//! What stands in a fight's place in a game that has no fights.

use farlook_engine::Version;
use farlook_text::games::why_no_fights;
use leptos::prelude::*;

use crate::{address_bar::History, form::Form};

pub fn no_fights(form: Form) -> AnyView {
    let version = form.version;
    let offer = move |game: Version, label: String| {
        let switch = move |_| form.link.set("game", Some(game.name().into()), History::Push);
        view! { <button on:click=switch>{label}</button> }
    };
    let offers: Vec<_> = match version.variant() {
        Some(it) => vec![offer(it.parent, format!("Switch to NetHack {}, a different game", it.parent))],
        None => {
            let games = Version::RELEASES.into_iter().rev().filter(|it| it.has_fights());
            games.map(|it| offer(it, format!("Fight in {it}"))).collect()
        }
    };
    view! {
        <p class="notice" role="alert">{why_no_fights(version)}</p>
        <p class="actions">{offers}</p>
    }
    .into_any()
}
