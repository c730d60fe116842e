//! A paste on a page other than the hero's. Its news floats over the page.

use std::cell::Cell;

use farlook_heroes::{Account, OpenQuestion};
use farlook_link::Address;
use farlook_text::numbers::count;
use gloo::{events::EventListener, utils::window};
use leptos::prelude::*;

use super::{
    page::count_open,
    report::{Desk, News},
    screen::{self, Sequel},
};
use crate::{address_bar::current_hash, browser, route::Page};

#[derive(Clone, Copy, PartialEq)]
enum Toast {
    /// The news still waits, for the hero's page to show.
    Gone,
    /// On a phone, it has only the masthead's room.
    Folded,
    Unfolded,
}

thread_local! {
    static DESK: (Owner, Desk) = {
        // It outlives the page that first needs it. Making a root also makes it the current owner, which `with` undoes.
        let owner = Owner::new().with(|| Owner::new_root(None));
        let desk = owner.with(Desk::new);
        let host = browser::find(".toasts").expect("index.html has it");
        owner.with(|| leptos::mount::mount_to(host, move || toast(desk)).forget());
        let body = gloo::utils::body();
        owner.with(|| leptos::mount::mount_to(body, move || move || screen::dialog(desk)).forget());
        (owner, desk)
    };
    /// The next change of page is the paste's own, so its news stays.
    static IS_MOVING: Cell<bool> = const { Cell::new(false) };
}

pub fn take_paste(text: &str) {
    let usual = Address::parse(&current_hash()).version();
    DESK.with(|(_, desk)| untrack(|| desk.take_text(text, usual)));
}

pub fn ask_again(question: OpenQuestion) {
    DESK.with(|(_, desk)| desk.ask_again(question));
}

/// Floats a desk's news over the page that its paste leads to.
pub fn carry_news(from: Desk, is_moving: bool) {
    IS_MOVING.set(is_moving);
    let (news, sequel) = (from.news.try_get_untracked().flatten(), from.sequel.try_get_untracked().flatten());
    DESK.with(|(_, desk)| {
        desk.news.set(news);
        desk.sequel.set(sequel);
    });
}

/// Gives the hero's page the news of the last paste, if that still offers a choice. Its toast goes.
pub fn take_over_news(page: Desk) {
    let desk = DESK.with(|(_, desk)| *desk);
    page.sequel.set(desk.sequel.try_update(Option::take).flatten());
    page.news.set(news_with_a_choice(desk));
}

fn news_with_a_choice(desk: Desk) -> Option<News> {
    let news = desk.news.try_update(Option::take)??;
    let current = desk.current.get_untracked();
    let offers_choice = match &news {
        News::Plain(_) | News::Fault(_) => false,
        News::Changed { now: hero, .. } | News::AnotherGame { added: hero, .. } => {
            current.as_ref() == Some(hero)
        }
        News::Misfit { .. } => true,
    };
    offers_choice.then_some(news)
}

fn toast(desk: Desk) -> impl IntoView {
    let state = RwSignal::new(Toast::Gone);
    let is_map_unread = Memo::new(move |_| matches!(*desk.sequel.read(), Some(Sequel::Unread(_))));
    Effect::new(move || {
        state.set(match (desk.news.read().is_some(), is_map_unread.get()) {
            (false, _) => Toast::Gone,
            (true, false) => Toast::Folded,
            // The player is waiting for a fight, and must see why none comes.
            (true, true) => Toast::Unfolded,
        });
    });
    EventListener::new(&window(), "hashchange", move |_| {
        if !IS_MOVING.take() {
            state.set(Toast::Gone);
        }
    })
    .forget();
    let is_folded = move || state.get() != Toast::Unfolded;
    let toggle = move |_| state.set(if is_folded() { Toast::Unfolded } else { Toast::Folded });
    let review = move || {
        let hero = desk.current.get().filter(|_| !matches!(*desk.news.read(), Some(News::Fault(_))))?.record;
        let account = Account::of(&hero.pastes);
        let open = count_open(desk, &account) + account.unread.len() + account.warnings.len();
        let label =
            if open == 0 { "My hero".into() } else { format!("{} to check", count(open as u32, "thing")) };
        Some(
            view! { <a class:warn={open > 0} href=Page::Hero.address(hero.version()).to_string()>{label}</a> },
        )
    };
    let is_shown = Memo::new(move |_| state.get() != Toast::Gone);
    move || {
        is_shown.get().then(|| {
            view! {
                <div class="toast pasted" class:folded=is_folded role="group" aria-label="Your paste">
                    <div>{desk.view()}{review}</div>
                    <button class="quiet unfold" aria-label="Read all of it" aria-expanded=move || (!is_folded()).to_string() on:click=toggle></button>
                    <button class="quiet dismiss" aria-label="Dismiss" on:click=move |_| state.set(Toast::Gone)>"×"</button>
                </div>
            }
        })
    }
}
