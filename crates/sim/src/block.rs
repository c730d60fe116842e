//! A short run of fights, summed. It is the unit in which workers play a sample.

use farlook_engine::scenario::Scenario;
use serde::{Deserialize, Serialize};

use crate::odds::FightOdds;

pub(crate) const FIGHTS_IN_BLOCK: u32 = 25;

/// A quantity that is summed over the fights of a block, such as deaths or turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Deaths,
    /// With no fatal countdown running.
    Wins,
    /// Of either side, with no fatal countdown running.
    Escapes,
    Standoffs,
    HpLost,
    Turns,
    /// Of the escapes, those in which it is the foe that gets away.
    FoeEscapes,
    /// Fights with the commonest harm short of death.
    Harms,
    /// Of the escapes, those in which the hero gets clear.
    GotClear,
}

/// The sum of each `Metric` over a run of fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block(pub(crate) [i32; 9]);

impl Block {
    pub(crate) async fn play(scenario: &Scenario, seed: u32, number: u32) -> Self {
        let fights = number * FIGHTS_IN_BLOCK..(number + 1) * FIGHTS_IN_BLOCK;
        let odds = FightOdds::sample_in_slices(scenario, seed, fights).await;
        let all = odds.all();
        let [hp_lost, turns] =
            [all.hp_lost, all.turns].map(|it| (it.mean() * f64::from(FIGHTS_IN_BLOCK)).round() as i32);
        // Drafts that differ by a move are compared, so all of them count from the start.
        let lost_before = odds.position.map_or(0, |position| scenario.hero.hp - position.hp);
        let hp_lost = hp_lost + lost_before * FIGHTS_IN_BLOCK as i32;
        let harms = odds.harms.values().copied().max().unwrap_or(0);
        let [deaths, wins, escapes, standoffs, foe_escapes, harms, got_clear] = [
            odds.deaths(),
            odds.safe_wins.count(),
            odds.safe_escapes(),
            odds.standoffs(),
            odds.foe_escapes.count(),
            harms,
            odds.got_clear.count(),
        ]
        .map(|fights| fights as i32);
        Self([deaths, wins, escapes, standoffs, hp_lost, turns, escapes.min(foe_escapes), harms, got_clear])
    }

    pub(crate) fn sum(&self, figure: Metric) -> i64 {
        self.0[figure as usize].into()
    }
}
