//! What many trials of a scenario add up to. Counts are whole numbers, so batches merge exactly, in any order.

mod actions;
mod exchange;
mod exchange_worst;
mod fights;
mod harm;
mod histogram;
mod report;

use std::ops::{Range, RangeInclusive};

pub use self::{
    actions::{ActionOdds, Toll},
    exchange::{Blows, Exchange},
    exchange_worst::{WorstTurn, WorstTurnSearch},
    fights::{Endings, FightOdds},
    harm::Harm,
    histogram::Histogram,
    report::start_json,
};
use crate::scenario::{Measure, Scenario};

pub const TRIALS: RangeInclusive<u32> = 1..=10_000_000;

/// Whichever the scenario measures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Odds {
    Fights(Box<FightOdds>),
    Actions(Box<ActionOdds>),
}

impl Odds {
    /// Plays the trials of `seed` with these indices.
    pub fn sample(scenario: &Scenario, seed: u32, indices: Range<u32>) -> Self {
        match scenario.measure {
            Measure::Fight | Measure::NoHero => {
                Self::Fights(Box::new(FightOdds::sample(scenario, seed, indices)))
            }
            _ => Self::Actions(Box::new(ActionOdds::sample(scenario, seed, indices))),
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
