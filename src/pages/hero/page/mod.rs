//! The hero's page. Its state is on the device, so its link holds only the version and what is asked about the hero.

mod account;
pub mod between;
mod editing;
mod intake;
mod pointer;
mod questions;
mod roster;
mod summary;

use farlook_heroes::Account;
use leptos::prelude::*;

use self::intake::Intake;
use super::{backup, elsewhere, report::Desk, screen};
use crate::{
    address_bar::{History, Link},
    widgets::Later,
};

pub use self::questions::count_open;

pub fn page(link: Link) -> AnyView {
    let desk = Desk::new();
    elsewhere::take_over_news(desk);
    let intake = Intake { desk, link };
    let open = Memo::new(move |_| desk.current.read().as_ref().map(|it| it.key.clone()));
    // The navigation leads on in the version of a hero who has just been pasted or chosen.
    let game = Memo::new(move |_| Some((open.get(), desk.current.get()?.record.version())));
    Effect::new(move || {
        if let Some((_, version)) = game.get() {
            link.set("game", Some(version.name().into()), History::Replace);
        }
    });
    let is_preparing = Memo::new(move |_| link.get(between::KEY).is_some());
    let body = move || match (open.read().is_some(), is_preparing.get()) {
        (true, false) => untrack(|| hero(desk, link, intake)),
        (true, true) => untrack(|| between::page(link)),
        (false, is_asked) => view! { {is_asked.then(between::needs_hero)}{welcome(desk, intake)} }.into_any(),
    };
    view! {
        <div class="hero-page">
            <h1>"My hero"</h1>
            {intake.view()}
            {desk.view()}
            {move || screen::dialog(desk)}
            {roster::trouble}
            {body}
        </div>
    }
    .into_any()
}

fn hero(desk: Desk, link: Link, intake: Intake) -> AnyView {
    let pastes =
        Memo::new(move |_| desk.current.get().map(|it| it.record.pastes.clone()).unwrap_or_default());
    let account = Memo::new(move |_| Account::of(&pastes.read()));
    view! {
        <div class="halves">
            <div>
                {summary::card(desk, link, account)}
                {account::warnings(account)}
                {backup::warning}
                <Later>{between::card(link)}</Later>
                <Later>{account::unread(desk, account)}</Later>
                <Later>{questions::card(desk, account)}</Later>
                <Later>{account::assumed(desk, account)}</Later>
            </div>
            <div>
                <Later>{account::facts(account)}</Later>
                <Later>{editing::cards(desk, account)}</Later>
                <Later>{roster::card(desk, intake)}</Later>
            </div>
        </div>
    }
    .into_any()
}

fn welcome(desk: Desk, intake: Intake) -> AnyView {
    const EXAMPLE: &str = include_str!("example.txt");
    let screens = [
        ("The map", "The fight that you are in, with each monster where it stands."),
        ("The status lines", "Role, level, hit points, attributes, AC and depth. These alone will do."),
        ("The inventory: i", "Your weapon, your armor, and the wands and potions that may save you."),
        ("Ctrl-X, #enhance and +", "Race, skills and spells."),
        ("A dumplog", "All of it, as text or HTML."),
    ];
    let screen =
        |(name, gives): (&'static str, &'static str)| view! { <li><h3>{name}</h3><p>{gives}</p></li> };
    view! {
        <div class="halves">
            <div>
                {backup::warning}
                <section class="card">
                    <h2>"What to paste"</h2>
                    <p>"Select all of the terminal, map included, and copy it. If a monster is on the map, that fight opens with its odds. Every page then answers for your hero."</p>
                    <ul class="entries">{screens.into_iter().map(screen).collect_view()}</ul>
                    <p class="muted">"From NetHack 3.4.3, 3.6 or 5.0.0, together or one after another. The text stays on this device."</p>
                    <p class="muted">"No game to hand? Make a hero in the "<a href="#/arena">"arena"</a>", and save it there."</p>
                </section>
            </div>
            <div>
                <section class="card">
                    <div class="card-head">
                        <h2>"An example"</h2>
                        <button class="primary" on:click=move |_| intake.take_example(EXAMPLE)>"Try the example"</button>
                    </div>
                    <pre class="terminal">{EXAMPLE}</pre>
                </section>
                {roster::card(desk, intake)}
            </div>
        </div>
    }
    .into_any()
}
