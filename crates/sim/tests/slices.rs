//! Work that is cut into slices: each slice is small, and the result is that of doing it all at once.

use std::{cell::Cell, rc::Rc};

use farlook_engine::{
    fight::{Event, Fight, Position, Replay},
    scenario::{Draft, Play, Scenario},
    slices::{Sliced, at_once},
};
use farlook_sim::odds::FightOdds;
use serde_json::{Value, json};

/// Fifty monsters with ten moves a turn, whom nothing kills.
fn crowd(turns: u32, hero: Value, commands: &[&str]) -> Scenario {
    let monsters = vec![json!({"name": "newt", "hp": 30000, "custom": {"speed": 120}}); 50];
    let json = json!({"version": "3.6.7", "max_turns": turns, "hero": hero, "monsters": monsters, "commands": commands});
    Draft::from_json(&json).unwrap().check().unwrap()
}

fn slices(work: impl Future<Output = ()> + 'static) -> u32 {
    let mut work = Sliced::new(work);
    (1..).find(|_| work.advance(&|| true).is_some()).unwrap()
}

#[test]
fn one_turn_of_a_crowd_in_conflict_takes_several_slices() {
    let scenario = crowd(1, json!({"hp": 30000, "worn": ["ring of conflict"]}), &[]);
    assert!(slices(async move { _ = Fight::silent(&scenario, 1, 0).finish_in_slices().await }) >= 3);
}

#[test]
fn one_recorded_command_that_lasts_the_whole_fight_takes_many_slices() {
    let scenario = crowd(20, json!({"hp": 30000, "conditions": ["immobile"]}), &["dice 1 0", "wait"]);
    let turn = Rc::new(Cell::new(0));
    let reached = Rc::clone(&turn);
    assert!(slices(async move { reached.set(Position::of(&scenario).await.fight.turn()) }) >= 60);
    assert_eq!(turn.get(), 20);
}

#[test]
fn many_short_fights_take_many_slices_too() {
    let json = json!({"hero": {"level": 30, "action": {"kind": "melee"}}, "monsters": [{"name": "newt"}]});
    let scenario = Draft::from_json(&json).unwrap().check().unwrap();
    assert!(slices(async move { _ = FightOdds::sample_in_slices(&scenario, 1, 0..2000).await }) >= 15);
}

#[test]
fn pausing_changes_no_event() {
    let heroes = [
        json!({"hp": 30000, "worn": ["ring of conflict", "speed boots"], "action": {"kind": "melee"}}),
        json!({"hp": 30000, "conditions": ["immobile"]}),
        json!({"hp": 300, "encumbrance": "strained", "action": {"kind": "kick"}}),
    ];
    for hero in heroes {
        let scenario = crowd(5, hero, &[]);
        let [mut whole, mut cut] = [(); 2].map(|()| Fight::new(&scenario, 7, 0));
        whole.play(whole.next_command());
        at_once(cut.play_in_slices(cut.next_command()));
        assert_eq!(at_once(cut.finish_in_slices()), whole.finish());
        let events: Vec<Event> = whole.take_events();
        assert!(events.len() > 100 && cut.take_events() == events);
    }
}

#[test]
fn a_record_that_is_spelled_out_is_the_same_fight() {
    let mut scenario = crowd(
        6,
        json!({"hp": 30000, "action": {"kind": "melee"}}),
        &["dice 1 0", "auto 2", "wait", "auto 99"],
    );
    let (replay, position) = at_once(Replay::record_in_slices(&scenario, 1, 0));
    scenario.commands = position.spelled_out;
    assert!(!scenario.commands.iter().any(|play| matches!(play, Play::Auto(_))));
    assert!(Replay::record(&scenario, 1, 0).steps == replay.steps);
}
