//! What the frames of real fights show.

use std::sync::Arc;

use farlook_engine::{
    Version,
    fight::{Event, Projectile},
    map::{Ground, Layout, Pos, Terrain},
    scenario::Attitude,
    words::Word,
};
use farlook_link::{Address, arena as link};

use super::{
    camera::Point,
    frame::{IMPACT, LUNGE, Shot, Viewer},
    scenery::Scenery,
};
use crate::pages::arena::played::PlayedFight;

fn played(query: &str) -> Arc<PlayedFight> {
    Arc::new(PlayedFight::new(
        link::scenario(&Address::parse(&format!("?{query}")), Version::V500).unwrap(),
        1,
        0,
    ))
}

fn shot(played: &Arc<PlayedFight>, step: usize) -> Shot {
    Shot::new(Arc::clone(played), step, Viewer::default())
}

fn steps_with(played: &PlayedFight, is_wanted: fn(&Event) -> bool) -> Vec<usize> {
    let steps: Vec<_> =
        (1..=played.entries.len()).filter(|step| played.events(*step).iter().any(is_wanted)).collect();
    assert!(!steps.is_empty());
    steps
}

fn symbols(shot: &Shot) -> String {
    shot.frame(1.0).sprites.iter().map(|sprite| sprite.look.symbol).collect()
}

#[test]
fn a_still_frame_shows_the_damage_that_the_log_tells() {
    let played = played("");
    let mut blows = 0;
    for (entry, step) in played.entries.iter().zip(1..) {
        let dealt: i32 = entry.working.iter().filter(|it| it.roll.is_none()).map(|it| it.total).sum();
        let floats = shot(&played, step).frame(1.0).floats;
        assert_eq!(floats.iter().any(|float| float.text == format!("−{dealt}")), dealt > 0, "{}", entry.text);
        blows += i32::from(dealt > 0);
    }
    assert!(blows > 1);
}

#[test]
fn a_number_keeps_off_the_monster_above_its_target() {
    let played = played(
        "monster=acid-blob&count=2&monster.at=1:0,1:-1&monster.conditions=immobile&xl=20&commands=fight+e",
    );
    let Point { x, y } = shot(&played, 1).frame(1.0).floats[0].at;
    assert!((x - 1.0).abs().max((y + 1.0).abs()) > 0.7, "{x}, {y}");
}

#[test]
fn the_attacker_lunges_and_comes_back() {
    let shot = shot(&played(""), 1);
    let hero_x =
        |progress| shot.frame(progress).sprites.iter().find(|it| it.look.symbol == '@').unwrap().at.x;
    assert_eq!([0.0, IMPACT, 1.0].map(hero_x), [0.0, LUNGE, 0.0]);
}

#[test]
fn the_loser_ends_as_a_corpse() {
    let played = played("");
    assert_eq!(symbols(&shot(&played, played.entries.len())).matches('%').count(), 1);
}

#[test]
fn a_hero_who_takes_the_stairs_fades_and_leaves_no_corpse() {
    let played = played("monster=lichen&monster.at=5:0&stairs=0:0&commands=climb");
    let leaving = shot(&played, steps_with(&played, |event| matches!(event, Event::Leaves { .. }))[0]);
    assert_eq!(symbols(&leaving), "@F");
    assert!(leaving.frame(1.0).sprites[0].opacity < 0.5);
}

#[test]
fn a_fight_with_no_hero_shows_none_and_marks_the_pet() {
    let opening = shot(&played("measure=no_hero&monster=dwarf&monster2=large-cat&monster2.attitude=tame"), 0);
    assert_eq!(symbols(&opening), "hf");
    assert_eq!(opening.frame(1.0).sprites[1].attitude, Some(Attitude::Tame));
}

#[test]
fn a_ray_grows_along_its_path_and_stays_in_view() {
    let played = played("monster=lichen&monster.at=0:3&inventory=wand+of+cold+(0:3)&commands=zap+c+n");
    for step in steps_with(&played, |event| matches!(event, Event::Flies { what: Projectile::Ray(_), .. })) {
        let shot = shot(&played, step);
        let points =
            |progress| shot.frame(progress).trails.into_iter().flat_map(|it| it.points).collect::<Vec<_>>();
        let (camera, whole) = (shot.frame(1.0).camera, points(1.0));
        assert!(points(0.1).len() < whole.len());
        assert!(whole.iter().all(|at| (at.y - camera.center.y).abs() < camera.size.y / 2.0));
    }
}

#[test]
fn the_patches_cover_each_ground_exactly() {
    for layout in Layout::all() {
        let ground = Ground::of(layout);
        let patches = Scenery::of(ground.clone(), &Default::default()).patches;
        for square @ Pos { x, y } in ground.bounds().squares() {
            let over = patches
                .iter()
                .filter(|it| (it.first.x..=it.last.x).contains(&x) && (it.first.y..=it.last.y).contains(&y));
            let terrain = Some(ground.terrain(square)).filter(|it| *it != Terrain::Rock);
            assert_eq!(over.map(|it| it.terrain).collect::<Vec<_>>(), Vec::from_iter(terrain));
        }
        assert!(patches.len() <= 5);
    }
}
