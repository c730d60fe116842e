//! Fights and single attacks against what the real game did.

use farlook_engine::{
    fight::{
        Fight, Outcome, Who,
        gaps::{Gap, Habit, MonsterGap, gaps},
    },
    scenario::{Draft, Measure, Scenario},
};
use serde_json::Value;

const TRIALS: u32 = 1500;
/// A perfect engine stays within this many standard errors.
const TOLERANCE: f64 = 5.0;
const TURN_MARKS: [u32; 8] = [1, 2, 3, 5, 10, 20, 50, 100];

#[test]
fn fights_and_attacks_agree_with_the_game() {
    let mut faults = Vec::new();
    for line in include_str!("measured/combat.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let scenario = Draft::from_json(&row).and_then(|draft| draft.validate()).unwrap();
        // The game's fights were on dry land too.
        let is_water = |gap: &Gap| matches!(gap, Gap::Monster(_, MonsterGap::Habit(Habit::Water)));
        assert!(gaps(&scenario).iter().all(is_water), "{}", row["id"]);
        let hero = &scenario.hero.character;
        assert_eq!(row["start"]["ac"], hero.ac(), "{}", row["id"]);
        assert_eq!(row["start"]["mc"], hero.magic_cancellation(), "{}", row["id"]);
        for (figure, z) in deviations(&scenario, &row) {
            if z.abs() > TOLERANCE {
                faults.push(format!("{} {} {figure}: z = {z:.1}", scenario.version, row["id"]));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn deviations(scenario: &Scenario, row: &Value) -> Vec<(String, f64)> {
    let play = |index| {
        let mut fight = Fight::silent(scenario, 7, index);
        let monster_hp = fight.body(Who::Monster(0)).hp;
        (fight.finish(), monster_hp, fight)
    };
    let fights: Vec<_> = (0..TRIALS).map(play).collect();
    let (result, trials) = (&row["result"], row["trials"].as_f64().unwrap());
    let rate = |measured: &Value, test: &dyn Fn(Outcome, &Fight) -> bool| {
        let ours = fights.iter().filter(|(outcome, _, fight)| test(*outcome, fight)).count() as f64;
        compare_counts(ours, TRIALS.into(), measured.as_f64().unwrap_or(0.0), trials)
    };
    let lost = |outcome| matches!(outcome, Outcome::Loss(_));
    let won = |outcome| matches!(outcome, Outcome::Win { .. });
    let hero_loss = |fight: &Fight| f64::from(scenario.hero.hp - fight.body(Who::Hero).hp);
    if scenario.measure != Measure::Fight {
        let survived = || fights.iter().filter(|(outcome, ..)| !lost(*outcome));
        let wounded = survived()
            .map(|(_, hp, fight)| (*hp, fight.body(Who::Monster(0))))
            .filter(|(_, it)| it.is_alive());
        return vec![
            ("hero died".into(), rate(&result["hero"]["died"], &|outcome, _| lost(outcome))),
            (
                "hero's loss".into(),
                compare_means(survived().map(|(.., fight)| hero_loss(fight)), &result["hero"]["hp_lost"]),
            ),
            (
                "monster's loss".into(),
                compare_means(
                    wounded.map(|(hp, it)| f64::from(hp - it.hp)),
                    &result["monsters"][0]["hp_lost"],
                ),
            ),
        ];
    }
    let mut found = vec![
        ("losses".into(), rate(&result["loss"], &|outcome, _| lost(outcome))),
        ("wins".into(), rate(&result["win"], &|outcome, _| won(outcome))),
        (
            "hit points lost".into(),
            compare_means(fights.iter().map(|(.., fight)| hero_loss(fight)), &result["hp_lost"]),
        ),
        (
            "experience".into(),
            compare_means(fights.iter().map(|(.., fight)| fight.record().experience.into()), &result["xp"]),
        ),
    ];
    for (index, mark) in TURN_MARKS.into_iter().enumerate() {
        let by_then = |fight: &Fight| fight.turn() <= mark;
        found.push((
            format!("wins by {mark}"),
            rate(&result["wins_by_turn"][index], &|it, fight| won(it) && by_then(fight)),
        ));
        found.push((
            format!("losses by {mark}"),
            rate(&result["losses_by_turn"][index], &|it, fight| lost(it) && by_then(fight)),
        ));
    }
    found
}

fn compare_counts(ours: f64, our_trials: f64, theirs: f64, their_trials: f64) -> f64 {
    let pooled = (ours + theirs) / (our_trials + their_trials);
    let error = (pooled * (1.0 - pooled) * (1.0 / our_trials + 1.0 / their_trials)).sqrt();
    (ours / our_trials - theirs / their_trials) / error.max(1e-9)
}

fn compare_means(values: impl Iterator<Item = f64>, measured: &Value) -> f64 {
    let values: Vec<f64> = values.collect();
    let field = |name| measured[name].as_f64().unwrap_or(0.0);
    if values.is_empty() {
        return 0.0;
    }
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    // The larger spread stands for both, because a rare event may be missing from our smaller sample.
    let error = (variance.max(field("sd").powi(2)) * (1.0 / count + 1.0 / field("n").max(count))).sqrt();
    (mean - field("mean")) / error.max(1e-3)
}
