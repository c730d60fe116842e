//! "What would save me?"

use farlook_engine::{
    scenario::{
        PrayerTimeout, {Edit, Scenario},
    },
    slices::Sliced,
};
use farlook_link::{Address, arena};
use farlook_sim::{
    advice::{Advice, Suggestion, When},
    cross_check::CrossCheck,
    doubt::differ_much,
    sample::Metric,
    statistics::share,
};
use farlook_text::{
    fight::caveat,
    names::list,
    numbers::{count, percent, percents_beside},
    {advice, danger::dangers},
};
use leptos::prelude::*;

use super::doubts::Footing;
use crate::{
    address_bar::History,
    browser,
    pages::arena::{editor::PrayerQuestion, odds::LiveOdds, page_work::worked_out, setup::Setup},
    workload::Run,
};

const CANCELLED: &str = "The search was cancelled.";
/// A rarer ending is not named.
const NOTABLE: f64 = 0.05;
const MOST_UNTRIED: usize = 3;
const LISTS: [(When, &str); 2] = [(When::Now, "Now"), (When::NextTime, "Next time")];

#[derive(Clone, PartialEq)]
struct Row {
    label: String,
    small_print: String,
    risk: String,
    is_conditional: bool,
    edits: Vec<Edit>,
}

impl Row {
    /// `otherwise` is its highest chance of death in the screen's other readings.
    fn of(search: &Advice, suggestion: &Suggestion, otherwise: f64) -> Self {
        let (when, sample) = (suggestion.when(), &suggestion.sample);
        let foe_escapes = sample.mean(Metric::FoeEscapes);
        let ends = [
            ("Win", sample.mean(Metric::Wins)),
            ("Escape", sample.mean(Metric::Escapes) - foe_escapes - sample.mean(Metric::GotClear)),
            ("Clear", sample.mean(Metric::GotClear)),
            ("Foe gone", foe_escapes),
            ("Stand-off", sample.mean(Metric::Standoffs)),
        ];
        let figures = percents_beside(sample.mean(Metric::Deaths), &ends.map(|(_, share)| share));
        let harmed = sample.mean(Metric::Harms);
        let all = ends.into_iter().zip(figures).chain([(("Harmed", harmed), percent(harmed))]);
        let notable = all.filter(|((_, share), _)| when != When::NextTime && *share >= NOTABLE);
        let ends: String = notable.map(|((name, _), figure)| format!("{name} {figure}. ")).collect();
        let [least, most] = [sample.mean(Metric::Deaths), search.risk_with_standoffs(sample)].map(percent);
        let is_open = sample.mean(Metric::Standoffs) >= NOTABLE && least != most;
        let warning = if is_open { "After a stand-off, the danger is still there. " } else { "" };
        let is_doubted = differ_much(sample.mean(Metric::Deaths), otherwise);
        let doubt = if is_doubted { "It is worse against another of the guesses. " } else { "" };
        let most = if is_doubted { percent(otherwise.max(search.risk_with_standoffs(sample))) } else { most };
        Self {
            label: advice::label(suggestion),
            small_print: format!("{doubt}{ends}{warning}{}", advice::small_print(suggestion)),
            risk: match () {
                _ if search.is_bound && !is_doubted => format!("{least}+"),
                _ if is_open || is_doubted => format!("{}–{most}", least.trim_end_matches('%')),
                _ => least,
            },
            is_conditional: when == When::IfThere,
            edits: suggestion.edits.clone(),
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

#[derive(Clone, Copy)]
pub struct Advisor {
    setup: Setup,
    run: Run<Advice>,
    check: Run<CrossCheck>,
    /// What the advice takes a guess for.
    premise: Memo<Option<String>>,
    /// The chance of death, once the verdict is settled.
    risk: Memo<Option<f64>>,
    /// The last verdict decides while the next is awaited, so that the page does not jump.
    is_safe: Memo<bool>,
    applied: RwSignal<Option<Applied>>,
}

impl Advisor {
    pub fn new(setup: Setup, odds: LiveOdds, is_playing: RwSignal<bool>) -> Self {
        // The verdict has the workers first.
        let question = Memo::new(move |_| {
            let report = odds.report.get().filter(|it| it.has_all_fights() && odds.has_hero())?;
            let asked =
                odds.question.get().filter(|_| report.doubt.as_ref().is_none_or(|it| it.is_settled))?;
            let risk = share(report.fights.deaths(), report.fights.trials());
            Some((Footing::of(&asked.draft, &report, risk), asked.seed))
        });
        // Listing the changes in the task that draws the verdict would make that a long one.
        let painted = RwSignal::new(None);
        Effect::new(move || {
            let asked = question.get();
            browser::after_paint(move || _ = painted.try_set(asked));
        });
        let list_changes = move || {
            let (Footing { draft, risk, .. }, seed) =
                question.get().filter(|it| it.0.risk > 0.0 && painted.read().as_ref() == Some(it))?;
            let scenario = draft.check().ok()?;
            Some(Sliced::new(async move { Advice::prepare(&draft, &scenario, seed, risk).await }))
        };
        let listed = worked_out(list_changes, false.into());
        let run = Run::new(move || listed.get().as_deref().cloned());
        // With two cores, the replay would stutter.
        Effect::new(move || run.hold(is_playing.get()));
        let check = Run::new(move || {
            let others = question.get()?.0.others;
            let of_all = |it: &Advice| {
                let best =
                    [When::Now, When::IfThere, When::NextTime].into_iter().flat_map(|when| it.best(when));
                it.is_settled().then(|| CrossCheck::new(best.map(|it| (&it.edits[..], &it.sample)), &others))
            };
            run.with(of_all).flatten()
        });
        let premise = Memo::new(move |_| question.get()?.0.premise);
        let risk = Memo::new(move |_| question.get().map(|it| it.0.risk));
        let is_safe = Memo::new(move |last: Option<&bool>| {
            risk.get().map(|it| it == 0.0).or(last.copied()).unwrap_or(false)
        });
        Self { setup, run, check, premise, risk, is_safe, applied: RwSignal::default() }
    }

    fn is_cancelled(self) -> bool {
        self.run.with(|it| !self.run.is_running() && !it.is_settled()) == Some(true)
    }

    /// None until it has been tried in the screen's other readings.
    fn row(self, search: &Advice, suggestion: &Suggestion) -> Option<Row> {
        let row = Row::of(search, suggestion, self.check.with(|it| it.worst(&suggestion.edits))??);
        Some(Row { small_print: self.if_so(&row.small_print), ..row })
    }

    /// The words, after what they take a guess for.
    fn if_so(self, words: &str) -> String {
        self.premise.get().map_or(words.into(), |premise| format!("If {premise}: {words}"))
    }

    fn is_silent(self) -> bool {
        !self.setup.has_hero() || self.setup.is_misread() || self.setup.is_variant()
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

    fn apply(self, row: &Row) {
        let link = self.setup.form.link;
        let before = link.with(Address::clone);
        let version = self.setup.form.version;
        link.change(History::Push, &|address| {
            let draft = arena::read(address, version).edited(row.edits.clone());
            arena::write(address, &draft);
            address.set("game", Some(version.to_string()));
            // It is another fight, but with the same dice and shown in the same way.
            let stale = arena::PLAYBACK_KEYS
                .into_iter()
                .filter(|key| !["seed", "speed", arena::CONTROL, arena::SCREEN].contains(key));
            stale.for_each(|key| address.set(key, None));
        });
        self.applied.set(Some(Applied {
            label: row.label.clone(),
            before,
            fight: self.setup.played_address.get(),
        }));
    }

    fn button(self, row: Row) -> AnyView {
        let Row { label, small_print, risk, is_conditional, .. } = row.clone();
        view! {
            <button class="remedy" class:conditional=is_conditional on:click=move |_| self.apply(&row)>
                <span>{label}<small>{small_print}</small></span>
                <span class="risk"><small>"die "</small>{risk}</span>
            </button>
        }
        .into_any()
    }

    fn undoing(self) -> Option<AnyView> {
        let Applied { label, before, .. } =
            self.applied.get().filter(|it| it.fight == self.setup.played_address.get())?;
        let undo = move |_| self.setup.form.link.change(History::Push, &|address| *address = before.clone());
        Some(view! { <span>"Applied: "<b>{label}</b></span><button class="undo" on:click=undo>"Undo"</button> }.into_any())
    }

    /// For the first screen, which has no room for the card.
    pub fn best_move(self) -> AnyView {
        let best = move |it: &Advice| match it.is_settled().then(|| it.best_move())? {
            Some(best) => self.row(it, best).map(Some),
            None => Some(None),
        };
        let row = Memo::new(move |_| self.run.with(best).flatten());
        let note = |text: &str| view! { <span class="muted">{text.to_owned()}</span> }.into_any();
        let best = move || {
            self.undoing().unwrap_or_else(|| match row.get() {
                Some(Some(row)) => self.button(row),
                _ if self.is_safe.get() && caveat(&self.setup.scenario.get()).is_some() => {
                    note("The fights cannot show this risk. Advice says what stops it.")
                }
                _ if self.is_safe.get() => note(&self.if_so("None of these fights kills you.")),
                Some(None) => note("No move that was tried helps."),
                None if self.is_cancelled() => note(CANCELLED),
                None => note("Looking for your best move…"),
            })
        };
        view! { <div class="company best-move" role="group" aria-label="Best move" hidden=move || self.is_silent()>{best}</div> }.into_any()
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
                <p class="company" role="status" aria-label="Advice">{move || self.undoing().unwrap_or_else(standing)}</p>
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
            None if self.is_cancelled() => Some(CANCELLED.into()),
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
