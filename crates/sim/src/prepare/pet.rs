//! A pet against all that can appear, at its own level and at each that it can still gain.

use std::ops::RangeInclusive;

use farlook_engine::{
    Version,
    formula::{
        monster_growth::{self, MOST_HIT_POINTS},
        new_monster::{self, HitDice},
    },
    scenario::{Draft, MonsterDraft},
    tables::Species,
};

pub use super::tour::PET_TURNS;
use super::{
    outlook::{Foe, Outlook, by_species},
    tour::{self, Counts, Tour},
};
use crate::{
    message::{Reply, Request},
    workload::Workload,
};

pub const LEVELS: RangeInclusive<u8> = 0..=50;
pub const HIT_POINTS: RangeInclusive<i32> = 1..=1000;
const MOST_STAGES: usize = 12;
/// With each monster, at each stage.
pub const FIGHTS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pet {
    pub species: &'static Species,
    pub level: u8,
    pub hp: i32,
}

impl Pet {
    /// With the usual hit points. A pet that is above its species' level has earned that, and so has more than a new one.
    pub fn at_level(version: Version, species: &'static Species, level: u8) -> Self {
        let new = HitDice::of(version.rules(), species, level).typical();
        let has_grown = level > new_monster::usual_level(version, species) && species.fixed_hp.is_none();
        let earned = if has_grown { monster_growth::hp_limit(species, level - 1, new) + 1 } else { 0 };
        Self { species, level, hp: new.max(earned) }
    }

    /// Just after the kill that brings its next level. None if it can gain no more.
    fn grown(&self, version: Version) -> Option<Self> {
        let (rises, adult) = monster_growth::rise(version.bestiary(), self.species, self.level);
        let hp = self.hp.max(monster_growth::hp_limit(self.species, self.level, self.hp) + 1);
        (rises && hp <= MOST_HIT_POINTS).then(|| Self {
            species: adult.unwrap_or(self.species),
            level: self.level + 1,
            hp,
        })
    }
}

/// How a pet's meetings end. The four shares add up to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub pet: Pet,
    pub kills: f64,
    pub dies: f64,
    pub refuses: f64,
    /// It attacks, but both are alive when the turns run out.
    pub undecided: f64,
    /// The deadliest first.
    pub killers: Vec<&'static Species>,
    /// Those that it mostly will not attack, the commonest first.
    pub refused: Vec<&'static Species>,
    /// Those that it refused at the stage before, and no longer does.
    pub newly_dared: Vec<&'static Species>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PetCareer {
    pub outlook: Outlook,
    version: Version,
    foes: Vec<Foe>,
    fights: u32,
    /// Each with its counts so far, by foe.
    played: Vec<(Pet, Vec<Counts>)>,
}

impl PetCareer {
    /// `hero` gives the depth and the hero's level. `fights` is usually [`FIGHTS`].
    pub fn new(hero: &Draft, pet: Pet, fights: u32) -> Self {
        let (outlook, version) = (Outlook::of(hero), hero.version);
        let pets = std::iter::successors(Some(pet), |it| it.grown(version)).take(MOST_STAGES);
        let played = pets.map(|it| (it, Vec::new())).collect();
        Self { foes: outlook.foes(hero, &|_| 1.0), outlook, version, fights, played }
    }

    /// Whether its last stage is as far as it can grow.
    pub fn reaches_peak(&self) -> bool {
        self.played.last().is_some_and(|(pet, _)| pet.grown(self.version).is_none())
    }

    /// The pet as it is, and then at each later level. None until all the fights are in.
    pub fn stages(&self) -> Option<Vec<Stage>> {
        let mut stages: Vec<Stage> = Vec::new();
        for (pet, counts) in &self.played {
            if counts.len() < self.foes.len() {
                return None;
            }
            let parts = |read: fn(&Counts) -> u32| {
                let part =
                    |(foe, it): (&Foe, _)| (*foe, foe.share * f64::from(read(it)) / f64::from(self.fights));
                by_species(self.foes.iter().zip(counts).map(part))
            };
            let (deaths, refusals) = (parts(|it| it.deaths), parts(|it| it.refusals));
            let total = |parts: &[(Foe, f64)]| parts.iter().map(|it| it.1).sum::<f64>().clamp(0.0, 1.0);
            let mostly = refusals.iter().filter(|(foe, part)| 2.0 * part > foe.share);
            let refused: Vec<_> = mostly.map(|it| it.0.species).collect();
            let before = stages.last().into_iter().flat_map(|it| &it.refused);
            stages.push(Stage {
                pet: *pet,
                kills: total(&parts(|it| it.kills)),
                dies: total(&deaths),
                refuses: total(&refusals),
                undecided: total(&parts(|it| it.undecided)),
                killers: deaths.iter().map(|it| it.0.species).collect(),
                newly_dared: before
                    .filter(|it| refused.iter().all(|still| still.id != it.id))
                    .copied()
                    .collect(),
                refused,
            });
        }
        Some(stages)
    }
}

impl Workload for PetCareer {
    fn requests(&self) -> Vec<(usize, Request)> {
        let request = |(tag, (pet, counts)): (usize, &(Pet, Vec<Counts>))| {
            let pet =
                MonsterDraft { level: Some(pet.level), hp: Some(pet.hp), ..MonsterDraft::bare(pet.species) };
            let foes = self.foes.iter().map(|it| (*it, self.fights));
            Some((tag, Tour::request(&tour::with_pet(self.version, pet), 0, foes, counts.len())?))
        };
        self.played.iter().enumerate().filter_map(request).collect()
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        let Reply::Tour(outcomes) = reply else { unreachable!("a tour gives outcomes for every stop") };
        self.played[tag].1.extend(outcomes.iter().map(|it| it.blocks[0]));
    }

    fn progress(&self) -> f64 {
        let done: usize = self.played.iter().map(|it| it.1.len()).sum();
        done as f64 / (self.played.len() * self.foes.len()).max(1) as f64
    }
}
