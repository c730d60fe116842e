//! What single moves are worth, in a fight that is played by hand.
//!
//! A [`MoveTable`] gives each move of a position its chance of death, and a [`Judgement`] weighs the move that was played
//! there against the best one. Both roll the move anew in each fight, so neither knows how the board's dice fall.

mod judgement;
mod listing;
mod table;

use farlook_engine::scenario::{Command, Edit};

pub use self::{
    judgement::{Grade, Judgement, Ruling},
    listing::{MOST_MOVES, distinct_moves, plainly},
    table::MoveTable,
};
use crate::{
    sample::{Metric, Sample},
    search::STANDOFF,
};

/// What a search has found best in a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    pub first: Option<Command>,
    /// They give a draft the plan, without its opening commands.
    pub follow_up: Vec<Edit>,
}

/// How the fights end after a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub death: f64,
    pub standoff: f64,
    pub fights: u32,
}

impl Chance {
    fn of(sample: &Sample) -> Self {
        Self {
            death: sample.mean(Metric::Deaths),
            standoff: sample.mean(Metric::Standoffs),
            fights: sample.fights(),
        }
    }

    /// What moves are ranked by. A stand-off counts as it does in the search.
    fn cost(self) -> f64 {
        self.death + STANDOFF * self.standoff
    }

    /// Whether it kills less than `other` by three standard errors. A review makes dozens of these tests.
    pub fn is_clearly_below(self, other: Self) -> bool {
        let variance = |it: Self| it.death * (1.0 - it.death) / f64::from(it.fights.max(1));
        other.death - self.death > 3.0 * (variance(self) + variance(other)).sqrt()
    }
}
