//! Light, darkness, and what stops a shot.

use super::*;
use crate::{map::Terrain, tables::Damage};

#[test]
fn in_the_dark_the_hero_sees_what_is_near_lit_or_warm() {
    let sees = |row, hero, name, x| {
        on_map("3.6.7", &[row], hero, json!([{"name": name, "at": [x, 0]}])).sees(Who::Hero, FIRST)
    };
    let (human, dwarf, lamp) = (json!({}), json!({"race": "dwarf"}), json!({"inventory": ["oil lamp"]}));
    assert!(sees("@,,,,", human.clone(), "wolf", 1) && !sees("@,,,,", human.clone(), "wolf", 2));
    assert!(sees("@,,,.", human.clone(), "wolf", 4) && sees("@,,,,", human, "yellow light", 4));
    assert!(sees("@,,,,", dwarf.clone(), "wolf", 4) && !sees("@,,,,", dwarf.clone(), "human zombie", 4));
    assert!(!sees("@,+,,", dwarf, "wolf", 4));
    assert!(sees("@,,,,", lamp.clone(), "wolf", 3) && !sees("@,,,,", lamp, "wolf", 4));
}

#[test]
fn a_wall_is_seen_along_its_whole_length() {
    let fight = on_map("3.6.7", &["--------", "--------", "@......."], json!({}), json!([{"name": "newt"}]));
    assert!((0..8).all(|x| fight.hero_sees_square(at(x, -1)) && !fight.is_in_view(at(x, -2))));
}

#[test]
fn a_piercer_hides_only_in_the_dark() {
    let piercer = || json!([{"name": "rock piercer", "at": [4, 0]}]);
    let hidden = on_map("3.6.7", &["@,,,,"], json!({}), piercer()).after_move_of(0, &[1]);
    let seen = on_map("3.6.7", &["@...."], json!({}), piercer()).after_move_of(0, &[]);
    assert_eq!([hidden, seen].map(|it| it.body(FIRST).is(Condition::Hidden)), [true, false]);
}

#[test]
fn from_3_6_a_monster_may_shoot_past_a_boulder_but_never_a_shut_door() {
    let aims = |version, row, name, faces: &[u32]| {
        let mut fight = on_map(version, &[row], json!({}), json!([{"name": name, "at": [4, 0]}]));
        fight.guess_where_hero_is(nth(0));
        fight.with_dice(faces, |fight| fight.line_of_fire(nth(0))).is_some()
    };
    assert!(aims("3.6.7", "@.0..", "winter wolf", &[2]) && !aims("3.6.7", "@.0..", "winter wolf", &[3]));
    assert!(aims("3.6.7", "@.0..", "stone giant", &[]) && !aims("3.4.3", "@.0..", "stone giant", &[]));
    assert!(!aims("3.6.7", "@0+..", "stone giant", &[]) && aims("3.6.7", "@F}L.", "winter wolf", &[]));
}

#[test]
fn the_tactic_shoots_past_a_boulder_but_not_at_a_shut_door() {
    let hero = json!({"action": {"kind": "throw", "item": "5 darts"}});
    let command =
        |row| on_map("3.6.7", &[row], hero.clone(), json!([{"name": "lichen", "at": [3, 0]}])).next_command();
    assert!(matches!(["@.0.", "@.+."].map(command), [Command::Throw(..), Command::Wait]));
}

#[test]
fn each_wand_has_its_way_with_a_door() {
    use Terrain::*;
    for (wand, door, after, gets_past) in [
        ("fire", '+', Doorway, false),
        ("cold", 'X', Doorway, false),
        ("magic missile", '+', ClosedDoor, false),
        ("striking", 'X', Doorway, true),
        ("digging", 'X', Doorway, false),
        ("opening", 'X', ClosedDoor, false),
        ("locking", '\'', LockedDoor, false),
        ("locking", ':', LockedDoor, false),
    ] {
        let hero = json!({"inventory": [format!("wand of {wand}")]});
        let mut fight =
            on_map("3.6.7", &[&format!("@.{door}.")], hero, json!([{"name": "newt", "at": [3, 0]}]));
        fight.perform(command("zap a e"));
        let is_attacked = fight.count(|it| matches!(it, Event::Attacks { .. })) > 0;
        assert_eq!((fight.ground.terrain(at(2, 0)), is_attacked), (after, gets_past), "{wand}");
    }
}

#[test]
fn digging_makes_a_passage_and_cold_makes_floor_of_lava() {
    let hero = json!({"inventory": ["wand of digging"]});
    let mut fight = on_map("5.0.0", &["L@| T."], hero, json!([{"name": "newt", "at": [4, 0]}]));
    fight.perform(command("zap a e"));
    assert_eq!(fight.element_hits_square(None, at(-1, 0), Damage::Cold), 3);
    let terrain = [-1, 1, 2, 3].map(|x| fight.ground.terrain(at(x, 0)));
    assert_eq!(terrain, [Terrain::Floor, Terrain::Doorway, Terrain::Corridor, Terrain::Floor]);
}

#[test]
fn bars_stop_an_axe_and_a_sink_stops_a_dart() {
    let lands = |row, item| {
        let mut fight =
            on_map("3.6.7", &[row], json!({"inventory": [item]}), json!([{"name": "newt", "at": [-1, 0]}]));
        fight.perform(command("throw a e"));
        fight.floor_items[0].at.x
    };
    assert_eq!([lands(".@F...", "axe"), lands(".@F...", "dart"), lands(".@.K..", "dart")], [0, 4, 2]);
}
