//! What does not move: the terrain, and what is on it.

use farlook_engine::{
    fight::Scene,
    map::{Ground, Map, Offset, Pos, Terrain},
    scenario::Scenario,
    tables::Color,
};

use super::look::Look;

/// The heights of walls, in squares. The picture is a cutaway: a wall is low where it would hide the floor behind it.
pub const BACK_WALL: f64 = 1.5;
const SIDE_WALL: f64 = 0.6;
const FRONT_WALL: f64 = 0.08;

/// The ground as a scene has left it.
#[derive(Debug, PartialEq, Eq)]
pub struct Scenery {
    pub ground: Ground,
    /// The uppermost thing on each square that has any.
    pub things: Vec<(Pos, Look)>,
    pub elbereths: Vec<Pos>,
    /// Each with whether it is poison.
    pub clouds: Vec<(Pos, bool)>,
}

impl Scenery {
    /// `corpses` are those of the fighters who have fallen.
    pub fn of(scenario: &Scenario, scene: &Scene, corpses: Vec<(Pos, Look)>) -> Self {
        let mut ground = scenario.ground.clone();
        scene.features.iter().for_each(|(at, feature)| ground.alter(*at, *feature));
        let mut things: Vec<(Pos, Look)> = Vec::new();
        let mut lay = |at: Pos, look: Look| {
            things.retain(|(other, _)| *other != at);
            things.push((at, look));
        };
        corpses.into_iter().for_each(|(at, look)| lay(at, look));
        scene.floor_items.iter().for_each(|(at, item)| lay(*at, Look::of(item)));
        scene.tails.iter().for_each(|at| lay(*at, Look { symbol: '~', color: Color::Brown }));
        Self { ground, things, elbereths: scene.elbereths.clone(), clouds: scene.clouds.clone() }
    }
}

pub fn is_rock(map: &Map, square: Pos, x: i8, y: i8) -> bool {
    map.terrain(square.plus(Offset { x, y })) == Terrain::Rock
}

/// It is 0 for open ground, and for the rock that borders none and so stays dark.
pub fn wall_height(map: &Map, square: Pos) -> f64 {
    let is_open = |x, y| !is_rock(map, square, x, y);
    let row_is_open = |y| is_open(-1, y) || is_open(0, y) || is_open(1, y);
    match () {
        _ if is_open(0, 0) => 0.0,
        _ if is_open(0, -1) => FRONT_WALL,
        _ if row_is_open(-1) || row_is_open(0) => SIDE_WALL,
        _ if !row_is_open(1) => 0.0,
        _ if row_is_open(-2) => SIDE_WALL,
        _ => BACK_WALL,
    }
}
