//! Back returns to the row by which a list was left. The browser's own scroll position misses it: rows change their
//! heights, a list may scroll by itself, and some are built only after the browser has given up.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The row is held in place for so many frames after the page is built, as the browser scrolls late.
const FRAMES_TO_HOLD: u32 = 10;
const MOST_FRAMES: u32 = 600;

#[derive(Clone)]
struct Departure {
    /// The hash of the list's page.
    from: String,
    /// Of the link.
    selector: String,
    /// On the screen.
    top: f64,
    /// How far its own list had scrolled.
    scrolled: i32,
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn scroller(link: &Element) -> Option<Element> {
    link.closest(".scroller").ok()?
}

impl Departure {
    fn by(click: &web_sys::Event) -> Option<Self> {
        let link =
            click.target()?.dyn_into::<Element>().ok()?.closest("main :is(tr, li) a[href^='#/']").ok()??;
        // Two tables of one page may have the same link.
        let table = link.closest("table.list").ok()?.map(|it| format!("[class='{}']", it.class_name()));
        Some(Self {
            from: hash(),
            selector: format!("main {} a[href='{}']", table.unwrap_or_default(), link.get_attribute("href")?),
            top: link.get_bounding_client_rect().top(),
            scrolled: scroller(&link).map_or(0, |it| it.scroll_top()),
        })
    }

    /// None if the link is not there yet.
    fn put_back(&self) -> Option<()> {
        let link: HtmlElement = document().query_selector(&self.selector).ok()??.unchecked_into();
        let _ = link.focus();
        scroller(&link).into_iter().for_each(|it| it.set_scroll_top(self.scrolled));
        window().scroll_by_with_x_and_y(0.0, link.get_bounding_client_rect().top() - self.top);
        Some(())
    }
}

/// Lasts as long as the current owner.
pub fn return_to_row() {
    let (departures, returning) = (StoredValue::new(Vec::<Departure>::new()), StoredValue::new(None));
    let take = move || {
        let mut all = departures.write_value();
        all.iter().position(|it| it.from == hash()).map(|place| all.remove(place))
    };
    let leave = move |click: &web_sys::Event| {
        take();
        departures.write_value().extend(Departure::by(click));
    };
    let come_back = move |_: &web_sys::Event| {
        returning.set_value(take().filter(|_| crate::browser::is_going_back()));
        hold(returning, 0, 0);
    };
    let let_go = |event| EventListener::new(&window(), event, move |_| returning.set_value(None));
    StoredValue::new_local((
        EventListener::new(&window(), "click", leave),
        EventListener::new(&window(), "popstate", come_back),
        ["wheel", "pointerdown", "keydown"].map(let_go),
    ));
}

fn hold(returning: StoredValue<Option<Departure>>, frames: u32, frames_held: u32) {
    request_animation_frame(move || {
        let Some(departure) = returning.try_get_value().flatten() else { return };
        let is_built = matches!(document().query_selector(".loading, table[aria-busy]"), Ok(None));
        let frames_held = if departure.put_back().is_some() && is_built { frames_held + 1 } else { 0 };
        if frames < MOST_FRAMES && frames_held < FRAMES_TO_HOLD {
            hold(returning, frames + 1, frames_held);
        }
    });
}
