//! How much the odds hang on a guess. The fight is played again with each likely candidate in the guess's place.

use std::{cell::RefCell, rc::Rc};

use farlook_engine::{
    scenario::{Candidate, Draft, Scenario},
    slices::{Sliced, pause},
};
use serde::{Deserialize, Serialize};

use crate::{Trust, odds::FightOdds, statistics::share};

/// In percent. A rarer candidate is not played.
pub const LIKELY: u8 = 3;
/// Shared out among the readings, for a first figure of each.
const FIRST_FIGHTS: u32 = 3_000;
const FEWEST_FIRST_FIGHTS: u32 = 40;
const MOST_FIRST_FIGHTS: u32 = 200;
/// For the ends of the range.
const FULL_FIGHTS: u32 = 2_000;

/// Another way to read a screen: one candidate, in the place of every guess that it is likely for.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub symbol: char,
    pub candidate: Candidate,
    /// Their indices in the draft.
    pub kinds: Vec<usize>,
}

impl Reading {
    pub fn all(draft: &Draft) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (index, kind) in draft.monsters.iter().enumerate().filter(|_| draft.has_hero()) {
            let Some(symbol) = kind.symbol() else { continue };
            let is_other = |it: &&Candidate| {
                it.percent >= LIKELY && (Some(it.species), it.attitude) != (kind.species, kind.attitude)
            };
            for candidate in kind.candidates.iter().filter(is_other) {
                match all.iter_mut().find(|it| it.symbol == symbol && it.is_of(candidate)) {
                    Some(reading) => reading.kinds.push(index),
                    None => all.push(Self { symbol, candidate: *candidate, kinds: vec![index] }),
                }
            }
        }
        all
    }

    pub fn is_of(&self, candidate: &Candidate) -> bool {
        (self.candidate.species, self.candidate.attitude) == (candidate.species, candidate.attitude)
    }

    /// The draft, read in this way.
    pub fn of(&self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        for (_, kind) in draft.monsters.iter_mut().enumerate().filter(|it| self.kinds.contains(&it.0)) {
            *kind = kind.taken_for(self.candidate);
        }
        draft
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Count {
    fights: u32,
    deaths: u32,
    is_bound: bool,
}

impl Count {
    fn death(self) -> f64 {
        share(self.deaths, self.fights.max(1))
    }
}

/// What is known of a draft's readings so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    /// In the order of `Reading::all`, and then as guessed. Empty until each has a first figure.
    counts: Vec<Count>,
    /// Moves that were rolled against one monster say nothing of another, so the figures are those before any move.
    pub is_of_start: bool,
    pub is_settled: bool,
}

/// A reading's chance of death.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    /// Its index in `Reading::all`.
    pub reading: usize,
    pub death: f64,
    /// Something deadly in it is not modelled.
    pub is_bound: bool,
}

/// The chance of death as guessed, with the readings that differ much from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub as_guessed: f64,
    pub worse: Option<Risk>,
    pub milder: Option<Risk>,
}

/// Whether a player would act otherwise on the higher of two chances of death.
pub fn differ_much(low: f64, high: f64) -> bool {
    high - low >= 0.1 || (high - low >= 0.02 && high >= 2.0 * low)
}

impl Doubt {
    /// Until then, no figure may be shown for the fight.
    pub fn has_figures(&self) -> bool {
        !self.counts.is_empty()
    }

    /// Of the readings that can be played, the deadliest first.
    pub fn risks(&self) -> Vec<Risk> {
        let readings = self.counts.iter().take(self.counts.len().saturating_sub(1)).enumerate();
        let mut risks: Vec<Risk> = Vec::new();
        for (reading, count) in readings.filter(|it| it.1.fights > 0) {
            let risk = Risk { reading, death: count.death(), is_bound: count.is_bound };
            risks.insert(risks.iter().take_while(|it| it.death >= risk.death).count(), risk);
        }
        risks
    }

    /// `death` is the verdict's own figure.
    pub fn spread(&self, death: f64) -> Spread {
        let own = self.counts.last().copied().unwrap_or_default();
        let (as_guessed, risks) = (if self.is_of_start { own.death() } else { death }, self.risks());
        let worse = risks.first().filter(|it| differ_much(as_guessed, it.death));
        Spread {
            as_guessed,
            worse: worse.or(risks.iter().find(|it| it.is_bound && !own.is_bound)).copied(),
            milder: risks.last().filter(|it| differ_much(it.death, as_guessed)).copied(),
        }
    }
}

/// A `Doubt` that is being worked out.
pub(crate) struct Search {
    subject: Draft,
    found: Rc<RefCell<Doubt>>,
    work: Option<Sliced<()>>,
    is_of_start: bool,
}

impl Search {
    /// None if nothing is in doubt. `scenario` is the draft, checked.
    pub fn new(draft: &Draft, scenario: &Scenario, seed: u32) -> Option<Self> {
        let readings = Some(Reading::all(draft)).filter(|all| !all.is_empty())?;
        let (mut subject, found, is_of_start) = (draft.clone(), Rc::default(), scenario.has_own_dice());
        if is_of_start {
            subject.commands.clear();
        }
        let work = Some(Sliced::new(search(subject.clone(), readings, seed, Rc::clone(&found))));
        Some(Self { subject, found, work, is_of_start })
    }

    /// Takes over the earlier work, if that was on the same fight.
    pub fn following(self, earlier: Option<Self>) -> Self {
        match earlier.filter(|earlier| earlier.subject == self.subject) {
            Some(earlier) => Self { is_of_start: self.is_of_start, ..earlier },
            None => self,
        }
    }

    pub fn advance(&mut self, is_time_up: &dyn Fn() -> bool) -> Doubt {
        self.work.take_if(|work| work.advance(is_time_up).is_some());
        Doubt {
            is_of_start: self.is_of_start,
            is_settled: self.work.is_none(),
            ..self.found.borrow().clone()
        }
    }
}

async fn search(draft: Draft, readings: Vec<Reading>, seed: u32, found: Rc<RefCell<Doubt>>) {
    let play = async |index: usize, fights: u32| {
        pause().await;
        let read = readings.get(index).map(|it| it.of(&draft));
        let Ok(scenario) = read.as_ref().unwrap_or(&draft).check() else { return Count::default() };
        let deaths = FightOdds::sample_in_slices(&scenario, seed, 0..fights).await.deaths();
        Count { fights, deaths, is_bound: Trust::of(&scenario) != Trust::Figure }
    };
    let each = (FIRST_FIGHTS / readings.len() as u32).clamp(FEWEST_FIRST_FIGHTS, MOST_FIRST_FIGHTS);
    let mut counts = Vec::new();
    for index in 0..=readings.len() {
        counts.push(play(index, each).await);
    }
    found.borrow_mut().counts = counts;
    // An end of the range may have got there by luck, and then the next takes its place.
    const MOST_REPLAYS: usize = 6;
    for _ in 0..MOST_REPLAYS {
        let risks = found.borrow().risks();
        let ends = [risks.first(), risks.last()].into_iter().flatten().map(|it| it.reading);
        let is_rough = |index: &usize| found.borrow().counts[*index].fights < FULL_FIGHTS;
        let Some(index) = [readings.len()].into_iter().chain(ends).find(is_rough) else { return };
        let count = play(index, FULL_FIGHTS).await;
        found.borrow_mut().counts[index] = count;
    }
}
