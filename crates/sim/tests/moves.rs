//! Each move's chance of death, and the judgement of a move that was played.

use farlook_engine::{
    fight::{Fight, Position},
    scenario::{Command, Draft, Play},
    slices::at_once,
};
use farlook_sim::{
    Workload,
    moves::{Grade, Hint, Judgement, MOST_MOVES, MoveTable, Ruling, distinct_moves},
};
use serde_json::{Value, json};

fn draft(hp: i32, pack: &[&str], monsters: Value, commands: &[&str]) -> Draft {
    let hero = json!({
        "level": 5, "hp": hp, "max_hp": 48, "weapon": "long sword", "inventory": pack,
        "action": {"kind": "melee"}, "tactic": "chase",
    });
    let file = json!({"version": "3.6.7", "depth": 5, "open_level": true, "hero": hero, "monsters": monsters, "commands": commands});
    Draft::from_json(&file).unwrap()
}

fn ants(commands: &[&str]) -> Draft {
    let ant = |y| json!({"name": "soldier ant", "at": [1, y]});
    draft(12, &["wand of digging (0:3)"], json!([ant(0), ant(1)]), commands)
}

fn command(words: &str) -> Command {
    let Ok(Play::Do(command)) = words.parse() else { panic!("{words}") };
    command
}

fn listed(draft: &Draft, best: Option<Command>) -> (Vec<String>, usize) {
    let (moves, left_out) = distinct_moves(&Fight::resume(&draft.check().unwrap()), best);
    (moves.into_iter().map(|it| Play::Do(it).to_string()).collect(), left_out)
}

fn judged(draft: &Draft, known: Option<Hint>) -> Ruling {
    let last = draft.commands.len() - 1;
    at_once(Judgement::prepare(draft, last, 1, known, None)).unwrap().completed().ruling().unwrap()
}

#[test]
fn moves_that_are_plainly_the_same_are_listed_once() {
    let pack = ["wand of sleep", "wand of sleep", "wand of light", "3 dagger", "cursed wand of sleep (0:1)"];
    let monsters = json!([{"name": "jackal", "at": [1, 0]}, {"name": "newt", "at": [0, -3]}]);
    let (moves, left_out) = listed(&draft(20, &pack, monsters, &[]), Some(command("fight e")));
    let starting = |verb: &str| moves.iter().filter(|it| it.starts_with(verb)).cloned().collect::<Vec<_>>();
    assert_eq!((moves[0].as_str(), left_out), ("fight e", 0));
    assert_eq!((starting("move").len(), starting("fight").len()), (7, 1));
    assert_eq!(starting("zap"), ["zap b n", "zap b e", "zap b", "zap f n", "zap f e", "zap f"]);
    assert_eq!(starting("throw e"), ["throw e n", "throw e e"]);
    assert_eq!(starting("kick"), ["kick e"]);
}

#[test]
fn a_full_pack_leaves_the_steps_and_the_ways_out_among_the_moves() {
    let mut pack: Vec<_> = (0..50).map(|it| format!("+{it} dagger")).collect();
    pack.push("wand of digging".into());
    let pack: Vec<_> = pack.iter().map(String::as_str).collect();
    let (moves, left_out) = listed(&draft(20, &pack, json!([{"name": "jackal"}]), &[]), None);
    assert!(moves.len() == MOST_MOVES && left_out > 50);
    assert!(
        ["move nw", "wait", "pray", "engrave", "zap Z down"].iter().all(|it| moves.contains(&it.to_string()))
    );
}

#[test]
fn a_move_may_put_the_best_one_off() {
    let far = json!([{"name": "minotaur", "at": [7, 0]}]);
    let start = draft(12, &["wand of digging (0:3)"], far, &["dice 1 0"]);
    let position = at_once(Position::of(&start.check().unwrap()));
    let (dig, hints) =
        (command("zap b down"), [Hint { first: Some(command("zap b down")), follow_up: Vec::new() }]);
    let death = |hints: &[Hint]| {
        let table = MoveTable::new(&start, &position, 1, &[Command::Wait, dig], hints).completed();
        assert_eq!(table.progress(), 1.0);
        table.chance(Command::Wait).unwrap().death
    };
    assert!(death(&hints) < 0.02 && death(&[]) > 0.9);
}

#[test]
fn a_move_is_judged_by_the_decision_and_not_by_its_luck() {
    let after = |fight: u32| ants(&[&format!("dice 1 {fight}"), "fight e"]);
    let dies = |fight: &u32| Fight::resume(&after(*fight).check().unwrap()).outcome().is_some();
    let [unlucky, lucky] =
        [true, false].map(|it| judged(&after((0..).find(|n| dies(n) == it).unwrap()), None));
    for ruling in [unlucky, lucky] {
        assert_eq!((ruling.grade(), ruling.better.unwrap().0), (Grade::Blunder, command("zap b down")));
    }
    assert!((unlucky.cost() - lucky.cost()).abs() < 0.1, "{unlucky:?} {lucky:?}");
    assert_eq!(judged(&ants(&["dice 1 0", "zap b down"]), None).grade(), Grade::Sound);
}

#[test]
fn a_move_as_good_as_the_best_is_not_marked() {
    let jackal = |y| json!({"name": "jackal", "at": [1, y]});
    for fight in 0..8 {
        let played = draft(4, &[], json!([jackal(-1), jackal(1)]), &[&format!("dice 1 {fight}"), "fight ne"]);
        let ruling = judged(&played, Some(Hint { first: Some(command("fight se")), follow_up: Vec::new() }));
        assert!(ruling.played.death > 0.05 && ruling.better.is_none(), "{ruling:?}");
    }
}

#[test]
fn a_refused_command_and_one_after_the_end_are_not_judged() {
    let played = ants(&["dice 1 0", "climb", "zap b down", "wait"]);
    let is_judged = |place| at_once(Judgement::prepare(&played, place, 1, None, None)).is_some();
    assert_eq!([0, 1, 2, 3, 4].map(is_judged), [false, false, true, false, false]);
}
