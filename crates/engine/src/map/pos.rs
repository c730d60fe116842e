//! Squares, the offsets between them, and the eight directions.

use std::ops::Neg;

use enumset::{EnumSet, enum_set};

use crate::words::vocabulary;

/// A square of the map, as scenarios and links write it: x grows to the east and y to the south of the hero's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pos {
    pub x: i8,
    pub y: i8,
}

/// The way from one square to another: x squares to the east, and y to the south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    pub x: i8,
    pub y: i8,
}

vocabulary! {
    /// One of the eight ways to step. They go column by column, the order in which a monster considers its moves.
    pub enum Direction { NorthWest, West, SouthWest, North, South, NorthEast, East, SouthEast }
}

pub(crate) const DIAGONALS: EnumSet<Direction> =
    enum_set!(Direction::NorthWest | Direction::SouthWest | Direction::NorthEast | Direction::SouthEast);

impl Direction {
    /// For a loop that the compiler can unroll.
    pub(crate) const EACH: [Self; 8] = {
        use Direction::*;
        [NorthWest, West, SouthWest, North, South, NorthEast, East, SouthEast]
    };

    /// One step this way.
    pub fn offset(self) -> Offset {
        static STEPS: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        let (x, y) = STEPS[self as usize];
        Offset { x, y }
    }

    /// Turned clockwise, by eighths of a circle.
    pub fn turned(self, eighths: i32) -> Self {
        use Direction::*;
        const COMPASS: [Direction; 8] =
            [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
        let start = COMPASS.iter().take_while(|it| **it != self).count() as i32;
        COMPASS[(start + eighths).rem_euclid(8) as usize]
    }

    pub fn is_diagonal(self) -> bool {
        DIAGONALS.contains(self)
    }
}

impl Offset {
    /// From a square to itself.
    pub const HERE: Self = Self { x: 0, y: 0 };

    /// The direction with the same signs, or None for `HERE`.
    pub fn direction(self) -> Option<Direction> {
        Pos { x: 0, y: 0 }.toward(Pos { x: self.x, y: self.y })
    }
}

impl Neg for Offset {
    type Output = Self;

    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

impl Pos {
    /// This square and those within `radius` moves of it, column by column.
    pub fn around(self, radius: i8) -> impl Iterator<Item = Self> + Clone {
        (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |y| self.plus(Offset { x, y })))
    }

    pub fn step(self, direction: Direction) -> Self {
        let Offset { x, y } = direction.offset();
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn plus(self, offset: Offset) -> Self {
        Self { x: self.x.saturating_add(offset.x), y: self.y.saturating_add(offset.y) }
    }

    /// The offset that leads from `origin` to this square.
    pub const fn minus(self, origin: Self) -> Offset {
        Offset { x: self.x.saturating_sub(origin.x), y: self.y.saturating_sub(origin.y) }
    }

    /// What this square is called if `origin` is 0, 0.
    pub fn counted_from(self, origin: Self) -> Self {
        let Offset { x, y } = self.minus(origin);
        Self { x, y }
    }

    /// The direction of a step toward `other`, or None if that is this square.
    pub fn toward(self, other: Self) -> Option<Direction> {
        use Direction::*;
        static WAYS: [[Option<Direction>; 3]; 3] = [
            [Some(NorthWest), Some(West), Some(SouthWest)],
            [Some(North), None, Some(South)],
            [Some(NorthEast), Some(East), Some(SouthEast)],
        ];
        let side = |from: i8, to: i8| usize::from(to >= from) + usize::from(to > from);
        WAYS[side(self.x, other.x)][side(self.y, other.y)]
    }

    /// The step that lands on `other`, if there is one.
    pub(crate) fn way_onto(self, other: Self) -> EnumSet<Direction> {
        const BITS: [[u8; 3]; 3] = [[1, 2, 4], [8, 0, 16], [32, 64, 128]];
        let side = |from: i8, to: i8| usize::from(to.wrapping_sub(from).wrapping_add(1) as u8);
        let bit = BITS.get(side(self.x, other.x)).and_then(|column| column.get(side(self.y, other.y)));
        EnumSet::from_u8_truncated(bit.copied().unwrap_or(0))
    }

    /// The number of moves to `other`, diagonal ones allowed.
    pub fn moves_to(self, other: Self) -> u8 {
        let apart = |one: i8, other: i8| (i32::from(one) - i32::from(other)).abs();
        apart(self.x, other.x).max(apart(self.y, other.y)) as u8
    }

    /// Whether `other` is this square or one of the eight around it.
    pub(crate) fn touches(self, other: Self) -> bool {
        (-1..=1).contains(&self.x.wrapping_sub(other.x)) && (-1..=1).contains(&self.y.wrapping_sub(other.y))
    }

    /// The squares on the straight line to `other`, without its ends.
    pub fn way_to(self, other: Self) -> impl Iterator<Item = Self> {
        let (steps, way) = (i32::from(self.moves_to(other)), other.minus(self));
        // Each coordinate moves on when it has earned a whole square, and starts half a square ahead.
        let advance = move |(place, earned): (i8, i32), length: i8| match earned + 2 * i32::from(length).abs()
        {
            earned if earned >= 2 * steps => (place + length.signum(), earned - 2 * steps),
            earned => (place, earned),
        };
        let (mut x, mut y) = ((self.x, steps), (self.y, steps));
        (1..steps).map(move |_| {
            (x, y) = (advance(x, way.x), advance(y, way.y));
            Self { x: x.0, y: y.0 }
        })
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        (i32::from(self.x) - i32::from(other.x)).pow(2) + (i32::from(self.y) - i32::from(other.y)).pow(2)
    }

    /// Whether `other` is in the same row, column or diagonal.
    pub fn in_line_with(self, other: Self) -> bool {
        self.x == other.x || self.y == other.y || self.x.abs_diff(other.x) == self.y.abs_diff(other.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Word;

    #[test]
    fn each_step_can_be_found_from_its_two_ends() {
        let from = Pos { x: 3, y: -2 };
        for to in from.around(4) {
            let ways: EnumSet<_> = Direction::all().filter(|way| from.step(*way) == to).collect();
            assert_eq!(from.way_onto(to), ways);
            let Offset { x, y } = to.minus(from);
            let step = from.toward(to).map_or(Offset::HERE, Direction::offset);
            assert_eq!(step, Offset { x: x.signum(), y: y.signum() });
        }
    }
}
