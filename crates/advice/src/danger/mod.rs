//! Every monster's real danger: its chance of killing a hero who stands and fights.

pub mod panel;
mod play;
#[cfg(test)]
mod tests;

use std::fmt;

use farlook_engine::{
    Version,
    formula::generation::{Lottery, Place, never_random},
    tables::Species,
};
use farlook_link::Address;
use farlook_text::numbers::percent;

pub(crate) use self::play::answerer;
use crate::study::{Job, Study};

pub(crate) const QUESTION: &str = "danger";
const ROUND: &str = "round";
/// Fights with each monster. The first round is short, so that a ranking shows soon.
const ROUNDS: [u32; 7] = [40, 160, 160, 160, 160, 160, 160];
const MONSTERS_IN_JOB: usize = 16;
/// A monster is judged against at least this many others, of the nearest difficulties.
const FEWEST_PEERS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub version: Version,
    /// An arena link with no monster. None is the panel.
    pub hero: Option<Address>,
    /// Only what can appear there is fought, and there.
    pub place: Option<Place>,
}

impl Challenge {
    fn question(&self) -> Address {
        let mut question = Address::page(QUESTION, self.version).at(self.place);
        question.set("hero", self.hero.as_ref().map(Address::to_string));
        question
    }

    fn read(question: &Address) -> Self {
        let number = |key| question.get(key)?.parse::<u8>().ok();
        let place = || {
            Some(Place {
                depth: number("depth")?,
                hero_level: number("xl")?,
                gehennom: number("gehennom")? == 1,
            })
        };
        Self { version: question.version(), hero: question.get("hero").map(Address::parse), place: place() }
    }

    fn monsters(&self) -> Vec<&'static Species> {
        match self.place {
            Some(place) => {
                Lottery::at(self.version, place).weights.into_iter().map(|(species, _)| species).collect()
            }
            None => self.version.bestiary().iter().collect(),
        }
    }
}

/// A measured chance of death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    pub millionths: u32,
    pub fights: u32,
    is_understated: bool,
}

impl fmt::Display for Risk {
    /// With no death seen, the chance is under three in that many fights, with 95% confidence.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen = percent(f64::from(self.millionths) / 1e6);
        match self {
            Self { is_understated: true, .. } => write!(f, "{seen}+"),
            Self { millionths: 0, fights, .. } => write!(f, "<{}", percent(3.0 / f64::from(*fights))),
            _ => f.write_str(&seen),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Danger {
    pub species: &'static Species,
    /// For each hero: the link to its fight, and its deaths.
    heroes: Vec<(String, u32)>,
    /// Something that could well kill is not modelled, or many fights are stand-offs.
    pub is_understated: bool,
    rounds: usize,
}

impl Danger {
    pub fn fights(&self) -> u32 {
        ROUNDS[..self.rounds].iter().sum()
    }

    pub fn chance(&self) -> f64 {
        f64::from(self.heroes.iter().map(|(_, deaths)| deaths).sum::<u32>()) / f64::from(self.fights().max(1))
    }

    pub fn risk(&self) -> Risk {
        Risk {
            millionths: (self.chance() * 1e6).round() as u32,
            fights: self.fights(),
            is_understated: self.is_understated,
        }
    }

    /// Each hero's fight, and chance of death.
    pub fn by_hero(&self) -> impl Iterator<Item = (&str, f64)> {
        let each = f64::from(self.fights()) / self.heroes.len() as f64;
        self.heroes.iter().map(move |(link, deaths)| (link.as_str(), f64::from(*deaths) / each))
    }

    /// None for the panel, whose figure is that of no one fight.
    pub fn only_fight(&self) -> Option<&str> {
        match &self.heroes[..] {
            [(link, _)] => Some(link),
            _ => None,
        }
    }

    /// The game uses a difficulty to choose only these.
    pub fn is_random(&self) -> bool {
        !never_random(self.species) && self.species.frequency > 0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    pub challenge: Challenge,
    dangers: Vec<Danger>,
    /// Why the hero cannot fight.
    pub fault: Option<String>,
}

impl Ranking {
    pub fn new(challenge: Challenge) -> Self {
        let unknown = |species| Danger { species, heroes: Vec::new(), is_understated: false, rounds: 0 };
        Self { dangers: challenge.monsters().into_iter().map(unknown).collect(), challenge, fault: None }
    }

    /// Those that have been fought.
    pub fn known(&self) -> impl Iterator<Item = &Danger> {
        self.dangers.iter().filter(|it| it.rounds > 0)
    }

    pub fn of(&self, species: &Species) -> Option<&Danger> {
        self.known().find(|it| it.species.id == species.id)
    }

    /// Those that every monster has had.
    pub fn fights(&self) -> u32 {
        self.dangers.iter().map(Danger::fights).min().unwrap_or(0)
    }

    /// The mean chance of the random monsters of about this difficulty.
    pub fn usual_at(&self, difficulty: u8) -> f64 {
        let peers = |reach: u8| {
            self.known()
                .filter(move |it| it.is_random() && it.species.difficulty.abs_diff(difficulty) <= reach)
        };
        let reach = (1..u8::MAX).find(|reach| peers(*reach).count() > FEWEST_PEERS).unwrap_or(u8::MAX);
        peers(reach).map(Danger::chance).sum::<f64>() / peers(reach).count().max(1) as f64
    }

    /// The random monsters, each with its excess over the usual chance, from the most underrated to the most overrated.
    /// None is called overrated while a part of its danger is left out.
    pub fn surprises(&self) -> Vec<(&Danger, f64)> {
        let mut usual = [None; 256];
        let mut excess = |it: &Danger| {
            let difficulty = it.species.difficulty;
            it.chance() - *usual[usize::from(difficulty)].get_or_insert_with(|| self.usual_at(difficulty))
        };
        let all = self.known().filter(|it| it.is_random()).map(|it| (it, excess(it)));
        highest_first(all.filter(|(it, excess)| *excess > 0.0 || !it.is_understated).collect())
    }

    /// Each monster with the chance that the next one to appear is that one, and kills. The greatest comes first.
    pub fn threats(&self) -> Vec<(&Danger, f64)> {
        let Some(place) = self.challenge.place else { return Vec::new() };
        let lottery = Lottery::at(self.challenge.version, place);
        let all = self.dangers.iter().zip(&lottery.weights).filter(|(it, _)| it.rounds > 0);
        highest_first(all.map(|(it, (_, weight))| (it, lottery.probability(*weight) * it.chance())).collect())
    }
}

fn highest_first(mut list: Vec<(&Danger, f64)>) -> Vec<(&Danger, f64)> {
    list.sort_by(|a, b| b.1.total_cmp(&a.1));
    list
}

impl Study for Ranking {
    fn jobs(&self) -> Vec<Job> {
        let next = self.dangers.iter().map(|it| it.rounds).min();
        let Some(round) = next.filter(|round| *round < ROUNDS.len() && self.fault.is_none()) else {
            return Vec::new();
        };
        let question = self.challenge.question().with(ROUND, round).to_string();
        let job = |(number, group): (usize, &[Danger])| {
            let (start, done) = (number * MONSTERS_IN_JOB, group.iter().position(|it| it.rounds == round)?);
            Some(Job {
                tag: 0,
                question: question.clone(),
                parts: (start + done) as u32..(start + group.len()) as u32,
            })
        };
        self.dangers.chunks(MONSTERS_IN_JOB).enumerate().filter_map(job).collect()
    }

    fn receive(&mut self, _: usize, part: u32, line: &str) {
        let Some((flag @ ("0" | "1"), heroes)) = line.split_once(' ') else {
            return self.fault = Some(line.into());
        };
        let danger = &mut self.dangers[part as usize];
        for (index, hero) in heroes.split(' ').enumerate() {
            let (deaths, link) = hero.split_at(hero.find('#').unwrap_or(hero.len()));
            danger.heroes.extend((danger.rounds == 0).then(|| (link.to_owned(), 0)));
            danger.heroes[index].1 += deaths.parse().unwrap_or(0);
        }
        danger.is_understated |= flag == "1";
        danger.rounds += 1;
    }

    fn progress(&self) -> f64 {
        let done: u32 = self.dangers.iter().map(Danger::fights).sum();
        f64::from(done) / f64::from(ROUNDS.iter().sum::<u32>() * self.dangers.len().max(1) as u32)
    }
}
