//! How a search spends its fights. It counts moves and never time, so every device gets the same answer.

use std::ops::Range;

use super::trial::Score;
use crate::{block::FIGHTS_IN_BLOCK, sample::ALL_BLOCKS};

/// The plans of a generation, and how many go on from each of the first two heats.
pub(super) const BROOD: usize = 32;
pub(super) const KEPT: [usize; 2] = [10, 3];
/// The fights of the three heats and the play-off, in a search that can afford `USUAL_FIGHTS` in all.
const FIGHTS: [f64; 4] = [20.0, 60.0, 300.0, 400.0];
const USUAL_FIGHTS: f64 = 100_000.0;
/// Each generation's first two heats, and the play-off, have a range of this many fight numbers to themselves.
const OWN_FIGHTS: u32 = 1 << 20;

/// How long to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For each position of a review. It gives only one plan.
    Quick,
    Full,
    /// For the command, which has all the cores.
    Deep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Heat(usize),
    /// The first to lead gets a rough figure, so that there is soon something to show.
    Glimpse,
    /// The best so far gets a figure.
    Showing,
    PlayOff,
    Figures,
    Done,
}

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    pub effort: Effort,
    pub generation: u32,
    /// In the units of `Score::work`.
    pub work: u64,
    /// How many times longer than usual the heats are.
    scale: f64,
}

impl Schedule {
    pub fn new(effort: Effort) -> Self {
        Self { effort, generation: 0, work: 0, scale: [0.2, 0.3, 0.4][effort as usize] }
    }

    fn budget(&self) -> f64 {
        [0.5e6, 3.5e6, 32.0e6][self.effort as usize]
    }

    /// The share of the budget that is gone.
    pub fn spent(&self) -> f64 {
        (self.work as f64 / self.budget()).min(1.0)
    }

    fn affordable_fights(&self, like: &Score) -> f64 {
        self.budget() * f64::from(like.fights) / like.work as f64
    }

    /// More fights go partly to longer heats, and partly to more generations.
    pub fn fit_to(&mut self, typical: &Score) {
        self.scale = (self.affordable_fights(typical) / USUAL_FIGHTS).sqrt().clamp(0.15, 8.0);
    }

    /// The numbers of a stage's fights. The last heat has the same in every generation, so that its results compare.
    pub fn fights(&self, stage: Stage) -> Range<u32> {
        let [first, second, last, play_off] = FIGHTS.map(|it| (it * self.scale).ceil() as u32);
        let own = OWN_FIGHTS * (2 + self.generation);
        match stage {
            Stage::Heat(0) => own..own + first,
            Stage::Heat(1) => own + OWN_FIGHTS / 2..own + OWN_FIGHTS / 2 + second,
            Stage::Heat(_) => 0..last,
            Stage::PlayOff => OWN_FIGHTS..OWN_FIGHTS + play_off.max([50, 160, 600][self.effort as usize]),
            Stage::Glimpse | Stage::Showing | Stage::Figures | Stage::Done => 0..0,
        }
    }

    /// For the figure of a plan that has done so.
    pub fn set_aside_blocks(&mut self, stage: Stage, score: &Score) -> u32 {
        const SHARE_OF_BUDGET: f64 = 1.0 / 16.0;
        let (affordable, least) = (self.affordable_fights(score) * SHARE_OF_BUDGET, [8, 20, 160]);
        let blocks = match stage {
            Stage::Glimpse => 4,
            Stage::Showing => 8,
            _ => (affordable as u32 / FIGHTS_IN_BLOCK).clamp(least[self.effort as usize], ALL_BLOCKS),
        };
        self.work += score.work * u64::from(blocks * FIGHTS_IN_BLOCK) / u64::from(score.fights);
        blocks
    }
}
