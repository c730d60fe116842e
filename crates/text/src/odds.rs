//! The odds of a fight in words.

mod guesses;
mod sentence;
mod verdict;

use farlook_engine::{fight::Cause, scenario::Scenario, words::Word};
use farlook_sim::{
    Trust,
    odds::{ActionOdds, Blows, Effects, FightOdds, WorstTurn},
    statistics::{share, wilson_interval},
};

pub use self::{
    guesses::{end_of_range, full_verdict, premise, rough_percent, with_range},
    sentence::{Sentence, Weight, paragraph},
    verdict::{verdict, verdict_sentences, verdict_with},
};
use crate::{
    labels::Label,
    names::{capital, list},
    numbers::{count, decimal, percent},
};

/// An ending with a smaller share of the fights would only lengthen the verdict.
pub const NOTABLE: f64 = 0.01;

/// How far the chance of death can be trusted.
pub fn confidence(scenario: &Scenario, odds: &FightOdds) -> String {
    let (low, high) = wilson_interval(odds.deaths(), odds.trials());
    // Rounded outward, so that the interval never looks narrower than it is.
    let step = if high < 0.01 || low < 0.001 { 1.0 } else { 10.0 };
    let [low, high] = [(low * 10_000.0 / step).floor(), (high * 10_000.0 / step).ceil()]
        .map(|it| decimal((it * step) as u32));
    let range = match Trust::of(scenario) {
        Trust::Nothing => return "Chance of death: not known.".into(),
        Trust::Bound => format!("{low}% or more"),
        Trust::Figure if share(odds.cut_short, odds.trials()) >= NOTABLE => format!("{low}% or more"),
        Trust::Figure if odds.deaths() == 0 => format!("under {high}%"),
        Trust::Figure => format!("{low}% to {high}%"),
    };
    let limit = if share(odds.standoffs(), odds.trials()) >= NOTABLE {
        format!(" within {}", count(scenario.max_turns, "turn"))
    } else {
        String::new()
    };
    let fights = count(odds.trials(), "fight");
    match scenario.version.has_estimates() {
        true => format!(
            "Estimated chance of death{limit}: {range}, from {fights}. The rules may add more error than that."
        ),
        false => format!("Chance of death{limit}: {range} (95% confidence, {fights})."),
    }
}

/// "Hits 85% of the time, for 3 to 12 HP: 6.4 a round on average."
pub fn blows(blows: &Blows) -> String {
    if blows.hits == 0 {
        return "No attack hit.".into();
    }
    let mut harms = blows.damage.iter().map(|(damage, _)| damage).filter(|damage| *damage > 0);
    let mean = decimal((blows.damage.mean() * 10.0).round() as u32 * 10);
    let damage = match (harms.next(), harms.last()) {
        (None, _) if blows.outright_kills > 0 => String::new(),
        (None, _) => ", for no damage".into(),
        (Some(only), None) => format!(", for {only} HP: {mean} a round on average"),
        (Some(least), Some(most)) => format!(", for {least} to {most} HP: {mean} a round on average"),
    };
    let of_all = |part| percent(share(part, blows.rounds()));
    let outright =
        (blows.outright_kills > 0).then(|| format!(" Kills outright in {}.", of_all(blows.outright_kills)));
    format!("Hits {} of the time{damage}.{}", of_all(blows.hits), outright.unwrap_or_default())
}

/// What the worst turn means to a hero with `hp` hit points.
pub fn worst_turn(worst: &WorstTurn, hp: i32) -> String {
    let cost = match worst.damage {
        0 => "No turn was found that costs you hit points.".into(),
        damage if damage >= hp => {
            format!("One turn can cost {damage} HP, and you have {hp}: it can kill you.")
        }
        damage => format!("One turn can cost {damage} of your {hp} HP."),
    };
    let name =
        |cause: &Cause| if *cause == Cause::HitPoints { "one fatal blow".into() } else { cause.label() };
    match list(worst.outright_deaths.iter().map(name), "or") {
        causes if causes.is_empty() => cost,
        causes => format!("{cost} Whatever your hit points, you can die of {causes}."),
    }
}

/// A line for the hero, and one for each monster, after many trials of one action.
pub fn action(scenario: &Scenario, odds: &ActionOdds) -> Vec<String> {
    let describe = |name: String, effects: &Effects| {
        let survivals = effects.hp_lost.count();
        let marks = effects.marks.iter().map(|(mark, times)| {
            format!("; {} {}", mark.word().replace('_', " "), percent(share(*times, survivals)))
        });
        let dead = percent(share(effects.died, effects.died + survivals));
        format!(
            "{name}: dead {dead}; otherwise {:.2} HP lost on average{}.",
            effects.hp_lost.mean(),
            marks.collect::<String>()
        )
    };
    let monsters = scenario
        .monsters
        .iter()
        .zip(&odds.monsters)
        .map(|(it, effects)| describe(capital(it.label.as_deref().unwrap_or(it.species.name)), effects));
    std::iter::once(describe("You".into(), &odds.hero)).chain(monsters).collect()
}
