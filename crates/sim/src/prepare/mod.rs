//! Between fights: changes to a hero, and a pet, judged against all that this depth and the next few can bring.
//! docs/preparing.md gives the method.

mod change;
mod contest;
mod gains;
mod outlook;
mod own_gear;
pub mod pet;
mod record;
pub(crate) mod tour;

use farlook_engine::{
    fault::Fault,
    scenario::{Character, Draft},
};

use self::{
    change::{Candidate, Wardrobe},
    contest::{Contest, Entry},
    record::{Record, Schedule},
};
pub use self::{
    change::{Caveat, Change, Hands, Topic},
    contest::{Finding, Row},
    outlook::{Foe, Outlook},
    record::Cost,
    tour::{Outcomes, Tour},
};
use crate::{
    message::{Reply, Request},
    training::Training,
    workload::Workload,
};

/// For each change, once to choose and once more for the figure that is shown.
pub const FIGHTS: u32 = 12_000;
const SCOUTING: usize = usize::MAX;

/// The hero as it is, against all that can appear.
#[derive(Clone, Debug, PartialEq)]
pub struct Present {
    pub cost: Cost,
    /// Each with its part of the chance of death, the greatest first.
    pub killers: Vec<(Foe, f64)>,
    /// Those that have no figure, and are in none. The commonest comes first.
    pub left_out: Vec<Foe>,
    /// Behind each figure. With none, there is no figure.
    pub fights: u32,
}

/// The answers to some topics, found one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Preparation {
    pub outlook: Outlook,
    /// Those that are final, in the order of the topics.
    pub findings: Vec<Finding>,
    pub hands: Hands,
    /// The next rank with the weapons in hand, which the role may not allow.
    pub next_rank: Option<Training>,
    hero: Draft,
    max_hp: i32,
    fights: u32,
    foes: Vec<Foe>,
    scouted: Vec<Outcomes>,
    schedule: Option<Schedule>,
    now: Entry,
    contests: Vec<Contest>,
    records: Vec<Record>,
}

impl Preparation {
    /// `hero` is any fight of the hero's, at the hero's depth. `fights` is usually [`FIGHTS`].
    pub fn new(hero: &Draft, topics: &[Topic], fights: u32) -> Result<Self, Fault> {
        hero.mistake().map_or(Ok(()), Err)?;
        let hero = outlook::rested(hero);
        let setup = hero.hero.check(hero.version)?;
        let (outlook, mut records) = (Outlook::of(&hero), Vec::new());
        let unchanged = Candidate { change: Change::Nothing, hero: hero.clone(), caveats: Vec::new() };
        let now = Entry::new(unchanged, &mut records);
        let contest = |topic: &Topic| {
            let changes = candidates(*topic, &hero, &setup.character).into_iter();
            let entries = [now.clone()].into_iter().chain(changes.map(|it| Entry::new(it, &mut records)));
            Contest::new(*topic, entries.collect())
        };
        let mut preparation = Self {
            contests: topics.iter().map(contest).collect(),
            foes: outlook.attackers(&hero, &setup),
            findings: Vec::new(),
            hands: Hands::of(&setup.character.gear),
            next_rank: Training::next(&setup.character),
            max_hp: setup.max_hp,
            scouted: Vec::new(),
            schedule: None,
            outlook,
            hero,
            fights,
            now,
            records,
        };
        preparation.move_on();
        Ok(preparation)
    }

    /// None until its fights are in.
    pub fn present(&self) -> Option<Present> {
        let record = &self.records[self.now.shown];
        let schedule = self.schedule.as_ref().filter(|it| record.done() == it.bouts.len())?;
        let left_out = outlook::by_species(schedule.left_out.iter().map(|it| (*it, it.share)));
        Some(Present {
            cost: record.cost(),
            killers: record.killers(schedule, None),
            left_out: left_out.into_iter().map(|it| it.0).collect(),
            fights: schedule.fights(),
        })
    }

    /// The rested hero's fight with this foe.
    pub fn fight(&self, foe: Foe) -> Draft {
        tour::meeting(&self.hero, foe.species, foe.place)
    }

    /// The places of the records that are being played.
    fn under_way(&self) -> Vec<usize> {
        let Some(schedule) = &self.schedule else { return Vec::new() };
        let mut places =
            self.contests.get(self.findings.len()).map_or(vec![self.now.shown], Contest::records);
        places.retain(|it| self.records[*it].done() < schedule.bouts.len());
        places
    }

    fn move_on(&mut self) {
        if self.schedule.is_none() && self.scouted.len() == self.foes.len() {
            self.schedule =
                Some(Schedule::after_scouting(&self.foes, &self.scouted, self.max_hp, self.fights));
        }
        while self.under_way().is_empty()
            && let Some(schedule) = self.schedule.as_ref().filter(|it| !it.bouts.is_empty())
            && let Some(contest) = self.contests.get_mut(self.findings.len())
        {
            self.findings.extend(contest.conclude(&mut self.records, schedule));
        }
    }
}

fn candidates(topic: Topic, draft: &Draft, character: &Character) -> Vec<Candidate> {
    let wardrobe = Wardrobe { draft, character };
    let mut candidates = match topic {
        Topic::Weapon => wardrobe.weapons(),
        Topic::Armor => wardrobe.armor(),
        Topic::Skill => wardrobe.skills(),
        Topic::Wish => wardrobe.wishes(),
        Topic::Defense => wardrobe.defenses(),
    };
    candidates.retain(|it| it.hero.hero.check(draft.version).is_ok());
    candidates
}

impl Workload for Preparation {
    fn requests(&self) -> Vec<(usize, Request)> {
        let Some(schedule) = &self.schedule else {
            let scouting = record::scouting(&self.hero, &self.foes, self.scouted.len());
            return scouting.map(|it| (SCOUTING, it)).into_iter().collect();
        };
        self.under_way()
            .into_iter()
            .filter_map(|it| Some((it, self.records[it].request(schedule)?)))
            .collect()
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        let Reply::Tour(outcomes) = reply else { unreachable!("a tour gives outcomes for every stop") };
        match &self.schedule {
            Some(schedule) => outcomes.iter().for_each(|it| self.records[tag].receive(schedule, it)),
            None => self.scouted.extend(outcomes),
        }
        self.move_on();
    }

    fn progress(&self) -> f64 {
        let share = |done: usize, all: usize| if all == 0 { 1.0 } else { done as f64 / all as f64 };
        let bouts = self.schedule.as_ref().map_or(usize::MAX, |it| it.bouts.len());
        let played: f64 = self.records.iter().map(|it| share(it.done(), bouts)).sum();
        (share(self.scouted.len(), self.foes.len()) + played) / (1 + self.records.len()) as f64
    }
}
