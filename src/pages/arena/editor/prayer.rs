//! Whether a prayer would be heard. The game hides the timeout, so the player says what they remember.

use farlook_engine::{
    fault::{Field, HeroField, ScenarioField},
    scenario::{Edit, GAME_TURNS, PrayerTimeout, Stat},
};
use farlook_text::labels::of_number;
use leptos::prelude::*;

use super::controls::stat_box;
use crate::{
    pages::arena::setup::Setup,
    widgets::{NumberInput, SelectBox},
};

const TURN: Field = Field::Scenario(ScenarioField::Turn);

const UNKNOWN: &str = "unknown";
const NEVER: &str = "never";
const AGO: &str = "ago";
const ON_TURN: &str = "turn";
const KNOWN: &str = "known";
const ANSWERS: [(&str, &str); 5] = [
    (UNKNOWN, "I don't know"),
    (NEVER, "Never"),
    (AGO, "Some turns ago"),
    (ON_TURN, "On a certain turn"),
    (KNOWN, "I know my timeout"),
];
/// Until the player gives a figure, the prayer is a recent one.
const FIRST_GUESS: i32 = 100;

#[component]
pub fn PrayerQuestion(setup: Setup) -> impl IntoView {
    let never = move || setup.draft.get().first_prayer_timeout();
    let turn = Memo::new(move |_| setup.draft.get().turn);
    let timeout = Memo::new(move |_| setup.hero(|hero| hero.piety.timeout));
    // Two answers can come to the same figure, and only this tells them apart.
    let picked = RwSignal::new(UNKNOWN);
    let answer = Memo::new(move |_| match timeout.get() {
        PrayerTimeout::Unstated => UNKNOWN,
        PrayerTimeout::Known(left) if left == never() && picked.get() != KNOWN => NEVER,
        PrayerTimeout::Known(_) => KNOWN,
        PrayerTimeout::SincePrayer(_) if picked.get() == ON_TURN => ON_TURN,
        PrayerTimeout::SincePrayer(_) => AGO,
    });
    let since = move || match timeout.get() {
        PrayerTimeout::SincePrayer(turns) => Some(turns),
        _ => None,
    };
    let pick = move |word: String| {
        let Some((word, _)) = ANSWERS.into_iter().find(|(it, _)| *it == word) else { return };
        let since = [AGO, ON_TURN].contains(&word).then(|| since().unwrap_or(FIRST_GUESS));
        picked.set(word);
        let left = match word {
            NEVER => Some(never()),
            KNOWN => Some(PrayerTimeout::AT_START),
            _ => None,
        };
        setup.apply([Edit::Stat(Stat::PrayerTimeout, left), Edit::Stat(Stat::LastPrayed, since)]);
    };
    let set_turn = move |now: i32| {
        let left = PrayerTimeout::before_any_prayer(Some(now), setup.draft.get().hero.level);
        let timeout = (answer.get() == NEVER).then_some(Edit::Stat(Stat::PrayerTimeout, Some(left)));
        setup.apply_merging(TURN, [Edit::Turn(Some(now))].into_iter().chain(timeout).collect::<Vec<_>>());
    };
    let set_then = move |then: i32| {
        let since = turn.get().map(|now| (now - then).max(0));
        setup.apply_merging(HeroField::LastPrayed.into(), [Edit::Stat(Stat::LastPrayed, since)]);
    };
    let then = Signal::derive(move || Some((turn.get()? - since()?).max(1)));
    let unless = move |answers: &'static [&'static str]| move || !answers.contains(&answer.get());
    view! {
        <div class="fields prayer">
            <SelectBox label="When did you last pray?" options=ANSWERS.map(|(word, label)| (word, label.into())).into() value=answer on_pick=pick />
            <div hidden=unless(&[AGO])>{stat_box(setup, Stat::LastPrayed)}</div>
            <div hidden=unless(&[KNOWN])>{stat_box(setup, Stat::PrayerTimeout)}</div>
            <div hidden=unless(&[NEVER, ON_TURN])>{turn_box(of_number(TURN), turn.into(), set_turn)}</div>
            <div hidden=move || answer.get() != ON_TURN || turn.get().is_none()>{turn_box("Prayed on turn", then, set_then)}</div>
        </div>
    }
}

/// It takes effect on leaving, as half of a turn's number is another turn.
fn turn_box(
    label: &'static str,
    turn: Signal<Option<i32>>,
    set: impl Fn(i32) + Send + Sync + 'static,
) -> impl IntoView {
    let on_enter = move |text: String| text.parse().into_iter().for_each(&set);
    let value = Signal::derive(move || turn.get().map(|it| it.to_string()).unwrap_or_default());
    view! {
        <label class="field">
            <span>{label}</span>
            <NumberInput name=label least=i64::from(*GAME_TURNS.start()) most=i64::from(*GAME_TURNS.end()) value on_enter waits_until_left=true />
        </label>
    }
}

#[component]
pub fn Piety(setup: Setup) -> impl IntoView {
    view! {
        <PrayerQuestion setup />
        <div class="fields">
            {stat_box(setup, Stat::AlignmentRecord)}
            {stat_box(setup, Stat::Anger)}
        </div>
        <p class="muted">"A god who is angry does not help, nor one whose follower has bad Luck or a record below 0."</p>
    }
}
