//! Every monster's real danger: its chance of killing a hero who stands and fights.

use farlook_engine::{
    formula::generation::{Lottery, never_random},
    tables::Species,
};

pub use crate::challenge::{Challenge, RoundResult, panel};
use crate::{
    challenge::ROUNDS,
    message::{Reply, Request},
    workload::Workload,
};

const MONSTERS_IN_REQUEST: usize = 16;
/// A monster is judged against at least this many others, of the nearest difficulties.
const FEWEST_PEERS: usize = 12;

/// A measured chance of death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    pub millionths: u32,
    pub fights: u32,
    /// The true chance may be far higher.
    pub is_understated: bool,
}

/// How deadly one monster is, by the fights that have been played so far.
#[derive(Clone, Debug, PartialEq)]
pub struct DangerRating {
    pub species: &'static Species,
    /// For each hero.
    deaths: Vec<u32>,
    /// Something that could well kill is not modelled, or many fights are stand-offs.
    pub is_understated: bool,
    rounds: usize,
}

impl DangerRating {
    pub fn fights(&self) -> u32 {
        ROUNDS[..self.rounds].iter().sum()
    }

    /// Of death, over all the heroes.
    pub fn chance(&self) -> f64 {
        f64::from(self.deaths.iter().sum::<u32>()) / f64::from(self.fights().max(1))
    }

    pub fn risk(&self) -> Risk {
        Risk {
            millionths: (self.chance() * 1e6).round() as u32,
            fights: self.fights(),
            is_understated: self.is_understated,
        }
    }

    /// The chance of death of each hero, in the order of `Challenge::fights`.
    pub fn by_hero(&self) -> impl Iterator<Item = f64> {
        let each = f64::from(self.fights()) / self.deaths.len() as f64;
        self.deaths.iter().map(move |deaths| f64::from(*deaths) / each)
    }

    /// Whether it appears at random. Only then does the game use its difficulty.
    pub fn is_random(&self) -> bool {
        !never_random(self.species) && self.species.frequency > 0
    }
}

/// The dangers of a challenge. They are measured in rounds, so that a rough ranking shows soon.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    pub challenge: Challenge,
    dangers: Vec<DangerRating>,
    /// The hero has failed the check, so there will be no fights.
    pub is_invalid: bool,
}

impl Ranking {
    pub fn new(challenge: Challenge) -> Self {
        let unknown =
            |species| DangerRating { species, deaths: Vec::new(), is_understated: false, rounds: 0 };
        Self {
            dangers: challenge.monsters().into_iter().map(unknown).collect(),
            challenge,
            is_invalid: false,
        }
    }

    /// Those that have been fought.
    pub fn known(&self) -> impl Iterator<Item = &DangerRating> {
        self.dangers.iter().filter(|it| it.rounds > 0)
    }

    pub fn of(&self, species: &Species) -> Option<&DangerRating> {
        self.known().find(|it| it.species.id == species.id)
    }

    /// The number of fights that every monster has had.
    pub fn fights(&self) -> u32 {
        self.dangers.iter().map(DangerRating::fights).min().unwrap_or(0)
    }

    /// The mean chance of the random monsters of about this difficulty.
    pub fn usual_at(&self, difficulty: u8) -> f64 {
        let peers = |reach: u8| {
            self.known()
                .filter(move |it| it.is_random() && it.species.difficulty.abs_diff(difficulty) <= reach)
        };
        let reach = (1..u8::MAX).find(|reach| peers(*reach).count() > FEWEST_PEERS).unwrap_or(u8::MAX);
        peers(reach).map(DangerRating::chance).sum::<f64>() / peers(reach).count().max(1) as f64
    }

    /// The random monsters, each with its excess over the usual chance, from the most underrated to the most overrated.
    /// None is called overrated while a part of its danger is left out.
    pub fn surprises(&self) -> Vec<(&DangerRating, f64)> {
        let mut usual = [None; 256];
        let mut excess = |it: &DangerRating| {
            let difficulty = it.species.difficulty;
            it.chance() - *usual[usize::from(difficulty)].get_or_insert_with(|| self.usual_at(difficulty))
        };
        let all = self.known().filter(|it| it.is_random()).map(|it| (it, excess(it)));
        highest_first(all.filter(|(it, excess)| *excess > 0.0 || !it.is_understated).collect())
    }

    /// Each monster with the chance that the next one to appear is that one, and kills. The greatest comes first.
    pub fn threats(&self) -> Vec<(&DangerRating, f64)> {
        let Some(place) = self.challenge.place else { return Vec::new() };
        let lottery = Lottery::at(self.challenge.version, place);
        let all = lottery.weights.iter().filter_map(|entry| Some((self.of(entry.0)?, entry)));
        highest_first(
            all.map(|(it, (species, weight))| (it, lottery.probability(species, *weight) * it.chance()))
                .collect(),
        )
    }
}

fn highest_first(mut list: Vec<(&DangerRating, f64)>) -> Vec<(&DangerRating, f64)> {
    list.sort_by(|a, b| b.1.total_cmp(&a.1));
    list
}

impl Workload for Ranking {
    fn requests(&self) -> Vec<(usize, Request)> {
        let next = self.dangers.iter().map(|it| it.rounds).min();
        let Some(round) = next.filter(|round| *round < ROUNDS.len() && !self.is_invalid) else {
            return Vec::new();
        };
        let request = |(number, group): (usize, &[DangerRating])| {
            let (start, done) =
                (number * MONSTERS_IN_REQUEST, group.iter().position(|it| it.rounds == round)?);
            let monsters = (start + done) as u32..(start + group.len()) as u32;
            Some((number, Request::Dangers { challenge: self.challenge.clone(), round, monsters }))
        };
        self.dangers.chunks(MONSTERS_IN_REQUEST).enumerate().filter_map(request).collect()
    }

    fn receive(&mut self, _: usize, reply: Reply) {
        let Reply::Dangers(results) = reply else { return self.is_invalid = true };
        for result in results {
            let danger = &mut self.dangers[result.monster];
            danger.deaths.resize(result.deaths.len(), 0);
            danger.deaths.iter_mut().zip(result.deaths).for_each(|(sum, more)| *sum += more);
            danger.is_understated |= result.is_understated;
            danger.rounds += 1;
        }
    }

    fn progress(&self) -> f64 {
        let done: u32 = self.dangers.iter().map(DangerRating::fights).sum();
        f64::from(done) / f64::from(ROUNDS.iter().sum::<u32>() * self.dangers.len().max(1) as u32)
    }
}
