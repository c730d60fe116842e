//! Where the last screen's fight is kept, so that the next paste finds the player's corrections.

use std::cell::RefCell;

use farlook_heroes::{LastScreen, OpenQuestion};
use farlook_link::{Address, arena::SCREEN};
use leptos::prelude::*;

use crate::{browser, pages::arena::setup::Setup};

const KEY: &str = "farlook.last-screen";

thread_local! {
    /// This tab's own, which also serves where storage is blocked.
    static HELD: RefCell<Option<LastScreen>> = const { RefCell::new(None) };
    static KEPT: ArcTrigger = ArcTrigger::new();
}

pub fn get() -> Option<LastScreen> {
    HELD.with_borrow(Clone::clone).or_else(|| LastScreen::parse(&browser::stored(KEY)?))
}

pub fn keep(screen: LastScreen) {
    browser::store(KEY, &screen.text());
    HELD.set(Some(screen));
    KEPT.with(Notify::notify);
}

/// The last screen, if the arena shows its fight.
pub fn shown_in(setup: Setup) -> Option<LastScreen> {
    let link = Address::default().with(SCREEN, setup.form.link.get(SCREEN)?);
    get().filter(|it| it.is_shown_by(&link))
}

/// What that screen still leaves open. An answer need not change the link, so this follows the screen as well.
pub fn open_question(setup: Setup) -> Option<OpenQuestion> {
    KEPT.with(Track::track);
    shown_in(setup)?.open_question
}

/// Notes each change that is made to that fight in the arena.
pub fn follow_corrections(setup: Setup) {
    let mark = Memo::new(move |_| setup.form.link.get(SCREEN));
    Effect::new(move || {
        let (link, _) = (setup.address.get(), mark.get());
        // The link may already lead elsewhere, in the moment before the arena is removed.
        if let Some(screen) = untrack(|| shown_in(setup)).filter(|_| link.get("map").is_some()) {
            keep(screen.corrected_to(&link));
        }
    });
}
