//! A plan that the search offers, with its figures.

use farlook_engine::{
    fight::Fight,
    scenario::{Command, Condition, Cue, Draft, Edit, Item},
};

use super::{Plan, trial::Score};
use crate::{
    advice::{Bar, Landmark},
    sample::{Metric, Sample},
};

/// One of the search's answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub plan: Plan,
    /// The command to give now. None if the fight is over.
    pub first: Option<Command>,
    /// Fights whose dice played no part in choosing it.
    pub sample: Sample,
    /// Each item as it is now, with the charges or the number of it that a fight uses up on average. For a wand whose
    /// charges are not known, that is the share of the fights that use it.
    pub uses: Vec<(Item, f64)>,
    /// The share of the fights in which the hero prays.
    pub prays: f64,
    /// A place at this depth where its way out would fail.
    pub fails_at: Option<Landmark>,
    /// They write out what the old plan implied, so that the pack and the past stay as they were.
    groundwork: Vec<Edit>,
}

impl Line {
    pub(super) fn new(plan: &Plan, score: &Score, subject: &Subject) -> Self {
        let Subject { draft, groundwork, position, seed } = subject;
        let used =
            |(letter, sum): (&char, &u32)| Some((position.pack().lettered(*letter)?.1, score.mean(*sum)));
        let opening = plan.opening.iter().copied().map(Edit::Play);
        let played = draft.edited(plan.follow_up().into_iter().chain(opening));
        Self {
            plan: plan.clone(),
            first: subject.first_command(plan),
            sample: Sample::new(played, *seed).weighing(plan.opening.len()),
            uses: score.spent.iter().filter_map(used).collect(),
            prays: score.mean(score.prayers),
            fails_at: plan
                .rules
                .iter()
                .filter(|it| it.cue != Some(Cue::Is(Condition::Engulfed)))
                .find_map(|it| Bar::to(it.order)?.landmark(draft)),
            groundwork: groundwork.clone(),
        }
    }

    pub fn death(&self) -> f64 {
        self.sample.mean(Metric::Deaths)
    }

    /// These turn the fight as it stands into the one that is sampled.
    pub fn edits(&self) -> Vec<Edit> {
        self.follow_up().into_iter().chain(self.plan.opening.iter().copied().map(Edit::Play)).collect()
    }

    /// The same without the opening, to go on with after any command.
    pub fn follow_up(&self) -> Vec<Edit> {
        self.groundwork.iter().cloned().chain(self.plan.follow_up()).collect()
    }
}

/// The position that plans are sought for.
#[derive(Clone, Debug)]
pub(super) struct Subject {
    /// With the groundwork done, and plain melee for its plan.
    pub draft: Draft,
    pub groundwork: Vec<Edit>,
    pub position: Fight,
    pub seed: u32,
}

impl Subject {
    pub fn first_command(&self, plan: &Plan) -> Option<Command> {
        let by_rules = || self.position.next_command_under(&plan.rules, plan.tactic);
        self.position.outcome().is_none().then(|| plan.opening.first().copied().unwrap_or_else(by_rules))
    }
}
