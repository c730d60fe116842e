//! Odds in a variant are called an estimate, and are withheld where the arena lacks an attack.

use farlook_engine::{
    Version,
    fight::Replay,
    formula::generation::Place,
    scenario::{Draft, Scenario},
};
use farlook_sim::{
    Trust, Workload,
    compare::Comparison,
    danger::{Challenge, Ranking},
    odds::FightOdds,
};
use farlook_text::{
    fight::{left_out_note, outcome},
    odds::{confidence, verdict, verdict_sentences},
};
use serde_json::json;

fn draft(version: &str, monster: &str) -> Draft {
    let hero = json!({"level": 10, "hp": 90, "weapon": "long sword", "action": {"kind": "melee"}});
    Draft::from_json(&json!({"version": version, "hero": hero, "monsters": [{"name": monster}]})).unwrap()
}

fn played(version: &str, monster: &str) -> (Scenario, FightOdds) {
    let scenario = draft(version, monster).check().unwrap();
    let odds = FightOdds::sample(&scenario, 1, 0..200);
    (scenario, odds)
}

#[test]
fn the_first_gist_says_that_it_is_an_estimate() {
    for version in ["xnethack", "unnethack"] {
        let (scenario, odds) = played(version, "soldier ant");
        assert_eq!(verdict_sentences(&scenario, &odds, None)[0].gist, "An estimate");
        assert!(verdict(&scenario, &odds).contains("not checked against measured fights. You win"));
        assert!(confidence(&scenario, &odds).starts_with("Estimated chance of death"));
    }
    let (scenario, odds) = played("5.0.0", "soldier ant");
    assert!(!verdict(&scenario, &odds).contains("estimate"));
}

#[test]
fn a_lacking_attack_is_named_and_gets_no_figure() {
    let (scenario, odds) = played("unnethack", "disintegrator");
    assert_eq!(Trust::of(&scenario), Trust::Nothing);
    assert_eq!(
        verdict(&scenario, &odds),
        "There are no odds for this fight. The arena lacks the disintegrator's disintegration claw."
    );
    assert!(outcome(&Replay::record(&scenario, 1, 0)).contains("has no ending"));
    let comparison = Comparison::new([draft("unnethack", "disintegrator")], 1).completed();
    assert_eq!(comparison.played().count(), 0);
}

#[test]
fn fights_that_such_a_monster_joins_make_the_figure_a_bound() {
    let (scenario, odds) = played("unnethack", "chameleon");
    let verdict = verdict(&scenario, &odds);
    assert!(verdict.contains("a monster comes that the arena cannot play"), "{verdict}");
    assert!(verdict.contains("You die in at least") || verdict.contains("You may yet die"), "{verdict}");
}

#[test]
fn a_ranking_names_the_monsters_that_it_leaves_out() {
    let place = Some(Place { depth: 30, hero_level: 14, gehennom: true });
    let challenge = Challenge { version: Version::UnNetHack, hero: None, place };
    let left_out = challenge.left_out();
    assert!(left_out_note(&left_out).unwrap().contains("evil eye"));
    let mut ranking = Ranking::new(challenge);
    for (tag, request) in ranking.requests() {
        ranking.receive(tag, farlook_sim::Simulator::answer_in_full(&request));
    }
    assert!(ranking.threats().len() > 30);
    assert!(left_out.iter().all(|it| ranking.of(it).is_none()));
}
