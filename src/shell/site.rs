//! What surrounds a full page: the navigation, the version switch, Share and the theme.

use farlook_engine::Version;
use farlook_link::{Address, custom_link::ARENA_PREFIX};
use farlook_text::search;
use gloo::utils::window;
use leptos::{html, prelude::*};

use super::{share::Share, version_switch::VersionSwitch};
use crate::{
    address_bar::Link,
    heroes, onward, preferences,
    route::{Page, Route},
};

pub fn around(page: AnyView, link: Link, route: Memo<Route>, version: Memo<Version>) -> AnyView {
    let main = NodeRef::<html::Main>::new();
    follow_navigation(route, main);
    crate::widgets::return_to_row();
    view! {
        <header class="masthead">
            <a class="brand" href=move || Page::Monsters.address(version.get()).to_string()>
                <span class="logo" aria-hidden="true">";"</span>" Farlook"
            </a>
            <Navigation link route version />
            <VersionSwitch link version />
            <Share link version />
            <button class="theme" aria-label="Switch between dark and light" on:click=|_| preferences::toggle_theme()></button>
        </header>
        <main node_ref=main tabindex="-1">{page}</main>
    }
    .into_any()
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
    let with_edits = move |species, to: Address, to_prefix| {
        let is_custom = matches!(route.get(), Route::Page { page: Page::Custom, .. });
        let prefix = if is_custom { "" } else { ARENA_PREFIX };
        link.with(|from| onward::with_edits(species, version.get(), (from, prefix), (to, to_prefix)))
    };
    let tab = move |(page, label): (Page, &'static str)| {
        let href = move || match (page, subject.get()) {
            (Page::Arena, None) => heroes::arena(version.get()),
            (Page::Monsters | Page::Hero, _) | (_, None) => page.address(version.get()),
            (Page::Arena, Some(species)) => {
                with_edits(species, heroes::fight(species, version.get()), ARENA_PREFIX)
            }
            (Page::Custom, Some(species)) => with_edits(species, page.about(species, version.get()), ""),
            (_, Some(species)) => page.about(species, version.get()),
        };
        let is_current = move || matches!(route.get(), Route::Page { page: open, .. } if open == page || (open, page) == (Page::Monster, Page::Monsters) || (open, page) == (Page::Lessons, Page::Arena));
        let href = move || match route.get() {
            Route::Page { page: open, .. } if open == page && page != Page::Monsters => {
                link.with(Address::to_string)
            }
            _ if page == Page::Hero => href().to_string(),
            _ => link.to(href()),
        };
        view! { <a href=href aria-current=move || is_current().then_some("page")>{label}</a> }
    };
    let tabs = [
        (Page::Monsters, "Monsters"),
        (Page::Arena, "Arena"),
        (Page::Experience, "Experience"),
        (Page::Difficulty, "Difficulty"),
        (Page::Custom, "Custom"),
        (Page::Hero, "My hero"),
    ];
    view! { <nav aria-label="Pages">{tabs.into_iter().map(tab).collect_view()}</nav> }
}
