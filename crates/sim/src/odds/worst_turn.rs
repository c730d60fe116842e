//! The most that one turn can cost. Sampling would miss it, so a search plays real turns with loaded dice.

use farlook_engine::{
    dice::{Dice, Loading},
    fight::{Cause, Event, Fight, Outcome, Who},
    scenario::Scenario,
};
use serde::{Deserialize, Serialize};

use super::exchange::{STURDY, harm_to};

/// Long enough for monsters to close in, and for banked movement points to add up to another move.
const TURNS: u32 = 16;

/// The worst that the search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorstTurn {
    /// The rules have dealt this much in one turn, so the true limit is no lower.
    pub damage: i32,
    /// The deaths met that no number of hit points would prevent.
    pub outright_deaths: Vec<Cause>,
}

/// A hill climb over ways to load the dice. It plays the real turn loop, so it needs no formula for damage.
pub struct WorstTurnSearch {
    /// One in which the monsters outlast the hero's blows, and one in which they may die, and so explode.
    climbs: [Climb; 2],
    dice: Dice,
    pub found: WorstTurn,
}

struct Climb {
    scenario: Scenario,
    loading: Loading,
    damage: i32,
}

impl WorstTurnSearch {
    pub fn new(scenario: &Scenario) -> Self {
        let mut mortal = scenario.clone();
        (mortal.max_turns, mortal.hero.hp, mortal.hero.max_hp) = (TURNS, STURDY, STURDY);
        let mut sturdy = mortal.clone();
        sturdy.monsters.iter_mut().for_each(|monster| monster.health = Some((STURDY, STURDY)));
        Self {
            climbs: [sturdy, mortal].map(|scenario| Climb {
                scenario,
                loading: Loading::default(),
                damage: 0,
            }),
            dice: Dice::new(0, 0),
            found: WorstTurn::default(),
        }
    }

    /// Tries one more way to load the dice.
    pub async fn step(&mut self) {
        for climb in &mut self.climbs {
            let loading = climb.loading.varied(&mut self.dice);
            let (damage, death) = worst_turn(&climb.scenario, loading.clone()).await;
            // A change that makes no difference is kept too, as it may open the way for the next.
            if damage >= climb.damage {
                (climb.loading, climb.damage) = (loading, damage);
            }
            self.found.damage = self.found.damage.max(damage);
            if let Some(cause) = death.filter(|cause| !self.found.outright_deaths.contains(cause)) {
                self.found.outright_deaths.push(cause);
            }
        }
    }
}

/// The costliest turn before the hero dies or another monster arrives, and the cause of that death.
async fn worst_turn(scenario: &Scenario, loading: Loading) -> (i32, Option<Cause>) {
    let mut fight = Fight::rolling(scenario, Dice::loaded(loading));
    fight.take_events();
    fight.finish_in_slices().await;
    let mut worst = 0;
    for turn in fight.take_events().split(|event| matches!(event, Event::Turn(_))) {
        let death = turn.iter().find_map(|event| match event {
            Event::LifeSaved(cause) | Event::Ends(Outcome::Loss(cause)) => Some(*cause),
            _ => None,
        });
        if death.is_some() {
            return (worst, death);
        }
        worst = worst.max(harm_to(Who::Hero, turn));
        if turn.iter().any(|event| matches!(event, Event::Enters(_))) {
            break;
        }
    }
    (worst, None)
}
