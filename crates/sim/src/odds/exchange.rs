//! One round of attacks each way, counted from the events of real fights.

use std::ops::Range;

use farlook_engine::{
    fight::{Event, Fight, MonsterId, Outcome, Who},
    formula::speed::MOVE_COST,
    map::{Ground, Layout, Pos},
    scenario::{Action, Attitude, Condition, HIT_POINTS, Measure, Plan, Scenario, Tactic},
};
use serde::{Deserialize, Serialize};

use super::Histogram;
use crate::measure;

/// Enough that no round of attacks is cut short by wounds.
pub(super) const STURDY: i32 = *HIT_POINTS.end();
/// A monster may first draw its weapon, or use an item.
const TURNS_TO_ATTACK: u32 = 4;
const MONSTER: Who = Who::Monster(MonsterId::listed(0));

/// The hero's attacks on one monster, and its attacks on the hero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    /// The scenario's monster that it is with.
    pub listed: usize,
    pub by_hero: Blows,
    pub by_monster: Blows,
}

/// Many rounds of one side's attacks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blows {
    /// Rounds in which at least one attack hit.
    pub hits: u32,
    /// Rounds that killed whatever the hit points. They are not in `damage`.
    pub outright_kills: u32,
    pub damage: Histogram,
}

impl Blows {
    pub fn rounds(&self) -> u32 {
        self.damage.count() + self.outright_kills
    }

    fn add(&mut self, target: Who, events: &[Event]) {
        let damage = harm_to(target, events);
        let is_hit = |event: &Event| match event {
            Event::Attacks { target: who, to_hit, .. } => {
                *who == target && to_hit.as_ref().is_none_or(|to_hit| to_hit.hits())
            }
            Event::Explodes { by } => *by != target,
            _ => false,
        };
        let is_fatal = events.iter().any(|event| match event {
            Event::MonsterDies { who, .. } => *who == target,
            Event::LifeSaved(_) | Event::Ends(Outcome::Loss(_)) => target == Who::Hero,
            _ => false,
        });
        self.hits += u32::from(is_fatal || damage > 0 || events.iter().any(is_hit));
        if is_fatal {
            self.outright_kills += 1;
        } else {
            self.damage.add(damage);
        }
    }
}

impl Exchange {
    /// With no rounds yet.
    pub fn with(listed: usize) -> Self {
        Self { listed, ..Self::default() }
    }

    /// Adds the rounds of `seed` with these indices.
    pub fn sample(&mut self, scenario: &Scenario, seed: u32, indices: Range<u32>) {
        let (hero_attacks, monster_attacks) = (self.hero_attacks(scenario), self.monster_attacks(scenario));
        let mut forced = monster_attacks.clone();
        forced.measure = Measure::MonsterAction;
        for index in indices {
            let play = |duel: &Scenario| {
                let mut fight = Fight::new(duel, seed, index);
                measure::play(&mut fight, duel.measure);
                fight.take_events()
            };
            self.by_hero.add(MONSTER, &play(&hero_attacks));
            match play(&monster_attacks)
                .split(|event| matches!(event, Event::Turn(_)))
                .find(|turn| holds_attack(turn))
            {
                Some(round) => self.by_monster.add(Who::Hero, round),
                // A leprechaun or a stranded eel would sooner leave, but does attack when it is cornered.
                None => self.by_monster.add(Who::Hero, &play(&forced)),
            }
        }
    }

    fn face_to_face(&self, scenario: &Scenario) -> Scenario {
        let mut monster = scenario.monsters[self.listed].clone();
        (monster.at, monster.health) = (Pos { x: 1, y: 0 }, Some((STURDY, STURDY)));
        monster.attitude = Attitude::Hostile;
        let mut duel = scenario.clone();
        (duel.ground, duel.commands) = (Ground::of(Layout::Room), Vec::new());
        (duel.hero.standing_on, duel.hero.rules) = (None, None);
        duel.hero.plan = Plan { tactic: Tactic::Stand, when_hurt: None, ..duel.hero.plan };
        (duel.monsters, duel.hero.hp, duel.hero.max_hp) = (vec![monster], STURDY, STURDY);
        duel
    }

    fn hero_attacks(&self, scenario: &Scenario) -> Scenario {
        let mut duel = self.face_to_face(scenario);
        duel.measure = Measure::HeroAction;
        if duel.hero.plan.action == Action::Wait || duel.hero.plan.melee_when_adjacent {
            duel.hero.plan.action = Action::Melee;
        }
        duel
    }

    /// At normal speed, each turn holds exactly one of the monster's moves.
    fn monster_attacks(&self, scenario: &Scenario) -> Scenario {
        let mut duel = self.face_to_face(scenario);
        (duel.measure, duel.max_turns, duel.hero.plan.action) =
            (Measure::Fight, TURNS_TO_ATTACK, Action::Wait);
        let monster = &mut duel.monsters[0];
        monster.conditions -=
            Condition::Fast | Condition::Slow | Condition::Asleep | Condition::Immobile | Condition::Fleeing;
        if monster.species.speed > 0 {
            monster.species.speed = MOVE_COST as _;
        }
        duel
    }
}

fn holds_attack(events: &[Event]) -> bool {
    events.iter().any(|event| {
        matches!(
            event,
            Event::Attacks { by: MONSTER, .. }
                | Event::AttacksThinAir { by: MONSTER, .. }
                | Event::Explodes { by: MONSTER }
                | Event::Casts { who: MONSTER, .. }
                | Event::Harmed { who: Who::Hero, .. }
                | Event::Ends(Outcome::Loss(_))
        )
    })
}

pub(super) fn harm_to(target: Who, events: &[Event]) -> i32 {
    let harm = |event: &Event| match event {
        Event::Harmed { who, damage, .. } if *who == target => damage.total(),
        _ => 0,
    };
    events.iter().map(harm).sum()
}
