//! The odds as a bar.

use farlook_sim::{Trust, odds::FightOdds, statistics::share};
use farlook_text::{
    numbers::{percent, percents_beside},
    odds::NOTABLE,
};
use leptos::prelude::*;

use super::LiveOdds;

/// None also if the fights are worth no figure.
fn read_trusted<T>(odds: LiveOdds, figure: impl FnOnce(&FightOdds) -> T) -> Option<T> {
    odds.read(figure).filter(|_| !odds.has_no_figure())
}

/// The outcomes side by side. The verdict gives the same figures.
#[component]
pub fn Split(odds: LiveOdds) -> impl IntoView {
    // The share of the other endings that a deadlier candidate would turn into deaths.
    let doubted = move || {
        let spread = odds.report.get()?.spread().filter(|_| !odds.scenario.read().has_own_dice())?;
        Some(((spread.worse?.death() - spread.as_guessed) / (1.0 - spread.as_guessed)).max(0.0))
    };
    let part = move |class: &'static str, count: fn(&FightOdds) -> u32| {
        let weight = move || match (class, doubted().unwrap_or(0.0)) {
            ("dying" | "dead", _) => 1.0,
            ("doubted", share) => share,
            (_, share) => 1.0 - share,
        };
        let count = move || (f64::from(read_trusted(odds, count).unwrap_or(0)) * weight()) as u32;
        view! { <span class=class hidden=move || count() == 0 style:flex-grow=move || count().to_string()></span> }
    };
    view! {
        <div class="split" aria-hidden="true">
            {part("won", |fights| fights.safe_wins.count())}
            {part("parted", FightOdds::safe_escapes)}
            {part("undecided", FightOdds::standoffs)}
            {part("doubted", |fights| fights.trials() - fights.deaths())}
            {part("dying", FightOdds::doomed)}
            {part("dead", |fights| fights.losses.count())}
        </div>
    }
}

/// The verdict in brief, for a player whose eyes are on the commands.
#[component]
pub fn Glance(odds: LiveOdds) -> impl IntoView {
    let figures = |fights: &FightOdds| {
        let counts = [fights.deaths(), fights.safe_wins.count(), fights.safe_escapes(), fights.standoffs()];
        let [death, others @ ..] = counts.map(|count| share(count, fights.trials()));
        [percents_beside(death, &others), vec![percent(death)]].concat()
    };
    let [won, escaped, undecided, dead] = [0, 1, 2, 3]
        .map(|place| move || read_trusted(odds, figures).map_or("…".into(), |mut it| it.remove(place)));
    // A stray escape or stand-off would only squeeze the bar.
    let is_rare = move |count: fn(&FightOdds) -> u32| {
        move || read_trusted(odds, |fights| share(count(fights), fights.trials()) < NOTABLE).unwrap_or(true)
    };
    let bound = move |sign| move || (odds.trust.get() == Trust::Bound).then_some(sign);
    let doubt = move || odds.report.get()?.spread()?.worse.map(|_| "?");
    view! {
        <div class="glance" aria-hidden="true">
            <span>"Win "<b class="good">{bound("≤")}{won}</b></span>
            <span hidden=is_rare(FightOdds::safe_escapes)>"Escape "<b>{escaped}</b></span>
            <span hidden=is_rare(FightOdds::standoffs)>"Stand-off "<b class="warn">{undecided}</b></span>
            <Split odds />
            <span>{move || if odds.has_hero() { "Die " } else { "Lose " }}<b class="bad">{bound("≥")}{dead}{doubt}</b></span>
        </div>
    }
}
