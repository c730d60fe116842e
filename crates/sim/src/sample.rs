//! One draft's fights, counted in blocks. Drafts that share a seed meet the same dice in the same block, so a
//! difference between them is judged block by block.

use farlook_engine::scenario::Draft;

pub use crate::block::{Block, Metric};
use crate::{
    block::FIGHTS_IN_BLOCK,
    message::{Reply, Request},
    report::FIGHTS,
    statistics::is_above_noise,
};

/// As many as the verdict has, so that a fight has the same figures in both.
pub(crate) const ALL_BLOCKS: u32 = FIGHTS / FIGHTS_IN_BLOCK;
/// Enough for a first figure.
pub(crate) const FIRST_BLOCKS: u32 = 40;

/// The fights of one draft that have been played so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    draft: Draft,
    seed: u32,
    /// How many of the draft's last commands are only thought of.
    weighed: usize,
    blocks: Vec<Block>,
    is_invalid: bool,
}

impl Sample {
    pub(crate) fn new(draft: Draft, seed: u32) -> Self {
        Self { draft, seed, weighed: 0, blocks: Vec::new(), is_invalid: false }
    }

    pub(crate) fn weighing(self, weighed: usize) -> Self {
        Self { weighed, ..self }
    }

    /// The same question of another draft, with no fights played.
    pub(crate) fn again_for(&self, draft: Draft) -> Self {
        Self::new(draft, self.seed).weighing(self.weighed)
    }

    /// The same question with other dice, and no fights played.
    pub(crate) fn again_with(&self, seed: u32) -> Self {
        Self::new(self.draft.clone(), seed).weighing(self.weighed)
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The draft has failed its check, so there will be no fights.
    pub fn is_invalid(&self) -> bool {
        self.is_invalid
    }

    pub(crate) fn blocks(&self) -> u32 {
        self.blocks.len() as u32
    }

    pub fn fights(&self) -> u32 {
        self.blocks() * FIGHTS_IN_BLOCK
    }

    /// For the blocks that it lacks of `goal`.
    pub(crate) fn request(&self, goal: u32) -> Option<Request> {
        (!self.is_invalid && self.blocks() < goal).then(|| Request::Blocks {
            draft: self.draft.clone(),
            seed: self.seed,
            blocks: self.blocks()..goal,
            weighed: self.weighed,
        })
    }

    pub(crate) fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Blocks(blocks) => self.blocks.extend(blocks),
            _ => self.is_invalid = true,
        }
    }

    /// Over all its fights.
    pub fn total(&self, figure: Metric) -> i64 {
        self.blocks.iter().map(|block| block.sum(figure)).sum()
    }

    /// The average of its fights.
    pub fn mean(&self, figure: Metric) -> f64 {
        self.total(figure) as f64 / f64::from(self.fights().max(1))
    }

    /// Whether it is lower than `other`'s beyond the noise, with 95% confidence.
    pub fn is_below(&self, other: &Self, figure: Metric) -> bool {
        let gaps = self
            .blocks
            .iter()
            .zip(&other.blocks)
            .map(|(own, its)| (its.sum(figure) - own.sum(figure)) as f64);
        is_above_noise(gaps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_deaths(deaths: impl Iterator<Item = i32>) -> Sample {
        Sample {
            blocks: deaths.map(|deaths| Block([deaths, 0, 0, 0, 0, 0, 0, 0, 0])).collect(),
            ..Sample::new(Draft::default(), 0)
        }
    }

    #[test]
    fn a_small_steady_gain_stands_out_from_large_shared_luck() {
        let luck = || (0..40).map(|block| 1 + block * 7 % 20);
        let before = with_deaths(luck());
        assert!(with_deaths(luck().map(|deaths| deaths - deaths % 2)).is_below(&before, Metric::Deaths));
        assert!(
            !with_deaths(luck().rev().map(|deaths| deaths - deaths % 2)).is_below(&before, Metric::Deaths)
        );
    }

    #[test]
    fn nothing_is_below_itself_or_known_without_fights() {
        let (some, none) = (with_deaths(0..9), with_deaths(0..0));
        assert!(!some.is_below(&some, Metric::Deaths) && !none.is_below(&some, Metric::Deaths));
    }
}
