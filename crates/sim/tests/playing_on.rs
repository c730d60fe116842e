//! Going on from a position, and the record of who moves when.

use farlook_engine::{
    fight::{BeatKind, Event, Fight, Harm, Replay, Who},
    formula::speed::MOVE_COST,
    scenario::{Command, Draft, Play, Scenario},
    slices::at_once,
};
use farlook_sim::odds::FightOdds;
use serde_json::json;

const VERSIONS: [&str; 3] = ["3.4.3", "3.6.7", "5.0.0"];

fn against(version: &str, monsters: &[&str], commands: &[&str]) -> Scenario {
    let monsters: Vec<_> = monsters.iter().map(|name| json!({"name": name, "hp": 150})).collect();
    let hero = json!({"level": 10, "hp": 300, "action": {"kind": "melee"}});
    let json = json!({"version": version, "hero": hero, "monsters": monsters, "commands": commands});
    Draft::from_json(&json).unwrap().check().unwrap()
}

#[test]
fn going_on_from_a_position_is_playing_the_longer_record() {
    let foes = [
        &["soldier ant", "troll"][..],
        &["red dragon"],
        &["floating eye", "jackal"],
        &["vampire"],
        &["cockatrice"],
    ];
    for (version, monsters) in VERSIONS.into_iter().flat_map(|version| foes.map(|it| (version, it))) {
        let mut scenario = against(version, monsters, &["dice 5 2"]);
        let (mut replay, mut position) = at_once(Replay::record_commands(&scenario, 9, 1));
        for number in 0..25 {
            // There are no stairs, so the climb is refused.
            let command = if number % 7 == 3 { Command::Climb } else { position.fight.next_command() };
            scenario.commands.push(Play::Do(command));
            (replay, position) = at_once(replay.followed_by(&position, command)).unwrap();
            let (afresh, mut there) = at_once(Replay::record_commands(&scenario, 9, 1));
            assert!(
                replay == afresh && position.spelled_out == there.spelled_out,
                "{version} {monsters:?} {number}"
            );
            let mut here = position.fight.clone();
            assert_eq!((here.finish(), here.turn()), (there.fight.finish(), there.fight.turn()));
        }
        assert!(replay.steps[..] == Replay::record(&scenario, 9, 1).steps[..replay.steps.len()]);
    }
}

#[test]
fn every_attack_falls_in_a_move_that_its_attacker_has_paid_for() {
    for version in VERSIONS {
        let replay = Replay::record(&against(version, &["soldier ant", "hill orc"], &[]), 1, 0);
        let mut attacks = 0;
        for (index, step) in replay.steps.iter().enumerate() {
            let Event::Attacks { by, .. } = step.events[0] else { continue };
            let beat = replay.beats.iter().rfind(|beat| beat.after <= index).unwrap();
            assert_eq!((beat.who, beat.kind, beat.turn), (by, BeatKind::Moves, step.turn), "{version}");
            assert!(beat.had >= MOVE_COST);
            attacks += 1;
        }
        assert!(attacks > 20);
    }
}

#[test]
fn a_fast_monsters_points_are_those_that_it_spends() {
    for (version, expected) in [("3.4.3", &[18][..]), ("3.6.7", &[12, 24]), ("5.0.0", &[12, 24])] {
        let replay = Replay::record(&against(version, &["soldier ant"], &[]), 1, 0);
        let (mut in_hand, mut gains) = (0, Vec::new());
        for beat in replay.beats.iter().filter(|beat| beat.who != Who::Hero) {
            assert_eq!(beat.had, in_hand, "{version}");
            let BeatKind::Gains { allowance, points, .. } = beat.kind else {
                in_hand -= MOVE_COST;
                continue;
            };
            assert_eq!(allowance.speed(), 18);
            in_hand += points;
            gains.push(points);
        }
        gains.sort_unstable();
        gains.dedup();
        assert_eq!(gains, expected, "{version}");
    }
}

#[test]
fn a_refused_command_is_no_move() {
    let (replay, position) =
        at_once(Replay::record_commands(&against("3.6.7", &["newt"], &["dice 1 0"]), 1, 0));
    let (replay, _) = at_once(replay.followed_by(&position, Command::Climb)).unwrap();
    assert_eq!(
        replay.beats.last().map(|beat| (beat.who, beat.kind)),
        Some((Who::Hero, BeatKind::ActsFreely))
    );
}

#[test]
fn hit_points_lost_are_counted_from_the_position() {
    let scenario = against("3.6.7", &["minotaur"], &["dice 1 0", "wait", "wait"]);
    let (hp, turn) = {
        let fight = at_once(Replay::record_commands(&scenario, 1, 0)).1.fight;
        (fight.natural_hp(), fight.turn())
    };
    let odds = FightOdds::sample(&scenario, 1, 0..50);
    assert!(hp < 300 && odds.losses.count() > 0);
    assert_eq!(odds.position.map(|it| (it.hp, it.turn)), Some((hp, turn)));
    assert_eq!(odds.losses.hp_lost.iter().map(|(lost, _)| lost).collect::<Vec<_>>(), [hp]);
}

#[test]
fn harm_that_was_done_before_the_position_is_not_counted_again() {
    for (name, harm) in [
        ("rust monster", Harm::Erosion),
        ("wood nymph", Harm::Theft),
        ("wraith", Harm::LevelsLost),
        ("werewolf", Harm::Lycanthropy),
    ] {
        let hero = json!({"level": 14, "hp": 900, "weapon": "long sword", "worn": ["helmet"], "action": {"kind": "wait"}});
        let json =
            json!({"max_turns": 25, "hero": hero, "monsters": [{"name": name}], "commands": ["dice 1 0"]});
        let mut scenario = Draft::from_json(&json).unwrap().check().unwrap();
        let harms = |scenario: &Scenario| FightOdds::sample(scenario, 1, 0..60).harms.get(&harm).copied();
        assert!(harms(&scenario) > Some(10), "{name}");
        while !Fight::resume(&scenario).harms(&scenario, None).contains(harm) {
            assert!(scenario.commands.len() < 200, "{name}");
            scenario.commands.push(Play::Do(Command::Wait));
        }
        scenario.max_turns = Fight::resume(&scenario).turn();
        scenario.commands.extend([Play::Do(Command::Wait); 3]);
        let end = Fight::resume(&scenario);
        assert!(end.outcome().is_some() && end.harms(&scenario, None).contains(harm), "{name}");
        assert_eq!(harms(&scenario), None, "{name}");
    }
}
