//! Advice on a screen with guesses. It is sought against the deadliest likely candidate, and then tried in the others.

use farlook_engine::scenario::Draft;
use farlook_sim::{doubt::differ_much, report::Report};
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
        }
        footing
    }
}
