//! Advice on a screen with guesses. It is sought against the deadliest likely reading, and then tried in the others.

use farlook_engine::scenario::Draft;
use farlook_sim::{doubt::Reading, report::Report};
use farlook_text::odds::premise;

/// Besides the screen as it was guessed. The deadliest are taken.
const MOST_CHECKED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Footing {
    /// The fight that advice is sought for, and its chance of death.
    pub draft: Draft,
    pub risk: f64,
    /// What that takes for granted, unless the guesses make no odds.
    pub premise: Option<String>,
    pub others: Vec<Draft>,
}

impl Footing {
    /// `risk` is the verdict's own figure.
    pub fn of(draft: &Draft, report: &Report, risk: f64) -> Self {
        let mut footing = Self { draft: draft.clone(), risk, premise: None, others: Vec::new() };
        let Some((doubt, spread)) = report.doubt.as_ref().zip(report.spread()) else { return footing };
        if doubt.is_of_start {
            // The moves were rolled against the monsters as they were guessed.
            return Self { premise: Some("the guesses are right".into()), ..footing };
        }
        let readings = Reading::all(draft);
        let others = doubt.risks().into_iter().filter(|it| Some(*it) != spread.worse).take(MOST_CHECKED);
        footing.others = others.map(|it| readings[it.reading].of(draft)).collect();
        if let Some(worse) = spread.worse {
            let reading = &readings[worse.reading];
            footing.others.push(std::mem::replace(&mut footing.draft, reading.of(draft)));
            (footing.risk, footing.premise) = (worse.death, Some(premise(draft, reading)));
        }
        footing
    }
}
