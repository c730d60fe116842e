//! Whether a prayer would be heard. The game hides the timeout, so the player says what they remember.

use farlook_engine::scenario::PrayerTimeout;
use farlook_link::{
    Address,
    arena::{
        hero,
        plight::{self, ALIGNMENT_RECORD, ANGER, LAST_PRAYED, PRAYER_TIMEOUT, TURN, first_timeout},
    },
};
use leptos::prelude::*;

use crate::{
    address_bar::History,
    pages::arena::setup::Setup,
    widgets::{NumberBox, NumberInput, SelectBox},
};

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
    let version = setup.form.version;
    let never = move |address: &Address| first_timeout(plight::turn(address), hero::level(address, version));
    let turn = Memo::new(move |_| plight::turn(&setup.address.read()));
    let timeout = Memo::new(move |_| setup.hero(|hero| hero.piety.timeout));
    // Two answers can come to the same figure, and only this tells them apart.
    let picked = RwSignal::new(UNKNOWN);
    let answer = Memo::new(move |_| match timeout.get() {
        PrayerTimeout::Unstated => UNKNOWN,
        PrayerTimeout::Known(left) if left == never(&setup.address.read()) && picked.get() != KNOWN => NEVER,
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
        setup.change(&|address| {
            let left = match word {
                NEVER => Some(never(address)),
                KNOWN => Some(PrayerTimeout::AT_START),
                _ => None,
            };
            address.set(PRAYER_TIMEOUT.key, left.map(|it| it.to_string()));
            address.set(LAST_PRAYED.key, since.map(|it| it.to_string()));
        });
    };
    let set_turn = move |now: i32| {
        let is_never = answer.get() == NEVER;
        setup.form.change(History::Merge(TURN.key), &|address| {
            address.set(TURN.key, Some(now.to_string()));
            if is_never {
                address.set(PRAYER_TIMEOUT.key, Some(never(address).to_string()));
            }
        });
    };
    let set_then = move |then: i32| {
        let since = turn.get().map(|now| (now - then).max(0).to_string());
        setup.form.set(LAST_PRAYED.key, since, History::Merge(LAST_PRAYED.key));
    };
    let then = Signal::derive(move || Some((turn.get()? - since()?).max(1)));
    let unless = move |answers: &'static [&'static str]| move || !answers.contains(&answer.get());
    setup.number(TURN, || 1);
    view! {
        <div class="fields prayer">
            <SelectBox label="When did you last pray?" options=ANSWERS.map(|(word, label)| (word, label.into())).into() value=answer on_pick=pick />
            <div hidden=unless(&[AGO])><NumberBox number=setup.number(LAST_PRAYED, || 0) /></div>
            <div hidden=unless(&[KNOWN])><NumberBox number=setup.number(PRAYER_TIMEOUT, || 0) /></div>
            <div hidden=unless(&[NEVER, ON_TURN])>{turn_box(TURN.label, turn.into(), set_turn)}</div>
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
            <NumberInput name=label least=TURN.least most=TURN.most value on_enter waits_until_left=true />
        </label>
    }
}

#[component]
pub fn Piety(setup: Setup) -> impl IntoView {
    view! {
        <PrayerQuestion setup />
        <div class="fields">
            <NumberBox number=setup.number(ALIGNMENT_RECORD, move || setup.hero(|hero| hero.piety.alignment_record.into())) />
            <NumberBox number=setup.number(ANGER, || 0) />
        </div>
        <p class="muted">"A god who is angry does not help, nor one whose follower has bad Luck or a record below 0."</p>
    }
}
