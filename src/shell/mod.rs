//! Shows the link's page, in the site's surroundings or as a card.

mod embed;
mod share;
mod site;
mod snippets;
mod version_switch;

use farlook_engine::Version;
use farlook_ui::{
    Address, Fault, Form, History, Link,
    widgets::{Faults, Later, StrayParameters},
};
use leptos::prelude::*;

use crate::{pages, preferences, route::Route};

/// public/appearance.js applies them.
const THEMES: [&str; 3] = ["light", "dark", "auto"];

#[component]
pub fn Shell() -> impl IntoView {
    let link = Link::watch();
    let route = Memo::new(move |_| link.with(Route::of));
    let game = Memo::new(move |_| link.get("game"));
    let version = Memo::new(move |_| {
        game.get().map_or_else(preferences::version, |text| text.parse().unwrap_or(Version::nearest(&text)))
    });
    // A link that is copied from the address bar must open in the same version for everyone.
    Effect::new(move || {
        if link.get("game").is_none() {
            link.set("game", Some(version.get().name().into()), History::Replace);
        }
    });
    let is_embed = Memo::new(move |_| link.with(|address| address.is_embed));
    move || {
        let is_embed = is_embed.get();
        let page = (move || page(Form::new(link, version.get()), route.get(), game)).into_any();
        let page = view! { <Later>{page}</Later> }.into_any();
        untrack(|| {
            if is_embed {
                embed::around(page, link, version)
            } else {
                site::around(page, link, route, version)
            }
        })
    }
}

fn page(form: Form, route: Route, game: Memo<Option<String>>) -> AnyView {
    let link = form.link;
    form.check(Signal::derive(move || {
        let message = game.get().and_then(|text| text.parse::<Version>().err());
        message
            .map(|message| Fault { key: "game".into(), message, nearest: Some(form.version.name().into()) })
            .into_iter()
            .collect()
    }));
    if link.is_embed() {
        form.choice(Address::THEME, "Theme", THEMES.map(|word| (word, String::new())).into());
    }
    let known = if let Route::Page { page, .. } = route { page.parameters() } else { None };
    let page = untrack(|| pages::show(form, route));
    view! { <Faults form />{known.map(|known| view! { <StrayParameters link known /> })}{page} }.into_any()
}
