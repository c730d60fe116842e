//! What a page and a worker say to each other.

use std::ops::Range;

use farlook_engine::scenario::Draft;
use serde::{Deserialize, Serialize};

use crate::{
    block::Block,
    challenge::{Challenge, RoundResult},
    prepare::{Outcomes, Tour},
    report::Report,
    search::{Heat, Score},
};

/// Work for a [`Simulator`](crate::Simulator).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Go on with the report on this fight.
    Report { draft: Draft, seed: u32 },
    /// Play these blocks of a sample.
    /// The draft's last `weighed` commands are [not yet given](farlook_engine::scenario::Scenario::weighing).
    Blocks { draft: Draft, seed: u32, blocks: Range<u32>, weighed: usize },
    /// Play these of a search's heats, with dice that are paired.
    Heats { draft: Draft, seed: u32, heats: Vec<Heat>, parts: Range<u32> },
    /// Play one round of a ranking with these of the challenge's monsters.
    Dangers { challenge: Challenge, round: usize, monsters: Range<u32> },
    /// Play these stops of a tour.
    Tour { tour: Tour, stops: Range<u32> },
}

/// What was done of a request in the time allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// All that is known so far.
    Report(Box<Report>),
    /// The first so many, which may be none.
    Blocks(Vec<Block>),
    /// Likewise.
    Dangers(Vec<RoundResult>),
    /// Likewise.
    Scores(Vec<Score>),
    /// The draft fails its check. Whoever asked can check it to learn why.
    Invalid,
    /// The first so many of the stops.
    Tour(Vec<Outcomes>),
}

impl Request {
    /// What is left to ask after this reply, or None if that was all. A report has no rest: it is asked for again, until
    /// it is final.
    pub fn rest(mut self, reply: &Reply) -> Option<Self> {
        let (parts, done) = match (&mut self, reply) {
            (Self::Blocks { blocks, .. }, Reply::Blocks(done)) => (blocks, done.len()),
            (Self::Dangers { monsters, .. }, Reply::Dangers(done)) => (monsters, done.len()),
            (Self::Heats { parts, .. }, Reply::Scores(done)) => (parts, done.len()),
            (Self::Tour { stops, .. }, Reply::Tour(done)) => (stops, done.len()),
            _ => return None,
        };
        parts.start += done as u32;
        (parts.start < parts.end).then_some(self)
    }
}
