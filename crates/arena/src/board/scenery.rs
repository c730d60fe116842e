//! What does not move: the terrain, and what is on it.

use farlook_engine::{
    fight::Scene,
    grid::{CORNER, Square},
    scenario::{Ground, Terrain, Trap},
    tables::Color,
};

use super::look::Look;

/// A rectangle of one terrain. A few of these are quicker to paint than every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub terrain: Terrain,
    pub first: Square,
    pub last: Square,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Scenery {
    pub ground: Ground,
    pub patches: Vec<Patch>,
    /// The uppermost thing on each square that has any.
    pub things: Vec<(Square, Look)>,
    pub elbereths: Vec<Square>,
    pub clouds: Vec<Square>,
}

impl Scenery {
    pub fn of(ground: Ground, scene: &Scene) -> Self {
        let trap = ground.trap.map(|(trap, at)| {
            (at, Look { symbol: '^', color: if trap == Trap::Pit { Color::Black } else { Color::Cyan } })
        });
        let stairs = ground.stairs.map(|at| (at, Look { symbol: '<', color: Color::White }));
        let mut things: Vec<_> = trap.into_iter().chain(stairs).collect();
        let is_bare = |at: &Square| ground.trap_at(*at).is_none() && ground.stairs != Some(*at);
        things.extend(
            scene.litter.iter().filter(|(at, _)| is_bare(at)).map(|(at, item)| (*at, Look::of(item))),
        );
        Self {
            ground,
            patches: patches(ground),
            things,
            elbereths: scene.elbereths.clone(),
            clouds: scene.clouds.clone(),
        }
    }
}

fn patches(ground: Ground) -> Vec<Patch> {
    let mut patches: Vec<Patch> = Vec::new();
    for y in -CORNER.y..=CORNER.y {
        let row: Vec<_> = (-CORNER.x..=CORNER.x).map(|x| Square { x, y }).collect();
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
