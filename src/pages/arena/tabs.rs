//! Which panes show. A wide window has them all; any other has the one whose tab was pressed last.

use std::cell::Cell;

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::setup::Setup;
use crate::{
    browser,
    widgets::{Later, from_when},
};

/// As in style/arena/layout.css.
const WIDE: &str = "(min-width: 75rem)";
const PANES_BESIDE: &str = "(min-width: 56rem)";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Fight,
    Log,
    Advice,
    Odds,
    Setup,
}

impl Pane {
    const ALL: [Self; 5] = [Self::Fight, Self::Log, Self::Advice, Self::Odds, Self::Setup];

    /// Its tab's label, and its element's id.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Fight => ("Fight", "fight-pane"),
            Self::Log => ("Log", "log-pane"),
            Self::Advice => ("Advice", "advice-pane"),
            Self::Odds => ("Odds", "odds-pane"),
            Self::Setup => ("Setup", "setup-pane"),
        }
    }
}

thread_local! {
    /// Going Back restores the scroll position, which fits only the pane that was left.
    static LAST: Cell<Pane> = const { Cell::new(Pane::Fight) };
}

#[derive(Clone, Copy)]
pub struct Tabs {
    setup: Setup,
    chosen: RwSignal<Pane>,
    is_wide: Memo<bool>,
}

impl Tabs {
    pub fn new(setup: Setup) -> Self {
        let resized = Trigger::new();
        StoredValue::new_local(EventListener::new(&window(), "resize", move |_| resized.notify()));
        let is_wide = Memo::new(move |_| {
            resized.track();
            browser::media_matches(WIDE)
        });
        let chosen = RwSignal::new(if browser::is_going_back() { LAST.get() } else { Pane::Fight });
        Effect::new(move || LAST.set(chosen.get()));
        Self { setup, chosen, is_wide }
    }

    /// A link with a fault has no fight, and is mended in the setup.
    pub fn shows(self, pane: Pane) -> bool {
        match self.setup.is_misread() {
            true => pane == Pane::Setup,
            false => self.is_wide.get() || self.chosen.get() == pane,
        }
    }

    pub fn open(self, pane: Pane) {
        self.chosen.set(pane);
        request_animation_frame(move || {
            let Some(element) = document().get_element_by_id(pane.names().1) else { return };
            // In a wide window the tabs are a table of contents, so the keyboard must follow.
            if browser::media_matches(WIDE) {
                _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
            }
            element.scroll_into_view();
            if pane == Pane::Fight || browser::media_matches(PANES_BESIDE) {
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        });
    }

    pub fn strip(self) -> AnyView {
        let tab = move |pane: Pane| {
            let (label, id) = pane.names();
            view! {
                <button aria-controls=id aria-pressed=move || (!self.is_wide.get()).then(|| self.shows(pane).to_string())
                    disabled=move || self.setup.is_misread() && pane != Pane::Setup on:click=move |_| self.open(pane)>{label}</button>
            }
        };
        view! { <div class="pane-tabs" role="group" aria-label="Panes">{Pane::ALL.into_iter().map(tab).collect_view()}</div> }.into_any()
    }

    /// Builds the pane when it shows, unless the first screen needs its work.
    pub fn pane(self, pane: Pane, build: impl Fn() -> AnyView + Copy + Send + Sync + 'static) -> AnyView {
        let shows = Memo::new(move |_| self.shows(pane));
        let later = move || view! { <Later>{build()}</Later> }.into_any();
        let content = match pane {
            // It changes at every step, and a hidden one could not keep its newest line in view.
            Pane::Log => (move || shows.get().then(|| untrack(later))).into_any(),
            // It finds the best move.
            Pane::Advice => later(),
            Pane::Fight | Pane::Odds | Pane::Setup => from_when(move || shows.get(), later),
        };
        view! { <div class="pane" id=pane.names().1 tabindex="-1" hidden=move || !shows.get()>{content}</div> }.into_any()
    }
}
