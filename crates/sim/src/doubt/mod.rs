//! How much the odds hang on the guesses. The fight is played again with each likely candidate in a guess's place, and
//! then with all the guesses at their deadliest and at their mildest.

mod reading;

use std::{cell::RefCell, rc::Rc};

use farlook_engine::{
    scenario::{Draft, Scenario},
    slices::{Sliced, pause},
};
use serde::{Deserialize, Serialize};

pub use self::reading::{LIKELY, Reading, Swap};
use crate::{Trust, odds::FightOdds, statistics::share};

/// Shared out among the readings, for a first figure of each.
const FIRST_FIGHTS: u32 = 3_000;
const FEWEST_FIRST_FIGHTS: u32 = 40;
const MOST_FIRST_FIGHTS: u32 = 200;
/// For the ends of the range.
const FULL_FIGHTS: u32 = 2_000;
/// An end of the range may have got there by luck, and then the next takes its place.
const MOST_REPLAYS: usize = 6;
/// Losing all hit points ranks as this share of a death. It tells candidates apart where none kills by itself.
const WORTH_OF_WOUNDS: f64 = 0.25;
/// Several wrong guesses are an end of the range only if they go this much further than one.
const LEAST_GAIN_OF_SEVERAL: f64 = 0.005;

/// A reading's chance of death.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    pub reading: Reading,
    /// It has more than one swap.
    pub is_combined: bool,
    pub fights: u32,
    pub deaths: u32,
    /// Something deadly in it is not modelled.
    pub is_bound: bool,
    /// The arena cannot play it, so its deaths mean nothing.
    pub is_unknown: bool,
}

impl Risk {
    pub fn death(&self) -> f64 {
        share(self.deaths, self.fights.max(1))
    }
}

/// What is known of a draft's readings so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    /// As guessed, and then the readings that can be played. Empty until each has a first figure.
    risks: Vec<Risk>,
    /// Moves that were rolled against one monster say nothing of another, so the figures are those before any move.
    pub is_of_start: bool,
    pub is_settled: bool,
}

/// The chance of death as guessed, with the readings that differ much from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub as_guessed: f64,
    pub worse: Option<Risk>,
    pub milder: Option<Risk>,
    /// Something deadly in one of the readings is not modelled, so the range has no sure top.
    pub is_open: bool,
}

impl Spread {
    /// The lowest and the highest chance of death.
    pub fn ends(&self) -> [f64; 2] {
        let [low, high] =
            [&self.milder, &self.worse].map(|end| end.as_ref().map_or(self.as_guessed, Risk::death));
        [low, high.max(self.as_guessed)]
    }

    /// The end that the player is asked about.
    pub fn in_question(&self) -> Option<&Risk> {
        self.worse.as_ref().or(self.milder.as_ref())
    }
}

/// Whether a player would act otherwise on the higher of two chances of death.
pub fn differ_much(low: f64, high: f64) -> bool {
    high - low >= 0.1 || (high - low >= 0.02 && high >= 2.0 * low)
}

impl Doubt {
    /// All at once, as a report comes to have it. `scenario` is the draft, checked.
    pub fn settled(draft: &Draft, scenario: &Scenario, seed: u32) -> Self {
        Search::new(draft, scenario, seed).map(|mut it| it.advance(&|| false)).unwrap_or_default()
    }

    /// Until then, no figure may be shown for the fight.
    pub fn has_figures(&self) -> bool {
        !self.risks.is_empty()
    }

    /// Of the other readings, the deadliest first.
    pub fn risks(&self) -> Vec<&Risk> {
        let mut risks: Vec<&Risk> = Vec::new();
        for risk in self.risks.iter().skip(1) {
            risks.insert(risks.iter().take_while(|it| it.death() >= risk.death()).count(), risk);
        }
        risks
    }

    /// The index of the deadliest other reading, or of the mildest if `way` is -1.
    fn end(&self, way: f64) -> Option<usize> {
        let reach = |index: usize| {
            let risk = &self.risks[index];
            way * risk.death() - if risk.is_combined { LEAST_GAIN_OF_SEVERAL } else { 0.0 }
        };
        (1..self.risks.len()).reduce(|best, next| if reach(next) > reach(best) { next } else { best })
    }

    /// `death` is the verdict's own figure.
    pub fn spread(&self, death: f64) -> Spread {
        let own = self.risks.first();
        let as_guessed = own.filter(|_| self.is_of_start).map_or(death, Risk::death);
        let [worse, milder] = [1.0, -1.0].map(|way| self.end(way).map(|index| &self.risks[index]));
        let bound = self.risks().into_iter().find(|it| it.is_bound);
        let unsure = bound.filter(|_| !own.is_some_and(|it| it.is_bound));
        Spread {
            as_guessed,
            worse: worse.filter(|it| differ_much(as_guessed, it.death())).or(unsure).cloned(),
            milder: milder.filter(|it| differ_much(it.death(), as_guessed)).cloned(),
            is_open: bound.or(own).is_some_and(|it| it.is_bound),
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
        let singles = Some(Reading::singles(draft)).filter(|all| !all.is_empty())?;
        let (mut subject, found, is_of_start) = (draft.clone(), Rc::default(), scenario.has_own_dice());
        if is_of_start {
            subject.commands.clear();
        }
        let work = Some(Sliced::new(search(subject.clone(), singles, seed, Rc::clone(&found))));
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

/// With a measure of how badly it goes. None if the draft fails its check when it is read in that way.
async fn play(draft: &Draft, reading: Reading, seed: u32, fights: u32) -> Option<(Risk, f64)> {
    pause().await;
    let scenario = reading.of(draft).check().ok()?;
    let odds = FightOdds::sample_in_slices(&scenario, seed, 0..fights).await;
    let (is_combined, is_bound) = (reading.swaps(draft).len() > 1, Trust::of(&scenario) != Trust::Figure);
    let risk = Risk {
        reading,
        is_combined,
        fights,
        deaths: odds.deaths(),
        is_bound,
        is_unknown: odds.cut_short == fights,
    };
    let wounds = (odds.all().hp_lost.mean() / f64::from(scenario.hero.hp)).min(1.0);
    let trouble = risk.death() + WORTH_OF_WOUNDS * wounds;
    Some((risk, trouble))
}

async fn search(draft: Draft, singles: Vec<Reading>, seed: u32, found: Rc<RefCell<Doubt>>) {
    let each = (FIRST_FIGHTS / singles.len() as u32).clamp(FEWEST_FIRST_FIGHTS, MOST_FIRST_FIGHTS);
    let (mut risks, mut troubles) = (Vec::new(), Vec::new());
    for reading in [Reading::default()].into_iter().chain(singles) {
        if let Some((risk, trouble)) = play(&draft, reading, seed, each).await {
            risks.push(risk);
            troubles.push(trouble);
        }
    }
    // A few fights rank badly where nearly all or none are lost, so difficulty alone gets a try as well.
    for (way, worth_of_play) in [(1.0, 1.0), (1.0, 0.0), (-1.0, 1.0), (-1.0, 0.0)] {
        let added = |index: usize| (&risks[index].reading, worth_of_play * (troubles[index] - troubles[0]));
        let extreme = Reading::extreme(&draft, &(1..troubles.len()).map(added).collect::<Vec<_>>(), way);
        if !risks.iter().any(|it| it.reading.has_same_picks(&extreme))
            && let Some((risk, _)) = play(&draft, extreme, seed, each).await
        {
            risks.push(risk);
        }
    }
    found.borrow_mut().risks = risks;
    for _ in 0..MOST_REPLAYS {
        let rough = {
            let found = found.borrow();
            let mut wanted = [Some(0), found.end(1.0), found.end(-1.0)].into_iter().flatten();
            wanted.find_map(|index| {
                let risk = found.risks.get(index).filter(|it| it.fights < FULL_FIGHTS)?;
                Some((index, risk.reading.clone()))
            })
        };
        let Some((index, reading)) = rough else { return };
        let Some((risk, _)) = play(&draft, reading, seed, FULL_FIGHTS).await else { return };
        found.borrow_mut().risks[index] = risk;
    }
}
