//! What many trials of a scenario add up to. Counts are whole numbers, so batches merge exactly, in any order.

mod fights;
mod histogram;

use std::ops::RangeInclusive;

pub use self::{
    fights::{Endings, FightOdds},
    histogram::Histogram,
};

pub const TRIALS: RangeInclusive<u32> = 1..=10_000_000;
