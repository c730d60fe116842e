//! "Best plan": the search, and the card with what it finds.

use farlook_engine::slices::Sliced;
use farlook_link::Address;
use farlook_sim::{
    cross_check::CrossCheck,
    sample::Metric,
    search::{Effort, Line, MOST_OFFERED, Search},
};
use farlook_text::{
    numbers::count,
    plan::{self, Key},
};
use leptos::prelude::*;

use super::{
    applying::Applier,
    doubts::{Footing, Question},
    row::{Reservations, Row},
};
use crate::{
    pages::arena::{page::Arena, page_work::worked_out, stage::Advised},
    workers,
    workload::Run,
};

/// One plan, as it is shown.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub row: Row,
    pub death: f64,
    pub lines: Vec<String>,
    keys: Vec<Key>,
    small_print: String,
}

#[derive(Clone, Copy)]
pub struct Planner {
    arena: Arena,
    applier: Applier,
    /// With the link that it was asked of. It stays while one of its plans is watched, so that the others can be.
    question: Memo<Option<(Address, Question)>>,
    pub search: Run<Search>,
    check: Run<CrossCheck>,
    pub offers: Memo<Vec<Offer>>,
}

impl Planner {
    pub fn new(arena: Arena, applier: Applier, asked: Memo<Option<Question>>) -> Self {
        let Arena { setup, playback, stage, .. } = arena;
        let question = Memo::new(move |last: Option<&Option<(Address, Question)>>| {
            let (address, seed) = (setup.played_address.get(), playback.seed.get::<u32>());
            let holds = |it: &(Address, Question)| {
                it.1.seed == seed && (it.0 == address || applier.watched().is_some())
            };
            // The verdict on a played position knows how the monsters were rolled, so it may be safe by luck.
            let is_needed = |it: &Question| it.footing.risk > 0.0 || setup.played.read().has_own_dice();
            let new = asked.get().filter(is_needed);
            last.cloned().flatten().filter(holds).or(new.map(|it| (address.clone(), it)))
        });
        let prepare = move || {
            let Question { footing: Footing { draft, .. }, seed } = question.get()?.1;
            let scenario = draft.check().ok()?;
            Some(Sliced::new(async move { Search::prepare(&draft, &scenario, seed, Effort::Full).await }))
        };
        let prepared = worked_out(prepare, false.into());
        let search = Run::new(move || Some(Search::clone(&*prepared.get()?).shared_among(workers::count())));
        // With two cores, the replay would stutter.
        Effect::new(move || search.hold(playback.is_playing.get()));
        let settled =
            Memo::new(move |_| search.with(|it| it.is_settled().then(|| it.lines().to_vec())).flatten());
        let check = Run::new(move || {
            let (lines, others) = (settled.get()?, question.get()?.1.footing.others);
            let edits: Vec<_> = lines.iter().map(|it| it.edits()).collect();
            Some(CrossCheck::new(
                edits.iter().zip(&lines).map(|(edits, it)| (&edits[..], &it.sample)),
                &others,
            ))
        });
        let offers = Memo::new(move |_| {
            let Some((_, Question { footing, .. })) = question.get() else { return Vec::new() };
            search.with(|it| offers(it, &footing, check)).unwrap_or_default()
        });
        let advised = Memo::new(move |_| {
            question.get().filter(|it| it.0 == setup.played_address.get())?;
            search.with(advised).flatten()
        });
        Effect::new(move || stage.advised.set(advised.get()));
        on_cleanup(move || _ = stage.advised.try_set(None));
        Self { arena, applier, question, search, check, offers }
    }

    pub fn is_asked(self) -> bool {
        self.question.read().is_some()
    }

    /// Also before it has begun.
    pub fn is_busy(self) -> bool {
        self.is_asked()
            && (self.search.with(|_| self.search.is_running()) != Some(false) || self.check.is_running())
    }

    /// Whether the plans may still change.
    pub fn is_provisional(self) -> bool {
        self.search.with(Search::is_settled) != Some(true) || self.check.is_running()
    }

    pub fn watch(self, place: usize) -> Callback<Row> {
        Callback::new(move |row| {
            self.applier.watch(&row, place);
            self.arena.stage.play_on();
        })
    }

    /// What the figures take for granted.
    pub fn premise(self) -> Option<String> {
        self.question.get()?.1.footing.premise
    }

    /// `is_hidden` while there is nothing to ask.
    pub fn card(self, is_hidden: Memo<bool>) -> AnyView {
        let standing = move || {
            let tried = self.search.with(|it| count(it.plans_tried() as u64, "plan"));
            let words = match (tried, self.search.with(Search::is_settled)) {
                (Some(_), Some(true)) if self.offers.read().is_empty() => "There is no plan to give.".into(),
                (Some(tried), Some(true)) => format!("The best of {tried}. Tap one to watch it."),
                (Some(_), _) if !self.search.is_running() => {
                    "The search was stopped. This is the best so far.".into()
                }
                _ => "Looking for a plan…".into(),
            };
            view! { <span class="muted">{words}</span> }.into_any()
        };
        let notes = Memo::new(move |_| {
            let premise = self.premise().map(|it| format!(" The figures hold if {it}."));
            let is_played = self.arena.setup.played.read().has_own_dice();
            let secrets = is_played.then_some(
                " No plan knows the monsters' rolled hit points, or kit that they have not shown.",
            );
            let how =
                self.search.with(|it| plan::how_to_follow(it.lines(), it.position())).unwrap_or_default();
            format!("{how}{}{}", premise.unwrap_or_default(), secrets.unwrap_or_default())
        });
        let is_busy = Memo::new(move |_| !is_hidden.get() && (!self.is_asked() || self.is_busy()));
        view! {
            <section class="card plans" aria-busy=move || is_busy.get().to_string() hidden=is_hidden>
                <h2>"Best plan"</h2>
                <p class="company" role="status" aria-label="Search">{move || self.applier.undoing(true).unwrap_or_else(standing)}</p>
                {self.search.progress_bar("Plans tried")}
                <ol aria-label="Plans">{(0..MOST_OFFERED).map(|place| self.slot(place)).collect_view()}</ol>
                <p class="muted notes">{notes}</p>
            </section>
        }
        .into_any()
    }

    /// It keeps its room, so that nothing moves as the plans come.
    fn slot(self, place: usize) -> AnyView {
        let held = Memo::new(move |_| {
            let offers = self.offers.get();
            (offers.get(place).cloned(), place > 0 && offers.len() == place && !self.is_provisional())
        });
        let content = move || match held.get() {
            (Some(offer), _) => self.button(offer, place),
            (None, is_first_gap) => is_first_gap
                .then_some(view! { <p class="muted">"No other plan really differs."</p> })
                .into_any(),
        };
        view! { <li>{content}</li> }.into_any()
    }

    fn button(self, Offer { row, lines, keys, small_print, .. }: Offer, place: usize) -> AnyView {
        let (on_tap, Row { label, risk, small_print: endings, .. }) = (self.watch(place), row.clone());
        let key = |key| match key {
            Key::Typed(keys) => view! { " "<kbd>{keys}</kbd> }.into_any(),
            Key::Way(letter, digit) => view! { " "<kbd>{letter}</kbd>" or "<kbd>{digit}</kbd> }.into_any(),
            Key::Choice(name) => view! { " "<i>{format!("({name})")}</i> }.into_any(),
        };
        view! {
            <button class="plan" aria-current=move || (self.applier.watched() == Some(place)).then_some("true")
                on:click=move |_| on_tap.run(row.clone())>
                <b>{label}</b>
                <span class="risk"><small>{move || if self.is_provisional() { "so far " } else { "die " }}</small>{risk}</span>
                <small class="first-keys">"Keys:"{keys.into_iter().map(key).collect_view()}</small>
                {lines.into_iter().map(|line| view! { <span class="line">{line}" "</span> }).collect_view()}
                <small>{endings}{small_print}</small>
            </button>
        }
        .into_any()
    }
}

fn offers(search: &Search, footing: &Footing, check: Run<CrossCheck>) -> Vec<Offer> {
    let position = search.position();
    let offer = |line: &Line| {
        let reservations = Reservations {
            with_standoffs: line.death() + line.sample.mean(Metric::Standoffs) * footing.risk_to_the_end,
            otherwise: check.with(|it| it.worst(&line.edits())).flatten().unwrap_or(0.0),
            is_bound: search.is_bound,
        };
        Offer {
            row: Row::of_plan(line, position, &reservations),
            death: line.death(),
            lines: plan::lines(&line.plan, position),
            keys: line.first.map(|it| plan::keys(it, position)).unwrap_or_default(),
            small_print: plan::small_print(line),
        }
    };
    search.lines().iter().map(offer).collect()
}

fn advised(search: &Search) -> Option<Advised> {
    search.lines().first().map(|line| Advised {
        first: line.first,
        death: line.death(),
        standoff: line.sample.mean(Metric::Standoffs),
        follow_up: line.follow_up(),
        words: plan::lines(&line.plan, search.position()),
        is_settled: search.is_settled(),
    })
}
