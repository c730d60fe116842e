//! Shows the link's page, in the site's surroundings or as a card.

mod embed;
mod my_hero;
mod share;
mod site;
mod version_switch;

use farlook_engine::Version;
use farlook_link::{Address, BadParameter};
use leptos::prelude::*;

use crate::{
    address_bar::{History, Link},
    form::Form,
    pages, preferences,
    route::{Page, Route},
    widgets::{Faults, Later, Shows, StrayParameters, with_tables},
};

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
    // A link that is copied from the address bar must open in the same state for everyone.
    Effect::new(move || {
        link.with(|_| ());
        link.change(History::Replace, &|address| {
            // Without its route, the list would turn into the front door when its last filter is cleared.
            if address.path.is_empty()
                && matches!(Route::of(address), Route::Page { page: Page::Monsters, .. })
            {
                address.path.push(Page::Monsters.name().into());
            }
            my_hero::personalize(address);
            if address.get("game").is_none() {
                address.set("game", Some(version.get().name().into()));
            }
        });
    });
    pages::hero::paste::listen(link);
    my_hero::follow_pastes(link);
    let is_embed = Memo::new(move |_| link.with(|address| address.is_embed));
    // The hero's page sets the version, and must not be built anew for it.
    let built_for = Memo::new(move |_| match route.get() {
        Route::Page { page: Page::Hero, .. } => Version::default(),
        _ => version.get(),
    });
    move || {
        let is_embed = is_embed.get();
        // Leptos can miss a change in a memo that is read after one derived from it.
        let page = move || {
            let route = route.get();
            page(Form::new(link, built_for.get()), route, game)
        };
        let page = view! { <Later>{page.into_any()}</Later> }.into_any();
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
        let message = game.get().and_then(|text| Some(text.parse::<Version>().err()?.to_string()));
        message
            .map(|message| BadParameter {
                key: "game".into(),
                message,
                nearest: Some(form.version.name().into()),
            })
            .into_iter()
            .collect()
    }));
    if link.is_embed() {
        form.choice(Address::THEME, "Theme", THEMES.map(|word| (word, String::new())).into());
    }
    let known = if let Route::Page { page, .. } = route { page.parameters() } else { None };
    let page = {
        let route = route.clone();
        untrack(|| with_tables(Shows::Page, form.version, move || pages::show(form, route.clone())))
    };
    let whose = my_hero::bar(link, route);
    view! { {whose}<Faults form />{known.map(|known| view! { <StrayParameters link known /> })}{page} }
        .into_any()
}
