//! "What would save me?"

use farlook_advice::{
    rescue::{Rescue, Suggestion, When},
    series::Figure,
};
use farlook_text::{
    numbers::{count, percent},
    odds::{deaths, share},
};
use farlook_ui::{Address, History, study::Run};
use leptos::prelude::*;

use crate::{
    link::{CONTROL, loadout},
    odds::Odds,
    setup::Setup,
};

const LISTS: [(When, &str); 2] = [(When::Now, "Now"), (When::NextTime, "Next time")];

#[derive(Clone, PartialEq)]
struct Row {
    label: String,
    small_print: String,
    risk: String,
    link: Address,
}

impl Row {
    fn of(Suggestion { when, label, proviso, series, .. }: &Suggestion) -> Self {
        let ends = [(Figure::Wins, "Win"), (Figure::Escapes, "Escape"), (Figure::Standoffs, "Stand-off")];
        let notable =
            ends.into_iter().filter(|(figure, _)| *when == When::Now && series.mean(*figure) >= 0.05);
        let ends: String =
            notable.map(|(figure, name)| format!("{name} {}. ", percent(series.mean(figure)))).collect();
        Self {
            label: label.clone(),
            small_print: format!("{ends}{proviso}"),
            risk: percent(series.mean(Figure::Deaths)),
            link: series.link.clone(),
        }
    }
}

#[derive(Clone)]
struct Applied {
    label: String,
    before: Address,
    /// The offer to undo lasts while this is the fight.
    fight: Address,
}

#[component]
pub fn WhatWouldSaveMe(setup: Setup, odds: Odds) -> impl IntoView {
    // The verdict has the workers first.
    let question = Memo::new(move |_| {
        let report = odds.report.get().filter(|it| it.has_all_fights() && odds.has_hero())?;
        Some((odds.link()?, share(deaths(&report.fights), report.fights.trials())))
    });
    let run = Run::new(move || {
        let (link, risk) = question.get().filter(|(_, risk)| *risk > 0.0)?;
        Some(Rescue::new(&link, &setup.played.get_untracked(), risk))
    });
    // The last answer decides while the next is awaited, so that the page does not jump.
    let is_safe = Memo::new(move |last: Option<&bool>| {
        question.get().map(|(_, risk)| risk == 0.0).or(last.copied()).unwrap_or(false)
    });
    let (tab, applied) = (RwSignal::new(When::Now), RwSignal::new(None::<Applied>));
    let apply = Callback::new(move |row: Row| {
        let before = setup.form.link.with(Address::clone);
        setup.form.link.change(History::Push, &|address| {
            *address = row.link.clone();
            for key in ["seed", "speed", CONTROL].into_iter().chain(loadout::KEYS) {
                address.set(key, before.get(key).map(str::to_owned));
            }
        });
        applied.set(Some(Applied { label: row.label, before, fight: setup.played_address.get() }));
    });
    let status = move || match applied.get().filter(|it| it.fight == setup.played_address.get()) {
        Some(Applied { label, before, .. }) => {
            let undo = move |_| setup.form.link.change(History::Push, &|address| *address = before.clone());
            view! { <span>"Applied: "<b>{label}</b></span><button on:click=undo>"Undo"</button> }.into_any()
        }
        None if is_safe.get() => {
            view! { <span class="muted">"None of these fights kills you."</span> }.into_any()
        }
        None => {
            let risk = question.get().map_or("…".into(), |(_, risk)| percent(risk));
            view! { <span class="muted">"Your chance of death is "<b class="bad">{risk}</b>". Tap a change to try it."</span> }.into_any()
        }
    };
    let tab_button = move |(when, title): (When, &'static str)| {
        view! { <button aria-pressed=move || (tab.get() == when).to_string() on:click=move |_| tab.set(when)>{title}</button> }
    };
    let is_busy = move || question.read().is_none() || run.is_running();
    view! {
        <section class="card rescue" aria-busy=move || is_busy().to_string() hidden=move || setup.is_misread() || !setup.has_hero()>
            <h2>"What would save me?"</h2>
            <p class="company" role="status" aria-label="Advice">{status}</p>
            <div hidden=is_safe>
                <div class="tabs">{LISTS.map(tab_button)}</div>
                <div class="remedies">{LISTS.map(|(when, title)| list(run, when, title, tab, apply))}</div>
                {run.progress_bar("Changes tried")}
            </div>
        </section>
    }
}

fn list(
    run: Run<Rescue>,
    when: When,
    title: &'static str,
    tab: RwSignal<When>,
    apply: Callback<Row>,
) -> AnyView {
    // Rows that moved as their figures settled could be tapped by mistake, so only the last ones show.
    let rows = Memo::new(move |_| {
        run.with(|it| {
            it.is_settled()
                .then(|| (it.best(when).into_iter().map(Row::of).collect::<Vec<_>>(), it.tried(when)))
        })
        .flatten()
    });
    let row = move |row: Row| {
        let Row { label, small_print, risk, .. } = row.clone();
        view! {
            <li><button on:click=move |_| apply.run(row.clone())>
                <span>{label}<small>{small_print}</small></span>
                <span class="risk"><small>"die "</small>{risk}</span>
            </button></li>
        }
    };
    let remark = move || match rows.get() {
        None => Some("Trying changes…".into()),
        Some((_, 0)) => Some("Nothing can be changed from this position.".into()),
        Some((rows, tried)) => rows.is_empty().then(|| {
            format!("Of {} tried, none helps by more than the noise.", count(tried as u64, "change"))
        }),
    };
    view! {
        <div class:unchosen=move || tab.get() != when>
            <h3>{title}</h3>
            <ol aria-label=title>{move || rows.get().unwrap_or_default().0.into_iter().map(row).collect_view()}</ol>
            {move || remark().map(|text: String| view! { <p class="muted">{text}</p> })}
        </div>
    }
    .into_any()
}
