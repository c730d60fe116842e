//! What the frames of fights on a map show.

use farlook_engine::{map::Feature, scenario::Draft};

use super::*;
use crate::pages::arena::board::scenery::Scenery;

fn on_map(rows: &[&str], rest: &str) -> Arc<PlayedFight> {
    let json = format!(r#"{{"version": "3.6.7", "map": {rows:?}, {rest}}}"#);
    Arc::new(PlayedFight::new(Draft::from_json(&json.parse().unwrap()).unwrap().check().unwrap(), 1, 0))
}

/// A whole level of floor, with the hero at 5, 10.
fn on_level(monsters: &str) -> Arc<PlayedFight> {
    let (row, own) = (".".repeat(80), format!(".....@{}", ".".repeat(74)));
    let mut rows = [row.as_str(); 21];
    rows[10] = &own;
    let hero = r#"{"level": 8, "hp": 200, "weapon": "long sword", "action": {"kind": "melee"}}"#;
    on_map(&rows, &format!(r#""hero": {hero}, "monsters": [{monsters}]"#))
}

#[test]
fn the_camera_leaves_out_a_far_sleeper_and_points_to_it() {
    let played = on_level(
        r#"{"name": "jackal", "at": [9, 2]}, {"name": "troll", "at": [60, 0], "conditions": ["asleep"]}"#,
    );
    let opening = shot(&played, 0);
    let frame = at(&opening, 1.0);
    assert_eq!(symbols(&opening), "@d");
    assert!(frame.floats.is_empty() && frame.view.cell > 22.0, "{:?}", frame.view);
    let [pointer] = frame.pointers[..] else { panic!("{:?}", frame.pointers) };
    assert!(pointer.look.symbol == 'T' && pointer.pixel.x > 0.9 * PHONE.x && pointer.pixel.x < PHONE.x);
}

#[test]
fn on_a_whole_level_the_hero_and_the_neighbors_stay_in_view_and_legible() {
    let played = on_level(
        r#"{"name": "jackal", "at": [70, -10]}, {"name": "soldier ant", "at": [40, 10]}, {"name": "hill orc", "at": [-5, -9]},
        {"name": "gnome lord", "at": [14, 3]}, {"name": "newt", "at": [1, 1]}"#,
    );
    let (steps, mut moves) = (played.entries.len().min(300), 0);
    for step in 1..=steps {
        let (scene, shot) = (played.scene(step), shot(&played, step));
        let frame = at(&shot, 1.0);
        assert!(hero(&shot, 1.0).pixels(&frame.view) >= 13.0, "{step}");
        for near in scene.fighters.iter().filter(|it| it.hp > 0 && it.at.moves_to(scene.fighters[0].at) <= 2)
        {
            let sprite = frame.sprites.iter().find(|it| it.who == near.who).unwrap();
            assert!(is_inside(sprite.rect(&frame.view), PHONE), "{step}");
        }
        moves += usize::from(frame.view != self::shot(&played, step - 1).view(PHONE));
    }
    assert!(steps > 30 && moves < steps / 2, "the camera moves in {moves} of {steps} steps");
}

#[test]
fn a_tap_reaches_the_far_end_of_a_level() {
    let played = on_level(r#"{"name": "newt", "at": [1, 1]}"#);
    let opening = shot(&played, 0);
    let (mut frame, far) = (at(&opening, 1.0), Pos { x: 72, y: 0 });
    frame.view.center = far.into();
    assert_eq!(frame.square_at(frame.view.pixel(far.into(), 0.0)), far);
}

#[test]
fn what_a_fight_makes_of_the_ground_is_shown() {
    let played = on_map(&["..+@0.."], r#""monsters": [{"name": "lichen", "at": [-3, 0]}]"#);
    let (door, mut scene) = (Pos { x: -1, y: 0 }, played.scene(0));
    let before = Scenery::of(&played.scenario, &scene, Vec::new());
    assert!(before.things.is_empty() && before.broken_doors.is_empty());
    let boulder = scene.floor_items[0].1;
    scene.apply(&Event::GroundChanges { at: door, feature: Feature::BrokenDoor });
    scene.apply(&Event::TopItemChanges { at: Pos { x: 1, y: 0 }, item: None });
    scene.apply(&Event::TopItemChanges { at: Pos { x: 2, y: 0 }, item: Some(boulder) });
    let after = Scenery::of(&played.scenario, &scene, Vec::new());
    assert_eq!([&before, &after].map(|it| it.ground.terrain(door)), [Terrain::ClosedDoor, Terrain::Doorway]);
    assert_eq!(after.broken_doors, [door]);
    assert_eq!([0.0, 0.5, 1.0].map(|share| after.rolling(&before, share)[0].x), [1.0, 1.5, 2.0]);
}

#[test]
fn a_wall_hides_no_floor_and_unexplored_ground_has_none() {
    let rows = ["?-----  ", "?|.@.|  ", "?|.-.:##", "?|...|  ", "?-----  "];
    let ground = &on_map(&rows, r#""monsters": [{"name": "newt"}]"#).scenario.ground;
    for square in ground.bounds().squares() {
        let height = wall_height(ground, square);
        match ground.terrain(square) {
            Terrain::Wall => {
                assert!(height > 0.0 && (height < 0.4 || !ground.is_dry(Pos { y: square.y - 1, ..square })))
            }
            Terrain::Rock => assert!(height < 0.4),
            _ => assert_eq!(height, 0.0),
        }
    }
}

#[test]
fn in_the_game_as_played_only_a_corpse_that_was_left_lies_there() {
    let played = played("monster=jackal&count=8&xl=20");
    let end = last_shot(&played);
    let corpses = played.scene(played.entries.len()).floor_items.len();
    assert!(corpses < 8 && at(&end, 1.0).scenery.things.len() == corpses);
}
