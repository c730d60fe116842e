//! Counts over many trials of one action.

use std::{collections::BTreeMap, ops::Range};

use farlook_engine::{
    fight::{Cause, Fight, Mark, MonsterId, Outcome, Who},
    scenario::{Measure, Scenario},
};

use super::{Histogram, histogram::merge_counts};
use crate::measure;

/// What many trials of one action came to. A trial in which the hero dies counts in nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionOdds {
    pub death_causes: BTreeMap<Cause, u32>,
    pub hero: Effects,
    pub energy_lost: Histogram,
    /// For each of the scenario's monsters.
    pub monsters: Vec<Effects>,
    pub new_monsters: Histogram,
}

/// What the action did to one fighter. A trial in which it dies counts in nothing else of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub died: u32,
    /// Trials in which it left the level, which count in nothing else of its own either.
    pub left: u32,
    pub items_used: Histogram,
    pub hp_lost: Histogram,
    pub marks: BTreeMap<Mark, u32>,
}

impl Effects {
    fn add(&mut self, before: &Fight, after: &Fight, who: Who, measure: Measure) {
        let has_left = match who {
            Who::Hero => matches!(after.outcome(), Some(Outcome::HeroLeft { .. })),
            Who::Monster(id) => !after.body(who).is_alive() && !after.has_died(id),
        };
        if has_left || !after.body(who).is_alive() {
            *if has_left { &mut self.left } else { &mut self.died } += 1;
            return;
        }
        let counts_items = (who == Who::Hero) == (measure != Measure::MonsterAction);
        self.items_used.add(if counts_items { after.items_used(before, who) } else { 0 });
        self.hp_lost.add(after.hp_lost(before, who));
        for mark in after.marks(before, who) {
            // A monster that throws its weapon has not been disarmed.
            if mark != Mark::Disarmed || measure != Measure::MonsterAction {
                *self.marks.entry(mark).or_default() += 1;
            }
        }
    }

    fn merge(&mut self, other: &Self) {
        self.died += other.died;
        self.left += other.left;
        self.items_used.merge(&other.items_used);
        self.hp_lost.merge(&other.hp_lost);
        merge_counts(&mut self.marks, &other.marks);
    }
}

impl ActionOdds {
    /// Plays the trials of `seed` with these indices.
    pub fn sample(scenario: &Scenario, seed: u32, indices: Range<u32>) -> Self {
        let mut odds =
            Self { monsters: vec![Effects::default(); scenario.monsters.len()], ..Self::default() };
        for index in indices {
            let before = Fight::silent(scenario, seed, index);
            let mut after = before.clone();
            let outcome = measure::play(&mut after, scenario.measure);
            odds.hero.add(&before, &after, Who::Hero, scenario.measure);
            if let Outcome::Loss(cause) = outcome {
                *odds.death_causes.entry(cause).or_default() += 1;
                continue;
            }
            odds.energy_lost.add(before.energy() - after.energy());
            odds.new_monsters.add(after.newcomers(&before) as i32);
            for (listed, effects) in odds.monsters.iter_mut().enumerate() {
                effects.add(&before, &after, Who::Monster(MonsterId::listed(listed)), scenario.measure);
            }
        }
        odds
    }

    /// `other` must be of the same scenario.
    pub fn merge(&mut self, other: &Self) {
        merge_counts(&mut self.death_causes, &other.death_causes);
        self.hero.merge(&other.hero);
        self.energy_lost.merge(&other.energy_lost);
        self.monsters.iter_mut().zip(&other.monsters).for_each(|(effects, more)| effects.merge(more));
        self.new_monsters.merge(&other.new_monsters);
    }
}
