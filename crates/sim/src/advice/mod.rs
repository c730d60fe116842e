//! "What would save me?": single changes, tried with the same dice as the fight as it stands.

mod bars;
mod changes;
mod dressing;
mod emergencies;
mod next_time;
mod now;
mod suggestion;
mod ways_out;

use farlook_engine::{
    scenario::{Blessing, Draft, Item, Scenario},
    slices::pause,
};

pub(crate) use self::next_time::PROPERTIES;
pub use self::suggestion::{Cure, Deed, Doubt, Landmark, Premise, Proviso, Suggestion, Timing, Until, When};
pub(crate) use self::{
    bars::Bar,
    dressing::may_hinder,
    emergencies::THREATS,
    now::{is_for_foes, is_for_oneself, is_harmful_to_throw},
};
use self::{
    changes::Changes,
    suggestion::{SuggestionSubject, Urgency, plain},
};
use crate::{
    Trust,
    block::FIGHTS_IN_BLOCK,
    message::{Reply, Request},
    sample::{ALL_BLOCKS, FIRST_BLOCKS, Metric, Sample},
    workload::Workload,
};

/// In the order of `When`.
const MOST_SUGGESTIONS: [usize; 3] = [4, 3, 6];
/// The first stage plays until it has met about this many deaths, for with fewer no change could show.
const DEATHS_TO_JUDGE_BY: f64 = 50.0;
/// Where deaths are rare, the first stage is long, and a few blocks first show which changes only stall.
const PROBING_BLOCKS: u32 = 8;
/// A change that turns more of the fights than this into stand-offs can spare few deaths, and is the slowest to play.
const MOST_STALLED: f64 = 0.8;
/// A change that spares a smaller share of the deaths is not worth a line.
const LEAST_CUT: f64 = 0.03;
/// Being robbed, rusted or drained ranks as this share of a death.
const WORTH_OF_HARM: f64 = 0.02;
/// A prayer cannot be had again for long, so it ranks as if it killed this much more often.
const WORTH_OF_A_PRAYER: f64 = 0.05;

/// The search for what would help. Every change gets a first sample of fights, and the best get the full number.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub as_it_stands: Sample,
    tried: Vec<Suggestion>,
    /// Those that the first stage chose for the full number of fights.
    finalists: Option<Vec<usize>>,
    first_blocks: u32,
    /// Those that are played no further. None while that is being found out.
    stallers: Option<Vec<usize>>,
    /// What the hero carries that might help, but cannot be played out.
    pub untried: Vec<Item>,
    /// Something deadly is not modelled, so each chance of death may be higher.
    pub is_bound: bool,
}

impl Advice {
    /// Lists the changes to try, with pauses. `draft` gives `scenario`, which kills with the chance `risk`.
    pub async fn prepare(draft: &Draft, scenario: &Scenario, seed: u32, risk: f64) -> Self {
        let mut changes = Changes::to(draft, scenario, seed).await;
        if !(scenario.has_own_dice() && changes.position.outcome().is_some()) {
            for list in [emergencies::list, now::list, dressing::list, ways_out::list, next_time::list] {
                pause().await;
                list(&mut changes);
            }
        }
        let untried =
            changes.position.unsimulated().map(|it| plain(Item { blessing: Blessing::Uncursed, ..it }));
        let first_blocks =
            ((DEATHS_TO_JUDGE_BY / risk) as u32 / FIGHTS_IN_BLOCK).clamp(FIRST_BLOCKS, ALL_BLOCKS);
        Self {
            as_it_stands: Sample::new(draft.clone(), seed),
            untried: untried.collect(),
            is_bound: Trust::of(scenario) == Trust::Bound,
            tried: changes.listed,
            finalists: None,
            first_blocks,
            stallers: (first_blocks == FIRST_BLOCKS).then(Vec::new),
        }
    }

    /// Every change of that kind, whether it helps or not.
    pub fn tried(&self, when: When) -> impl Iterator<Item = &Suggestion> {
        self.tried.iter().filter(move |it| it.when() == when)
    }

    /// Whether every figure is final.
    pub fn is_settled(&self) -> bool {
        self.in_play().all(|(_, sample)| sample.blocks() == ALL_BLOCKS)
    }

    /// Those that help beyond the noise, the safest first.
    pub fn best(&self, when: When) -> Vec<&Suggestion> {
        let finalists = self.finalists.iter().flatten().copied();
        self.helpful(finalists, when).into_iter().map(|index| &self.tried[index]).collect()
    }

    /// The chance of death if each stand-off, in which the danger is still there, went on as the fight does now.
    pub fn risk_with_standoffs(&self, sample: &Sample) -> f64 {
        let ended = 1.0 - self.as_it_stands.mean(Metric::Standoffs);
        let risk = if ended > 0.0 { self.as_it_stands.mean(Metric::Deaths) / ended } else { 1.0 };
        sample.mean(Metric::Deaths) + sample.mean(Metric::Standoffs) * risk.min(1.0)
    }

    /// What suggestions are ranked by.
    fn cost(&self, sample: &Sample) -> f64 {
        self.risk_with_standoffs(sample) + WORTH_OF_HARM * sample.mean(Metric::Harms)
    }

    fn price(&self, suggestion: &Suggestion) -> f64 {
        self.cost(&suggestion.sample)
            + if suggestion.subject == SuggestionSubject::Prayer { WORTH_OF_A_PRAYER } else { 0.0 }
    }

    /// A prayer or a way out that may or may not work here, and would more than halve this chance of death.
    pub fn better_if(&self, death: f64) -> Option<&Suggestion> {
        let is_at_hand =
            |it: &Suggestion| !matches!(it.premise, Some(Premise::CorridorIsNear | Premise::StairsAreNear));
        self.best(When::IfThere).into_iter().find(|it| is_at_hand(it) && 2.0 * self.price(it) < death)
    }

    fn helpful(&self, among: impl Iterator<Item = usize>, when: When) -> Vec<usize> {
        let worth_it = self.cost(&self.as_it_stands) * (1.0 - LEAST_CUT);
        let helps = |it: &Suggestion| {
            let spares = |figure| it.sample.is_below(&self.as_it_stands, figure);
            it.urgency == Urgency::Cure
                || ((spares(Metric::Deaths) || spares(Metric::Harms)) && self.cost(&it.sample) <= worth_it)
        };
        let mut ranked: Vec<_> =
            among.filter(|index| self.tried[*index].when() == when && helps(&self.tried[*index])).collect();
        let figures = |index: &usize| {
            let it = &self.tried[*index];
            // A hero can always pray, but not always find stairs or a corridor.
            let is_far_fetched = when == When::IfThere && it.subject != SuggestionSubject::Prayer;
            (
                it.urgency as u8,
                is_far_fetched,
                self.price(it),
                -it.sample.mean(Metric::Wins),
                it.sample.mean(Metric::HpLost),
            )
        };
        ranked.sort_by(|a, b| figures(a).partial_cmp(&figures(b)).expect("means are numbers"));
        let mut best: Vec<usize> = Vec::new();
        for index in ranked {
            if best.len() < MOST_SUGGESTIONS[when as usize]
                && best.iter().all(|it| self.tried[*it].subject != self.tried[index].subject)
            {
                best.push(index);
            }
        }
        best
    }

    fn in_play(&self) -> impl Iterator<Item = (usize, &Sample)> {
        let tried = self.tried.iter().map(|it| &it.sample).enumerate();
        let kept = tried.filter(|(index, it)| {
            !it.is_invalid()
                && !self.stallers.iter().flatten().any(|it| it == index)
                && self.finalists.as_ref().is_none_or(|all| all.contains(index))
        });
        [(self.tried.len(), &self.as_it_stands)].into_iter().chain(kept)
    }

    fn find_stallers(&self) -> Vec<usize> {
        let stalls = |it: &Suggestion| {
            it.urgency != Urgency::Cure
                && it.sample.mean(Metric::Standoffs) - self.as_it_stands.mean(Metric::Standoffs)
                    > MOST_STALLED
        };
        (0..self.tried.len()).filter(|index| stalls(&self.tried[*index])).collect()
    }

    fn goal(&self) -> u32 {
        if self.finalists.is_some() { ALL_BLOCKS } else { self.first_blocks }
    }
}

impl Workload for Advice {
    fn requests(&self) -> Vec<(usize, Request)> {
        let goal = if self.stallers.is_some() { self.goal() } else { PROBING_BLOCKS };
        self.in_play().filter_map(|(tag, sample)| Some((tag, sample.request(goal)?))).collect()
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        self.tried.get_mut(tag).map_or(&mut self.as_it_stands, |it| &mut it.sample).receive(reply);
        if self.stallers.is_none() && self.in_play().all(|(_, sample)| sample.blocks() >= PROBING_BLOCKS) {
            self.stallers = Some(self.find_stallers());
        }
        if self.finalists.is_none() && self.in_play().all(|(_, sample)| sample.blocks() >= self.first_blocks)
        {
            let lists = [When::Now, When::IfThere, When::NextTime]
                .map(|when| self.helpful(self.in_play().skip(1).map(|it| it.0), when));
            self.finalists = Some(lists.concat());
        }
    }

    fn progress(&self) -> f64 {
        let done: u32 = self.in_play().map(|(_, sample)| sample.blocks()).sum();
        let of_stage = f64::from(done) / f64::from(self.goal() * self.in_play().count() as u32);
        f64::from(u8::from(self.finalists.is_some())).midpoint(of_stage)
    }
}
