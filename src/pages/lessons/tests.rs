//! Holds each lesson's fight to what the lesson says of it.

use farlook_engine::{
    fight::{DEFAULT_SEED, Position},
    scenario::{Command, Edit, Play, Scenario},
    slices::at_once,
};
use farlook_link::arena as link;
use farlook_sim::{
    Workload,
    moves::{Grade, Judgement, MoveTable, distinct_moves},
    odds::FightOdds,
};
use farlook_text::fight::outcome;

use super::*;
use crate::pages::arena::played::PlayedFight;

const SEEDS_TO_TRY: u32 = 2000;
/// Nobody would watch a longer fight to see its point.
const MOST_STEPS: usize = 60;
const FIELDS: [&str; 5] = ["text", "link", "shows", "never", "safer than"];

fn scenario(lesson: Lesson) -> Scenario {
    let address = lesson.address();
    let version = address.get("game").expect(lesson.id).parse().unwrap();
    link::scenario(&address, version).unwrap_or_else(|fault| panic!("{}: {fault:?}", lesson.id))
}

fn seed(lesson: Lesson) -> u32 {
    lesson.address().get("seed").map_or(DEFAULT_SEED, |seed| seed.parse().unwrap())
}

/// The log with its workings' terms after a tab, and then the ending.
fn story(scenario: &Scenario, seed: u32) -> Vec<String> {
    let played = PlayedFight::new(scenario.clone(), seed, 0);
    let lines = played.entries.iter().map(|entry| {
        let terms = entry.working.iter().flat_map(|working| &working.lines).map(|line| line.label.as_str());
        format!("T{} {}\t{}", entry.turn, entry.text, terms.collect::<Vec<_>>().join(", "))
    });
    lines.chain([outcome(&played.replay)]).collect()
}

/// What follows the words in the line, where `*` stands for anything.
fn after<'a>(line: &'a str, words: &str) -> Option<&'a str> {
    words.split('*').try_fold(line, |rest, part| Some(rest.split_once(part)?.1))
}

fn fault(lesson: Lesson, story: &[String]) -> Option<String> {
    let mut lines = story.iter().take(MOST_STEPS).map(String::as_str);
    let mut rest = "";
    for words in lesson.values("shows") {
        match after(rest, words).or_else(|| lines.find_map(|line| after(line, words))) {
            Some(found) => rest = found,
            None => return Some(format!("does not show \"{words}\"")),
        }
    }
    let unwanted = lesson.values("never").find(|words| story.iter().any(|line| after(line, words).is_some()));
    unwanted.map(|words| format!("shows \"{words}\""))
}

#[test]
fn each_lesson_is_well_formed() {
    let lessons: Vec<_> = Lesson::all().collect();
    assert_eq!(lessons.len(), SOURCE.matches("\n## ").count());
    for lesson in &lessons {
        let (address, id) = (lesson.address(), lesson.id);
        let is_field = |line: &str| {
            line.is_empty() || line.split_once(": ").is_some_and(|(field, _)| FIELDS.contains(&field))
        };
        assert!(lesson.fields.lines().all(is_field), "{id}");
        assert_eq!(lessons.iter().filter(|other| other.id == id).count(), 1, "{id}");
        assert!(
            !lesson.text().is_empty() && lesson.values("shows").next().is_none() == lesson.is_puzzle(),
            "{id}"
        );
        assert!(
            scenario(*lesson).version.bestiary().named(address.get("monster").expect(id)).is_some(),
            "{id}"
        );
        let known = link::keys(&address);
        for key in address.keys().filter(|key| *key != "game") {
            assert!(
                known.iter().any(|it| it == key) && address.keys().filter(|it| *it == key).count() == 1,
                "{id}: {key}"
            );
        }
    }
}

#[test]
fn each_lessons_fight_shows_what_it_says() {
    let check = |lesson: Lesson| {
        Some(format!("{} {}", lesson.id, fault(lesson, &story(&scenario(lesson), seed(lesson)))?))
    };
    let faults: Vec<_> = Lesson::all().filter_map(check).collect();
    assert!(faults.is_empty(), "{}\nThe top of lessons.txt says how to pick new seeds.", faults.join("\n"));
}

#[test]
fn what_a_lesson_calls_safer_is_safer() {
    let risk = |lesson| FightOdds::sample(&scenario(lesson), 1, 0..400).deaths();
    let mut pairs = 0;
    for lesson in Lesson::all() {
        for id in lesson.values("safer than") {
            let (own, other) = (risk(lesson), risk(Lesson::all().find(|other| other.id == id).expect(id)));
            assert!(own + 20 < other, "{}: {own} deaths, against {other} in {id}", lesson.id);
            pairs += 1;
        }
    }
    assert!(pairs > 0);
}

#[test]
fn each_puzzle_has_a_clearly_best_move() {
    // With the move that it tempts a player to make.
    let answers = [
        ("jackals-at-the-throat", "pray", "move e"),
        ("stiffening", "eat f", "move e"),
        ("outrun", "zap d down", "zap c e"),
        ("elephant", "move w", "move e"),
        ("dead-end", "zap e", "quaff c"),
    ];
    let puzzles: Vec<_> = Lesson::all().filter(|it| it.is_puzzle()).collect();
    assert!(puzzles.iter().map(|it| it.id).eq(answers.map(|it| it.0)));
    for (puzzle, (id, answer, lure)) in puzzles.into_iter().zip(answers) {
        let (address, seed) = (puzzle.address(), seed(puzzle));
        let dice = Play::Dice { seed, fight: 0 };
        let after = |record| link::read(&address, address.version()).edited([Edit::Commands(record)]);
        let lured = after(vec![dice, lure.parse().unwrap()]);
        let judgement = at_once(Judgement::prepare(&lured, 1, seed, None, None)).unwrap().completed();
        let ruling = judgement.ruling().unwrap();
        assert_eq!(ruling.grade(), Grade::Blunder, "{id}: {ruling:?}");
        let (best, chance) = ruling.better.unwrap();
        let Ok(Play::Do(answer)) = answer.parse() else { panic!("{answer}") };
        // A wand may save the hero in two ways.
        let is_answer = |it: Command| it == answer || it.item().is_some() && it.item() == answer.item();
        assert!(is_answer(best), "{id}: {best:?}");
        assert!(chance.death < 0.1, "{id}: {chance:?}");

        let (start, hint) = (after(vec![dice]), judgement.hint().unwrap().clone());
        let position = at_once(Position::of(&start.check().unwrap()));
        let (moves, _) = distinct_moves(&position.fight, Some(best));
        let ranked = MoveTable::new(&start, &position, seed, &moves, &[hint]).completed().ranked();
        let (right, wrong): (Vec<_>, Vec<_>) = ranked.into_iter().partition(|it| is_answer(it.0));
        assert!(right[0].1.is_clearly_below(wrong[0].1), "{id}: {right:?}, {wrong:?}");
    }
}

#[test]
#[ignore = "rewrites lessons.txt"]
fn pick_seeds() {
    let mut source = SOURCE.to_owned();
    for lesson in Lesson::all() {
        let scenario = scenario(lesson);
        let holds = |seed: &u32| fault(lesson, &story(&scenario, *seed)).is_none();
        let briefest =
            || (1..=SEEDS_TO_TRY).filter(holds).take(5).min_by_key(|seed| story(&scenario, *seed).len());
        let found = Some(seed(lesson)).filter(holds).or_else(briefest);
        if found == Some(seed(lesson))
            && std::env::var("LESSONS")
                .is_ok_and(|ids| ids != "all" && ids.split(',').all(|id| id != lesson.id))
        {
            continue;
        }
        let story = story(&scenario, found.unwrap_or(seed(lesson)));
        if found.is_none() || std::env::var("LESSONS").is_ok() {
            // A lesson that holds for few seeds may mislead.
            let usual = (1..=100).filter(holds).count();
            let died = FightOdds::sample(&scenario, 1, 0..100).deaths();
            let state = fault(lesson, &story).unwrap_or("holds".into());
            println!("\n{}: {state}; of 100 fights, {usual} show it and {died} kill", lesson.id);
            story
                .iter()
                .take(MOST_STEPS)
                .for_each(|line| println!("  {}", line.split('\t').next().unwrap_or(line)));
        }
        if let Some(found) = found.filter(|found| *found != seed(lesson)) {
            let kept =
                lesson.fields.lines().filter(|line| !line.is_empty() && !line.starts_with("link: seed="));
            let fields: String = kept.map(|line| format!("{line}\n")).collect();
            source = source.replacen(lesson.fields, &format!("{fields}link: seed={found}\n"), 1);
        }
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/pages/lessons/lessons.txt"), source).unwrap();
}
