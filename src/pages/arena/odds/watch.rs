//! The fights that stand for the odds.

use farlook_sim::odds::FightOdds;
use leptos::prelude::*;

use super::LiveOdds;

fn mostly_escapes(fights: &FightOdds) -> bool {
    fights.safe_escapes() > fights.safe_wins.count()
}

fn typical_good_end(fights: &FightOdds) -> Option<u32> {
    if mostly_escapes(fights) {
        let ways = [&fights.foe_escapes, &fights.got_clear, &fights.hero_escapes];
        ways.into_iter().max_by_key(|it| it.count())?.typical()
    } else {
        fights.safe_wins.typical()
    }
}

/// `on_watch` gets the index of a fight in the batch.
#[component]
pub fn WatchButtons(odds: LiveOdds, on_watch: Callback<u32>) -> impl IntoView {
    let button = move |label: Signal<&'static str>, example: fn(&FightOdds) -> Option<u32>| {
        let example = Memo::new(move |_| odds.read(example).flatten());
        view! {
            <button aria-disabled=move || example.get().is_none().to_string()
                on:click=move |_| example.get().into_iter().for_each(|index| on_watch.run(index))>{label}</button>
        }
    };
    // The last report decides while the next is awaited, so that the button keeps its name.
    let shows_escape =
        Memo::new(move |last: Option<&bool>| odds.read(mostly_escapes).or(last.copied()).unwrap_or(false));
    let good_end =
        Signal::derive(move || if shows_escape.get() { "Watch an escape" } else { "Watch a typical win" });
    let bad_end = Signal::derive(move || if odds.has_hero() { "Watch a death" } else { "Watch a defeat" });
    view! {

            {button(good_end, typical_good_end)}
            {button(bad_end, |fights| fights.losses.typical().or(fights.doomed_wins.typical()))}

    }
}
