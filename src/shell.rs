//! What surrounds every page: the navigation, the version switch and the theme.

use farlook_engine::Version;
use farlook_text::search;
use farlook_ui::{
    Address, Fault, Form, History, Link,
    custom_link::{ARENA_PREFIX, CustomMonster},
    widgets::{Faults, StrayParameters},
};
use gloo::utils::window;
use leptos::{html, prelude::*};

use crate::{
    pages, preferences,
    route::{Page, Route},
};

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
    let main = NodeRef::<html::Main>::new();
    follow_navigation(route, main);
    let page = move || {
        let form = Form::new(link, version.get());
        form.check(Signal::derive(move || {
            let message = game.get().and_then(|text| text.parse::<Version>().err());
            message
                .map(|message| Fault {
                    key: "game".into(),
                    message,
                    nearest: Some(form.version.name().into()),
                })
                .into_iter()
                .collect()
        }));
        let route = route.get();
        let known = if let Route::Page { page, .. } = route { page.parameters() } else { None };
        let page = untrack(|| pages::show(form, route));
        view! { <Faults form />{known.map(|known| view! { <StrayParameters link known /> })}{page} }
    };
    view! {
        <header class="masthead">
            <a class="brand" href=move || Address::page("monsters", version.get()).to_string()>
                <span class="logo" aria-hidden="true">";"</span>" Farlook"
            </a>
            <Navigation link route version />
            <VersionSwitch link version />
            <button class="theme" aria-label="Switch between dark and light" on:click=|_| preferences::toggle_theme()></button>
        </header>
        <main node_ref=main tabindex="-1">{page}</main>
        <footer class="colophon">
            "Farlook is unofficial. NetHack is the work of the NetHack DevTeam and its many contributors."
        </footer>
    }
}

/// A new page starts at its top, for eyes and for screen readers. Going Back keeps the browser's own place.
fn follow_navigation(route: Memo<Route>, main: NodeRef<html::Main>) {
    let mark = wasm_bindgen::JsValue::TRUE;
    Effect::new(move |earlier: Option<()>| {
        route.track();
        let history = gloo::utils::history();
        let is_return = history.state().is_ok_and(|state| state == mark);
        let _ = history.replace_state(&mark, "");
        if let Some(main) = main.get_untracked().filter(|_| earlier.is_some() && !is_return) {
            let _ = main.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
}

#[component]
fn Navigation(link: Link, route: Memo<Route>, version: Memo<Version>) -> impl IntoView {
    // The monster in view goes along to the next page.
    let subject = Memo::new(move |_| {
        let name = match route.get() {
            Route::Page { page: Page::Arena, .. } => link.get("monster"),
            Route::Page { monster, .. } => monster,
            Route::Unknown { .. } => None,
        };
        search::certain(version.get(), &name?).ok()
    });
    let edits = move |species| {
        let is_custom = matches!(route.get(), Route::Page { page: Page::Custom, .. });
        let prefix = if is_custom { "" } else { ARENA_PREFIX };
        link.with(|address| CustomMonster::read(address, prefix, species, version.get()))
    };
    let tab = move |(page, label): (Page, &'static str)| {
        let href = move || match (page, subject.get()) {
            (Page::Monsters, _) | (_, None) => Address::page(page.name(), version.get()),
            (Page::Arena, Some(species)) => {
                edits(species).write(Address::fight(species, version.get()), ARENA_PREFIX)
            }
            (Page::Custom, Some(species)) => {
                edits(species).write(Address::about(page.name(), species, version.get()), "")
            }
            (_, Some(species)) => Address::about(page.name(), species, version.get()),
        };
        let is_current = move || matches!(route.get(), Route::Page { page: open, .. } if open == page || (open, page) == (Page::Monster, Page::Monsters));
        view! { <a href=move || href().to_string() aria-current=move || is_current().then_some("page")>{label}</a> }
    };
    let tabs = [
        (Page::Monsters, "Monsters"),
        (Page::Arena, "Arena"),
        (Page::Experience, "Experience"),
        (Page::Difficulty, "Difficulty"),
        (Page::Custom, "Custom"),
    ];
    view! { <nav aria-label="Pages">{tabs.into_iter().map(tab).collect_view()}</nav> }
}

#[component]
fn VersionSwitch(link: Link, version: Memo<Version>) -> impl IntoView {
    let switch = move |event| {
        let Ok(chosen) = event_target_value(&event).parse::<Version>() else { return };
        preferences::remember_version(chosen);
        link.change(History::Push, &|address| {
            address.set("game", Some(chosen.name().into()));
            // Under other rules it is another fight.
            address.set("step", None);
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
