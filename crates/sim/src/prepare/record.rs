//! How the fights are shared out among the monsters, and one hero's results against them all.

use farlook_engine::scenario::Draft;

use super::{
    outlook::{Foe, by_species},
    tour::{BLOCKS, Outcomes, Tour},
};
use crate::{block::Metric, message::Request, statistics::is_above_noise};

/// With each monster, to learn where the risk is.
const SCOUTING_FIGHTS: u32 = 2 * BLOCKS as u32;

/// Each has dice of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Round {
    Scouting,
    Choosing,
    Shown,
}

/// The monsters that have a figure, each with the number of fights that it gets.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Schedule {
    /// Their shares add up to 1.
    pub bouts: Vec<Bout>,
    /// With their shares of all the meetings.
    pub left_out: Vec<Foe>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bout {
    pub foe: Foe,
    fights: u32,
    /// Of the fights that were decided. A stand-off is taken to end as they do.
    death_rate: f64,
}

pub(super) fn scouting(hero: &Draft, foes: &[Foe], done: usize) -> Option<Request> {
    Tour::request(hero, Round::Scouting as u32, foes.iter().map(|it| (*it, SCOUTING_FIGHTS)), done)
}

impl Schedule {
    /// Shares out about `fights` by how much each monster can add to the error: its share times the spread of its result.
    pub fn after_scouting(foes: &[Foe], outcomes: &[Outcomes], max_hp: i32, fights: u32) -> Self {
        let (mut schedule, mut needs, all) = (Self::default(), Vec::new(), f64::from(SCOUTING_FIGHTS));
        for (&foe, Outcomes { blocks, .. }) in foes.iter().zip(outcomes) {
            let decided = SCOUTING_FIGHTS - blocks.iter().map(|it| it.undecided).sum::<u32>();
            if 2 * decided < SCOUTING_FIGHTS {
                schedule.left_out.push(foe);
                continue;
            }
            let death_rate = f64::from(blocks.iter().map(|it| it.deaths).sum::<u32>()) / f64::from(decided);
            // A monster that wounds badly may kill, though it has not yet.
            let wound = f64::from(blocks.iter().map(|it| it.hp_lost).sum::<i32>()) / all / f64::from(max_hp);
            needs.push(foe.share * (death_rate + wound * wound / 4.0 + 0.001).sqrt());
            schedule.bouts.push(Bout { foe, fights: 0, death_rate });
        }
        let counted: f64 = schedule.bouts.iter().map(|it| it.foe.share).sum();
        let each_block = f64::from(fights) / BLOCKS as f64 / needs.iter().sum::<f64>();
        for (bout, need) in schedule.bouts.iter_mut().zip(needs) {
            bout.fights = ((need * each_block).round() as u32).max(1) * BLOCKS as u32;
            bout.foe.share /= counted;
        }
        schedule
    }

    pub fn fights(&self) -> u32 {
        self.bouts.iter().map(|it| it.fights).sum()
    }
}

/// What a meeting costs, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// The chance of death.
    pub deaths: f64,
    pub hp_lost: f64,
    /// The true chance of death may be higher.
    pub is_bound: bool,
}

/// One hero's fights in one round.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Record {
    hero: Draft,
    round: Round,
    /// Each is a figure for all the monsters together.
    blocks: [Cost; BLOCKS],
    /// The part of the chance of death that is due to each monster fought so far.
    deaths: Vec<f64>,
}

impl Record {
    pub fn new(hero: Draft, round: Round) -> Self {
        Self { hero, round, blocks: [Cost::default(); BLOCKS], deaths: Vec::new() }
    }

    pub fn done(&self) -> usize {
        self.deaths.len()
    }

    pub fn request(&self, schedule: &Schedule) -> Option<Request> {
        let foes = schedule.bouts.iter().map(|it| (it.foe, it.fights));
        Tour::request(&self.hero, self.round as u32, foes, self.done())
    }

    pub fn receive(&mut self, schedule: &Schedule, outcomes: &Outcomes) {
        let bout = schedule.bouts[self.done()];
        let (weight, mut all_deaths) = (bout.foe.share / f64::from(bout.fights), 0.0);
        for (block, counts) in self.blocks.iter_mut().zip(&outcomes.blocks) {
            let deaths = weight * (f64::from(counts.deaths) + f64::from(counts.undecided) * bout.death_rate);
            block.deaths += deaths;
            block.hp_lost += weight * f64::from(counts.hp_lost);
            block.is_bound |= outcomes.is_bound;
            all_deaths += deaths;
        }
        self.deaths.push(all_deaths);
    }

    pub fn cost(&self) -> Cost {
        let hp_lost = self.blocks.iter().map(|it| it.hp_lost).sum();
        Cost { deaths: self.deaths.iter().sum(), hp_lost, is_bound: self.blocks[0].is_bound }
    }

    /// Whether it is lower than `other`'s beyond the noise. Both must be of one round.
    pub fn is_below(&self, other: &Self, figure: Metric) -> bool {
        let read = |it: &Cost| if figure == Metric::Deaths { it.deaths } else { it.hp_lost };
        is_above_noise(self.blocks.iter().zip(&other.blocks).map(|(own, its)| read(its) - read(own)))
    }

    /// Each species that kills, with its part of the chance of death, less its part in `other`. The greatest comes first.
    pub fn killers(&self, schedule: &Schedule, other: Option<&Self>) -> Vec<(Foe, f64)> {
        let part = |index: usize| self.deaths[index] - other.map_or(0.0, |it| it.deaths[index]);
        by_species(schedule.bouts.iter().enumerate().map(|(index, bout)| (bout.foe, part(index))))
    }
}
