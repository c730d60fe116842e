//! What the frames of real fights show.

mod maps;

use std::sync::Arc;

use farlook_engine::{
    Version,
    fight::{Event, Projectile, Who},
    map::{Ground, Layout, Pos, Terrain},
    scenario::Condition,
    tables::{Color, Damage},
    words::Word,
};
use farlook_link::{Address, arena as link};

use super::{
    ending::Ending,
    frame::{Frame, IMPACT, Shot},
    geometry::{Point, Rect, point},
    look::{condition_sign, element_sign},
    marks::Form,
    remarks::Tone,
    scenery::{BACK_WALL, wall_height},
    shapes,
    sprite::{LUNGE, Sprite},
    still::Viewer,
};
use crate::pages::arena::played::PlayedFight;

const PHONE: Point = point(390.0, 280.0);
const SIZES: [Point; 5] =
    [PHONE, point(620.0, 420.0), point(256.0, 190.0), point(900.0, 220.0), point(300.0, 500.0)];
const CROWDS: [&str; 6] = [
    "monster=hill-orc&count=12&xl=12",
    "monster=soldier-ant&count=5&ground=corridor&xl=14",
    "monster=killer-bee&count=9&ground=doorway&monster2=large-dog&monster2.attitude=tame&xl=12",
    "monster=red-dragon&monster.at=6:0&monster2=elf-lord&monster2.count=4&ground=pool&xl=25&max_hp=300&tactic=stand",
    "monster=gas-spore&count=3&monster2=jackal&monster2.count=6&xl=14",
    "monster=purple-worm&monster2=yellow-light&monster2.count=2&xl=16",
];
const STONING: &str = "monster=cockatrice&tactic=stand&max_hp=900&monster.hp=900&moon=new";

fn seeded(query: &str, seed: u32) -> Arc<PlayedFight> {
    let scenario = link::scenario(&Address::parse(&format!("?{query}")), Version::V500).unwrap();
    Arc::new(PlayedFight::new(scenario, seed, 0))
}

pub fn played(query: &str) -> Arc<PlayedFight> {
    seeded(query, 1)
}

fn shot(played: &Arc<PlayedFight>, step: usize) -> Shot {
    Shot::new(Arc::clone(played), step, &Viewer::default())
}

fn last_shot(played: &Arc<PlayedFight>) -> Shot {
    shot(played, played.entries.len())
}

fn at(shot: &Shot, progress: f64) -> Frame<'_> {
    shot.frame(shot.view(PHONE), progress)
}

fn hero(shot: &Shot, progress: f64) -> Sprite {
    at(shot, progress).sprites.into_iter().find(|it| it.who == Who::Hero).unwrap()
}

pub fn steps_with(played: &PlayedFight, is_wanted: fn(&Event) -> bool) -> Vec<usize> {
    let steps: Vec<_> =
        (1..=played.entries.len()).filter(|step| played.events(*step).iter().any(is_wanted)).collect();
    assert!(!steps.is_empty());
    steps
}

fn symbols(shot: &Shot) -> String {
    at(shot, 1.0).sprites.iter().map(|sprite| sprite.look.symbol).collect()
}

fn shows(shot: &Shot, shape: &'static str) -> bool {
    at(shot, 1.0).marks.iter().any(|mark| mark.form == Form::Shape(shape) && mark.opacity > 0.5)
}

fn is_inside(Rect { center, half }: Rect, size: Point) -> bool {
    center.x >= half.x && center.y >= half.y && center.x + half.x <= size.x && center.y + half.y <= size.y
}

/// The first steps and the last one of many fights, each at one of the sizes, with the step before it.
fn in_crowds(mut check: impl FnMut(&Shot, &Shot, Point, &str)) {
    for (query, seed) in CROWDS.into_iter().flat_map(|query| (0..10).map(move |seed| (query, seed))) {
        let (played, size) = (seeded(query, seed), SIZES[seed as usize % SIZES.len()]);
        for step in (1..played.entries.len().min(50)).chain([played.entries.len()]) {
            let place = format!("{query}&seed={seed}&step={step} at {size:?}");
            check(&shot(&played, step - 1), &shot(&played, step), size, &place);
        }
    }
}

#[test]
fn no_number_or_word_ever_covers_a_figure() {
    let mut floats = 0;
    in_crowds(|before, shot, size, place| {
        for progress in [0.2, 0.4, 0.6, 0.8, 1.0] {
            let frame = shot.playing(before.view(size), progress);
            for float in &frame.floats {
                assert!(
                    frame.sprites.iter().all(|it| !it.rect(&frame.view).overlaps(&float.rect)),
                    "{place}"
                );
                floats += 1;
            }
        }
    });
    assert!(floats > 4000, "{floats}");
}

#[test]
fn a_still_tells_every_wound_and_whose_it_is_even_in_a_crowd() {
    in_crowds(|_, shot, size, place| {
        let Frame { floats, sprites, view, .. } = shot.frame(shot.view(size), 1.0);
        for event in shot.events() {
            if let Event::Harmed { who, damage, .. } = event {
                let is_told = floats.iter().any(|it| it.who == *who && it.tone == Tone::Wound);
                assert!(is_told || damage.total() <= 0, "{place}");
            }
        }
        for (index, float) in floats.iter().enumerate() {
            let gap = |it: &Sprite| it.rect(&view).nearest(float.rect.center).distance(float.rect.center);
            let owner = sprites.iter().find(|it| it.who == float.who).unwrap();
            let is_named = float.text.starts_with(&format!("{} ", owner.look.symbol));
            assert!(is_named || sprites.iter().all(|other| gap(other) >= gap(owner)), "{place}");
            assert!(is_inside(float.rect, size), "{place}");
            assert!(floats[..index].iter().all(|other| !other.rect.overlaps(&float.rect)), "{place}");
        }
    });
}

#[test]
fn killed_is_written_by_the_victim_and_never_by_the_hero() {
    let (mut deaths, mut told) = (0, 0);
    in_crowds(|_, shot, size, place| {
        let Frame { floats, sprites, view, .. } = shot.frame(shot.view(size), 1.0);
        let Some(hero) = sprites.iter().find(|it| it.who == Who::Hero).map(|it| it.rect(&view)) else {
            return;
        };
        deaths += usize::from(shot.events().iter().any(|it| matches!(it, Event::MonsterDies { .. })));
        for float in floats.iter().filter(|it| it.text.ends_with("killed")) {
            assert!(float.owner.gap(&float.rect) + 10.0 < hero.gap(&float.rect), "{place}");
            told += 1;
        }
    });
    assert!(deaths > 50 && told > deaths * 3 / 4, "{told} of {deaths}");
}

#[test]
fn the_camera_frames_all_the_living_below_the_banner() {
    in_crowds(|_, shot, size, place| {
        let frame = shot.frame(shot.view(size), 1.0);
        let top = frame.ending.map_or(0.0, |_| Ending::height(size));
        for rect in frame.sprites.iter().filter(|it| it.health.is_some()).map(|it| it.rect(&frame.view)) {
            assert!(is_inside(rect, size) && rect.center.y - rect.half.y >= top, "{place}");
        }
    });
}

#[test]
fn a_duel_has_large_figures_and_the_far_wall_behind_them() {
    let opening = shot(&played(""), 0);
    let view = opening.view(PHONE);
    assert!(hero(&opening, 1.0).pixels(&view) > 0.25 * PHONE.y);
    assert!(view.pixel(point(0.0, -5.5), 1.0).y > 0.0);
}

#[test]
fn a_tap_finds_the_square_of_the_floor_or_of_the_figure() {
    let opening = shot(&played("monster.at=2:0"), 0);
    let frame = at(&opening, 1.0);
    for square in [(1, 0), (-1, 1), (1, -4), (4, -2)].map(|(x, y)| Pos { x, y }) {
        assert_eq!(frame.square_at(frame.view.pixel(square.into(), 0.0)), square);
    }
    assert_eq!(frame.square_at(frame.view.pixel(point(2.0, 0.0), 0.5)), Pos { x: 2, y: 0 });
}

#[test]
fn a_still_frame_shows_the_damage_that_the_log_tells() {
    let played = played("");
    let mut blows = 0;
    for (entry, step) in played.entries.iter().zip(1..) {
        let dealt: i32 = entry.working.iter().filter(|it| it.roll.is_none()).map(|it| it.total).sum();
        let floats = at(&shot(&played, step), 1.0).floats;
        assert_eq!(floats.iter().any(|float| float.text == format!("−{dealt}")), dealt > 0, "{}", entry.text);
        blows += i32::from(dealt > 0);
    }
    assert!(blows > 1);
}

#[test]
fn the_number_of_a_surrounded_hero_says_whose_it_is() {
    let played = played("monster=hill-orc&count=8&tactic=stand");
    let step = steps_with(&played, |event| matches!(event, Event::Harmed { who: Who::Hero, .. }))[0];
    assert!(at(&shot(&played, step), 1.0).floats[0].text.starts_with("@ −"));
}

#[test]
fn the_attacker_lunges_and_comes_back() {
    let shot = shot(&played(""), 1);
    assert_eq!([0.0, IMPACT, 1.0].map(|progress| hero(&shot, progress).at.x), [0.0, LUNGE, 0.0]);
}

#[test]
fn a_miss_whistles_past_and_a_hit_strikes_sparks() {
    let (played, mut seen) = (played("count=3"), [false; 2]);
    for step in steps_with(&played, |event| matches!(event, Event::Attacks { .. })) {
        let shot = shot(&played, step);
        let hits = shot.blow.unwrap().hits;
        let says_miss = at(&shot, 1.0).floats.iter().any(|it| it.text.ends_with("miss"));
        assert_eq!(
            [shows(&shot, shapes::SPARK), shows(&shot, shapes::WHIFF), says_miss],
            [hits, !hits, !hits]
        );
        seen[usize::from(hits)] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn elements_and_conditions_differ_in_shape_and_not_only_in_color() {
    use {Condition::*, Damage as D};
    let elements = [D::Physical, D::Fire, D::Cold, D::Shock, D::Acid, D::PoisonStrength, D::MagicMissile];
    let magic = [D::DeathTouch, D::Disintegration, D::DrainLife];
    let conditions =
        [Asleep, Immobile, Confused, Stunned, Blind, Held, Stoning, Sliming, Fleeing, Slow, Fast];
    let signs = elements.into_iter().chain(magic).map(element_sign);
    let shapes: Vec<_> =
        signs.chain(conditions.map(|it| condition_sign(it).unwrap())).map(|it| it.0).collect();
    assert!(shapes.iter().enumerate().all(|(index, shape)| !shapes[..index].contains(shape)));
}

#[test]
fn a_fiery_bite_shows_flames_and_a_sleeper_snores() {
    let burnt = played("monster=fire-ant&tactic=stand&monster.hp=90");
    assert!((1..=burnt.entries.len()).any(|step| shows(&shot(&burnt, step), shapes::FLAME)));
    let opening = shot(&played("monster.conditions=asleep"), 0);
    assert_eq!(at(&opening, 1.0).sprites[1].badges[0].0, shapes::SNORE);
}

#[test]
fn the_dead_fall_and_then_lie_as_corpses() {
    let played = played("monster=jackal&count=2&xl=20&as_played=0");
    let step = steps_with(&played, |event| matches!(event, Event::MonsterDies { .. }))[0];
    let (death, next) = (shot(&played, step), shot(&played, step + 1));
    let fallen = |progress| at(&death, progress).sprites.iter().filter(|it| it.lean.abs() > 0.8).count();
    assert_eq!([0.0, 1.0].map(fallen), [0, 1]);
    assert_eq!(symbols(&next).len(), 2);
    assert_eq!(at(&next, 0.0).scenery.things.iter().filter(|(_, look)| look.symbol == '%').count(), 1);
}

#[test]
fn stone_creeps_up_a_hero_who_ends_as_a_statue() {
    let played = played(STONING);
    let coat = |step| hero(&shot(&played, step), 1.0).coat.map_or(0.0, |(_, height)| height);
    let mut heights: Vec<_> = (0..=played.entries.len()).map(coat).collect();
    heights.dedup();
    assert!(heights.is_sorted() && heights.len() > 3, "{heights:?}");
    let statue = hero(&last_shot(&played), 1.0);
    assert_eq!((statue.is_statue, statue.lean, heights.pop()), (true, 0.0, Some(1.0)));
}

#[test]
fn only_the_last_step_announces_the_ending() {
    let played = played(STONING);
    let ending = at(&last_shot(&played), 1.0).ending.unwrap().0.clone();
    assert_eq!((ending.title, &*ending.detail, ending.color), ("You die", "of stoning", Color::Red));
    assert_eq!(at(&shot(&played, played.entries.len() - 1), 1.0).ending, None);
}

#[test]
fn a_win_is_not_cheered_when_something_is_not_modelled() {
    let played = played("monster=newt&xl=20");
    let color = |gaps: &[String]| Ending::of(&played, played.entries.len(), gaps).unwrap().color;
    assert_eq!([color(&[]), color(&["A gap".into()])], [Color::BrightGreen, Color::Yellow]);
}

#[test]
fn a_hero_who_takes_the_stairs_fades_and_leaves_no_corpse() {
    let played = played("monster=lichen&monster.at=5:0&stairs=0:0&commands=climb");
    let leaving = shot(&played, steps_with(&played, |event| matches!(event, Event::Leaves { .. }))[0]);
    assert_eq!(symbols(&leaving), "@F");
    assert!(hero(&leaving, 1.0).opacity < 0.5 && at(&leaving, 1.0).scenery.things.is_empty());
}

#[test]
fn a_fight_with_no_hero_shows_none_and_marks_the_pet() {
    let opening = shot(&played("measure=no_hero&monster=dwarf&monster2=large-cat&monster2.attitude=tame"), 0);
    assert_eq!(symbols(&opening), "hf");
    assert_eq!(at(&opening, 1.0).sprites[1].badges[0].0, shapes::HEART);
}

#[test]
fn a_ray_grows_along_its_path_bounces_on_the_wall_and_stays_in_view() {
    let played = played("monster=lichen&monster.at=0:3&inventory=wand+of+cold+(0:3)&commands=zap+c+n");
    let mut turning_points = Vec::new();
    for step in steps_with(&played, |event| matches!(event, Event::Flies { what: Projectile::Ray(_), .. })) {
        let shot = shot(&played, step);
        let points =
            |progress| at(&shot, progress).trails.into_iter().flat_map(|it| it.points).collect::<Vec<_>>();
        assert!(points(0.1).len() < points(1.0).len());
        let pixel = |at| Rect { center: shot.view(PHONE).pixel(at, 0.0), half: Point::default() };
        assert!(points(1.0).into_iter().all(|at| is_inside(pixel(at), PHONE)));
        turning_points.extend(
            at(&shot, 1.0).trails.iter().filter(|it| it.hits_wall).map(|it| it.points[it.points.len() - 1]),
        );
    }
    assert_eq!(turning_points[0], point(0.0, -5.5));
}

#[test]
fn walls_stand_on_the_rock_around_open_ground_and_are_low_in_front_of_it() {
    for ground in Layout::all().map(Ground::of) {
        let is_open = |square: Pos| ground.terrain(square) != Terrain::Rock;
        for square in (Pos { x: 0, y: 0 }).around(9) {
            let height = wall_height(&ground, square);
            assert_eq!(height > 0.0, !is_open(square) && square.around(1).any(is_open), "{square:?}");
            assert!(height < BACK_WALL || !is_open(Pos { y: square.y - 1, ..square }));
        }
    }
}
