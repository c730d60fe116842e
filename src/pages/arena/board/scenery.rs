//! What does not move: the terrain, and what is on it.

use farlook_engine::{
    fight::Scene,
    map::{Feature, Ground, Map, Offset, Pos, Terrain},
    scenario::Scenario,
    tables::{Color, ItemId},
};

use super::{geometry::Point, look::Look};

/// The heights of walls, in squares. The picture is a cutaway: a wall is low where it would hide the floor behind it.
pub const BACK_WALL: f64 = 1.5;
const SIDE_WALL: f64 = 0.6;
const LOW_WALL: f64 = 0.17;
const FRONT_WALL: f64 = 0.08;

/// The ground as a scene has left it.
#[derive(Debug, PartialEq, Eq)]
pub struct Scenery {
    pub ground: Ground,
    /// The uppermost thing on each square that has any.
    pub things: Vec<(Pos, Look)>,
    pub boulders: Vec<Pos>,
    /// To the map, these are plain doorways.
    pub broken_doors: Vec<Pos>,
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
        let mut boulders = Vec::new();
        for (at, item) in &scene.floor_items {
            if item.kind.id == ItemId::Boulder { boulders.push(*at) } else { lay(*at, Look::of(item)) }
        }
        scene.tails.iter().for_each(|at| lay(*at, Look { symbol: '~', color: Color::Brown }));
        let broken = scene.features.iter().filter(|(_, feature)| *feature == Feature::BrokenDoor);
        let broken_doors = broken.map(|(at, _)| *at).collect();
        Self {
            ground,
            things,
            boulders,
            broken_doors,
            elbereths: scene.elbereths.clone(),
            clouds: scene.clouds.clone(),
        }
    }

    /// Its boulders, of which one that was pushed since `before` has rolled this share of its way.
    pub fn rolling(&self, before: &Self, share: f64) -> Vec<Point> {
        let place = |at: &Pos| {
            let is_source = |it: &&Pos| it.moves_to(*at) == 1 && !self.boulders.contains(it);
            let from = before.boulders.iter().find(is_source).filter(|_| !before.boulders.contains(at));
            Point::from(*from.unwrap_or(at)).toward((*at).into(), share)
        };
        self.boulders.iter().map(place).collect()
    }
}

/// Whether a square nearby is rock or wall.
pub fn is_stone(map: &Map, square: Pos, x: i8, y: i8) -> bool {
    matches!(map.terrain(square.plus(Offset { x, y })), Terrain::Rock | Terrain::Wall)
}

/// Whether a square nearby has a floor to show.
pub fn has_floor(map: &Map, square: Pos, x: i8, y: i8) -> bool {
    !matches!(map.terrain(square.plus(Offset { x, y })), Terrain::Rock | Terrain::Wall | Terrain::Unexplored)
}

/// A standard layout has no walls of its own, so its rock is shown as masonry.
pub fn is_masonry(ground: &Ground, square: Pos) -> bool {
    ground.terrain(square) == Terrain::Wall || ground.layout().is_some()
}

/// It is 0 for open ground, and for the rock that borders none and so stays dark.
pub fn wall_height(ground: &Ground, square: Pos) -> f64 {
    let is_open = |x, y| has_floor(ground, square, x, y);
    let row_is_open = |y| is_open(-1, y) || is_open(0, y) || is_open(1, y);
    let is_wall = ground.terrain(square) == Terrain::Wall;
    let height = match () {
        _ if !is_stone(ground, square, 0, 0) => 0.0,
        _ if is_open(0, -1) && is_wall => LOW_WALL,
        _ if is_open(0, -1) => FRONT_WALL,
        // Between two corridors of a maze, a wall of full height would hide the one behind.
        _ if row_is_open(-1) && is_wall => LOW_WALL,
        _ if row_is_open(-1) || row_is_open(0) => SIDE_WALL,
        _ if !row_is_open(1) && is_wall => LOW_WALL,
        _ if !row_is_open(1) => 0.0,
        _ if row_is_open(-2) => SIDE_WALL,
        _ => BACK_WALL,
    };
    if is_masonry(ground, square) { height } else { height.min(LOW_WALL) }
}
