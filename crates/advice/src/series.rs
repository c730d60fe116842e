//! One link's fights, counted in blocks. Links that share a seed meet the same dice in the same block, so a difference
//! between them is judged block by block.

use farlook_engine::{fight::DEFAULT_SEED, scenario::Scenario};
use farlook_link::{Address, arena};
use farlook_sim::{odds::FightOdds, statistics::Z_95};

use crate::{study::Job, survey::FIGHTS};

pub(crate) const FIGHTS_IN_BLOCK: u32 = 25;
/// As many as the verdict has, so that a link gives the same figures in both.
pub const ALL_BLOCKS: u32 = FIGHTS / FIGHTS_IN_BLOCK;
pub const FIRST_BLOCKS: u32 = 40;

/// What a block sums over its fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Deaths,
    Wins,
    Escapes,
    Standoffs,
    HpLost,
    Turns,
    /// Of the escapes, those in which it is the foe that gets away.
    Routs,
    /// Fights with the commonest harm short of death.
    Harms,
}

type Block = [i64; 8];

async fn play(scenario: &Scenario, seed: u32, block: u32) -> Block {
    let fights = block * FIGHTS_IN_BLOCK..(block + 1) * FIGHTS_IN_BLOCK;
    let odds = FightOdds::sample_in_slices(scenario, seed, fights).await;
    let all = odds.all();
    let [hp_lost, turns] =
        [all.hp_lost, all.turns].map(|it| (it.mean() * f64::from(FIGHTS_IN_BLOCK)).round() as i64);
    let [deaths, wins, escapes, standoffs] =
        [odds.deaths(), odds.safe_wins.count(), odds.safe_partings(), odds.standoffs()].map(i64::from);
    let (routs, harms) = (odds.routs.count().into(), odds.harms.values().copied().max().unwrap_or(0).into());
    [deaths, wins, escapes, standoffs, hp_lost, turns, escapes.min(routs), harms]
}

/// A line is a block, or why the link has no fights.
pub(crate) fn answerer(link: &Address) -> impl AsyncFn(u32) -> String + use<> {
    let scenario = arena::scenario(link, link.version());
    let seed = link.get("seed").and_then(|seed| seed.parse().ok()).unwrap_or(DEFAULT_SEED);
    async move |block| match &scenario {
        Ok(scenario) => play(scenario, seed, block).await.map(|sum| sum.to_string()).join(" "),
        Err(fault) => fault.message.replace('\n', " "),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub link: Address,
    blocks: Vec<Block>,
    pub fault: Option<String>,
}

impl Series {
    pub fn of(link: Address) -> Self {
        Self { link, blocks: Vec::new(), fault: None }
    }

    pub fn blocks(&self) -> u32 {
        self.blocks.len() as u32
    }

    pub fn fights(&self) -> u32 {
        self.blocks() * FIGHTS_IN_BLOCK
    }

    pub(crate) fn job(&self, tag: usize, blocks: u32) -> Option<Job> {
        (self.fault.is_none() && self.blocks() < blocks).then(|| Job {
            tag,
            question: self.link.to_string(),
            parts: self.blocks()..blocks,
        })
    }

    pub(crate) fn receive(&mut self, line: &str) {
        let sums: Option<Vec<i64>> = line.split(' ').map(|sum| sum.parse().ok()).collect();
        match sums.and_then(|sums| sums.try_into().ok()) {
            Some(block) => self.blocks.push(block),
            None => self.fault = Some(line.into()),
        }
    }

    pub fn total(&self, figure: Figure) -> i64 {
        self.blocks.iter().map(|block| block[figure as usize]).sum()
    }

    /// For each fight.
    pub fn mean(&self, figure: Figure) -> f64 {
        self.total(figure) as f64 / f64::from(self.fights().max(1))
    }

    /// Whether it is lower than `other`'s beyond the noise, with 95% confidence.
    pub fn is_below(&self, other: &Self, figure: Figure) -> bool {
        let gaps = self
            .blocks
            .iter()
            .zip(&other.blocks)
            .map(|(own, its)| (its[figure as usize] - own[figure as usize]) as f64);
        let (count, mean) = (gaps.len() as f64, gaps.clone().sum::<f64>() / gaps.len() as f64);
        let variance = gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f64>() / (count - 1.0);
        mean > Z_95 * (variance / count).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_deaths(deaths: impl Iterator<Item = i64>) -> Series {
        Series {
            blocks: deaths.map(|deaths| [deaths, 0, 0, 0, 0, 0, 0, 0]).collect(),
            ..Series::of(Address::default())
        }
    }

    #[test]
    fn a_small_steady_gain_stands_out_from_large_shared_luck() {
        let luck = || (0..40).map(|block| 1 + block * 7 % 20);
        let before = with_deaths(luck());
        assert!(with_deaths(luck().map(|deaths| deaths - deaths % 2)).is_below(&before, Figure::Deaths));
        assert!(
            !with_deaths(luck().rev().map(|deaths| deaths - deaths % 2)).is_below(&before, Figure::Deaths)
        );
    }

    #[test]
    fn nothing_is_below_itself_or_known_without_fights() {
        let (some, none) = (with_deaths(0..9), with_deaths(0..0));
        assert!(!some.is_below(&some, Figure::Deaths) && !none.is_below(&some, Figure::Deaths));
    }
}
