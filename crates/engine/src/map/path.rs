//! Shortest ways across a map.

use std::collections::VecDeque;

use enumset::EnumSet;

use super::{Direction, Map, Pos, PosSet};

/// Where a walker wants to go, and by which squares.
pub(crate) struct PathQuery {
    pub from: Pos,
    /// The steps that it may begin with.
    pub first_steps: EnumSet<Direction>,
    /// The squares that it may use after that.
    pub passable: PosSet,
    pub goal: Pos,
    /// It has arrived when it is no more moves than this from the goal.
    pub reach: u8,
}

impl Map {
    /// The first step of a shortest way over dry ground, and of those the one that points most nearly at the goal. None
    /// if there is no way, or the walker has arrived.
    pub(crate) fn first_step(&self, route: PathQuery) -> Option<Direction> {
        let PathQuery { from, first_steps, passable: mut unvisited, goal, reach } = route;
        let has_arrived = |square: Pos| square.moves_to(goal) <= reach;
        if has_arrived(from) || unvisited.within(goal, reach).next().is_none() {
            return None;
        }
        let mut steps: Vec<_> = first_steps.iter().map(|way| (way, from.step(way))).collect();
        steps.sort_by_key(|(_, square)| square.distance_squared(goal));
        let mut frontier = VecDeque::from(steps);
        while let Some((first, square)) = frontier.pop_front() {
            if has_arrived(square) {
                return Some(first);
            }
            for way in self.exits(square).dry & unvisited.ways_from(square) {
                unvisited.remove(square.step(way));
                frontier.push_back((first, square.step(way)));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_leads_away_from_the_goal_if_it_must() {
        let first_step = |rows: &[&str]| {
            let map = crate::map::Chart::from_rows(rows).unwrap().map();
            let (from, passable) = (map.start(), map.dry_squares().clone());
            let first_steps = map.exits(from).dry;
            map.first_step(PathQuery { from, first_steps, passable, goal: Pos { x: 2, y: 0 }, reach: 0 })
        };
        assert_eq!(first_step(&[" @ .", "#  .", " ##."]), Some(Direction::SouthWest));
        assert_eq!(first_step(&[" @ .", "#  .", " #}."]), None);
    }
}
