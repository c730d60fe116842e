//! Advice on a screen with guesses. It is sought against the deadliest likely candidate, and then tried in the others.

use farlook_engine::scenario::Draft;
use farlook_sim::{doubt::differ_much, report::Report, statistics::share};
use farlook_text::odds::premise;
use leptos::prelude::*;

use crate::{browser, pages::arena::odds::LiveOdds};

/// Besides the screen as it was guessed. The deadliest are taken.
const MOST_CHECKED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub footing: Footing,
    pub seed: u32,
}

impl Question {
    /// None until the verdict, which has the workers first, is settled.
    pub fn after_verdict(odds: LiveOdds) -> Memo<Option<Self>> {
        let question = Memo::new(move |_| {
            let report = odds.report.get().filter(|it| it.has_all_fights() && odds.has_hero())?;
            let asked =
                odds.question.get().filter(|_| report.doubt.as_ref().is_none_or(|it| it.is_settled))?;
            Some(Self { footing: Footing::of(&asked.draft, &report), seed: asked.seed })
        });
        // Listing the moves in the task that draws the verdict would make that a long one.
        let painted = RwSignal::new(None);
        Effect::new(move || {
            let asked = question.get();
            browser::after_paint(move || _ = painted.try_set(asked));
        });
        Memo::new(move |_| question.get().filter(|it| painted.read().as_ref() == Some(it)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Footing {
    /// The fight that advice is sought for, and its chance of death.
    pub draft: Draft,
    pub risk: f64,
    /// The same among the fights that are no stand-offs.
    pub risk_to_the_end: f64,
    /// What that takes for granted, unless the guesses make no odds.
    pub premise: Option<String>,
    pub others: Vec<Draft>,
}

impl Footing {
    fn of(draft: &Draft, report: &Report) -> Self {
        let fights = &report.fights;
        let (risk, ended) = (share(fights.deaths(), fights.trials()), fights.trials() - fights.standoffs());
        let risk_to_the_end = if ended > 0 { share(fights.deaths(), ended) } else { 1.0 };
        let mut footing =
            Self { draft: draft.clone(), risk, risk_to_the_end, premise: None, others: Vec::new() };
        let Some((doubt, spread)) = report.doubt.as_ref().zip(report.spread()) else { return footing };
        if doubt.is_of_start {
            // The moves were rolled against the monsters as they were guessed.
            return Self { premise: Some("the guesses are right".into()), ..footing };
        }
        let risks = doubt.risks();
        // One wrong guess is far likelier than several, and against all of them nothing may help.
        let single = risks.iter().copied().find(|it| !it.is_combined);
        let single = single.filter(|it| differ_much(spread.as_guessed, it.death()));
        let worse = spread.worse.as_ref().map(|end| single.unwrap_or(end));
        let others = risks.into_iter().filter(|it| Some(*it) != worse).take(MOST_CHECKED);
        footing.others = others.map(|it| it.reading.of(draft)).collect();
        if let Some(worse) = worse {
            footing.others.push(std::mem::replace(&mut footing.draft, worse.reading.of(draft)));
            (footing.risk, footing.premise) = (worse.death(), Some(premise(draft, &worse.reading)));
            footing.risk_to_the_end = risk_to_the_end.max(footing.risk);
        }
        footing
    }
}
