//! Attacks from a distance.

mod beam;
mod between;
mod breath;
mod floor_effects;
mod gift;
mod ray;
mod ray_hit;
mod shoot;
mod throw;
mod volley;

pub(super) use self::ray::{Origin, Ray};
use super::{Event, Fight, Projectile};
use crate::grid::{Direction, Square};

/// Nothing is aimed at a square this many moves away, or more.
const BOLT_LIMIT: u8 = 8;

impl Fight {
    /// The way from a monster to where it takes the hero to be, if that is a clear, straight line.
    pub(super) fn line_of_fire(&self, index: usize) -> Option<Direction> {
        self.clear_line(self.monsters[index].body.at, self.monsters[index].belief?)
    }

    fn clear_line(&self, from: Square, to: Square) -> Option<Direction> {
        let is_clear =
            from.in_line_with(to) && from.moves_to(to) < BOLT_LIMIT && self.ground.is_in_sight(from, to);
        if is_clear { from.toward(to) } else { None }
    }

    /// Tells of a straight stretch of flight.
    pub(super) fn note_flight(&mut self, what: Projectile, from: Square, to: Square) {
        if let Some(way) = from.toward(to).filter(|_| self.is_recording()) {
            let squares = std::iter::successors(Some(from), |square| Some(square.step(way)));
            let path = squares.skip(1).take(from.moves_to(to).into()).collect();
            self.note(Event::Flies { what, from, path });
        }
    }

    /// The last square of a flight that stops at the first monster, and that monster.
    pub(super) fn trace(&self, from: Square, way: Direction, range: i32) -> (Square, Option<usize>) {
        let mut at = from;
        for _ in 0..range {
            if !self.ground.is_open(at.step(way)) {
                break;
            }
            at = at.step(way);
            if let Some(index) = self.monster_at(at) {
                return (at, Some(index));
            }
        }
        (at, None)
    }
}
