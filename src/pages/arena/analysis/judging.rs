//! Having the workers judge one played move after another.

use std::sync::Arc;

use farlook_engine::{
    scenario::{Draft, Play},
    slices::Sliced,
};
use farlook_sim::{
    Workload,
    moves::{Hint, Judgement, Ruling},
};
use farlook_text::{moves, plan};
use leptos::prelude::*;

use crate::{
    pages::arena::{page_work::worked_out, stage::Advised},
    workload::Run,
};

/// The entry of the draft's commands that is to be judged.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub draft: Arc<Draft>,
    pub place: usize,
    pub seed: u32,
    /// The best line there and after the move, as far as they are known.
    pub known: Option<Advised>,
    pub later: Option<Hint>,
}

#[derive(Clone, PartialEq)]
pub struct Judged {
    pub ruling: Ruling,
    pub turn: u32,
    pub played: String,
    /// The name of the ruling's better move, and the plan that goes with it.
    pub better: String,
    pub plan: Vec<String>,
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy)]
pub struct Judging {
    run: Run<Judgement>,
    /// The place that was asked about, once that is done, and what was found unless the game refused the move.
    pub answer: Memo<Option<(usize, Option<Judged>)>>,
}

impl Judging {
    pub fn new(question: Memo<Option<Question>>, is_stopped: Signal<bool>) -> Self {
        let prepare = move || {
            let asked = question.get()?;
            Some(Sliced::new(async move {
                let (known, later) = (asked.known.as_ref().map(Advised::hint), asked.later.clone());
                let judgement = Judgement::prepare(&asked.draft, asked.place, asked.seed, known, later).await;
                (asked, judgement)
            }))
        };
        let prepared = worked_out(prepare, is_stopped);
        let running = StoredValue::new(None);
        let run = Run::new(move || {
            let (asked, judgement) = prepared.get().as_deref().cloned().unzip();
            running.set_value(asked);
            judgement.flatten()
        });
        Effect::new(move || run.hold(is_stopped.get()));
        let answer = Memo::new(move |_| {
            let asked = question.get()?;
            // The run is a moment behind the question.
            let is_current = || running.read_value().as_ref() == Some(&asked);
            let judged = run.with(|it| (it.is_settled() && is_current()).then(|| Judged::of(it, &asked)));
            judged.unwrap_or_else(|| is_current().then_some(None)).map(|it| (asked.place, it))
        });
        Self { run, answer }
    }

    /// Of the move in hand.
    pub fn progress(self) -> f64 {
        self.run.with(|it| if it.is_settled() { 0.0 } else { it.progress() }).unwrap_or(0.0)
    }

    /// Says so if the workers have failed, with a way to try again.
    pub fn failure(self) -> AnyView {
        let has_failed =
            Memo::new(move |_| !self.run.is_running() && self.run.with(Judgement::is_settled) == Some(false));
        (move || has_failed.get().then(|| self.run.progress_bar("Fights played"))).into_any()
    }
}

impl Judged {
    fn of(judgement: &Judgement, asked: &Question) -> Option<Self> {
        let (ruling, fight) = (judgement.ruling()?, judgement.fight());
        let searched = judgement.line().map(|line| plan::lines(&line.plan, fight));
        Some(Self {
            ruling,
            turn: fight.turn(),
            played: moves::name(fight, judgement.played),
            better: ruling.better.map(|(best, _)| moves::name(fight, best)).unwrap_or_default(),
            plan: searched.or(asked.known.as_ref().map(|it| it.words.clone())).unwrap_or_default(),
            hint: judgement.hint().cloned(),
        })
    }
}

/// The places of the moves that the user has chosen.
pub fn own_moves(record: &[Play]) -> impl DoubleEndedIterator<Item = usize> {
    (0..record.len()).filter(|place| matches!(record[*place], Play::Do(command) if command.takes_time()))
}
