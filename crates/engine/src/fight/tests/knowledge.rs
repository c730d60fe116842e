//! The game as it is played: what the hero knows, and the levels and corpses that the measured fights leave out.

use super::*;
use crate::tables::ItemId;

fn played(version: &str, hero: Value, monsters: Value) -> Fight {
    fight(version, json!({"as_played": true, "hero": hero, "monsters": monsters}))
}

fn sleeper(name: &str, x: i8) -> Value {
    json!([{"name": name, "at": [x, 0], "level": 9, "conditions": ["asleep"]}])
}

fn sighting(fight: &Fight) -> Sighting {
    fight.monsters[nth(0)].sighting
}

#[test]
fn a_blind_hero_neither_walks_to_nor_shoots_at_a_distant_sleeper() {
    for version in VERSIONS {
        let actions = [
            json!({"kind": "melee"}),
            json!({"kind": "throw", "item": "9 dagger"}),
            json!({"kind": "zap", "item": "wand of fire"}),
        ];
        for action in actions {
            let hero = json!({"conditions": ["blind"], "intrinsics": ["stealth"], "tactic": "chase", "action": action});
            let mut blind = played(version, hero.clone(), sleeper("gnome", 6));
            assert_eq!((blind.finish(), blind.record.commands), (Outcome::Timeout, 0));
            assert!(!blind.knows_of_foe());
            let all_knowing = fight(version, json!({"hero": hero, "monsters": sleeper("gnome", 6)}));
            assert_ne!(all_knowing.next_command(), Command::Wait);
        }
    }
}

#[test]
fn no_tactic_depends_on_where_an_unseen_monster_is() {
    use crate::{scenario::Tactic, words::Word};
    let map = ["   |,,,,,,,|", "<##',,,@,,,|", "   |,,,,,,,|"];
    for tactic in Tactic::all() {
        let choice = |square: [i8; 2]| {
            let action = json!({"kind": "throw", "item": "9 dagger", "melee_when_adjacent": true});
            let hero = json!({"tactic": tactic.word(), "action": action});
            let monsters = json!([{"name": "jackal", "at": [1, 1]}, {"name": "soldier ant", "at": square}]);
            fight(
                "5.0.0",
                json!({"as_played": true, "depth": 3, "map": map, "hero": hero, "monsters": monsters}),
            )
            .next_command()
        };
        let choices = [[-2, 0], [-2, -1], [-3, 1], [-5, 0], [2, 0], [3, -1]].map(choice);
        assert_eq!(choices, [choices[0]; 6], "{tactic:?}");
    }
}

#[test]
fn each_sense_shows_what_it_shows_in_the_game() {
    let shown = |hero: Value, name, x| {
        let json =
            json!({"as_played": true, "map": ["@,,,,,,,,,,,"], "hero": hero, "monsters": sleeper(name, x)});
        sighting(&fight("3.6.7", json))
    };
    let (blind_seer, helmet) = (
        json!({"conditions": ["blind"], "intrinsics": ["telepathy"]}),
        json!({"worn": ["helm of telepathy"]}),
    );
    assert_eq!([1, 2].map(|x| shown(json!({}), "gnome", x)), [Sighting::Seen, Sighting::Unseen]);
    assert_eq!(
        ["gnome", "gnome zombie"].map(|name| shown(json!({"race": "dwarf"}), name, 5)),
        [Sighting::Seen, Sighting::Unseen]
    );
    assert_eq!(
        ["gnome", "gnome zombie"].map(|name| shown(blind_seer.clone(), name, 11)),
        [Sighting::Sensed, Sighting::Unseen]
    );
    assert_eq!(shown(json!({"intrinsics": ["telepathy"]}), "gnome", 5), Sighting::Unseen);
    assert_eq!([8, 9].map(|x| shown(helmet.clone(), "gnome", x)), [Sighting::Sensed, Sighting::Unseen]);
    assert_eq!(
        [9, 10].map(|x| shown(json!({"intrinsics": ["warning"]}), "gnome zombie", x)),
        [Sighting::Warned(2), Sighting::Unseen]
    );
}

#[test]
fn a_letter_of_a_pasted_screen_is_known_even_out_of_sight() {
    let start = |is_pasted: bool| {
        let rothe = json!([{"name": "rothe", "at": [6, 0], "corrected": is_pasted}]);
        sighting(&fight(
            "3.6.7",
            json!({"as_played": true, "map": ["@,,,,,,"], "hero": {"race": "human"}, "monsters": rothe}),
        ))
    };
    assert_eq!([start(true), start(false)], [Sighting::Remembered(at(6, 0)), Sighting::Unseen]);
}

#[test]
fn an_unseen_attacker_is_marked_and_a_swing_at_nothing_clears_the_mark() {
    let mut fight = played(
        "3.6.7",
        json!({"conditions": ["blind"], "hp": 900}),
        json!([{"name": "jackal", "at": [3, 0]}]),
    );
    assert_eq!(sighting(&fight), Sighting::Unseen);
    while fight.count(|it| matches!(it, Event::Attacks { .. })) == 0 {
        assert_eq!(fight.next_command(), Command::Wait);
        fight.play(Command::Wait);
    }
    assert_eq!(sighting(&fight), Sighting::Felt(at(1, 0)));
    fight.move_to(FIRST, at(7, 5), Gait::Teleport);
    assert_eq!(fight.next_command(), Command::Fight(East));
    fight.play(Command::Fight(East));
    assert_eq!((sighting(&fight), fight.next_command()), (Sighting::Unseen, Command::Wait));
}

#[test]
fn a_hero_who_puts_on_a_blindfold_remembers_where_the_foe_was() {
    let mut fight =
        played("5.0.0", json!({"inventory": ["blindfold"], "tactic": "chase"}), sleeper("lichen", 3));
    fight.play(command("put_on a"));
    assert_eq!(sighting(&fight), Sighting::Remembered(at(3, 0)));
    assert_eq!(fight.finish(), Outcome::Win { doom: None });
}

#[test]
fn a_step_into_what_is_unseen_finds_it_and_strikes_no_blow() {
    let mut fight =
        played("3.6.7", json!({"conditions": ["blind"]}), json!([{"name": "brown mold", "at": [2, 0]}]));
    fight.play(Command::Move(East));
    fight.play(Command::Move(East));
    assert_eq!(fight.count(|it| matches!(it, Event::Attacks { .. })), 0);
    assert_eq!((sighting(&fight), fight.hero.body.at()), (Sighting::Felt(at(2, 0)), at(1, 0)));
}

#[test]
fn the_scene_tells_what_the_hero_cannot_see() {
    let json = json!({"as_played": true, "max_turns": 1, "monsters": [{"name": "stalker", "at": [5, 0]}, {"name": "newt"}]});
    let opening = Replay::record(&scenario("3.6.7", json), 1, 0).opening;
    assert_eq!(
        [FIRST, SECOND].map(|it| opening.fighter(it).unwrap().sighting),
        [Sighting::Unseen, Sighting::Seen]
    );
}

fn after_a_kill(as_played: bool, hero: Value, victim: Value) -> Fight {
    let monsters = json!([victim, {"name": "lichen", "at": [7, 5]}]);
    let mut fight = fight("3.6.7", json!({"as_played": as_played, "hero": hero, "monsters": monsters}));
    fight.kill_monster(Some(Who::Hero), nth(0), effect::Remains::Corpse);
    fight
}

#[test]
fn a_kill_brings_the_level_that_its_points_earn() {
    let level = |as_played, xp: Value| {
        let fight =
            after_a_kill(as_played, json!({"level": 2, "xp": xp}), json!({"name": "newt", "level": 0}));
        (fight.level(Who::Hero), fight.hero.body.max_hp() > 50)
    };
    assert_eq!(
        [json!(39), json!(38), json!(null), json!(5000)].map(|xp| level(true, xp)),
        [(3, true), (2, false), (2, false), (2, false)]
    );
    assert_eq!(level(false, json!(39)), (2, false));
}

#[test]
fn a_drain_takes_what_a_level_gives() {
    let mut fight = after_a_kill(true, json!({"level": 2, "xp": 39}), json!({"name": "newt"}));
    fight.drain_hero();
    assert_eq!((fight.level(Who::Hero), fight.hero.body.max_hp(), fight.hero.points), (2, 50, 39));
    // A Valkyrie's level is 1d8, her race's 1d2, and 3 for her Constitution.
    let mut fight = played("3.6.7", json!({"level": 5, "con": 18}), sleeper("wraith", 1));
    fight.with_dice(&[8, 2, 1], Fight::drain_hero);
    assert_eq!(fight.hero.body.max_hp(), 50 - 13);
}

#[test]
fn the_dead_leave_their_corpses_and_gear() {
    let left = |as_played, name| {
        let mut fight =
            fight("3.6.7", json!({"as_played": as_played, "monsters": [{"name": name, "weapon": "club"}]}));
        fight.kill_monster(Some(Who::Hero), nth(0), effect::Remains::Corpse);
        fight.floor_items.iter().map(|it| it.item.kind.id).collect::<Vec<_>>()
    };
    assert_eq!(left(true, "ogre"), [ItemId::Club, ItemId::Corpse]);
    assert_eq!(left(true, "giant zombie"), [ItemId::Club, ItemId::Corpse]);
    assert_eq!(left(false, "ogre"), []);
}

#[test]
fn a_cockatrices_corpse_is_a_weapon_in_gloves_and_death_to_blind_bare_hands() {
    let on_corpse = |hero| {
        let mut fight = played("3.6.7", hero, json!([{"name": "lichen", "at": [7, 5]}]));
        let corpse = crate::scenario::Wish::parse("cockatrice corpse", fight.version).unwrap().item();
        fight.drop_at(at(1, 0), corpse);
        fight.play(Command::Move(East));
        (fight.outcome, fight.is_legal(Command::PickUp))
    };
    assert_eq!(on_corpse(json!({"worn": ["leather gloves"], "conditions": ["blind"]})), (None, true));
    assert_eq!(on_corpse(json!({})), (None, false));
    assert_eq!(on_corpse(json!({"conditions": ["blind"]})).0, Some(Outcome::Loss(Cause::Stoning)));
}
