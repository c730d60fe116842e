//! Who gets past doors, corners, bars, lava and rock.

use super::*;
use crate::map::{Terrain, Terrain::*};

/// What the square between the monster and the hero is after one move, and whether the monster is on it.
fn approach(version: &str, between: char, mut monster: Value) -> (Terrain, bool) {
    fill(&mut monster, json!({"at": [5, 0]}));
    let mut fight = on_map(version, &[&format!("@###{between}#")], json!({}), json!([monster]));
    fight.move_monster(nth(0));
    (fight.ground.terrain(at(4, 0)), fight.body(FIRST).at() == at(4, 0))
}

#[test]
fn a_door_is_opened_unlocked_smashed_or_passed_by_those_who_can() {
    for version in VERSIONS {
        for (name, closed, locked) in [
            ("wolf", (ClosedDoor, false), (LockedDoor, false)),
            ("hill orc", (Door, true), (LockedDoor, false)),
            ("hill giant", (Door, true), (Doorway, true)),
            ("rock mole", (Doorway, true), (Doorway, true)),
            ("gray ooze", (ClosedDoor, true), (LockedDoor, true)),
            ("xorn", (ClosedDoor, true), (LockedDoor, true)),
        ] {
            let results = ['+', 'X'].map(|door| approach(version, door, json!({"name": name})));
            assert_eq!(results, [closed, locked], "{name} in {version}");
        }
    }
    let unlocks =
        |key| VERSIONS.map(|it| approach(it, 'X', json!({"name": "hill orc", "inventory": [key]})).1);
    assert_eq!(["skeleton key", "lock pick"].map(unlocks), [[true; 3], [false, true, true]]);
}

#[test]
fn a_vampire_goes_under_a_locked_door_as_fog() {
    let results = VERSIONS.map(|version| approach(version, 'X', json!({"name": "vampire"})));
    assert_eq!(results, [(LockedDoor, false), (LockedDoor, true), (LockedDoor, true)]);
}

#[test]
fn rock_is_dug_or_walked_through() {
    for (name, between, result) in [
        ("wolf", ' ', (Rock, false)),
        ("dwarf", ' ', (Rock, false)),
        ("xorn", '|', (Wall, true)),
        ("rock mole", ' ', (Corridor, true)),
        ("rock mole", '|', (Doorway, true)),
        ("rock mole", 'T', (Floor, true)),
    ] {
        assert_eq!(approach("3.6.7", between, json!({"name": name})), result, "{name}");
    }
}

#[test]
fn a_dwarf_spends_a_move_on_taking_up_its_pick_and_stops_digging_near_the_hero() {
    let dwarf = |x| json!([{"name": "dwarf", "inventory": ["pick-axe"], "at": [x, 0]}]);
    let mut fight = on_map("3.6.7", &["@    #"], json!({}), dwarf(5));
    let mut places = Vec::new();
    for _ in 0..6 {
        fight.move_monster(nth(0));
        places.push(fight.body(FIRST).at().x);
    }
    assert_eq!(places[..4], [5, 4, 3, 2]);
    assert_eq!(fight.ground.terrain(at(1, 0)), Rock);
}

#[test]
fn the_rock_of_a_standard_layout_does_not_give() {
    let monsters = json!([{"name": "xorn", "at": [3, 3]}, {"name": "umber hulk", "at": [3, -3]}]);
    let mut fight = fight("3.6.7", json!({"ground": "corridor", "max_turns": 10, "monsters": monsters}));
    let before = fight.ground.clone();
    while fight.outcome().is_none() {
        fight.play(Command::Wait);
        assert!([FIRST, SECOND].iter().all(|who| before.is_dry(fight.body(*who).at())));
    }
    assert_eq!(fight.ground, before);
}

#[test]
fn only_the_small_the_pliant_and_the_lightly_laden_squeeze() {
    let squeezes = |version, mut monster: Value| {
        fill(&mut monster, json!({"at": [3, 1]}));
        let mut fight = on_map(version, &["@## ", "   #"], json!({}), json!([monster]));
        fight.move_monster(nth(0));
        fight.body(FIRST).at() == at(2, 0)
    };
    let in_each = |monster: Value| VERSIONS.map(|version| squeezes(version, monster.clone()));
    assert_eq!(in_each(json!({"name": "wolf"})), [true; 3]);
    assert_eq!(in_each(json!({"name": "owlbear"})), [false; 3]);
    assert_eq!(in_each(json!({"name": "python"})), [false, true, true]);
    assert_eq!(in_each(json!({"name": "hill orc", "inventory": ["plate mail", "splint mail"]})), [false; 3]);
}

#[test]
fn bars_lava_and_boulders_let_only_some_by() {
    let passes = |between, name| VERSIONS.map(|version| approach(version, between, json!({"name": name})).1);
    for (between, can, cannot) in
        [('F', "newt", "wolf"), ('L', "killer bee", "wolf"), ('L', "salamander", "crocodile")]
    {
        assert_eq!([can, cannot].map(|name| passes(between, name)), [[true; 3], [false; 3]], "{can}");
    }
    assert_eq!(["stone giant", "ogre"].map(|name| passes('0', name)), [[true; 3], [false; 3]]);
    let eaten = VERSIONS.map(|version| approach(version, 'F', json!({"name": "rust monster"})).0);
    assert_eq!(eaten, [Bars, Doorway, Doorway]);
}

#[test]
fn a_monster_crosses_unexplored_ground_and_the_hero_does_not() {
    assert_eq!(approach("5.0.0", '?', json!({"name": "wolf"})), (Unexplored, true));
    let fight = on_map("5.0.0", &["@?."], json!({}), json!([{"name": "lichen", "at": [2, 0]}]));
    assert!(fight.refusal(command("move e")).is_some());
}

#[test]
fn a_boulder_that_is_pushed_into_a_pool_mostly_fills_it() {
    for (face, terrain) in [(1, Floor), (10, Water)] {
        let mut fight = on_map("3.6.7", &["@0}."], json!({}), json!([{"name": "lichen", "at": [3, 0]}]));
        fight.with_dice(&[face], |fight| fight.push_boulder(at(1, 0), East));
        assert_eq!((fight.ground.terrain(at(2, 0)), fight.ground.boulders().count()), (terrain, 0));
    }
}

#[test]
fn lava_kills_a_hero_who_neither_floats_nor_resists_fire() {
    let step_in = |hero| {
        let mut fight = on_map("3.6.7", &["@L."], hero, json!([{"name": "lichen", "at": [2, 0]}]));
        fight.move_to(Who::Hero, at(1, 0), Gait::Flung);
        (fight.outcome(), fight.doom())
    };
    assert_eq!(step_in(json!({})), (Some(Outcome::Loss(Cause::Lava)), None));
    assert_eq!(step_in(json!({"intrinsics": ["fire_resistance"]})), (None, Some(Cause::Lava)));
    assert_eq!(step_in(json!({"worn": ["ring of levitation"]})), (None, None));
    assert_eq!(step_in(json!({"worn": ["water walking boots"]})).0, Some(Outcome::Loss(Cause::Lava)));
    assert_eq!(step_in(json!({"worn": ["fireproof water walking boots"]})), (None, None));
}

#[test]
fn a_wounded_monster_takes_the_stairs_down() {
    let monsters = json!([{"name": "hill orc", "hp": 2, "max_hp": 40, "at": [1, 0]}]);
    assert!(on_map("3.6.7", &["@>"], json!({}), monsters).after_move_of(0, &[]).monsters[nth(0)].has_left);
}

#[test]
fn a_monster_that_has_lost_sight_of_the_hero_follows_fresh_tracks() {
    // The straight way is the dead end to the north.
    let rows = ["@###", "   #", "#  #", "####"];
    for (version, age, step) in [("3.6.7", 40, at(1, 3)), ("3.6.7", 60, at(0, 2)), ("5.0.0", 60, at(1, 3))] {
        let mut fight = on_map(version, &rows, json!({}), json!([{"name": "wolf", "at": [0, 3]}]));
        (fight.hero.tracks, fight.turn) = (vec![(at(0, 3), 1), (at(1, 3), 2)], age);
        fight.move_monster(nth(0));
        assert_eq!(fight.body(FIRST).at(), step, "{version} after {age} turns");
    }
}

#[test]
fn wanderers_come_from_out_of_sight_and_never_from_a_sealed_room() {
    let rows = ["..........|  |..|", "@.........'##|..|", "..........| #|..|", "            #    "];
    let json = json!({"open_level": true, "map": rows, "monsters": [{"name": "lichen", "at": [15, 0]}]});
    let mut fight = fight("3.6.7", json);
    fight.turn = 100;
    while fight.monsters.len() == 1 {
        fight.admit_wanderers();
    }
    assert_eq!(fight.body(SECOND).at(), at(11, 0));
}
