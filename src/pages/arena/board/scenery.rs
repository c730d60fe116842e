//! What does not move: the terrain, and what is on it.

use farlook_engine::{
    fight::Scene,
    map::{Ground, Pos, Terrain, Trap},
    tables::Color,
};

use super::look::Look;

/// A rectangle of one terrain. A few of these are quicker to paint than every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub terrain: Terrain,
    pub first: Pos,
    pub last: Pos,
}

/// The ground as a scene has left it, ready to paint.
#[derive(Debug, PartialEq, Eq)]
pub struct Scenery {
    pub ground: Ground,
    pub patches: Vec<Patch>,
    /// The uppermost thing on each square that has any.
    pub things: Vec<(Pos, Look)>,
    pub elbereths: Vec<Pos>,
    /// Each with whether it is poison.
    pub clouds: Vec<(Pos, bool)>,
}

impl Scenery {
    pub fn of(mut ground: Ground, scene: &Scene) -> Self {
        scene.features.iter().for_each(|(at, feature)| ground.alter(*at, *feature));
        let fixture = |at: Pos| {
            let (symbol, color) = match ground.trap_at(at) {
                _ if scene.tails.contains(&at) => ('~', Color::Brown),
                Some(Trap::Pit) => ('^', Color::Black),
                Some(Trap::BearTrap) => ('^', Color::Cyan),
                Some(Trap::Web) => ('"', Color::Gray),
                None if ground.stairs == Some(at) => ('<', Color::White),
                None => return None,
            };
            Some((at, Look { symbol, color }))
        };
        let mut things: Vec<_> = ground.bounds().squares().filter_map(fixture).collect();
        let is_bare = |at: &Pos| fixture(*at).is_none();
        things.extend(
            scene.floor_items.iter().filter(|(at, _)| is_bare(at)).map(|(at, item)| (*at, Look::of(item))),
        );
        Self {
            patches: patches(&ground),
            ground,
            things,
            elbereths: scene.elbereths.clone(),
            clouds: scene.clouds.clone(),
        }
    }
}

fn patches(ground: &Ground) -> Vec<Patch> {
    let mut patches: Vec<Patch> = Vec::new();
    let bounds = ground.bounds();
    for y in bounds.first.y..=bounds.last.y {
        let row: Vec<_> = (bounds.first.x..=bounds.last.x).map(|x| Pos { x, y }).collect();
        for run in row.chunk_by(|one, next| ground.terrain(*one) == ground.terrain(*next)) {
            let (terrain, first, last) = (ground.terrain(run[0]), run[0], run[run.len() - 1]);
            let is_just_above = |it: &&mut Patch| {
                (it.terrain, it.first.x, it.last.x, it.last.y) == (terrain, first.x, last.x, y - 1)
            };
            match patches.iter_mut().find(is_just_above) {
                Some(patch) => patch.last = last,
                None if terrain == Terrain::Rock => {}
                None => patches.push(Patch { terrain, first, last }),
            }
        }
    }
    patches
}
