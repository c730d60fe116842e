//! Asking for one batch after another, and dropping the answers to questions no longer asked.

use std::{sync::Arc, time::Duration};

use farlook_engine::scenario::{Draft, Scenario};
use farlook_sim::{Reply, Request, Trust, odds::FightOdds, report::Report};
use farlook_text::odds::{Sentence, full_verdict};
use leptos::prelude::*;

use super::early;
use crate::{
    pages::arena::{
        playback::Playback,
        setup::{Setup, unequal},
    },
    workers::{self, Progress, Ticket},
};

/// The fight that the odds are of, with its record of play.
#[derive(Clone, Debug, PartialEq)]
pub struct OddsQuery {
    pub draft: Arc<Draft>,
    pub seed: u32,
}

/// A figure that changes more often cannot be read, and each change holds up a key.
const SHOWING_PAUSE_MS: f64 = 300.0;
const CHARTING_PAUSE_MS: f64 = 1000.0;
/// Work that goes on for longer than this can be stopped.
const LONG_WORK: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub struct LiveOdds {
    pub scenario: Memo<Arc<Scenario>>,
    pub trust: Memo<Trust>,
    /// For the scenario and seed as they are now, or None.
    pub report: Memo<Option<Arc<Report>>>,
    /// The same, but keeping up less often, as the charts are slow to draw.
    pub charted: Memo<Option<Arc<Report>>>,
    /// None while the link has a mistake.
    pub question: Memo<Option<OddsQuery>>,
    answer: RwSignal<Option<(OddsQuery, Arc<Report>)>>,
    /// For the batch that is out, or the last one.
    ticket: StoredValue<Option<Ticket>, LocalStorage>,
    last_shown: StoredValue<f64>,
    is_waiting: RwSignal<bool>,
    pub(super) has_failed: RwSignal<bool>,
    /// Some batch has come back, so the wait is no longer for the download.
    has_engine: RwSignal<bool>,
    is_stopped: RwSignal<bool>,
}

impl LiveOdds {
    pub fn watch(setup: Setup, playback: Playback) -> Self {
        let seed = playback.seed;
        let question = Memo::new(move |_| {
            let draft = setup.played_draft.get();
            (!setup.is_misread()).then(|| OddsQuery { draft, seed: seed.get() })
        });
        let answer = RwSignal::new(None::<(OddsQuery, Arc<Report>)>);
        let report = unequal(move || {
            let (asked, report) = answer.get()?;
            (Some(asked) == question.get()).then_some(report)
        });
        let odds = Self {
            scenario: setup.played,
            trust: Memo::new(move |_| Trust::of(&setup.played.get())),
            report,
            charted: at_intervals(report),
            question,
            answer,
            ticket: StoredValue::new_local(None),
            last_shown: StoredValue::new(0.0),
            is_waiting: RwSignal::new(true),
            has_failed: RwSignal::new(false),
            has_engine: RwSignal::new(false),
            is_stopped: RwSignal::new(false),
        };
        Effect::new(move || {
            question.get();
            odds.is_stopped.set(false);
        });
        // The task that builds the arena is long enough without the first request.
        set_timeout(move || _ = odds.is_waiting.try_set(false), Duration::ZERO);
        Effect::new(move || odds.ask_unless_settled());
        let unanswered = Signal::derive(move || {
            let is_awaited =
                !(odds.has_engine.get() || odds.has_failed.get() || odds.is_stopped.get() || odds.is_final());
            question.get().filter(|_| is_awaited)
        });
        early::work_meanwhile(unanswered, Callback::new(move |(asked, report)| odds.show(asked, report)));
        odds
    }

    /// It shows only once the work has gone on for long.
    pub(super) fn stop_button(self) -> AnyView {
        let is_long = RwSignal::new(false);
        let is_working = Memo::new(move |_| self.has_engine.get() && !self.is_final());
        Effect::new(move || {
            is_long.set(false);
            if self.question.get().is_some()
                && is_working.get()
                && let Ok(timer) = set_timeout_with_handle(move || is_long.set(true), LONG_WORK)
            {
                on_cleanup(move || timer.clear());
            }
        });
        let words = move |going, stopped| move || if self.is_stopped.get() { stopped } else { going };
        view! {
            <span class="stopping" role="group" aria-label="Working out the odds" hidden=move || !is_long.get()>
                <span>{words("These fights take long to play.", "The odds have been stopped short.")}</span>
                <button on:click=move |_| self.is_stopped.update(|it| *it = !*it)>{words("Stop", "Go on")}</button>
            </span>
        }
        .into_any()
    }

    /// None until there is something to say.
    pub fn sentences(self) -> Option<Vec<Sentence>> {
        let (question, report) = (self.question.get()?, self.report.get()?);
        full_verdict(&question.draft, &self.scenario.get(), &report)
    }

    pub(super) fn read<T>(self, read: impl FnOnce(&FightOdds) -> T) -> Option<T> {
        self.report.get().filter(|it| !it.is_in_doubt()).map(|report| read(&report.fights))
    }

    pub fn has_no_figure(self) -> bool {
        self.trust.get() == Trust::Nothing
    }

    pub fn has_hero(self) -> bool {
        self.scenario.read().has_hero()
    }

    pub fn is_final(self) -> bool {
        self.report.read().as_ref().is_some_and(|report| report.is_final())
    }

    /// One batch at a time, so that a burst of changes leaves no queue behind it.
    fn ask_unless_settled(self) {
        let is_held = || self.is_waiting.get() || self.has_failed.get() || self.is_stopped.get();
        let Some(question) = self.question.get().filter(|_| !is_held() && !self.is_final()) else {
            return;
        };
        self.is_waiting.set(true);
        let request = Request::Report { draft: Draft::clone(&question.draft), seed: question.seed };
        let receive = move |progress| self.receive(question.clone(), progress);
        self.ticket.set_value(Some(workers::send(request, Box::new(receive))));
    }

    fn receive(self, asked: OddsQuery, progress: Progress) {
        self.is_waiting.set(false);
        let Progress::Last(Reply::Report(report)) = progress else {
            return self.has_failed.set(true);
        };
        if !self.has_engine.get_untracked() {
            self.has_engine.set(true);
        }
        self.show(asked, *report);
    }

    fn show(self, asked: OddsQuery, report: Report) {
        // The worker starts afresh when it takes over from the page, and must catch up first.
        let shown = self.report.get_untracked().map_or(0, |shown| shown.fights.trials());
        // A batch may also end before its first fight does.
        let is_news = report.fights.trials() >= shown.max(1) && !untrack(|| self.is_final());
        let now = js_sys::Date::now();
        let stage = |it: &Report| (it.is_settled(), it.is_final());
        let is_due = now >= self.last_shown.get_value() + SHOWING_PAUSE_MS
            || self.report.get_untracked().is_none_or(|shown| stage(&shown) != stage(&report));
        if is_news && is_due && self.question.get_untracked().as_ref() == Some(&asked) {
            self.last_shown.set_value(now);
            self.answer.set(Some((asked, Arc::new(report))));
        }
    }
}

/// The final report, and before it one now and then.
fn at_intervals(report: Memo<Option<Arc<Report>>>) -> Memo<Option<Arc<Report>>> {
    let last_change = StoredValue::new(js_sys::Date::now());
    let latest = move |shown: Option<&Option<Arc<Report>>>| {
        let (report, now) = (report.get(), js_sys::Date::now());
        if report.is_none() {
            last_change.set_value(now);
        }
        let is_early = report.as_ref().is_some_and(|it| !it.is_final());
        if is_early && now < last_change.get_value() + CHARTING_PAUSE_MS {
            return shown.cloned().flatten();
        }
        last_change.set_value(now);
        report
    };
    Memo::new(latest)
}
