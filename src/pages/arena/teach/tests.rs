//! The pictures show what the engine has recorded.

use farlook_engine::{
    Version,
    fight::{Event, Means, Who},
};
use farlook_link::{Address, arena as link};

use super::{
    course::Course,
    figures::{Figure, figures, throw},
    tempo::{Next, Tempo},
    turning::Kind,
};
use crate::pages::arena::played::PlayedFight;

const VERSIONS: [Version; 3] = [Version::V343, Version::V367, Version::V500];

fn played(query: &str, version: Version, seed: u32) -> PlayedFight {
    PlayedFight::new(link::scenario(&Address::parse(&format!("?{query}")), version).unwrap(), seed, 0)
}

fn fights(query: &str) -> impl Iterator<Item = PlayedFight> {
    VERSIONS.into_iter().flat_map(move |version| (0..8).map(move |seed| played(query, version, seed)))
}

#[test]
fn every_roll_and_wound_is_pictured_as_it_was_recorded() {
    let queries = [
        "monster=soldier-ant&count=3",
        "monster=red-dragon&monster.at=5:0&xl=20",
        "monster=uruk-hai&monster.at=6:0&monster.inventory=orcish+bow,20+orcish+arrow&tactic=stand",
        "monster=gas-spore",
        "monster=soldier-ant&form=newt&xl=14",
        "monster=troll&xl=12&weapon=%2B2+two-handed+sword&worn=none",
    ];
    let mut seen = [0; 5];
    for fight in queries.into_iter().flat_map(fights) {
        for step in 1..=fight.entries.len() {
            let figures = figures(&fight, step);
            let is_pictured =
                |it: &&Figure| !matches!(it, Figure::Healing(_) | Figure::Aim { to_hit: None, .. });
            assert_eq!(figures.iter().filter(is_pictured).count(), fight.entries[step - 1].working.len());
            for figure in figures {
                match figure {
                    Figure::Aim { means: Means::Missile(_), .. } => seen[0] += 1,
                    Figure::Aim { means: Means::Ray(_), .. } => seen[1] += 1,
                    Figure::Aim { by, .. } => seen[2 + usize::from(by == Who::Hero)] += 1,
                    Figure::Wound { damage, health, .. } => {
                        let text = &fight.entries[step - 1].text;
                        assert_eq!(
                            health.after,
                            (health.before - damage.total()).clamp(0, health.max),
                            "{text}"
                        );
                        let Some(it) = throw(damage) else { continue };
                        assert!((it.lowest..=it.highest).contains(&it.rolled), "{it:?}: {text}");
                        seen[4] += 1;
                    }
                    Figure::Healing(health) => assert!(health.before < health.after),
                    Figure::Cast { .. } => {}
                }
            }
        }
    }
    assert!(seen.iter().all(|count| *count > 5), "{seen:?}");
}

#[test]
fn whoever_is_said_to_move_next_attacks_next() {
    let mut again = 0;
    for fight in fights("monster=soldier-ant&monster.hp=80&hp=200") {
        for step in 0..fight.entries.len() {
            let tempo = Tempo::at(&fight, step).unwrap();
            let Event::Attacks { by, .. } = fight.events(step + 1)[0] else { continue };
            match tempo.next {
                Next::Again(who) => {
                    again += 1;
                    assert!(
                        tempo.purses.iter().any(|it| it.who == who && it.buys() == "2 moves") && who == by
                    );
                }
                Next::SameMove(who) => assert!(who == by && who != Who::Hero),
                Next::Move(who) => assert_eq!(who, by),
                Next::Nobody => panic!("nobody after step {step}"),
            }
        }
        assert_eq!(Tempo::at(&fight, fight.entries.len()).unwrap().next, Next::Nobody);
    }
    assert!(again > 20);
}

#[test]
fn a_second_move_is_explained_by_each_games_rule() {
    for (version, expected) in [
        (Version::V343, "Speed 18 gives 18 points a turn. Last turn left 6 over."),
        (Version::V367, "Speed 18 gives 12 points, and 12 more on 6 turns in 12. This is one of them."),
    ] {
        let fight = played("monster=soldier-ant&monster.hp=80&hp=200", version, 1);
        let mut purses = (0..fight.entries.len()).flat_map(|step| Tempo::at(&fight, step).unwrap().purses);
        assert_eq!(purses.find(|it| it.who != Who::Hero && it.points() == 24).unwrap().reason(), expected);
    }
}

#[test]
fn the_course_follows_the_board_and_marks_what_turns_a_fight() {
    let mut kinds = Vec::new();
    let queries = [
        "monster=soldier-ant&count=2",
        "monster=cockatrice&monster.hp=90&hp=200",
        "monster=minotaur&worn=amulet+of+life+saving",
        "monster=newt",
    ];
    for fight in queries.into_iter().flat_map(fights) {
        let course = Course::of(&fight);
        for step in 0..=fight.entries.len() {
            let fighters = fight.scene(step).fighters;
            let foes: i32 = fighters[1..].iter().map(|it| it.hp).sum();
            assert_eq!([0, 1].map(|side| course.sides[side].hp[step]), [fighters[0].hp, foes]);
        }
        let chief = course.chief_points(3, 5);
        assert!(chief.len() <= 5 && chief.windows(2).all(|pair| pair[0].step + 3 <= pair[1].step));
        kinds.extend(course.turning_points.into_iter().map(|it| (it.kind, it.name)));
    }
    for (kind, words) in [
        (Kind::Blow, "you take"),
        (Kind::Kill, "the newt dies"),
        (Kind::Poison, "you are poisoned"),
        (Kind::Peril, "you are turning to stone"),
        (Kind::Rescue, "your amulet saves your life"),
        (Kind::Death, "you die of wounds"),
    ] {
        assert!(kinds.iter().any(|it| it.0 == kind && it.1.contains(words)), "{words}");
    }
}

#[test]
fn a_monster_that_gets_away_keeps_its_hit_points_on_the_chart() {
    let query = "monster=gnome-lord&monster.inventory=wand+of+digging&monster.hp=2&monster.max_hp=40&monster.at=3:0&tactic=stand";
    let has_left = |it: &PlayedFight| it.has_left(it.scene(0).fighters[1].who, it.entries.len());
    let fight = fights(query).find(has_left).expect("it digs down in some fight");
    assert!(Course::of(&fight).sides[1].hp.iter().all(|hp| *hp > 0));
}
