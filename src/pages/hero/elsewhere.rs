//! A paste on a page other than the hero's. Its news floats over the page.

use farlook_heroes::Account;
use farlook_link::Address;
use farlook_text::numbers::count;
use gloo::{
    events::EventListener,
    utils::{document, window},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{
    page::count_open,
    report::{Desk, News},
};
use crate::route::Page;

thread_local! {
    static DESK: (Owner, Desk) = {
        let owner = Owner::new_root(None);
        let desk = owner.with(Desk::new);
        let host = document().query_selector(".toasts").ok().flatten().expect("index.html has it");
        leptos::mount::mount_to(host.unchecked_into(), move || toast(desk)).forget();
        EventListener::new(&window(), "hashchange", move |_| desk.news.set(None)).forget();
        (owner, desk)
    };
}

pub fn take_paste(text: &str) {
    let usual = Address::parse(&window().location().hash().unwrap_or_default()).version();
    DESK.with(|(_, desk)| untrack(|| desk.take_text(text, usual)));
}

fn toast(desk: Desk) -> impl IntoView {
    let review = move || {
        let hero = desk.current.get().filter(|_| !matches!(*desk.news.read(), Some(News::Fault(_))))?.record;
        let account = Account::of(&hero.pastes);
        let open = count_open(desk, &account) + account.unread.len() + account.warnings.len();
        let label =
            if open == 0 { "My hero".into() } else { format!("{} to check", count(open as u32, "thing")) };
        Some(view! { <a href=Page::Hero.address(hero.version()).to_string()>{label}</a> })
    };
    move || {
        desk.news.with(Option::is_some).then(|| {
            view! {
                <div class="toast pasted" role="group" aria-label="Your paste">
                    <div>{desk.view()}{review}</div>
                    <button class="quiet" aria-label="Dismiss" on:click=move |_| desk.news.set(None)>"×"</button>
                </div>
            }
        })
    }
}
