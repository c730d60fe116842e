//! The odds of a fight in words.

use std::collections::BTreeMap;

use farlook_engine::{
    fight::Cause,
    odds::{ActionOdds, Blows, FightOdds, Toll, WorstTurn},
    scenario::{Attitude, Scenario},
    words::Word,
};

use crate::{
    fight::{caveat, the_listed},
    labels::Label,
    names::{capital, list},
    numbers::{count, decimal, grouped, percent},
};

/// The normal distribution holds 95% of its weight within this many standard deviations.
pub const Z_95: f64 = 1.96;

pub fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

/// Fights lost, and those that end with a fatal countdown running.
pub fn deaths(odds: &FightOdds) -> u32 {
    odds.losses.count() + odds.doomed_wins.count() + odds.doomed_partings
}

/// One side got away, and the hero is not dying.
pub fn safe_partings(odds: &FightOdds) -> u32 {
    odds.escapes.count() + odds.routs.count() - odds.doomed_partings
}

/// "You win 71% of these fights, in about 6 turns, losing 23 of 40 HP. You die in 29%, mostly of poison."
pub fn verdict(scenario: &Scenario, odds: &FightOdds) -> String {
    let of_all = |part| percent(share(part, odds.trials()));
    if !scenario.has_hero() {
        return verdict_on_sides(scenario, odds);
    }
    let wins = &odds.safe_wins;
    let mut sentences = vec![match wins.count() {
        0 if odds.doomed_wins.count() > 0 => "You win none of these fights safely.".into(),
        0 => "You win none of these fights.".into(),
        won => {
            let turns = count(wins.turns.mean().round() as u32, "turn");
            // A form's hit points are lost first, and are not counted.
            let whose = if scenario.hero.character.form.is_some() { " in your own form" } else { "" };
            let cost = match wins.hp_lost.mean().round() as i32 {
                ..=0 if wins.hp_lost.count_up_to(0) == won => "with no loss of HP".into(),
                ..=0 => format!("losing under 1 of {} HP", scenario.hero.hp),
                lost => format!("losing {lost} of {} HP", scenario.hero.hp),
            };
            format!("You win {} of these fights, in about {turns}, {cost}{whose}.", of_all(won))
        }
    }];
    // A stray stalemate is no risk, and would only lengthen the verdict.
    let notable = |fights: u32| if share(fights, odds.trials()) >= 0.01 { fights } else { 0 };
    let mut add = |fights: u32, sentence: &dyn Fn(String) -> String| {
        sentences.extend((fights > 0).then(|| sentence(of_all(fights))));
    };
    add(odds.escapes.count(), &|share| format!("You get away in {share}."));
    add(odds.losses.count(), &|share| format!("You die in {share}, {}.", of_what(&odds.loss_causes)));
    add(odds.doomed_wins.count() + odds.doomed_partings, &|share| {
        format!("In {share} you outlast the fight but are dying, {}.", of_what(&odds.doom_causes))
    });
    add(odds.life_saved, &|share| format!("In {share} your amulet has to save your life."));
    add(odds.followed, &|share| format!("In {share} you are followed off the level."));
    add(notable(odds.routs.count()), &|share| format!("In {share} your foe gets away."));
    add(notable(odds.timeouts.count()), &|share| {
        format!("In {share} nobody wins within {}.", count(scenario.max_turns, "turn"))
    });
    if deaths(odds) == 0 {
        sentences.push(format!("You die in none of {}.", grouped(odds.trials())));
    }
    let pets = scenario.monsters.iter().filter(|it| it.attitude == Attitude::Tame).count();
    if pets > 0 {
        let survive = if pets == 1 { "Your pet survives" } else { "Your pets all survive" };
        sentences.push(format!(
            "{survive} {}, and you kill nothing in {}.",
            of_all(odds.pets_survive),
            of_all(odds.pacifist)
        ));
    }
    sentences.extend(caveat(scenario));
    sentences.join(" ")
}

/// "The large cat wins 71% of these fights, in about 6 turns. The dwarf wins 29%."
fn verdict_on_sides(scenario: &Scenario, odds: &FightOdds) -> String {
    let side = |attitude: Attitude| match scenario
        .monsters
        .iter()
        .filter(|it| it.attitude == attitude)
        .collect::<Vec<_>>()[..]
    {
        [only] => capital(&the_listed(only)),
        _ => format!("The {} side", attitude.label()),
    };
    let of_all = |part| percent(share(part, odds.trials()));
    let turns = count(odds.all().turns.mean().round() as u32, "turn");
    let stalemates =
        (odds.timeouts.count() > 0).then(|| format!(" Nobody wins {}.", of_all(odds.timeouts.count())));
    format!(
        "{} wins {} of these fights, which last about {turns}. {} wins {}.{}",
        side(Attitude::Tame),
        of_all(odds.safe_wins.count()),
        side(Attitude::Hostile),
        of_all(odds.losses.count()),
        stalemates.unwrap_or_default()
    )
}

fn of_what(causes: &BTreeMap<Cause, u32>) -> String {
    let Some((cause, most)) = causes.iter().max_by_key(|(_, deaths)| **deaths) else { return String::new() };
    let how_often = match causes.values().sum::<u32>() {
        all if all == *most => "",
        all if all < 2 * most => "mostly ",
        _ => "most often ",
    };
    format!("{how_often}of {}", cause.label())
}

/// How far the chance of death can be trusted.
pub fn confidence(odds: &FightOdds) -> String {
    let (low, high) = wilson_interval(deaths(odds), odds.trials());
    // Rounded outward, so that the interval never looks narrower than it is.
    let step = if high < 0.01 || low < 0.001 { 1.0 } else { 10.0 };
    let [low, high] = [(low * 10_000.0 / step).floor(), (high * 10_000.0 / step).ceil()]
        .map(|it| decimal((it * step) as u32));
    let range = if deaths(odds) == 0 { format!("under {high}%") } else { format!("{low}% to {high}%") };
    format!("Chance of death: {range} (95% confidence, {}).", count(odds.trials(), "fight"))
}

/// Unlike the usual "plus or minus", it stays honest when deaths are rare, or none was seen.
pub fn wilson_interval(part: u32, whole: u32) -> (f64, f64) {
    let (rate, whole) = (share(part, whole), f64::from(whole.max(1)));
    let pull = Z_95 * Z_95 / whole;
    let spread = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt();
    let end = |spread: f64| ((rate + pull / 2.0 + spread) / (1.0 + pull)).clamp(0.0, 1.0);
    (end(-spread), end(spread))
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
    let describe = |name: String, toll: &Toll| {
        let survivals = toll.hp_lost.count();
        let marks = toll.marks.iter().map(|(mark, times)| {
            format!("; {} {}", mark.word().replace('_', " "), percent(share(*times, survivals)))
        });
        let dead = percent(share(toll.died, toll.died + survivals));
        format!(
            "{name}: dead {dead}; otherwise {:.2} HP lost on average{}.",
            toll.hp_lost.mean(),
            marks.collect::<String>()
        )
    };
    let monsters = scenario
        .monsters
        .iter()
        .zip(&odds.monsters)
        .map(|(it, toll)| describe(capital(it.species.name), toll));
    std::iter::once(describe("You".into(), &odds.hero)).chain(monsters).collect()
}

#[cfg(test)]
mod tests {
    use farlook_engine::{
        odds::Endings,
        scenario::{Draft, HeroDraft, MonsterDraft, Scalar},
    };

    use super::*;

    fn odds(wins: u32, doomed: u32, losses: &[(Cause, u32)]) -> FightOdds {
        let mut odds = FightOdds::default();
        let mut endings = |fights| {
            let mut endings = Endings::default();
            for _ in 0..fights {
                endings.turns.add(6);
                endings.hp_lost.add(23);
                odds.xp.add(0);
            }
            endings
        };
        (odds.safe_wins, odds.doomed_wins, odds.losses) =
            (endings(wins), endings(doomed), endings(losses.iter().map(|(_, deaths)| deaths).sum()));
        odds.loss_causes.extend(losses.iter().copied());
        odds.doom_causes.extend((doomed > 0).then_some((Cause::Stoning, doomed)));
        odds
    }

    fn said(odds: &FightOdds) -> String {
        let hero = HeroDraft { hp: Some(Scalar::of(40)), ..HeroDraft::default() };
        let monsters = vec![MonsterDraft { name: "newt".into(), ..MonsterDraft::default() }];
        verdict(&Draft { hero, monsters, ..Draft::default() }.validate().unwrap(), odds)
    }

    #[test]
    fn the_verdict_gives_the_wins_their_cost_and_the_main_death() {
        assert_eq!(
            said(&odds(71, 0, &[(Cause::Poison, 20), (Cause::HitPoints, 9)])),
            "You win 71% of these fights, in about 6 turns, losing 23 of 40 HP. You die in 29%, mostly of deadly poison."
        );
    }

    #[test]
    fn a_doomed_win_is_not_a_win() {
        let odds = odds(60, 40, &[]);
        assert!(said(&odds).starts_with("You win 60% "));
        assert!(said(&odds).ends_with("In 40% you outlast the fight but are dying, of stoning."));
        assert!(confidence(&odds).starts_with("Chance of death: 30.9% to 49.8%"));
    }

    #[test]
    fn one_death_is_never_rounded_away() {
        let verdict = said(&odds(99_999, 0, &[(Cause::HitPoints, 1)]));
        assert!(
            verdict.starts_with("You win >99% ") && verdict.ends_with("You die in <0.01%, of wounds."),
            "{verdict}"
        );
    }

    #[test]
    fn no_death_seen_is_not_no_risk() {
        assert_eq!(
            confidence(&odds(10_000, 0, &[])),
            "Chance of death: under 0.04% (95% confidence, 10,000 fights)."
        );
    }
}
