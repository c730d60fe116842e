//! Counts over many whole fights.

use std::{collections::BTreeMap, ops::Range};

use farlook_engine::{
    fight::{Cause, Fight, Harm, MonsterId, Outcome},
    scenario::{Attitude, Scenario},
    slices::at_once,
};
use serde::{Deserialize, Serialize};

use super::{Histogram, histogram::merge_counts};

/// How a run of fights ended. A plain number counts fights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightOdds {
    /// Experience points gained.
    pub xp: Histogram,
    /// The hero's commands other than waiting.
    pub attacks: Histogram,
    pub waits: Histogram,
    /// Wins with no fatal countdown running.
    pub safe_wins: Endings,
    /// Wins with one running.
    pub doomed_wins: Endings,
    pub losses: Endings,
    /// The turns ran out.
    pub timeouts: Endings,
    /// The hero left the level.
    pub hero_escapes: Endings,
    /// The hero got clear of every foe without leaving it.
    pub got_clear: Endings,
    /// Stand-offs at whose end the hero did not know where any foe was.
    pub foe_unfound: u32,
    /// Fights in which a hostile monster followed the hero to another level.
    pub followed: u32,
    pub prayed: u32,
    /// Fights in which the hero was rid of every fatal countdown.
    pub cured: u32,
    /// Fights in which the hero stood on Elbereth.
    pub on_elbereth: u32,
    /// No hostile monster was left, but one got away alive.
    pub foe_escapes: Endings,
    /// Escapes of either side with a fatal countdown running.
    pub doomed_escapes: u32,
    /// Timeouts with a fatal countdown running.
    pub doomed_timeouts: u32,
    /// Each with the fights that the hero lived through, and in which it happened.
    pub harms: BTreeMap<Harm, u32>,
    /// Fights into which another monster wandered.
    pub met_wanderers: u32,
    /// Stand-offs that were stopped early, by a monster that the arena cannot play.
    pub cut_short: u32,
    /// Fights in which the hero killed nothing.
    pub pacifist: u32,
    /// Fights at whose end every pet of the scenario was alive.
    pub pets_survive: u32,
    pub loss_causes: BTreeMap<Cause, u32>,
    /// The fights that ended with each fatal countdown running.
    pub doom_causes: BTreeMap<Cause, u32>,
    pub life_saved: u32,
    /// Fights in which a monster was summoned, split off or the like.
    pub with_new_monsters: u32,
    /// Fights in which the hero waited at least once.
    pub with_waiting: u32,
    /// For each of the scenario's monsters.
    pub monster_deaths: Vec<u32>,
    /// Where the scenario's commands end, if they name their dice. All but the turns is counted from there.
    pub position: Option<Standing>,
}

/// How the hero stands in the position that all the fights share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Of the hero's own body.
    pub hp: i32,
    pub is_polymorphed: bool,
    pub turn: u32,
    /// The fatal countdown that is running, if the fight goes on.
    pub doom: Option<Cause>,
    pub is_over: bool,
}

impl Standing {
    fn of(fight: &Fight) -> Self {
        let is_over = fight.outcome().is_some();
        Self {
            hp: fight.natural_hp(),
            is_polymorphed: fight.is_polymorphed(),
            turn: fight.turn(),
            doom: fight.doom().filter(|_| !is_over),
            is_over,
        }
    }
}

/// The fights that ended in one way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endings {
    pub turns: Histogram,
    pub hp_lost: Histogram,
    /// The index of the first fight with each loss of hit points, to replay.
    pub examples: BTreeMap<i32, u32>,
}

impl Endings {
    pub fn count(&self) -> u32 {
        self.turns.count()
    }

    pub fn merge(&mut self, other: &Self) {
        self.turns.merge(&other.turns);
        self.hp_lost.merge(&other.hp_lost);
        for (hp_lost, index) in &other.examples {
            self.offer_example(*hp_lost, *index);
        }
    }

    /// The index of a fight with the median loss of hit points.
    pub fn typical(&self) -> Option<u32> {
        let half = self.count().div_ceil(2);
        self.examples
            .iter()
            .find(|(lost, _)| self.hp_lost.count_up_to(**lost) >= half)
            .map(|(_, index)| *index)
    }

    fn offer_example(&mut self, hp_lost: i32, index: u32) {
        self.examples.entry(hp_lost).and_modify(|first| *first = index.min(*first)).or_insert(index);
    }
}

impl FightOdds {
    /// Plays the fights of `seed` with these indices.
    pub fn sample(scenario: &Scenario, seed: u32, indices: Range<u32>) -> Self {
        at_once(Self::sample_in_slices(scenario, seed, indices))
    }

    /// The same, with pauses.
    pub async fn sample_in_slices(scenario: &Scenario, seed: u32, indices: Range<u32>) -> Self {
        let mut odds = Self { monster_deaths: vec![0; scenario.monsters.len()], ..Self::default() };
        let count =
            |fight: &mut Fight, index, position: Option<&Fight>| odds.add(scenario, fight, index, position);
        let shared = Fight::trials(scenario, seed, indices, count).await;
        odds.position = shared.as_ref().map(Standing::of);
        odds
    }

    fn add(&mut self, scenario: &Scenario, fight: &mut Fight, index: u32, position: Option<&Fight>) {
        let outcome = fight.finish();
        if !matches!(outcome, Outcome::Loss(_)) && fight.doom().is_none() {
            fight.harms(scenario, position).iter().for_each(|harm| *self.harms.entry(harm).or_default() += 1);
        }
        let endings = match outcome {
            Outcome::Win { doom: None } => &mut self.safe_wins,
            Outcome::Win { doom: Some(cause) } => {
                *self.doom_causes.entry(cause).or_default() += 1;
                &mut self.doomed_wins
            }
            Outcome::Loss(cause) => {
                *self.loss_causes.entry(cause).or_default() += 1;
                &mut self.losses
            }
            Outcome::HeroLeft { doom } => {
                self.count_doomed_escape(doom);
                &mut self.hero_escapes
            }
            Outcome::GotClear => &mut self.got_clear,
            Outcome::MonsterLeft { doom } => {
                self.count_doomed_escape(doom);
                &mut self.foe_escapes
            }
            Outcome::Timeout | Outcome::ActionDone => {
                if let Some(cause) = fight.doom() {
                    self.doomed_timeouts += 1;
                    *self.doom_causes.entry(cause).or_default() += 1;
                } else if fight.record().is_cut_short {
                    self.cut_short += 1;
                } else {
                    self.foe_unfound += u32::from(!fight.knows_of_foe());
                }
                &mut self.timeouts
            }
        };
        let hp_before = position.map_or(scenario.hero.hp, Fight::natural_hp);
        let hp_lost = hp_before - fight.natural_hp() + fight.record().hp_from_last_kill;
        endings.turns.add(fight.turn() as i32);
        // The fights come in order, so a later one is never the example.
        if endings.hp_lost.add(hp_lost) {
            endings.offer_example(hp_lost, index);
        }
        let record = fight.record();
        self.life_saved += u32::from(record.life_saved);
        self.with_new_monsters += u32::from(record.met_new_monsters);
        self.with_waiting += u32::from(record.waits > 0);
        self.followed += u32::from(record.was_followed);
        self.met_wanderers += u32::from(record.met_wanderers);
        self.prayed += u32::from(record.has_prayed && !position.is_some_and(|it| it.record().has_prayed));
        self.cured += u32::from(record.was_cured);
        self.on_elbereth += u32::from(record.stood_on_elbereth);
        self.pacifist += u32::from(!record.has_killed);
        let mut pets = scenario.monsters.iter().enumerate().filter(|(_, it)| it.attitude == Attitude::Tame);
        self.pets_survive += u32::from(pets.all(|(listed, _)| !fight.has_died(MonsterId::listed(listed))));
        self.xp.add(record.experience as i32);
        self.attacks.add(record.commands as i32);
        self.waits.add(record.waits as i32);
        for (listed, deaths) in self.monster_deaths.iter_mut().enumerate() {
            *deaths += u32::from(fight.has_died(MonsterId::listed(listed)));
        }
    }

    fn count_doomed_escape(&mut self, doom: Option<Cause>) {
        if let Some(cause) = doom {
            self.doomed_escapes += 1;
            *self.doom_causes.entry(cause).or_default() += 1;
        }
    }

    /// `other` must be of the same scenario.
    pub fn merge(&mut self, other: &Self) {
        self.position = self.position.or(other.position);
        self.hero_escapes.merge(&other.hero_escapes);
        self.foe_escapes.merge(&other.foe_escapes);
        self.got_clear.merge(&other.got_clear);
        self.foe_unfound += other.foe_unfound;
        self.followed += other.followed;
        self.doomed_escapes += other.doomed_escapes;
        self.doomed_timeouts += other.doomed_timeouts;
        self.met_wanderers += other.met_wanderers;
        self.cut_short += other.cut_short;
        merge_counts(&mut self.harms, &other.harms);
        self.prayed += other.prayed;
        self.cured += other.cured;
        self.on_elbereth += other.on_elbereth;
        self.pacifist += other.pacifist;
        self.pets_survive += other.pets_survive;
        self.safe_wins.merge(&other.safe_wins);
        self.doomed_wins.merge(&other.doomed_wins);
        self.losses.merge(&other.losses);
        self.timeouts.merge(&other.timeouts);
        merge_counts(&mut self.loss_causes, &other.loss_causes);
        merge_counts(&mut self.doom_causes, &other.doom_causes);
        self.life_saved += other.life_saved;
        self.with_new_monsters += other.with_new_monsters;
        self.with_waiting += other.with_waiting;
        self.monster_deaths.resize(self.monster_deaths.len().max(other.monster_deaths.len()), 0);
        self.monster_deaths.iter_mut().zip(&other.monster_deaths).for_each(|(sum, more)| *sum += more);
        self.xp.merge(&other.xp);
        self.attacks.merge(&other.attacks);
        self.waits.merge(&other.waits);
    }

    /// How many fights have been counted.
    pub fn trials(&self) -> u32 {
        self.xp.count()
    }

    /// What counts as a death: the fights lost, and those that end with a fatal countdown running.
    pub fn deaths(&self) -> u32 {
        self.losses.count() + self.doomed()
    }

    /// The fights in which one side got away or the hero got clear, and the hero is not dying.
    pub fn safe_escapes(&self) -> u32 {
        self.hero_escapes.count() + self.foe_escapes.count() + self.got_clear.count() - self.doomed_escapes
    }

    /// The fights that ended with a fatal countdown running.
    pub fn doomed(&self) -> u32 {
        self.doom_causes.values().sum()
    }

    /// The fights that nobody had won when the turns ran out, and in which the hero was not dying.
    pub fn standoffs(&self) -> u32 {
        self.timeouts.count() - self.doomed_timeouts
    }

    /// Doomed ones too.
    pub fn wins(&self) -> Endings {
        merged([&self.safe_wins, &self.doomed_wins])
    }

    /// Every fight, however it ended.
    pub fn all(&self) -> Endings {
        merged([
            &self.safe_wins,
            &self.doomed_wins,
            &self.losses,
            &self.timeouts,
            &self.hero_escapes,
            &self.got_clear,
            &self.foe_escapes,
        ])
    }
}

fn merged<const N: usize>(parts: [&Endings; N]) -> Endings {
    let mut all = Endings::default();
    parts.into_iter().for_each(|part| all.merge(part));
    all
}
