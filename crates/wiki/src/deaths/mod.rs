//! The chance of death by hero level and armor class: which fights are played, and what they show.

mod wording;

use std::fmt;

use farlook_engine::{
    Version,
    fault::Fault,
    fight::DEFAULT_SEED,
    parse,
    scenario::{Attitude, Draft, Edit, LevelTrait, Scenario, Stat},
};
use farlook_link::{Address, arena};
use farlook_sim::{
    Reply, Request, Trust, Workload,
    compare::Comparison,
    meeting::Meeting,
    sample::{Metric, Sample},
};
use farlook_text::{fault, fight::why_unplayable};

/// The same in every table, so that two articles can be compared.
const LEVELS: [u8; 7] = [1, 3, 6, 10, 14, 20, 30];
const ARMOR_CLASSES: [i32; 6] = [10, 5, 0, -5, -10, -20];

/// How many fights each cell has. These are the two stages of a [`Comparison`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fights {
    Thousand = 1_000,
    /// As many as the arena's verdict has, so that the figures are the same.
    TenThousand = 10_000,
}

/// Why there is no table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoOdds {
    NoFights(Version),
    Fault(Fault),
    NoHero,
    NoFoe,
    Variant,
    /// The hero's action cannot be played.
    Unplayable,
    /// The arena lacks this.
    Lacks(String),
}

impl fmt::Display for NoOdds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoFights(version) if version.variant().is_some() => {
                f.write_str(&farlook_text::games::why_no_fights(*version))
            }
            Self::NoFights(version) => {
                write!(f, "Farlook has no fights for {version}, and so no chances of death.")
            }
            Self::Fault(it) => write!(f, "This fight cannot be played. {}", fault::message(it)),
            Self::NoHero => f.write_str("This fight has no hero, and so no chances of death."),
            Self::NoFoe => f.write_str("This fight has no foe, and so no chances of death."),
            Self::Variant => f.write_str("There are no odds for a hero who plays a variant."),
            Self::Lacks(why) => write!(f, "There are no odds for this fight, as {why}."),
            Self::Unplayable => {
                f.write_str("There are no odds for this plan, as its action cannot be played.")
            }
        }
    }
}

/// One hero's fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub level: u8,
    pub hp: i32,
    pub ac: i32,
    /// The arena's parameter of this name, which brings the hero to that AC.
    pub protection: i32,
    pub fights: u32,
    pub deaths: u32,
    pub standoffs: u32,
    /// Something deadly is not modelled, so the deaths are too few.
    pub is_bound: bool,
}

/// The table for one way of meeting the monsters.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// None for the way that the link gives.
    pub meeting: Option<Meeting>,
    /// Row by row.
    pub cells: Vec<Cell>,
}

/// The tables for an arena link. Like the verdict, they show a second way of meeting the monsters where the link
/// leaves that open: with its group, say, or from afar.
#[derive(Clone, Debug, PartialEq)]
pub struct DeathTables {
    /// Every cell's fight is this one, but for the hero's level and AC.
    base: Draft,
    seed: u32,
    fights: Fights,
    grids: Vec<Grid>,
    /// An entry for each cell of each grid.
    samples: Comparison,
}

impl DeathTables {
    /// The fights begin at the start and at full health, whatever has been played.
    pub fn new(link: &Address, version: Version, fights: Fights) -> Result<Self, NoOdds> {
        if !version.has_fights() {
            return Err(NoOdds::NoFights(version));
        }
        let given = arena::read(link, version);
        let base = given.edited([
            Edit::Commands(Vec::new()),
            Edit::Stat(Stat::Hp, None),
            Edit::Stat(Stat::MaxHp, None),
            Edit::Stat(Stat::Protection, None),
            // The usual place follows the hero's level, and must not change from row to row.
            Edit::Depth(given.depth),
            Edit::Trait(LevelTrait::Gehennom, given.is_in_gehennom()),
        ]);
        let other = Meeting::other(&base, &playable(&base)?).map(|(meeting, draft)| (Some(meeting), draft));
        let (mut grids, mut drafts) = (Vec::new(), Vec::new());
        for (meeting, draft) in [(None, base.clone())].into_iter().chain(other) {
            let mut cells = Vec::new();
            for level in LEVELS {
                let draft = draft.edited([Edit::Level(level)]);
                let scenario = playable(&draft)?;
                let (hp, is_bound) = (scenario.hero.hp, Trust::of(&scenario) == Trust::Bound);
                for ac in ARMOR_CLASSES {
                    let protection = scenario.hero.character.ac() - ac;
                    drafts.push(draft.edited([Edit::Stat(Stat::Protection, Some(protection))]));
                    cells.push(Cell {
                        level,
                        hp,
                        ac,
                        protection,
                        fights: 0,
                        deaths: 0,
                        standoffs: 0,
                        is_bound,
                    });
                }
            }
            grids.push(Grid { meeting, cells });
        }
        let seed = |text| parse::number(text, 0..=u32::MAX).map_or_else(|fault| fault.nearest_number(), Some);
        let seed = link.get("seed").and_then(seed).unwrap_or(DEFAULT_SEED);
        Ok(Self { base, seed, fights, grids, samples: Comparison::new(drafts, seed) })
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.grids.iter().flat_map(|grid| &grid.cells)
    }
}

/// The checked fight, if the arena would give a figure for it.
fn playable(draft: &Draft) -> Result<Scenario, NoOdds> {
    let scenario = draft.check().map_err(NoOdds::Fault)?;
    match Trust::of(&scenario) {
        _ if !scenario.has_hero() => Err(NoOdds::NoHero),
        _ if draft.monsters.iter().all(|it| it.attitude == Attitude::Tame) => Err(NoOdds::NoFoe),
        Trust::Nothing if scenario.surroundings.variant => Err(NoOdds::Variant),
        Trust::Nothing => Err(why_unplayable(&scenario).map_or(NoOdds::Unplayable, NoOdds::Lacks)),
        Trust::Figure | Trust::Bound => Ok(scenario),
    }
}

impl Workload for DeathTables {
    fn requests(&self) -> Vec<(usize, Request)> {
        let mut requests = self.samples.requests();
        // A comparison goes on to play its losers with more skill, which is no cell's business.
        let is_wanted =
            |tag| self.samples.entries.get(tag).is_some_and(|it: &Sample| it.fights() < self.fights as u32);
        requests.retain(|(tag, _)| is_wanted(*tag));
        requests
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        self.samples.receive(tag, reply);
        let (sample, each) = (&self.samples.entries[tag], self.grids[0].cells.len());
        let cell = &mut self.grids[tag / each].cells[tag % each];
        cell.fights = sample.fights();
        [cell.deaths, cell.standoffs] = [Metric::Deaths, Metric::Standoffs].map(|it| sample.total(it) as u32);
    }

    fn progress(&self) -> f64 {
        let done: u32 = self.cells().map(|cell| cell.fights).sum();
        f64::from(done) / f64::from(self.fights as u32 * self.samples.entries.len() as u32)
    }
}
