//! A run of fights under one plan, counted only as far as choosing between plans needs.

use std::{collections::BTreeMap, ops::Range};

use farlook_engine::{
    fight::{Fight, Outcome},
    map::{Layout, Pos},
    scenario::{Conduct, Gear, Item, MOST_RULES, Order, Scenario},
    tables::ItemClass,
};
use serde::{Deserialize, Serialize};

use super::plan::{Plan, PlanText};
use crate::statistics::share;

// What each thing costs, as a share of a death. All are small, so they decide only between plans that are about as safe.
pub(crate) const STANDOFF: f64 = 0.03;
const PRAYER: f64 = 0.02;
const HARM: f64 = 0.01;
const ALL_HIT_POINTS: f64 = 0.004;
const ESCAPE: f64 = 0.003;
const POTION_OR_SCROLL: f64 = 0.005;
const CHARGE: f64 = 0.002;
/// A hero who outlives the fight with a countdown running may yet find a cure.
const REPRIEVE: f64 = 0.05;

/// Some fights for a worker to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heat {
    pub(super) plan: PlanText,
    pub(super) fights: Range<u32>,
}

/// The sums of a run of fights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub(super) fights: u32,
    pub(super) deaths: u32,
    /// The deaths that are still to come when the fight ends.
    reprieves: u32,
    pub(super) standoffs: u32,
    pub(super) escapes: u32,
    pub(super) prayers: u32,
    harms: u32,
    /// In hundredths of the maximum.
    hp_lost: u32,
    /// By letter, how many of each item the hero has used up.
    pub(super) spent: BTreeMap<char, u32>,
    potions_and_scrolls: u32,
    charges: u32,
    /// For each rule, the fights in which it gave a command.
    pub(super) rules_used: [u32; MOST_RULES],
    /// About the number of moves played, which stands in for time so that every device gets the same answer.
    pub(super) work: u64,
}

/// How most fights end that the hero lives through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Win,
    Escape,
    Standoff,
}

impl Heat {
    /// None if the plan cannot be read.
    pub(crate) async fn play(&self, scenario: &Scenario, seed: u32) -> Option<Score> {
        let plan = Plan::from_text(&self.plan, scenario.version)?;
        let mut scenario = plan.played_in(scenario);
        scenario.pairs_dice = true;
        let (mut score, start) = (Score::default(), &scenario.hero);
        let step_work = step_work(&plan, &scenario);
        let count = |fight: &mut Fight, _, position: Option<&Fight>| {
            let (pack, hp) =
                position.map_or((&start.character.gear, start.hp), |it| (it.pack(), it.natural_hp()));
            let (record, monsters) = (fight.record(), fight.monsters_met() as u64);
            let turns = fight.turn() - position.map_or(0, |it| it.turn() - 1);
            score.fights += 1;
            score.work +=
                4 + 8 * monsters + u64::from(turns) * (1 + monsters) + u64::from(record.commands) * step_work;
            (0..plan.rules.len())
                .for_each(|rule| score.rules_used[rule] += u32::from(record.rules_used >> rule & 1));
            score.prayers +=
                u32::from(record.has_prayed && !position.is_some_and(|it| it.record().has_prayed));
            score.count_spending(&plan, pack, fight.pack());
            match fight.finish() {
                outcome if fight.is_fatal() => {
                    score.reprieves += u32::from(!matches!(outcome, Outcome::Loss(_)));
                    return score.deaths += 1;
                }
                Outcome::Timeout => score.standoffs += 1,
                Outcome::HeroLeft { .. } | Outcome::GotClear => score.escapes += 1,
                _ => {}
            }
            score.harms += u32::from(!fight.harms(&scenario, position).is_empty());
            score.hp_lost += (100 * (hp - fight.natural_hp()).max(0) / start.max_hp) as u32;
        };
        Fight::trials(&scenario, seed, self.fights.clone(), count).await;
        Some(score)
    }
}

/// A step costs many moves' worth where it takes a search of the map.
fn step_work(plan: &Plan, scenario: &Scenario) -> u64 {
    use Conduct::*;
    let gives_ground =
        plan.rules.iter().any(|it| matches!(it.order, Order::Do(HoldChokepoint | WalkAway | LeaveLevel)));
    let ground = &scenario.ground;
    let is_walked = |at: &Pos| ground.is_known(*at) && ground.is_open(*at);
    match (ground.layout() == Some(Layout::Room), gives_ground) {
        (_, true) => 10 + ground.bounds().squares().filter(is_walked).count() as u64 / 5,
        (false, false) => 4,
        (true, false) => 2,
    }
}

impl Score {
    fn count_spending(&mut self, plan: &Plan, before: &Gear, after: &Gear) {
        for item in before.carried.iter().filter(|it| plan.may_use_up(it)) {
            let Some(letter) = item.letter else { continue };
            let left = after.lettered(letter).map(|(_, it)| it).filter(|it| it.kind == item.kind);
            let (used, sum) = match (item.kind.has_charges(), left) {
                // How many it had is not known, so this counts the fights that use it.
                (true, Some(left)) if item.is_uncounted => (u32::from(!left.is_uncounted), &mut self.charges),
                (true, left) => {
                    let used = left.map_or(0, |it| item.charges_left().saturating_sub(it.charges_left()));
                    (used.into(), &mut self.charges)
                }
                (false, left) => {
                    (item.count.saturating_sub(left.map_or(0, |it| it.count)), &mut self.potions_and_scrolls)
                }
            };
            if used > 0 {
                *sum += used;
                *self.spent.entry(letter).or_default() += used;
            }
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.fights += other.fights;
        self.deaths += other.deaths;
        self.reprieves += other.reprieves;
        self.standoffs += other.standoffs;
        self.escapes += other.escapes;
        self.prayers += other.prayers;
        self.harms += other.harms;
        self.hp_lost += other.hp_lost;
        self.potions_and_scrolls += other.potions_and_scrolls;
        self.charges += other.charges;
        self.work += other.work;
        other.spent.iter().for_each(|(letter, used)| *self.spent.entry(*letter).or_default() += used);
        self.rules_used.iter_mut().zip(other.rules_used).for_each(|(sum, more)| *sum += more);
    }

    pub(super) fn mean(&self, sum: u32) -> f64 {
        share(sum, self.fights)
    }

    /// What plans are ranked by: the chance of death, and a little for all else.
    pub(super) fn cost(&self) -> f64 {
        let parts = [
            (self.deaths, 1.0),
            (self.reprieves, -REPRIEVE),
            (self.standoffs, STANDOFF),
            (self.prayers, PRAYER),
            (self.harms, HARM),
            (self.hp_lost, ALL_HIT_POINTS / 100.0),
            (self.escapes, ESCAPE),
            (self.potions_and_scrolls, POTION_OR_SCROLL),
            (self.charges, CHARGE),
        ];
        parts.into_iter().map(|(sum, worth)| self.mean(sum) * worth).sum()
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.mean(self.deaths) > 0.97
    }

    /// The standard error of its chance of death.
    pub(super) fn error(&self) -> f64 {
        let death = self.mean(self.deaths);
        (death * (1.0 - death) / f64::from(self.fights.max(1))).sqrt()
    }

    pub(super) fn ending(&self) -> Ending {
        let lived = self.fights - self.deaths;
        match () {
            _ if 2 * self.standoffs > lived => Ending::Standoff,
            _ if 2 * self.escapes > lived => Ending::Escape,
            _ => Ending::Win,
        }
    }
}

impl Plan {
    /// Whether it uses this item. A missile can be picked up again, and so is not used up.
    pub(super) fn may_use_up(&self, item: &Item) -> bool {
        let is_used_by = |order| match order {
            Order::Use(_, named, _) => named.kind == item.kind && named.species == item.species,
            Order::Do(conduct) => conduct == Conduct::Heal && item.is_healing_potion(),
        };
        (item.kind.has_charges()
            || matches!(item.kind.class, ItemClass::Potion | ItemClass::Scroll | ItemClass::Food))
            && (self.rules.iter().any(|it| is_used_by(it.order))
                || self.opening.iter().any(|it| it.item() == item.letter))
    }
}
