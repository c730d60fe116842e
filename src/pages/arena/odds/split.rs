//! The odds as a bar.

use farlook_sim::odds::FightOdds;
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
