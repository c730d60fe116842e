//! What was read, what was assumed and what was not understood, each with its way to a fix.

use farlook_engine::scenario::Wish;
use farlook_heroes::{Account, HeroError, Record};
use farlook_import::{Assumption, Fact, ItemPlace, Unread};
use farlook_text::wish::{self, ItemPurpose};
use leptos::prelude::*;

use super::pointer::{go_to_field, go_to_question};
use crate::{
    pages::hero::report::Desk,
    widgets::{Combobox, Suggestion},
};

pub fn warnings(account: Memo<Account>) -> AnyView {
    let warnings = Memo::new(move |_| account.read().warnings.clone());
    let notice = |text| view! { <p class="notice" role="alert">{text}</p> };
    (move || warnings.get().into_iter().map(notice).collect_view()).into_any()
}

/// A card that is there only while it has rows.
fn card<T: Clone + PartialEq + Send + Sync + 'static>(
    title: &'static str,
    rows: Memo<Vec<T>>,
    row: impl Fn(T) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    let show = move || {
        let rows: Vec<_> = rows.get().into_iter().map(|it| untrack(|| row(it))).collect();
        (!rows.is_empty())
            .then(|| view! { <section class="card"><h2>{title}</h2><ul class="rows">{rows}</ul></section> })
    };
    show.into_any()
}

pub fn facts(account: Memo<Account>) -> AnyView {
    let row = |Fact { label, value, field }| {
        view! {
            <li class="fact"><button title="Change" on:click=move |_| go_to_field(field)><small>{label}</small>" "{value}</button></li>
        }
        .into_any()
    };
    card("What was read", Memo::new(move |_| account.read().facts.clone()), row)
}

pub fn assumed(desk: Desk, account: Memo<Account>) -> AnyView {
    let row = |Assumption { text, field, question }| {
        let fix = move |_| question.as_deref().map_or_else(|| go_to_field(field), go_to_question);
        let label = format!("Fix: {text}");
        view! { <li><span>{text}</span><button aria-label=label on:click=fix>"Fix"</button></li> }.into_any()
    };
    card(
        "What was assumed",
        Memo::new(move |_| {
            desk.current.get().map(|it| account.read().assumed(&it.record.sheet())).unwrap_or_default()
        }),
        row,
    )
}

pub fn unread(desk: Desk, account: Memo<Account>) -> AnyView {
    card("Lines not understood", Memo::new(move |_| account.read().unread.clone()), move |(paste, line)| {
        unread_line(desk, paste, line)
    })
}

fn unread_line(desk: Desk, paste: usize, Unread { id, line, reason, place }: Unread) -> AnyView {
    let (text, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let purpose = match place {
        ItemPlace::Weapon | ItemPlace::Offhand => ItemPurpose::Wield,
        ItemPlace::Worn => ItemPurpose::Wear,
        _ => ItemPurpose::Carry,
    };
    let suggestions = Signal::derive(move || {
        let version = desk.current.get().map(|it| it.record.version()).unwrap_or_default();
        wish::complete(version, &text.read(), purpose).into_iter().map(Suggestion::from).collect()
    });
    let answer = move |wish: Suggestion| {
        let answered = |record: &Record| {
            let answered = record.answered(paste, &id, &wish.text)?;
            if Account::of(&answered.pastes).unread.iter().all(|(_, it)| it.id != id) {
                return Ok(answered);
            }
            Wish::parse(&wish.text, record.version())?;
            Err(HeroError::ItemDoesNotFit)
        };
        fault.try_set(desk.edit(answered).err().map(|it| it.to_string()));
    };
    view! {
        <li class="unread">
            <code>{line.clone()}</code>
            <small>{reason}</small>
            <Combobox label=format!("The item for {line}") placeholder="Name the item: +1 long sword…".into() text suggestions
                fault=fault.into() on_pick=Callback::new(answer) on_escape=Callback::new(move |()| text.set(String::new())) />
        </li>
    }
    .into_any()
}
