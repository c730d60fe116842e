//! Shortest ways across a map.

use enumset::EnumSet;

use super::{DIAGONALS, Direction, Grid, Map, Pos, PosSet, Terrain};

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

impl Walker {
    /// One whom only the terrain stops.
    pub fn unhindered(map: &Map, terrain: EnumSet<Terrain>) -> Self {
        Self { terrain, avoided: PosSet::new(map.bounds), squeezes: true, pushes: false }
    }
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

impl Reach {
    pub fn start(at: Pos) -> Self {
        Self { at, moves: 0, first: None }
    }
}

/// What to make of a square that has been reached.
pub(crate) enum Visit {
    GoOn,
    TurnBack,
    Stop,
}

/// The moves that it takes to reach each square.
pub(crate) struct Distances {
    grid: Grid,
    moves: Vec<u16>,
}

impl Distances {
    pub const NEVER: u16 = u16::MAX;

    #[inline]
    pub fn to(&self, at: Pos) -> u16 {
        self.grid.index_of(at).map_or(Self::NEVER, |index| self.moves[index])
    }
}

impl Map {
    /// Visits the squares that lead on from these, the nearest first, and of those the ones from the earliest start.
    /// Returns the one at which it was stopped.
    pub(crate) fn spread(
        &self,
        walker: &Walker,
        mut reached: Vec<Reach>,
        visit: &mut dyn FnMut(Reach) -> Visit,
    ) -> Option<Reach> {
        let mut unvisited = self.unsolid.without(&walker.avoided);
        reached.iter().for_each(|it| unvisited.remove(it.at));
        reached.reserve(256);
        let is_free_to_cut = !self.doors.has_had_members() && (walker.squeezes || !self.has_rock());
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            next += 1;
            match visit(from) {
                Visit::GoOn => {}
                Visit::TurnBack => continue,
                Visit::Stop => return Some(from),
            }
            let mut ways = unvisited.ways_from(from.at);
            if !is_free_to_cut && !ways.is_disjoint(DIAGONALS) {
                ways -= self.ways_barred_to(walker, from.at);
            }
            for way in ways {
                let at = from.at.step(way);
                if walker.pushes && self.has_boulder(at) && !self.lets_boulder_roll(at, way) {
                    continue;
                }
                unvisited.remove(at);
                let terrain = self.terrain(at);
                if walker.terrain.contains(terrain) {
                    reached.push(Reach { at, moves: from.moves + 1 + u16::from(terrain.is_shut()), ..from });
                }
            }
        }
        None
    }

    /// The first step of a shortest way to within `reach` of the goal, for a walker who pushes no boulder. It tries the
    /// straightest ways first, so it looks at few squares. It gives up on a long way round, which is `spread`'s job.
    pub(crate) fn head_straight(
        &self,
        walker: &Walker,
        from: Pos,
        goal: Pos,
        reach: u8,
    ) -> Option<Direction> {
        const MOST_TRIES: u32 = 200;
        let mut unvisited = self.unsolid.without(&walker.avoided);
        unvisited.remove(from);
        let (mut here, mut most_moves) = (Reach::start(from), u16::from(from.moves_to(goal)));
        let (mut trail, mut put_off) = (Vec::with_capacity(32), Vec::new());
        for _ in 0..MOST_TRIES {
            let mut ways = unvisited.ways_from(here.at);
            let mut best = here.at.toward(goal).filter(|way| ways.contains(*way));
            if best.is_none_or(Direction::is_diagonal) {
                ways -= self.ways_barred_to(walker, here.at);
                let fits =
                    |way: &Direction| here.moves + u16::from(here.at.step(*way).moves_to(goal)) < most_moves;
                best = (best.filter(|way| ways.contains(*way))).or_else(|| {
                    ways.iter().filter(fits).min_by_key(|way| here.at.step(*way).distance_squared(goal))
                });
            }
            let Some(way) = best else {
                put_off.extend((!ways.is_empty()).then_some(here));
                if trail.is_empty() {
                    std::mem::swap(&mut trail, &mut put_off);
                    most_moves += 1;
                }
                here = trail.pop()?;
                continue;
            };
            let at = here.at.step(way);
            unvisited.remove(at);
            if walker.terrain.contains(self.terrain(at)) {
                trail.push(here);
                here = Reach { at, moves: here.moves + 1, first: here.first.or(best) };
                if at.moves_to(goal) <= reach {
                    return here.first;
                }
            }
        }
        None
    }

    fn ways_barred_to(&self, walker: &Walker, from: Pos) -> EnumSet<Direction> {
        self.ways_barred_by_doors(from) | if walker.squeezes { EnumSet::new() } else { self.tight_ways(from) }
    }

    /// From the nearest of the starts, as far as `most` moves.
    pub(crate) fn distances(&self, walker: &Walker, starts: Vec<Reach>, most: u16) -> Distances {
        let (grid, mut moves) = (self.grid, vec![Distances::NEVER; self.bounds.area()]);
        self.spread(walker, starts, &mut |reach| {
            grid.index_of(reach.at).into_iter().for_each(|index| moves[index] = reach.moves);
            if reach.moves < most { Visit::GoOn } else { Visit::Stop }
        });
        Distances { grid, moves }
    }

    /// Whether the ground lets the square's boulder be pushed that way.
    pub(crate) fn lets_boulder_roll(&self, from: Pos, way: Direction) -> bool {
        let (to, terrain) = (from.step(way), self.terrain(from.step(way)));
        let is_barred = matches!(terrain, Terrain::Bars | Terrain::Unexplored)
            || (terrain.has_door() && way.is_diagonal());
        terrain.is_open() && !is_barred && !self.has_boulder(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Chart, Layout, Tile};

    #[test]
    fn heading_straight_begins_a_shortest_way() {
        let (mut dice, mut found) = (crate::dice::Dice::new(1, 0), 0);
        for squeezes in [false, true].repeat(150) {
            let mut chart = Chart::filled(Layout::BOUNDS, Tile::Floor);
            for at in Layout::BOUNDS.squares() {
                let odd = [Tile::Rock, Tile::Rock, Tile::Water, Tile::OpenDoor].get(dice.below(10) as usize);
                chart.set(at, odd.copied().unwrap_or(Tile::Floor));
            }
            let (from, goal) = (Pos { x: -5, y: 1 }, Pos { x: 4, y: -2 });
            [from, goal].into_iter().for_each(|at| chart.set(at, Tile::Floor));
            let (map, terrain) = (chart.map(), Terrain::Floor | Terrain::Door);
            let walker = || Walker { terrain, avoided: PosSet::new(map.bounds()), squeezes, pushes: false };
            let moves = map.distances(&walker(), vec![Reach { at: goal, moves: 0, first: None }], 999);
            if let Some(way) = map.head_straight(&walker(), from, goal, 0) {
                assert_eq!(moves.to(from.step(way)) + 1, moves.to(from), "{:#?}", chart.rows());
                found += 1;
            }
        }
        assert!(found > 200, "{found}");
    }

    #[test]
    fn a_way_goes_round_what_the_walker_cannot_pass() {
        let moves = |rows: &[&str], squeezes| {
            let map = Chart::from_rows(rows).unwrap().map();
            let terrain = Terrain::Floor | Terrain::Corridor | Terrain::ClosedDoor;
            let walker = Walker { terrain, avoided: PosSet::new(map.bounds()), squeezes, pushes: true };
            let start = vec![Reach { at: map.start(), moves: 0, first: None }];
            map.distances(&walker, start, 99).to(Pos { x: 2, y: 0 })
        };
        assert_eq!(moves(&[" @ .", "#  .", " ##."], true), 5);
        assert_eq!(moves(&[" @ .", "#  .", " ##."], false), Distances::NEVER);
        assert_eq!(moves(&[" @ .", "#  .", " #}."], true), Distances::NEVER);
        assert_eq!([moves(&["@+."], true), moves(&["@0."], true)], [3, 2]);
        assert_eq!(moves(&["@00"], true), Distances::NEVER);
    }
}
