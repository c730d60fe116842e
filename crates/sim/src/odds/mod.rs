//! What many trials of a scenario add up to. Counts are whole numbers, so batches merge exactly, in any order.

mod actions;
mod exchange;
mod fights;
mod histogram;
mod json;
mod worst_turn;

use std::ops::{Range, RangeInclusive};

use farlook_engine::scenario::Scenario;

pub use self::{
    actions::{ActionOdds, Effects},
    exchange::{Blows, Exchange},
    fights::{Endings, FightOdds, Standing},
    histogram::Histogram,
    json::start_json,
    worst_turn::{WorstTurn, WorstTurnSearch},
};
use crate::measure::is_one_action;

/// With this share of stand-offs, a chance of death understates the danger.
pub(crate) const MANY_STANDOFFS: f64 = 0.1;
/// How many trials may be asked for.
pub const TRIALS: RangeInclusive<u32> = 1..=10_000_000;

/// The counts of whole fights or of single actions, whichever the scenario measures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Odds {
    Fights(Box<FightOdds>),
    Actions(Box<ActionOdds>),
}

impl Odds {
    /// Plays the trials of `seed` with these indices.
    pub fn sample(scenario: &Scenario, seed: u32, indices: Range<u32>) -> Self {
        if is_one_action(scenario.measure) {
            Self::Actions(Box::new(ActionOdds::sample(scenario, seed, indices)))
        } else {
            Self::Fights(Box::new(FightOdds::sample(scenario, seed, indices)))
        }
    }

    /// `other` must be of the same scenario.
    pub fn merge(&mut self, other: &Self) {
        match (self, other) {
            (Self::Fights(odds), Self::Fights(more)) => odds.merge(more),
            (Self::Actions(odds), Self::Actions(more)) => odds.merge(more),
            _ => unreachable!("one scenario has one measure"),
        }
    }
}
