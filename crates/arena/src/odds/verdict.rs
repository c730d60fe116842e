//! The answer, how sure it is, and the fights that stand for it.

use farlook_engine::odds::FightOdds;
use farlook_text::{
    numbers::percent,
    odds::{self, share},
};
use farlook_ui::widgets::Copier;
use leptos::prelude::*;

use super::{Odds, survey::FIGHTS};

fn read<T>(odds: Odds, read: impl FnOnce(&FightOdds) -> T) -> Option<T> {
    odds.report.get().map(|report| read(&report.fights))
}

#[component]
pub fn Verdict(odds: Odds) -> impl IntoView {
    let sentence = Memo::new(move |_| read(odds, |fights| odds::verdict(&odds.scenario.get(), fights)));
    // The last sentence holds the next one's place, unseen, so that the controls below do not jump.
    let room = Memo::new(move |last: Option<&String>| sentence.get().or(last.cloned()).unwrap_or_default());
    let is_settled = move || odds.report.get().is_some_and(|report| report.has_all_fights());
    let copier = Copier::default();
    let copy = move |_| sentence.get().iter().for_each(|sentence| copier.copy(sentence));
    view! {
        <output class="odds-verdict" aria-label="Verdict" aria-busy=move || (!is_settled()).to_string() data-room=room title="Click to copy" on:click=copy>
            <span>{move || sentence.get().unwrap_or("Working out the odds…".into())}</span>
        </output>
        <Split odds />
        <div class="confidence">
            <small>{move || read(odds, odds::confidence)}</small>
            <button aria-live="polite" on:click=copy>{move || copier.label("Copy")}</button>
            <progress aria-label="Fights played" class:settled=is_settled max=FIGHTS value=move || read(odds, FightOdds::trials).unwrap_or(0)></progress>
        </div>
    }
}

/// The outcomes side by side. The verdict gives the same figures.
#[component]
fn Split(odds: Odds) -> impl IntoView {
    let part = move |class: &'static str, count: fn(&FightOdds) -> u32| {
        let count = move || read(odds, count).unwrap_or(0);
        view! { <span class=class hidden=move || count() == 0 style:flex-grow=move || count().to_string()></span> }
    };
    view! {
        <div class="split" aria-hidden="true">
            {part("won", |fights| fights.safe_wins.count())}
            {part("undecided", |fights| fights.timeouts.count())}
            {part("dying", |fights| fights.doomed_wins.count())}
            {part("dead", |fights| fights.losses.count())}
        </div>
    }
}

/// The verdict in brief, which stays in view while the fighters are changed.
#[component]
pub fn Glance(odds: Odds) -> impl IntoView {
    let figure = move |count: fn(&FightOdds) -> u32| {
        move || read(odds, |fights| percent(share(count(fights), fights.trials()))).unwrap_or("…".into())
    };
    view! {
        <div class="glance" aria-hidden="true">
            <span>"Win "<b class="good">{figure(|fights| fights.safe_wins.count())}</b></span>
            <Split odds />
            <span>"Die "<b class="bad">{figure(odds::deaths)}</b></span>
        </div>
    }
}

/// `on_watch` gets the index of a fight in the batch.
#[component]
pub fn WatchButtons(odds: Odds, on_watch: Callback<u32>) -> impl IntoView {
    let button = move |label: &'static str, example: fn(&FightOdds) -> Option<u32>| {
        let example = Memo::new(move |_| read(odds, example).flatten());
        view! {
            <button aria-disabled=move || example.get().is_none().to_string()
                on:click=move |_| example.get().into_iter().for_each(|index| on_watch.run(index))>{label}</button>
        }
    };
    view! {
        <div class="watch">
            {button("Watch a typical win", |fights| fights.safe_wins.typical())}
            {button("Watch a death", |fights| fights.losses.typical().or(fights.doomed_wins.typical()))}
        </div>
    }
}
