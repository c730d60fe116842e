//! What stands in a fight's place in a game that has no fights.

use farlook_engine::Version;
use leptos::prelude::*;

use crate::{address_bar::History, form::Form};

pub fn no_fights(form: Form) -> AnyView {
    let offer = move |version: Version| {
        let switch = move |_| form.link.set("game", Some(version.name().into()), History::Push);
        view! { <button on:click=switch>"Fight in "{version.name()}</button> }
    };
    view! {
        <p class="notice" role="alert">
            "Farlook has no fights for "{form.version.name()}", because it has no measurements to check them against."
        </p>
        <p class="actions">{Version::ALL.into_iter().rev().filter(|it| it.has_fights()).map(offer).collect_view()}</p>
    }
    .into_any()
}
