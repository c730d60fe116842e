//! What the text leaves open. An answered question stays in its place, so that the answer can be changed.

use farlook_engine::{tables::Property, words::Word};
use farlook_heroes::HeroError;
use farlook_heroes::{Account, Record};
use farlook_import::{Question, Topic};
use farlook_text::names::capital;
use leptos::prelude::*;

use super::{editing::saved_setup, pointer::question_id};
use crate::pages::{arena::editor::PrayerQuestion, hero::report::Desk};

/// More go into a drop-down list.
const MOST_BUTTONS: usize = 4;
const YES: &str = "yes";
const NO: &str = "no";

/// The intrinsic that it asks about, which the editor can set too.
fn intrinsic(question: &Question) -> Option<Property> {
    let property = Property::from_word(&question.id);
    property.filter(|_| question.topic == Topic::Intrinsic)
}

fn answer_to(desk: Desk, question: &Question) -> Option<String> {
    let Some(property) = intrinsic(question) else { return question.answer.clone() };
    let is_listed = desk.current.get()?.record.sheet().hero.intrinsics.contains(&property);
    if is_listed { Some(YES.into()) } else { question.answer.as_ref().map(|_| NO.into()) }
}

fn answered(record: &Record, paste: usize, question: &Question, answer: &str) -> Result<Record, HeroError> {
    let record = record.answered(paste, &question.id, answer)?;
    let Some(property) = intrinsic(question) else { return Ok(record) };
    let mut sheet = record.sheet();
    sheet.hero.intrinsics.retain(|it| *it != property);
    sheet.hero.intrinsics.extend((answer == YES).then_some(property));
    record.edited(&sheet)
}

/// Those about the pack do not count: they are many, and leaving an item out errs on the safe side. Nor does
/// prayer, which changes the advice and not the odds.
pub fn count_open(desk: Desk, account: &Account) -> usize {
    let is_open = |question: &Question| {
        ![Topic::Pack, Topic::Prayer].contains(&question.topic) && answer_to(desk, question).is_none()
    };
    account.questions.iter().filter(|(_, question)| is_open(question)).count()
}

pub fn card(desk: Desk, account: Memo<Account>) -> AnyView {
    let about = move |topics: &[Topic]| {
        let questions = account.read().questions.clone().into_iter();
        questions.filter(|(_, it)| topics.contains(&it.topic)).collect::<Vec<_>>()
    };
    let rows = move |topics: &'static [Topic]| {
        view! {
            <ul class="rows">
                <For each=move || about(topics) key=|(paste, it)| format!("{paste} {} {} {:?}", it.id, it.text, it.options)
                    children=move |(paste, question)| row(desk, account, paste, question) />
            </ul>
        }
        .into_any()
    };
    let fold = move |title: &'static str, topics: &'static [Topic]| {
        let is_open = topics != [Topic::Pack];
        view! {
            <details class="part" open=is_open hidden=move || about(topics).is_empty()>
                <summary>{title}" "<span class="tag">{move || about(topics).len()}</span></summary>
                {(topics == [Topic::Intrinsic]).then(|| none_of_them(desk, account))}
                {rows(topics)}
            </details>
        }
    };
    let asked_in = Memo::new(move |_| {
        desk.current.get().map(|it| it.record.version()).filter(|_| !about(&[Topic::Prayer]).is_empty())
    });
    let prayer = move || {
        asked_in
            .get()
            .map(|version| untrack(|| view! { <PrayerQuestion setup=saved_setup(desk, version) /> }))
    };
    view! {
        <section class="card questions" hidden=move || account.read().questions.is_empty()>
            <h2>"Questions"</h2>
            {rows(&[Topic::Version, Topic::Character, Topic::Place, Topic::Equipment])}
            {prayer}
            {fold("Intrinsics", &[Topic::Intrinsic])}
            {fold("Skills and enchantments", &[Topic::Figure])}
            {fold("Unidentified items in your pack", &[Topic::Pack])}
        </section>
    }
    .into_any()
}

/// Most heroes have few of them.
fn none_of_them(desk: Desk, account: Memo<Account>) -> AnyView {
    let open = move || {
        let questions = account.read().questions.clone().into_iter();
        questions
            .filter(|(_, it)| it.topic == Topic::Intrinsic && answer_to(desk, it).is_none())
            .collect::<Vec<_>>()
    };
    let deny = move |_| {
        let denied = |record: &Record| {
            open().iter().try_fold(record.clone(), |record, (paste, it)| answered(&record, *paste, it, NO))
        };
        desk.edit(denied).unwrap_or_else(|fault| desk.refuse(fault));
    };
    view! {
        <p class="company">
            <span class="muted">"Until you say, you lack them."</span>
            <button aria-disabled=move || open().is_empty().to_string() on:click=deny>"No to the rest"</button>
        </p>
    }
    .into_any()
}

fn row(desk: Desk, account: Memo<Account>, paste: usize, question: Question) -> AnyView {
    let Question { id, text, options, assumed, topic, .. } = question.clone();
    let (question, fault) = (StoredValue::new(question), RwSignal::new(None));
    let answer = Memo::new(move |_| {
        let account = account.read();
        answer_to(
            desk,
            &account.questions.iter().find(|(of, it)| *of == paste && it.id == question.read_value().id)?.1,
        )
    });
    let give = move |answer: &str| {
        fault.try_set(
            desk.edit(|record| answered(record, paste, &question.read_value(), answer))
                .err()
                .map(|it| it.to_string()),
        );
    };
    let controls = if options.len() <= MOST_BUTTONS {
        let button = |option: String| {
            let (label, chosen) =
                (if topic == Topic::Equipment { option.clone() } else { capital(&option) }, option.clone());
            view! {
                <button aria-pressed=move || (answer.read().as_ref() == Some(&chosen)).to_string() on:click=move |_| give(&option)>{label}</button>
            }
        };
        options.into_iter().map(button).collect_view().into_any()
    } else {
        let entry = |option: String| {
            let chosen = option.clone();
            view! { <option prop:selected=move || fault.with(|_| answer.read().as_ref() == Some(&chosen))>{option}</option> }
        };
        view! {
            <select aria-label=text.clone() on:change=move |event| give(&event_target_value(&event))>
                <option value="" prop:selected=move || fault.with(|_| answer.read().is_none())>"I don't know"</option>
                {options.into_iter().map(entry).collect_view()}
            </select>
        }
        .into_any()
    };
    view! {
        <li id=question_id(&id)>
            <span>{text.clone()}<small hidden={topic == Topic::Intrinsic} class:settled=move || answer.read().is_some()>{format!("Assumed: {assumed}")}</small></span>
            <div class="replies" role="group" aria-label=text>{controls}</div>
            {move || fault.get().map(|fault: String| view! { <p class="field-fault" role="alert">{format!("That does not fit the hero as edited. {fault}")}</p> })}
        </li>
    }
    .into_any()
}
