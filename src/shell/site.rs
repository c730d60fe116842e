//! What surrounds a full page. The masthead is in index.html: this adds its tools, and keeps its links up to date.

use farlook_engine::{Version, game::Variant, tables::Species};
use farlook_link::{Address, custom_link::ARENA_PREFIX};
use gloo::utils::window;
use leptos::prelude::*;

use super::{share::Share, version_switch::VersionSwitch};
use crate::{
    address_bar::Link,
    browser, heroes, onward, preferences,
    route::{Page, Route},
    tables,
};

pub fn around(page: AnyView, link: Link, route: Memo<Route>, version: Memo<Version>) -> AnyView {
    follow_navigation(route);
    Effect::new(move || {
        point_tabs(link, &route.read(), version.get());
        credit(version.get());
    });
    let tools = move || {
        view! {
            <VersionSwitch link version />
            <Share link version />
            <button class="theme" aria-label="Switch between dark and light" on:click=|_| preferences::toggle_theme()></button>
        }
        .into_any()
    };
    StoredValue::new_local(browser::find(".masthead-tools").map(|host| leptos::mount::mount_to(host, tools)));
    view! { <main id="main" tabindex="-1">{page}</main> }.into_any()
}

fn credit(version: Version) {
    let words = version.variant().map(Variant::credit);
    browser::find("#variant-credit").inspect(|it| it.set_text_content(words.as_deref()));
}

/// A new page starts at its top, for eyes and for screen readers. For going Back, see public/navigation.js.
fn follow_navigation(route: Memo<Route>) {
    let mark = wasm_bindgen::JsValue::TRUE;
    Effect::new(move |earlier: Option<()>| {
        route.track();
        let history = gloo::utils::history();
        let is_return = history.state().is_ok_and(|state| state == mark);
        let _ = history.replace_state(&mark, "");
        if let Some(main) = browser::find("main").filter(|_| earlier.is_some() && !is_return) {
            let _ = main.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
}

fn point_tabs(link: Link, route: &Route, version: Version) {
    let (open, name) = match route {
        Route::Page { page: Page::Arena, .. } => (Some(Page::Arena), link.get("monster")),
        Route::Page { page, monster } => (Some(*page), monster.clone()),
        Route::Unknown { .. } => (None, None),
    };
    let has_tables = tables::are_here(version);
    let subject = name.filter(|_| has_tables).and_then(|name| onward::subject(version, &name));
    for page in Page::ALL {
        let Some(tab) = browser::find(&format!(".masthead [data-page={}]", page.name())) else { continue };
        let href = link.with(|from| destination(page, from, open, subject, version)).to_string();
        // Most changes to the link leave most tabs as they are.
        if tab.get_attribute("href").as_ref() != Some(&href) {
            let _ = tab.set_attribute("href", &href);
        }
        let _ = if open.map(Page::section) == Some(page) {
            tab.set_attribute("aria-current", "page")
        } else {
            tab.remove_attribute("aria-current")
        };
    }
}

/// Where the tab of `page` leads from the `open` one. The monster in view, its `subject`, goes along.
fn destination(
    page: Page,
    from: &Address,
    open: Option<Page>,
    subject: Option<&'static Species>,
    version: Version,
) -> Address {
    let prefix = if open == Some(Page::Custom) { "" } else { ARENA_PREFIX };
    let with_edits = |species, to| onward::with_edits(species, version, (from, prefix), to);
    let to = match (page, subject) {
        (Page::Home | Page::Hero | Page::Lessons, _) => return page.address(version),
        (Page::Monsters, _) => page.address(version),
        _ if open == Some(page) => return from.clone(),
        (Page::Arena, None) => heroes::arena(version),
        (_, None) => page.address(version),
        (Page::Arena, Some(species)) => with_edits(species, (heroes::fight(species, version), ARENA_PREFIX)),
        (Page::Custom, Some(species)) => with_edits(species, (page.about(species, version), "")),
        (_, Some(species)) => page.about(species, version),
    };
    onward::onward(from, to)
}
