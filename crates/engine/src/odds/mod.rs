//! What many trials of a scenario add up to. Counts are whole numbers, so batches merge exactly, in any order.

mod exchange;
mod exchange_worst;
mod fights;
mod histogram;

use std::ops::RangeInclusive;

pub use self::{
    exchange::{Blows, Exchange},
    exchange_worst::{WorstTurn, WorstTurnSearch},
    fights::{Endings, FightOdds},
    histogram::Histogram,
};

pub const TRIALS: RangeInclusive<u32> = 1..=10_000_000;
