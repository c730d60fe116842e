//! Odds as JSON, in the format of the measured rows. docs/scenarios.md gives each field's meaning.

use std::collections::BTreeMap;

use farlook_engine::{scenario::Scenario, words::Word};
use serde_json::{Value, json};

use super::{ActionOdds, Effects, Endings, FightOdds, Histogram, Odds};

const TURN_MARKS: [i32; 8] = [1, 2, 3, 5, 10, 20, 50, 100];

/// What the hero amounts to before the first trial.
pub fn start_json(scenario: &Scenario) -> Value {
    let hero = &scenario.hero.character;
    json!({ "ac": hero.ac(), "mc": hero.magic_cancellation(), "str": hero.strength().to_string(), "luck": hero.luck() })
}

impl Odds {
    pub fn to_json(&self) -> Value {
        match self {
            Self::Fights(odds) => fights(odds),
            Self::Actions(odds) => actions(odds),
        }
    }
}

fn fights(odds: &FightOdds) -> Value {
    let (wins, all) = (odds.wins(), odds.all());
    let by_turn = |endings: &Endings| TURN_MARKS.map(|turn| endings.turns.count_up_to(turn));
    json!({
        "win": wins.count(),
        "loss": odds.losses.count(),
        "timeout": odds.timeouts.count(),
        "hero_left": odds.hero_escapes.count() + odds.got_clear.count(),
        "monster_left": odds.foe_escapes.count(),
        "loss_causes": counts(&odds.loss_causes),
        "win_doomed": odds.doomed_wins.count(),
        "life_saved": odds.life_saved,
        "wins_by_turn": by_turn(&wins),
        "losses_by_turn": by_turn(&odds.losses),
        "monster_deaths": odds.monster_deaths,
        "with_new_monsters": odds.with_new_monsters,
        "with_waiting": odds.with_waiting,
        "turns": summary(&all.turns),
        "hp_lost": summary(&all.hp_lost),
        "xp": summary(&odds.xp),
        "turns_in_wins": summary(&wins.turns),
        "hp_lost_in_wins": summary(&wins.hp_lost),
        "attacks": summary(&odds.attacks),
        "waits": summary(&odds.waits),
    })
}

fn actions(odds: &ActionOdds) -> Value {
    let effects = |effects: &Effects| {
        json!({
            "died": effects.died,
            "left": effects.left,
            "hp_lost": distribution(&effects.hp_lost),
            "items_used": distribution(&effects.items_used),
            "effects": counts(&effects.marks),
        })
    };
    let mut hero = effects(&odds.hero);
    hero["death_causes"] = counts(&odds.death_causes);
    hero["pw_lost"] = distribution(&odds.energy_lost);
    json!({
        "hero": hero,
        "monsters": odds.monsters.iter().map(effects).collect::<Value>(),
        "new_monsters": distribution(&odds.new_monsters),
    })
}

fn counts<Key: Word>(counts: &BTreeMap<Key, u32>) -> Value {
    counts.iter().map(|(key, count)| (key.word(), *count)).collect()
}

fn summary(histogram: &Histogram) -> Value {
    json!({ "n": histogram.count(), "mean": histogram.mean(), "sd": histogram.standard_deviation() })
}

fn distribution(histogram: &Histogram) -> Value {
    let mut json = summary(histogram);
    json["histogram"] = histogram.iter().map(|(value, count)| (value.to_string(), count)).collect();
    json
}
