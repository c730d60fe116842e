//! Events to try on a hero's experience, beside the table of thresholds.

use farlook_engine::{
    Version,
    formula::{
        ledger::{Eater, Ledger, LedgerDeed, LedgerOutcome, LedgerSubject},
        levels::{HERO_LEVELS, Progress, threshold},
    },
    tables::Role,
    words::Word,
};
use farlook_link::BadParameter;
use farlook_text::{
    labels::Label,
    ledger::{condition, refusal},
    names::title,
    numbers::grouped,
};
use leptos::prelude::*;

use super::ledger_link::{self, AMOUNTS, Entry, MOST_EVENTS};
use crate::{
    address_bar::History,
    form::{Form, Number},
    widgets::{Card, KillForm, NumberBox, Select, SelectBox, options},
};

pub const KEYS: &[&str] = &["events", "role", "eater", "amount"];

#[derive(Clone, PartialEq)]
struct Row {
    event: String,
    result: String,
    after: Progress,
}

pub fn cards(form: Form, kill: KillForm, points: Number) -> impl IntoView {
    let version = form.version;
    let role = form.choice("role", "Role", options([Role::Tourist, Role::Healer]));
    let eater = form.choice("eater", "Race or form", options([Eater::Orc, Eater::Carnivore]));
    let text = form.text("events");
    let read = Memo::new(move |_| ledger_link::read(&text.get().unwrap_or_default()));
    form.check(Signal::derive(move || {
        let (entries, message) = read.get();
        message
            .map(|bad| BadParameter {
                key: "events".into(),
                message: bad.to_string(),
                nearest: ledger_link::write(&entries),
            })
            .into_iter()
            .collect()
    }));
    let entries = Signal::derive(move || read.get().0);
    let start = move || Progress::with_points(version, points.get());
    let rows = Memo::new(move |_| {
        let mut ledger = Ledger::new(version, role.get(), eater.get().unwrap_or(Eater::Ordinary), start());
        entries.get().into_iter().map(|entry| apply(&mut ledger, entry, version)).collect::<Vec<_>>()
    });
    let level = Memo::new(move |_| rows.with(|rows| rows.last().map_or(start(), |row| row.after).level));
    let table_row = move |(index, row): (usize, Row)| {
        let remove = move |_| {
            let mut entries = entries.get();
            entries.remove(index);
            form.set("events", ledger_link::write(&entries), History::Push);
        };
        view! {
            <tr>
                <th scope="row">{row.event}<small>{row.result}</small></th>
                <td>{row.after.level}</td>
                <td>{grouped(row.after.points)}</td>
                <td><button class="quiet" aria-label=format!("Remove event {}", index + 1) on:click=remove>"×"</button></td>
            </tr>
        }
    };
    let threshold_row = move |xl: u8| {
        view! { <div class:chosen=move || level.get() == xl><dt>{xl}</dt><dd>{grouped(threshold(version, xl))}</dd></div> }
    };
    view! {
        <div class="columns">
            <Card title="Ledger">
                <div class="pair"><Select choice=role unset="Other role" /><Select choice=eater unset="Other race" /></div>
                {event_adder(form, kill, entries)}
                <table class="figures ledger" aria-live="polite">
                    <thead><tr><th>"Event"</th><th>"Level"</th><th>"XP"</th><td></td></tr></thead>
                    <tbody>
                        <tr><th scope="row">"Start, from “My XP now”"</th><td>{move || start().level}</td><td>{move || grouped(start().points)}</td><td></td></tr>
                        {move || rows.get().into_iter().enumerate().map(table_row).collect_view()}
                    </tbody>
                </table>
                <button hidden=move || rows.with(Vec::is_empty) on:click=move |_| form.set("events", None, History::Push)>"Clear the ledger"</button>
            </Card>
            <Card title="XP needed for each level">
                <dl class="thresholds">{HERO_LEVELS.map(threshold_row).collect_view()}</dl>
            </Card>
        </div>
    }
}

fn event_adder(form: Form, kill: KillForm, entries: Signal<Vec<Entry>>) -> impl IntoView {
    let deed = RwSignal::new(LedgerDeed::Kill);
    let amount = form.number("amount", "Depth, or hit points healed", AMOUNTS, 10);
    let is_full = move || entries.with(Vec::len) >= MOST_EVENTS;
    let add = move |_| {
        let subject = match deed.get() {
            deed if deed.needs_monster() => LedgerSubject::Monster(kill.species.id, kill.get()),
            deed if deed.needs_amount() => LedgerSubject::Amount(amount.get()),
            _ => LedgerSubject::Nothing,
        };
        form.set(
            "events",
            ledger_link::write(&[entries.get(), vec![Entry(deed.get(), subject)]].concat()),
            History::Push,
        );
    };
    view! {
        <div class="adder">
            <SelectBox label="Event" options=options(LedgerDeed::all().filter(|deed| deed.exists_in(form.version)))
                value=Signal::derive(move || deed.get().word())
                on_pick=move |word: String| deed.set(LedgerDeed::from_word(&word).unwrap_or(LedgerDeed::Kill)) />
            <button class="primary" disabled=is_full on:click=add>"Add"</button>
        </div>
        <div hidden=move || !deed.get().needs_amount()><NumberBox number=amount /></div>
        <p class="muted">{move || if is_full() { "The ledger is full." } else { condition(deed.get(), form.version) }}</p>
    }
}

fn apply(ledger: &mut Ledger, Entry(deed, subject): Entry, version: Version) -> Row {
    let before = ledger.progress;
    let outcome = ledger.apply(deed, subject);
    let result = match outcome {
        Ok(LedgerOutcome::Awarded(points)) if before.points + points > ledger.progress.points => {
            format!("+{} XP, cut short: an award brings one level at most", grouped(points))
        }
        Ok(LedgerOutcome::Awarded(points)) => format!("+{} XP", grouped(points)),
        Ok(LedgerOutcome::LevelChanged) => format!("Level {} to {}", before.level, ledger.progress.level),
        Ok(LedgerOutcome::DrainedToDeath) => "A drain at level 1 kills you".into(),
        Err(reason) => refusal(reason, version),
    };
    let detail = match subject {
        LedgerSubject::Nothing => String::new(),
        LedgerSubject::Amount(amount) => format!(": {amount}"),
        LedgerSubject::Monster(id, kill) => {
            let species = version.bestiary().counterpart(id);
            let died = species.filter(|_| outcome.is_ok() && deed != LedgerDeed::Photograph);
            let count = died.map(|it| format!(", kill {}", grouped(ledger.deaths_of(it))));
            let name = species.map_or(id.as_str().into(), title);
            format!(": {name}, level {}{}", kill.level, count.unwrap_or_default())
        }
    };
    Row { event: deed.label() + &detail, result, after: ledger.progress }
}
