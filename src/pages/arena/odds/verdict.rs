//! The answer, how sure it is, and the fights that stand for it.

use farlook_sim::{Trust, odds::FightOdds, report::FIGHTS, statistics::share};
use farlook_text::{
    numbers::{count, percent},
    odds::{self, NOTABLE},
};
use leptos::prelude::*;

use super::LiveOdds;
use crate::{widgets::Copier, workers::NO_ENGINE};

fn read<T>(odds: LiveOdds, read: impl FnOnce(&FightOdds) -> T) -> Option<T> {
    odds.report.get().map(|report| read(&report.fights))
}

/// None also if the fights are worth no figure.
fn read_trusted<T>(odds: LiveOdds, figure: impl FnOnce(&FightOdds) -> T) -> Option<T> {
    read(odds, figure).filter(|_| !odds.has_no_figure())
}

#[component]
pub fn Verdict(odds: LiveOdds) -> impl IntoView {
    let sentence = Memo::new(move |_| {
        odds.report.get().map(|it| odds::verdict_with(&odds.scenario.get(), &it.fights, it.other_meeting()))
    });
    // The last sentence holds the next one's place, unseen, so that the controls below do not jump.
    let room = Memo::new(move |last: Option<&String>| sentence.get().or(last.cloned()).unwrap_or_default());
    let is_settled = move || odds.report.get().is_some_and(|report| report.is_settled());
    // The stylesheet keeps room for a second figure before the first fight is in.
    let has_two_starts = Memo::new(move |_| {
        let (scenario, question) = (odds.scenario.get(), odds.question.get());
        question
            .is_some_and(|it| it.draft.from_a_distance(&scenario).or_else(|| it.draft.unawares()).is_some())
    });
    let copier = Copier::default();
    let copy = move |_| sentence.get().iter().for_each(|sentence| copier.copy(sentence));
    view! {
        <output class="odds-verdict" class:twofold=has_two_starts aria-label="Verdict" aria-busy=move || (!is_settled()).to_string() data-room=room title="Click to copy" on:click=copy>
            <span>{move || sentence.get().unwrap_or("Working out the odds…".into())}</span>
        </output>
        {move || odds.has_failed.get().then(|| view! {
            <p class="notice bad" role="alert">{NO_ENGINE}" "<button on:click=move |_| odds.has_failed.set(false)>"Try again"</button></p>
        })}
        <Split odds />
        <div class="confidence">
            <small>{move || read(odds, |fights| if odds.has_hero() { odds::confidence(&odds.scenario.get(), fights) } else { format!("From {}.", count(fights.trials(), "fight")) })}</small>
            <button aria-live="polite" on:click=copy>{move || copier.label("Copy")}</button>
            <progress aria-label="Fights played" class:settled=is_settled max=FIGHTS value=move || read(odds, FightOdds::trials).unwrap_or(0)></progress>
        </div>
    }
}

/// The outcomes side by side. The verdict gives the same figures.
#[component]
fn Split(odds: LiveOdds) -> impl IntoView {
    let part = move |class: &'static str, count: fn(&FightOdds) -> u32| {
        let count = move || read_trusted(odds, count).unwrap_or(0);
        view! { <span class=class hidden=move || count() == 0 style:flex-grow=move || count().to_string()></span> }
    };
    view! {
        <div class="split" aria-hidden="true">
            {part("won", |fights| fights.safe_wins.count())}
            {part("parted", FightOdds::safe_escapes)}
            {part("undecided", FightOdds::standoffs)}
            {part("dying", FightOdds::doomed)}
            {part("dead", |fights| fights.losses.count())}
        </div>
    }
}

/// The verdict in brief, which stays in view while the fighters are changed.
#[component]
pub fn Glance(odds: LiveOdds) -> impl IntoView {
    let figure = move |count: fn(&FightOdds) -> u32| {
        move || {
            read_trusted(odds, |fights| percent(share(count(fights), fights.trials()))).unwrap_or("…".into())
        }
    };
    // A stray escape or stand-off would only squeeze the bar.
    let is_rare = move |count: fn(&FightOdds) -> u32| {
        move || read_trusted(odds, |fights| share(count(fights), fights.trials()) < NOTABLE).unwrap_or(true)
    };
    let bound = move |sign| move || (odds.trust.get() == Trust::Bound).then_some(sign);
    view! {
        <div class="glance" aria-hidden="true">
            <span>"Win "<b class="good">{bound("≤")}{figure(|fights| fights.safe_wins.count())}</b></span>
            <span hidden=is_rare(FightOdds::safe_escapes)>"Escape "<b>{figure(FightOdds::safe_escapes)}</b></span>
            <span hidden=is_rare(FightOdds::standoffs)>"Stand-off "<b class="warn">{figure(FightOdds::standoffs)}</b></span>
            <Split odds />
            <span>{move || if odds.has_hero() { "Die " } else { "Lose " }}<b class="bad">{bound("≥")}{figure(FightOdds::deaths)}</b></span>
        </div>
    }
}

fn mostly_escapes(fights: &FightOdds) -> bool {
    fights.safe_escapes() > fights.safe_wins.count()
}

fn typical_good_end(fights: &FightOdds) -> Option<u32> {
    if mostly_escapes(fights) {
        fights.hero_escapes.typical().or(fights.foe_escapes.typical())
    } else {
        fights.safe_wins.typical()
    }
}

/// `on_watch` gets the index of a fight in the batch.
#[component]
pub fn WatchButtons(odds: LiveOdds, on_watch: Callback<u32>) -> impl IntoView {
    let button = move |label: Signal<&'static str>, example: fn(&FightOdds) -> Option<u32>| {
        let example = Memo::new(move |_| read(odds, example).flatten());
        view! {
            <button aria-disabled=move || example.get().is_none().to_string()
                on:click=move |_| example.get().into_iter().for_each(|index| on_watch.run(index))>{label}</button>
        }
    };
    // The last report decides while the next is awaited, so that the button keeps its name.
    let shows_escape =
        Memo::new(move |last: Option<&bool>| read(odds, mostly_escapes).or(last.copied()).unwrap_or(false));
    let good_end =
        Signal::derive(move || if shows_escape.get() { "Watch an escape" } else { "Watch a typical win" });
    let bad_end = Signal::derive(move || if odds.has_hero() { "Watch a death" } else { "Watch a defeat" });
    view! {
        <div class="watch">
            {button(good_end, typical_good_end)}
            {button(bad_end, |fights| fights.losses.typical().or(fights.doomed_wins.typical()))}
        </div>
    }
}
