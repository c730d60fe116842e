//! Attacks from a distance.

mod beam;
mod between;
pub(super) mod breath;
mod floor_effects;
mod gift;
mod obstacles;
mod ray;
mod ray_hit;
mod shoot;
mod throw;
mod volley;

pub(super) use self::ray::{Origin, Ray};
use super::{Event, Fight, MonsterId, Projectile};
use crate::map::{Direction, Offset, Pos};

/// Nothing is aimed at a square this many moves away, or more.
const BOLT_LIMIT: u8 = 8;

/// Whether a zap can hit. In some games a monster's first goes wild, and misses the hero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Accuracy {
    Normal,
    Wild,
}

impl Fight {
    /// The way from a monster to where it takes the hero to be, if that is a clear, straight line.
    pub(super) fn line_of_fire(&mut self, id: MonsterId) -> Option<Direction> {
        let (from, to) = (self.monsters[id].body.at(), self.monsters[id].belief?);
        match self.clear_line(from, to) {
            None if self.floor.has_hazards() && from.in_line_with(to) => self.line_past_boulders(id, to),
            line => line,
        }
    }

    fn clear_line(&self, from: Pos, to: Pos) -> Option<Direction> {
        let is_clear =
            from.in_line_with(to) && from.moves_to(to) < BOLT_LIMIT && self.ground.is_in_sight(from, to);
        if is_clear { from.toward(to) } else { None }
    }

    /// One step in any direction, or none.
    pub(super) fn random_offset(&mut self) -> Offset {
        Offset { x: self.dice.die(3) as i8 - 2, y: self.dice.die(3) as i8 - 2 }
    }

    /// Tells of a straight stretch of flight.
    pub(super) fn note_flight(&mut self, what: Projectile, from: Pos, to: Pos) {
        if let Some(way) = from.toward(to).filter(|_| self.is_recording()) {
            let squares = std::iter::successors(Some(from), |square| Some(square.step(way)));
            let path = squares.skip(1).take(from.moves_to(to).into()).collect();
            self.note(Event::Flies { what, from, path });
        }
    }

    /// The last square of a flight that stops at the first monster, even one in a wall, and that monster.
    pub(super) fn trace(&self, from: Pos, way: Direction, range: i32) -> (Pos, Option<MonsterId>) {
        let mut at = from;
        for _ in 0..range {
            if !self.ground.is_open(at.step(way)) && self.monster_at(at.step(way)).is_none() {
                break;
            }
            at = at.step(way);
            if let Some(id) = self.monster_at(at) {
                return (at, Some(id));
            }
        }
        (at, None)
    }
}
