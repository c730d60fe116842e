//! "What would save me?"

use farlook_engine::{
    scenario::{PrayerTimeout, Scenario},
    slices::Sliced,
};
use farlook_sim::{
    advice::{Advice, Suggestion, When},
    cross_check::CrossCheck,
};
use farlook_text::{
    fight::caveat,
    names::list,
    numbers::{count, percent},
    {advice, danger::dangers},
};
use leptos::prelude::*;

use super::{
    applying::Applier,
    doubts::{Footing, Question},
    row::Row,
};
use crate::{
    pages::arena::{editor::PrayerQuestion, page_work::worked_out, setup::Setup},
    workload::Run,
};

const STOPPED: &str = "The search was stopped.";
const MOST_UNTRIED: usize = 3;
const LISTS: [(When, &str); 2] = [(When::Now, "Now"), (When::NextTime, "Next time")];

#[derive(Clone, Copy)]
pub struct Advisor {
    pub setup: Setup,
    pub applier: Applier,
    run: Run<Advice>,
    check: Run<CrossCheck>,
    /// What the advice takes a guess for.
    premise: Memo<Option<String>>,
    /// The chance of death, once the verdict is settled.
    risk: Memo<Option<f64>>,
    /// The last verdict decides while the next is awaited, so that the page does not jump.
    pub is_safe: Memo<bool>,
}

impl Advisor {
    /// It leaves the workers to other things while `is_held`.
    pub fn new(
        setup: Setup,
        applier: Applier,
        question: Memo<Option<Question>>,
        is_held: Signal<bool>,
    ) -> Self {
        let list_changes = move || {
            let Question { footing: Footing { draft, risk, .. }, seed } =
                question.get().filter(|it| it.footing.risk > 0.0)?;
            let scenario = draft.check().ok()?;
            Some(Sliced::new(async move { Advice::prepare(&draft, &scenario, seed, risk).await }))
        };
        let listed = worked_out(list_changes, false.into());
        let run = Run::new(move || listed.get().as_deref().cloned());
        Effect::new(move || run.hold(is_held.get()));
        let check = Run::new(move || {
            let others = question.get()?.footing.others;
            let of_all = |it: &Advice| {
                let best =
                    [When::Now, When::IfThere, When::NextTime].into_iter().flat_map(|when| it.best(when));
                it.is_settled().then(|| CrossCheck::new(best.map(|it| (&it.edits[..], &it.sample)), &others))
            };
            run.with(of_all).flatten()
        });
        let premise = Memo::new(move |_| question.get()?.footing.premise);
        let risk = Memo::new(move |_| question.get().map(|it| it.footing.risk));
        let is_safe = Memo::new(move |last: Option<&bool>| {
            risk.get().map(|it| it == 0.0).or(last.copied()).unwrap_or(false)
        });
        Self { setup, applier, run, check, premise, risk, is_safe }
    }

    fn is_stopped(self) -> bool {
        self.run.with(|it| !self.run.is_running() && !it.is_settled()) == Some(true)
    }

    /// None until it has been tried in the screen's other readings.
    fn row(self, search: &Advice, suggestion: &Suggestion) -> Option<Row> {
        let row = Row::of_change(search, suggestion, self.check.with(|it| it.worst(&suggestion.edits))??);
        Some(Row { small_print: self.if_so(&row.small_print), ..row })
    }

    /// The words, after what they take a guess for.
    pub fn if_so(self, words: &str) -> String {
        self.premise.get().map_or(words.into(), |premise| format!("If {premise}: {words}"))
    }

    pub fn is_silent(self) -> bool {
        !self.setup.has_hero() || self.setup.is_misread() || self.setup.is_beyond_arena()
    }

    /// With the number of changes tried. Rows that moved as their figures settled could be tapped by mistake, so
    /// only the last ones show.
    fn rows(self, when: When) -> Memo<Option<(Vec<Row>, usize)>> {
        let rows = move |it: &Advice| {
            let conditional =
                it.is_settled().then(|| it.best(When::IfThere))?.into_iter().filter(|_| when == When::Now);
            let rows = it.best(when).into_iter().chain(conditional).map(|row| self.row(it, row));
            Some((rows.collect::<Option<_>>()?, it.tried(when).count()))
        };
        Memo::new(move |_| self.run.with(rows).flatten())
    }

    pub fn button(self, row: Row) -> AnyView {
        row.button(Callback::new(move |row| self.applier.apply(&row)))
    }

    /// A move that is far safer than a plan with this chance of death, if it can be made at all.
    pub fn better_if(self, death: f64) -> Option<Row> {
        self.run.with(|it| self.row(it, it.better_if(death).filter(|_| it.is_settled())?)).flatten()
    }

    pub fn card(self) -> AnyView {
        let Self { run, risk, is_safe, .. } = self;
        let tab = RwSignal::new(When::Now);
        let standing = move || {
            let at_least = if caveat(&self.setup.scenario.get()).is_some() { "at least " } else { "" };
            let risk = risk.get().map_or("…".into(), |risk| format!("{at_least}{}", percent(risk)));
            if is_safe.get() {
                return view! { <span class="muted">{self.if_so("None of these fights kills you.")}{unseen_risk(&self.setup.scenario.get())}</span> }.into_any();
            }
            view! { <span class="muted">{self.if_so("Your chance of death is ")}<b class="bad">{risk}</b></span> }
                .into_any()
        };
        let untried = move || {
            let items =
                run.with(|it| it.untried.iter().map(advice::your).collect::<Vec<_>>()).unwrap_or_default();
            let more = items
                .len()
                .checked_sub(MOST_UNTRIED + 1)
                .map(|more| format!("{} more of your things", more + 1));
            let named = list(items.iter().take(MOST_UNTRIED).cloned().chain(more), "and");
            (!items.is_empty()).then(|| format!("Farlook cannot play out, and so has not tried, {named}."))
        };
        // It stays once it has been asked, so that the answer can be finished and changed.
        let asks_of_prayer = Memo::new(move |was_asked: Option<&bool>| {
            let scenario = self.setup.scenario.get();
            !scenario.gehennom
                && (was_asked == Some(&true) || scenario.hero.piety.timeout == PrayerTimeout::Unstated)
        });
        let tab_button = move |(when, title): (When, &'static str)| {
            view! { <button aria-pressed=move || (tab.get() == when).to_string() on:click=move |_| tab.set(when)>{title}</button> }
        };
        let is_busy = move || {
            !self.is_silent()
                && risk.get().is_none_or(|risk| {
                    risk > 0.0 && (run.with(|_| run.is_running()) != Some(false) || self.check.is_running())
                })
        };
        view! {
            <section class="card rescue" aria-busy=move || is_busy().to_string() hidden=move || self.is_silent()>
                <h2>"What would save me?"</h2>
                <p class="company" role="status" aria-label="Advice">{move || self.applier.undoing(false).unwrap_or_else(standing)}</p>
                <div hidden=is_safe>
                    <div class="tabs">{LISTS.map(tab_button)}</div>
                    <div class="remedies">{LISTS.map(|(when, title)| self.list(when, title, tab))}</div>
                    <Show when=move || asks_of_prayer.get()><div class="prayer"><PrayerQuestion setup=self.setup /></div></Show>
                    <p class="muted untried" class:unseen=move || run.is_running()>{untried}</p>
                    {run.progress_bar("Changes tried")}
                </div>
            </section>
        }
        .into_any()
    }

    fn list(self, when: When, title: &'static str, tab: RwSignal<When>) -> AnyView {
        let rows = self.rows(when);
        let items = move || {
            rows.get()
                .unwrap_or_default()
                .0
                .into_iter()
                .map(|row| view! { <li>{self.button(row)}</li> })
                .collect_view()
        };
        let remark = move || match rows.get() {
            None if self.is_stopped() => Some(STOPPED.into()),
            None => Some("Trying changes…".into()),
            Some((_, 0)) => Some("Nothing can be changed from this position.".into()),
            Some((rows, tried)) => rows.is_empty().then(|| {
                format!("Of {} tried, none helps by more than the noise.", count(tried as u64, "change"))
            }),
        };
        view! {
            <div class:unchosen=move || tab.get() != when>
                <h3>{title}</h3>
                <ol aria-label=title>{items}</ol>
                {move || remark().map(|text: String| view! { <p class="muted">{text}</p> })}
            </div>
        }
        .into_any()
    }
}

/// Where the fights cannot show a risk, the monster's page still knows what stops it.
fn unseen_risk(scenario: &Scenario) -> Option<String> {
    let caveat = caveat(scenario)?;
    let all = scenario.monsters.iter().flat_map(|it| dangers(scenario.version, &it.species));
    let worst = all.min_by_key(|it| it.severity).map(|it| format!(" Against {}: {}", it.name, it.protection));
    Some(format!(" {caveat}{}", worst.unwrap_or_default()))
}
