//! Shortest ways across a map.

use enumset::EnumSet;

use super::{Bounds, Direction, Map, Pos, PosSet, Terrain};

/// Where someone can go.
pub(crate) struct Walker {
    pub terrain: EnumSet<Terrain>,
    /// The squares that it keeps off.
    pub avoided: PosSet,
    /// It fits diagonally between two solid squares.
    pub squeezes: bool,
    /// A boulder bars its way unless there is room behind that. Otherwise it takes no notice of one.
    pub pushes: bool,
}

/// A square that a walker has come to.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub at: Pos,
    /// It counts one for opening each door.
    pub moves: u16,
    /// The step with which the way began.
    pub first: Option<Direction>,
}

/// What to make of a square that has been reached.
pub(crate) enum Visit {
    GoOn,
    TurnBack,
    Stop,
}

/// The moves that it takes to reach each square.
pub(crate) struct Distances {
    bounds: Bounds,
    moves: Vec<u16>,
}

impl Distances {
    pub const NEVER: u16 = u16::MAX;

    pub fn to(&self, at: Pos) -> u16 {
        self.bounds.index_of(at).map_or(Self::NEVER, |index| self.moves[index])
    }
}

impl Map {
    /// Visits the squares that lead on from these, the nearest first, and of those the ones from the earliest start.
    /// Returns the one at which it was stopped.
    pub(crate) fn spread(
        &self,
        mut walker: Walker,
        mut reached: Vec<Reach>,
        visit: &mut dyn FnMut(Reach) -> Visit,
    ) -> Option<Reach> {
        reached.iter().for_each(|it| walker.avoided.insert(it.at));
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            next += 1;
            match visit(from) {
                Visit::GoOn => {}
                Visit::TurnBack => continue,
                Visit::Stop => return Some(from),
            }
            let mut ways = !walker.avoided.ways_from(from.at) - self.ways_barred_by_doors(from.at);
            if !walker.squeezes {
                ways -= self.tight_ways(from.at);
            }
            for way in ways {
                let at = from.at.step(way);
                if walker.pushes && self.has_boulder(at) && !self.lets_boulder_roll(at, way) {
                    continue;
                }
                walker.avoided.insert(at);
                let terrain = self.terrain(at);
                if walker.terrain.contains(terrain) {
                    reached.push(Reach { at, moves: from.moves + 1 + u16::from(terrain.is_shut()), ..from });
                }
            }
        }
        None
    }

    /// From the nearest of the starts, as far as `most` moves.
    pub(crate) fn distances(&self, walker: Walker, starts: Vec<Reach>, most: u16) -> Distances {
        let (bounds, mut moves) = (self.bounds, vec![Distances::NEVER; self.bounds.area()]);
        self.spread(walker, starts, &mut |reach| {
            bounds.index_of(reach.at).into_iter().for_each(|index| moves[index] = reach.moves);
            if reach.moves < most { Visit::GoOn } else { Visit::Stop }
        });
        Distances { bounds, moves }
    }

    /// Whether the ground lets the square's boulder be pushed that way.
    pub(crate) fn lets_boulder_roll(&self, from: Pos, way: Direction) -> bool {
        let (to, terrain) = (from.step(way), self.terrain(from.step(way)));
        terrain.is_open()
            && !matches!(terrain, Terrain::Bars | Terrain::Unexplored)
            && !(terrain.has_door() && way.is_diagonal())
            && !self.has_boulder(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Chart;

    #[test]
    fn a_way_goes_round_what_the_walker_cannot_pass() {
        let moves = |rows: &[&str], squeezes| {
            let map = Chart::from_rows(rows).unwrap().map();
            let terrain = Terrain::Floor | Terrain::Corridor | Terrain::ClosedDoor;
            let walker = Walker { terrain, avoided: PosSet::new(map.bounds()), squeezes, pushes: true };
            let start = vec![Reach { at: map.start(), moves: 0, first: None }];
            map.distances(walker, start, 99).to(Pos { x: 2, y: 0 })
        };
        assert_eq!(moves(&[" @ .", "#  .", " ##."], true), 5);
        assert_eq!(moves(&[" @ .", "#  .", " ##."], false), Distances::NEVER);
        assert_eq!(moves(&[" @ .", "#  .", " #}."], true), Distances::NEVER);
        assert_eq!([moves(&["@+."], true), moves(&["@0."], true)], [3, 2]);
        assert_eq!(moves(&["@00"], true), Distances::NEVER);
    }
}
