//! The hero on a map: steps, doors and stairs, the tactics that use them, and getting clear.

use super::*;
use crate::map::Terrain;

fn on_map(map: &[&str], hero: Value, monsters: Value) -> Scenario {
    scenario("3.6.7", json!({"as_played": true, "depth": 5, "map": map, "hero": hero, "monsters": monsters}))
}

/// With a mold in the far corner, so that the fight goes on.
fn alone(map: &[&str], hero: Value) -> Fight {
    let rows: Vec<_> = [&[".         "], map].concat();
    let (y, x) = rows.iter().enumerate().find_map(|(y, row)| Some((y as i8, row.find('@')? as i8))).unwrap();
    Fight::new(&on_map(&rows, hero, json!([{"name": "brown mold", "at": [-x, -y]}])), 1, 0)
}

/// Of 40 fights, those that end so.
fn endings(scenario: &Scenario, outcome: Outcome) -> usize {
    (0..40).filter(|index| Fight::silent(scenario, 1, *index).finish() == outcome).count()
}

#[test]
fn a_step_is_refused_with_its_reason() {
    let laden = json!({"str": 18, "con": 18, "inventory": ["2 plate mail"]});
    let cases = [
        (&["   @L"][..], "move e", Some(Refusal::Lava)),
        (&["   @}"], "move e", Some(Refusal::Water)),
        (&["   @?"], "move e", Some(Refusal::Unexplored)),
        (&["   @^"], "move e", Some(Refusal::UnknownTrap)),
        (&["   @F"], "move e", Some(Refusal::Blocked)),
        (&["   @X"], "move e", Some(Refusal::Locked)),
        (&["   @0|"], "move e", Some(Refusal::BoulderIsStuck)),
        (&["   @0."], "move e", None),
        (&["   @.", "   .'"], "move se", Some(Refusal::DoorIsDiagonal)),
        (&["   @.", "   .:"], "move se", None),
        (&["   @ ", "    #"], "move se", Some(Refusal::TooTight)),
        (&["   @:"], "close e", Some(Refusal::NoOpenDoor)),
        (&["   @'"], "open e", Some(Refusal::NoClosedDoor)),
    ];
    for (map, text, refusal) in cases {
        assert_eq!(alone(map, laden.clone()).refusal(command(text)), refusal, "{map:?}");
    }
    assert!(alone(&["   @ ", "    #"], json!({})).is_legal(command("move se")));
    assert!(alone(&["   @L"], json!({"worn": ["levitation boots"]})).is_legal(command("move e")));
}

#[test]
fn a_boulder_is_pushed_ahead() {
    let fight = alone(&["   @0."], json!({})).after("move e", &[]);
    assert_eq!((fight.hero.body.at(), fight.ground.boulders().collect()), (at(1, 0), vec![at(2, 0)]));
}

#[test]
fn a_door_gives_way_by_the_heros_strength_dexterity_and_constitution() {
    let door =
        |row, text, faces: &[u32]| alone(&[row], json!({})).after(text, faces).ground.terrain(at(1, 0));
    assert_eq!([12, 13].map(|face| door("   @+", "open e", &[face])), [Terrain::Door, Terrain::ClosedDoor]);
    assert_eq!(door("   @+", "move e", &[12]), Terrain::Door);
    assert_eq!([12, 13].map(|face| door("   @'", "close e", &[face])), [Terrain::ClosedDoor, Terrain::Door]);
    assert_eq!(
        [12, 13].map(|face| door("   @X", "kick e", &[face])),
        [Terrain::Doorway, Terrain::LockedDoor]
    );
}

#[test]
fn a_door_does_not_close_on_an_item() {
    let mut fight = alone(&["   @'."], json!({"inventory": ["dagger"]}));
    ["move e", "drop a", "move e"].into_iter().for_each(|text| fight.play(command(text)));
    assert_eq!(fight.refusal(command("close w")), Some(Refusal::DoorIsBlocked));
}

const ROOM_WITH_A_DOOR: [&str; 5] =
    ["      ---------", "      |.......|", "######'.@.....|", "      |.......|", "      ---------"];

#[test]
fn closing_the_door_on_a_mumak_gets_clear_and_on_a_soldier_does_not() {
    for (name, outcome) in [("mumak", Some(Outcome::GotClear)), ("soldier", None)] {
        let hero = json!({"str": 25, "dex": 25, "con": 25});
        let mut fight =
            Fight::new(&on_map(&ROOM_WITH_A_DOOR, hero, json!([{"name": name, "at": [5, 0]}])), 1, 0);
        ["move w", "move w", "move w", "close e"].into_iter().for_each(|text| fight.play(command(text)));
        assert_eq!(fight.outcome, outcome);
    }
}

#[test]
fn the_hero_walks_away_from_a_mumak_but_a_dead_end_is_no_way_out() {
    let walker = json!({"tactic": "walk_away", "str": 18, "dex": 18, "con": 18});
    let mumak = json!([{"name": "mumak", "at": [5, 0], "hp": 900}]);
    assert!(endings(&on_map(&ROOM_WITH_A_DOOR, walker.clone(), mumak.clone()), Outcome::GotClear) >= 38);
    for far_end in ["#", "?"] {
        let row = format!("{far_end}{}:.@.....|", "#".repeat(40));
        let dead_end = on_map(&[&row], walker.clone(), mumak.clone());
        assert_eq!(endings(&dead_end, Outcome::Loss(Cause::HitPoints)), 40);
    }
}

#[test]
fn a_foe_that_has_lost_the_way_is_shaken_off_only_after_the_stated_wait() {
    let map = ["@####", "    #", "....:"];
    let scenario =
        on_map(&map, json!({}), json!([{"name": "gnome", "at": [0, 2], "conditions": ["asleep"]}]));
    let mut fight = Fight::new(&scenario, 1, 0);
    while fight.outcome.is_none() {
        fight.play(Command::LieLow);
    }
    assert_eq!((fight.outcome, fight.turn), (Some(Outcome::GotClear), 1 + TURNS_TO_GET_CLEAR));
    // A hero who merely cannot find it has got nowhere.
    assert_eq!(Fight::new(&scenario, 1, 0).finish(), Outcome::Timeout);
}

#[test]
fn nobody_is_clear_of_a_foe_that_may_yet_find_a_shot_or_a_way() {
    let after = |map: &[&str], monsters: Value, waits| {
        let mut fight = Fight::new(&on_map(map, json!({"hp": 900}), monsters), 1, 0);
        (0..waits).for_each(|_| fight.play(Command::LieLow));
        fight.outcome
    };
    let moat = ["|@}}..|...|", "|-}}......|"];
    assert_eq!(after(&moat, json!([{"name": "mumak", "at": [7, 0]}]), 1), Some(Outcome::GotClear));
    assert_eq!(after(&moat, json!([{"name": "winter wolf", "at": [7, 0]}]), 1), None);
    // A boulder hides the hero, and stops no breath.
    assert_eq!(after(&["@0}."], json!([{"name": "winter wolf", "at": [3, 0]}]), 1), None);
    assert_eq!(after(&["?#@+...'#?"], json!([{"name": "mumak", "at": [3, 0]}]), 1), None);
    let porter = json!({"name": "gnome", "at": [3, 0], "attitude": "peaceful"});
    assert_eq!(after(&["@+..."], json!([{"name": "mumak", "at": [4, 0]}, porter]), 1), None);
    // A near foe that stays put does not hide a far one that is closing in.
    let corridor = "#".repeat(61);
    let both = json!([{"name": "mumak", "at": [60, 2]}, {"name": "jackal", "at": [2, -2], "conditions": ["immobile"]}]);
    assert_eq!(after(&["###", "#", "@", "#", &corridor], both, 45), None);
}

#[test]
fn nobody_is_clear_within_a_mind_flayers_blast_or_in_a_dead_end() {
    let lying_low = |map: &[&str], monster: Value| {
        let mut fight = Fight::new(&on_map(map, json!({"hp": 900}), json!([monster])), 1, 0);
        (0..30).for_each(|_| fight.play(Command::LieLow));
        fight.outcome
    };
    let walled_in = |name, x| lying_low(&["@|........."], json!({"name": name, "at": [x, 0]}));
    assert_eq!([walled_in("mumak", 9), walled_in("mind flayer", 9)], [Some(Outcome::GotClear), None]);
    let held = json!({"name": "jackal", "at": [0, 2], "conditions": ["immobile"]});
    for (behind, outcome) in
        [("#@###", None), ("?@###", Some(Outcome::GotClear)), ("<@###", Some(Outcome::GotClear))]
    {
        assert_eq!(lying_low(&[behind, "    #", " ####"], held.clone()), outcome, "{behind}");
    }
}

#[test]
fn only_a_way_that_the_hero_could_walk_leads_out_of_a_dead_end() {
    let is_clear = |top: [&str; 2], inventory: Value| {
        let map = [top[0], top[1], "       #", "    ####"];
        let held = json!([{"name": "jackal", "at": [0, 2], "conditions": ["immobile"]}]);
        let hero = json!({"hp": 900, "str": 18, "con": 18, "inventory": inventory});
        let mut fight = Fight::new(&on_map(&map, hero, held), 1, 0);
        (0..30).for_each(|_| fight.play(Command::LieLow));
        fight.outcome == Some(Outcome::GotClear)
    };
    let (light, laden) = (|| json!([]), || json!(["2 plate mail"]));
    assert!(is_clear(["", " <##@###"], laden()) && !is_clear(["", " <0#@###"], laden()));
    assert!(is_clear(["  <", "   #@###"], light()) && !is_clear(["  <", "   #@###"], laden()));
    assert!(is_clear(["", " ?##@###"], light()) && !is_clear(["   ???", "  ##@###"], light()));
}

#[test]
fn unexplored_ground_is_not_taken_to_keep_a_foe_off() {
    let hero = json!({"tactic": "walk_away", "worn": ["amulet of ESP"]});
    let scenario = on_map(&["<....@.??????"], hero, json!([{"name": "soldier ant", "at": [7, 0]}]));
    assert_eq!(Fight::new(&scenario, 1, 0).next_command(), Command::Move(West));
}

#[test]
fn no_door_is_counted_on_after_the_hero_has_been_followed_off_the_level() {
    let (hero, monsters) = (json!({"tactic": "walk_away"}), json!([{"name": "trapper", "at": [1, 0]}]));
    let map = ["###'.@.|", "   |...|"];
    let json = json!({"as_played": true, "depth": 5, "map": map, "hero_on": "<", "hero": hero, "monsters": monsters});
    assert_eq!(endings(&scenario("3.6.7", json), Outcome::GotClear), 0);
}

#[test]
fn a_kick_at_a_door_wakes_a_sleeper() {
    let tiger = json!([{"name": "tiger", "at": [0, 2], "conditions": ["asleep"]}]);
    let fight = Fight::new(&on_map(&["@X", ". ", ". "], json!({}), tiger), 1, 0).after("kick e", &[35]);
    assert!(!fight.body(FIRST).is(Condition::Asleep));
}

#[test]
fn the_hero_outpaces_what_is_slower_to_the_real_stairs_up_or_down() {
    for stairs in ['<', '>'] {
        let row = format!("{stairs}.+{}:.@.", "#".repeat(20));
        let scenario = on_map(
            &[&row],
            json!({"tactic": "run_for_stairs"}),
            json!([{"name": "rock piercer", "at": [1, 0]}]),
        );
        let mut fight = Fight::new(&scenario, 1, 0);
        assert_eq!((fight.finish(), fight.hero.body.hp()), (Outcome::HeroLeft { doom: None }, 50));
    }
}

#[test]
fn no_plan_counts_on_stairs_that_are_missing_unexplored_or_the_way_out_of_the_dungeon() {
    let first = |row: &str, depth: u8| {
        let hero = json!({"tactic": "run_for_stairs"});
        let monsters = json!([{"name": "lichen", "at": [1, 0]}]);
        fight(
            "5.0.0",
            json!({"as_played": true, "depth": depth, "map": [row], "hero": hero, "monsters": monsters}),
        )
        .next_command()
    };
    assert_eq!(first("<.....@.", 2), Command::Move(West));
    for (row, depth) in [("......@.", 2), ("<..?..@.", 2), ("<..L..@.", 2), ("<.....@.", 1)] {
        assert_eq!(first(row, depth), Command::Fight(East), "{row}");
    }
}

#[test]
fn the_way_to_the_stairs_may_need_a_kick_or_a_push() {
    for map in [&[">.X.@.."][..], &["..0.@..", ".------", ">      "]] {
        let scenario =
            on_map(map, json!({"tactic": "run_for_stairs"}), json!([{"name": "brown mold", "at": [2, 0]}]));
        assert_eq!(endings(&scenario, Outcome::HeroLeft { doom: None }), 40, "{map:?}");
    }
}

#[test]
fn the_hero_backs_into_the_corridor_and_meets_a_pack_one_at_a_time() {
    let pack =
        [[3, -1], [3, 0], [3, 1], [4, 0]].map(|at| json!({"name": "jackal", "at": at, "level": 0, "hp": 4}));
    let scenario = on_map(
        &ROOM_WITH_A_DOOR,
        json!({"tactic": "hold_chokepoint", "weapon": "long sword", "level": 12}),
        json!(pack),
    );
    for index in 0..10 {
        let mut fight = Fight::new(&scenario, 1, index);
        while fight.outcome.is_none() && fight.turn < 30 {
            let here = fight.hero.body.at();
            assert!(fight.hostiles().filter(|(_, it)| it.reaches(here)).count() <= 1 || here.x > -3);
            if matches!(fight.next_command(), Command::Fight(_)) {
                assert_eq!(here, at(-3, 0));
            }
            fight.play(fight.next_command());
        }
        assert!(fight.record.has_killed);
    }
}

#[test]
fn a_step_remembered_from_one_fight_changes_no_other() {
    let map = ["....... #.....", "..^@.}}  .0...", "......'##+...>", ".<..... #     ", "      ##      "];
    let heroes = [
        json!({}),
        json!({"encumbrance": "stressed"}),
        json!({"worn": ["ring of levitation"]}),
        json!({"worn": ["water walking boots"]}),
        json!({"worn": ["speed boots"]}),
        json!({"form": "jackal"}),
    ];
    let mut scenarios = Vec::new();
    for tactic in ["chase", "walk_away", "run_for_stairs", "hold_chokepoint"] {
        for name in ["mumak", "soldier", "brown mold", "red naga"] {
            for (mut hero, at) in heroes.iter().flat_map(|it| [[-3, -1], [8, -1]].map(|at| (it.clone(), at)))
            {
                hero["tactic"] = tactic.into();
                scenarios.push(on_map(&map, hero, json!([{"name": name, "at": at}])));
            }
        }
    }
    let story = |scenario: &Scenario| {
        let mut fight = Fight::new(scenario, 1, 0);
        (fight.finish(), fight.take_events())
    };
    for scenario in &scenarios {
        // A new thread remembers nothing.
        let afresh = std::thread::scope(|scope| scope.spawn(|| story(scenario)).join().unwrap());
        assert_eq!(story(scenario), afresh);
    }
}
