//! Corridors, doorways, water and traps.

use super::*;

#[test]
fn in_a_corridor_only_one_monster_reaches_the_hero() {
    let ants = vec![json!({"name": "soldier ant"}); 3];
    let fight = fight("3.6.7", json!({"ground": "corridor", "monsters": ants}));
    assert_eq!([0, 1, 2].map(|id| fight.monsters[nth(id)].body.at()), [at(1, 0), at(2, 0), at(3, 0)]);
    assert_eq!(fight.refusal(command("move n")), Some(Refusal::Blocked));
    // The second can only step back, and it has no way past the first.
    let mut fight = fight;
    for _ in 0..20 {
        fight.move_monster(nth(1));
        assert!(fight.monsters[nth(1)].body.at().x >= 2);
    }
    assert_eq!(fight.hero.body.hp(), 50);
}

#[test]
fn nobody_steps_diagonally_through_a_door_but_blows_go_through() {
    let fight = fight("3.6.7", json!({"ground": "doorway", "monsters": [{"name": "jackal", "at": [1, 1]}]}));
    assert_eq!(
        [NorthEast, East].map(|way| fight.refusal(Command::Move(way))),
        [Some(Refusal::DoorIsDiagonal), None]
    );
    assert_eq!(fight.after_move_of(0, &[1, 2]).hero.body.hp(), 48);
}

#[test]
fn rock_blocks_a_line_of_fire() {
    let mut fight =
        fight("3.6.7", json!({"ground": "corridor", "monsters": [{"name": "red dragon", "at": [3, 3]}]}));
    fight.guess_where_hero_is(nth(0));
    assert_eq!(fight.line_of_fire(nth(0)), None);
    fight.move_to(FIRST, at(6, 0), Gait::Teleport);
    assert_eq!(fight.line_of_fire(nth(0)), Some(West));
}

#[test]
fn an_eel_in_water_drowns_a_hero_whom_it_already_holds() {
    let wrap = |ground, worn: &[&str], faces| {
        let mut fight = fight(
            "3.6.7",
            json!({"ground": ground, "hero": {"worn": worn}, "monsters": [{"name": "giant eel", "at": [1, 0]}]}),
        );
        fight.guess_where_hero_is(nth(0));
        // Each bite misses. The first touch takes hold, one time in ten.
        fight.with_dice(&[20, 1, 1], |fight| fight.monster_attacks(nth(0)));
        assert!(fight.hero.body.is(Condition::Held) && fight.outcome.is_none());
        fight.with_dice(faces, |fight| fight.monster_attacks(nth(0)));
        fight.outcome
    };
    assert_eq!(wrap("pool", &["plate mail"], &[20, 1]), Some(Outcome::Loss(Cause::Drowning)));
    assert_eq!(wrap("pool", &["plate mail", "amulet of magical breathing"], &[20, 1]), None);
    assert_eq!(wrap("room", &["plate mail"], &[20, 1]), None);
}

#[test]
fn water_stops_the_hero_and_walkers_and_keeps_fish() {
    let monsters = json!([{"name": "giant eel"}, {"name": "jackal", "at": [5, 0]}]);
    let mut fight = fight("3.6.7", json!({"ground": "pool", "monsters": monsters}));
    assert_eq!(fight.refusal(command("move ne")), Some(Refusal::Water));
    for _ in 0..12 {
        fight.walk(nth(0));
        fight.walk(nth(1));
        assert!(
            fight.ground.is_water(fight.monsters[nth(0)].body.at())
                && fight.ground.is_dry(fight.monsters[nth(1)].body.at())
        );
    }
}

fn lure(version: &str, trap: &str, name: &str, faces: &[u32]) -> Fight {
    fight(version, json!({"trap": {"kind": trap}, "monsters": [{"name": name, "at": [2, 0]}]}))
        .after_move_of(0, faces)
}

#[test]
fn a_pit_hurts_and_holds_a_walker_until_it_rolls_1_in_40() {
    let mut fight = lure("3.4.3", "pit", "jackal", &[5]);
    assert_eq!((fight.body(FIRST).hp(), fight.body(FIRST).is(Condition::Trapped)), (35, true));
    fight.move_to(Who::Hero, at(-3, 0), Gait::Teleport);
    let fight = fight.after_move_of(0, &[2]);
    assert_eq!(fight.body(FIRST).at(), at(1, 0));
    // The second roll is against going back the way that it came.
    let freed = fight.after_move_of(0, &[1, 2]);
    assert_eq!((freed.body(FIRST).at(), freed.body(FIRST).is(Condition::Trapped)), (at(0, 0), false));
    assert!(!lure("3.4.3", "pit", "killer bee", &[]).body(FIRST).is(Condition::Trapped));
}

#[test]
fn a_bear_trap_holds_what_is_not_small_and_bites_from_3_6_7() {
    let caught = |version, name, faces| {
        let fight = lure(version, "bear_trap", name, faces);
        (fight.body(FIRST).is(Condition::Trapped), fight.body(FIRST).hp())
    };
    assert_eq!(caught("3.4.3", "tiger", &[]), (true, 40));
    assert_eq!(caught("3.6.7", "tiger", &[4, 3]), (true, 33));
    assert_eq!(caught("3.6.7", "jackal", &[]), (false, 40));
}

#[test]
fn a_trapped_monster_attacks_at_minus_2() {
    // 10 + level 3 + AC 10 − 2 needs under 21, so the aim is read from the event.
    let mut fight = lure("3.6.7", "pit", "jackal", &[1]).after_move_of(0, &[20, 1]);
    let to_hit = fight.take_events().into_iter().find_map(|event| match event {
        Event::Attacks { to_hit, .. } => to_hit,
        _ => None,
    });
    assert_eq!(to_hit.unwrap().terms.total(), 21);
}

#[test]
fn the_hero_takes_some_tries_to_climb_out_of_a_pit() {
    let fight =
        fight("3.6.7", json!({"trap": {"kind": "pit"}, "monsters": [{"name": "newt", "at": [7, 5]}]}));
    let fight = fight.after("move e", &[2, 1, 4]).after("move e", &[]).after("move e", &[]);
    assert_eq!((fight.hero.body.at(), fight.hero.body.hp()), (at(1, 0), 46));
    assert_eq!(fight.after("move e", &[]).hero.body.at(), at(2, 0));
}

#[test]
fn gas_hides_the_hero_from_what_is_behind_it_but_not_from_what_is_in_it() {
    let is_seen_past = |version, cloud| {
        let mut fight = duel(version, json!({}), json!({"name": "green dragon", "at": [3, 0]}));
        fight.raise_cloud(cloud);
        fight.has_view_of_hero(nth(0))
    };
    assert_eq!([at(1, 0), at(3, 0), at(1, 1)].map(|cloud| is_seen_past("5.0.0", cloud)), [false, true, true]);
    assert!(is_seen_past("3.6.7", at(1, 0)));
}
