//! The squares of the arena, with the hero starting in the middle.

mod set;

use enumset::{EnumSet, enum_set};

pub(crate) use self::set::Squares;
use crate::words::vocabulary;

/// x grows to the east, and y to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub x: i8,
    pub y: i8,
}

/// The south-east corner of the arena; the opposite corner mirrors it.
pub const CORNER: Square = Square { x: 7, y: 5 };
const ROWS: usize = 2 * CORNER.y as usize + 1;
pub(crate) const AREA: usize = (2 * CORNER.x as usize + 1) * ROWS;

vocabulary! {
    /// Column by column, the order in which a monster considers its moves.
    pub enum Direction { NorthWest, West, SouthWest, North, South, NorthEast, East, SouthEast }

    /// What a fight can make of a square.
    pub enum Feature { Ice, Water, Pit, Web, Bare }
}

pub(crate) const DIAGONALS: EnumSet<Direction> =
    enum_set!(Direction::NorthWest | Direction::SouthWest | Direction::NorthEast | Direction::SouthEast);

impl Direction {
    /// For a loop that the compiler can unroll.
    pub(crate) const EACH: [Self; 8] = {
        use Direction::*;
        [NorthWest, West, SouthWest, North, South, NorthEast, East, SouthEast]
    };

    pub fn offset(self) -> (i8, i8) {
        static OFFSETS: [(i8, i8); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        OFFSETS[self as usize]
    }

    /// Clockwise, by eighths of a circle.
    pub fn turned(self, eighths: i32) -> Self {
        use Direction::*;
        const COMPASS: [Direction; 8] =
            [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
        let start = COMPASS.iter().take_while(|it| **it != self).count() as i32;
        COMPASS[(start + eighths).rem_euclid(8) as usize]
    }

    /// The square one step from the origin.
    pub fn unit(self) -> Square {
        Square::default().step(self)
    }

    pub fn is_diagonal(self) -> bool {
        DIAGONALS.contains(self)
    }
}

impl Square {
    pub fn floor() -> impl Iterator<Item = Self> {
        (-CORNER.x..=CORNER.x).flat_map(|x| (-CORNER.y..=CORNER.y).map(move |y| Self { x, y }))
    }

    /// This square and those within `radius` moves of it, column by column.
    pub fn around(self, radius: i8) -> impl Iterator<Item = Self> + Clone {
        (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |y| self.plus(Self { x, y })))
    }

    /// Its place in `floor`, if it is there.
    pub(crate) fn index(self) -> Option<usize> {
        self.is_floor().then(|| (self.x + CORNER.x) as usize * ROWS + (self.y + CORNER.y) as usize)
    }

    pub fn is_floor(self) -> bool {
        (-CORNER.x..=CORNER.x).contains(&self.x) && (-CORNER.y..=CORNER.y).contains(&self.y)
    }

    pub fn step(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn plus(self, offset: Self) -> Self {
        Self { x: self.x.saturating_add(offset.x), y: self.y.saturating_add(offset.y) }
    }

    pub fn minus(self, origin: Self) -> Self {
        Self { x: self.x - origin.x, y: self.y - origin.y }
    }

    /// None for the square itself.
    pub fn toward(self, other: Self) -> Option<Direction> {
        let (x, y) = ((other.x - self.x).signum(), (other.y - self.y).signum());
        Self::default().way_onto(Self { x, y }).iter().next()
    }

    /// The step that lands on `other`, if there is one.
    pub(crate) fn way_onto(self, other: Self) -> EnumSet<Direction> {
        const BITS: [[u8; 3]; 3] = [[1, 2, 4], [8, 0, 16], [32, 64, 128]];
        let side = |from: i8, to: i8| usize::from((to - from + 1) as u8);
        let bit = BITS.get(side(self.x, other.x)).and_then(|column| column.get(side(self.y, other.y)));
        EnumSet::from_u8_truncated(bit.copied().unwrap_or(0))
    }

    /// Moves needed, diagonal ones allowed.
    pub fn moves_to(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// Whether it is this square or one of the eight around it.
    pub(crate) fn touches(self, other: Self) -> bool {
        (-1..=1).contains(&(self.x - other.x)) && (-1..=1).contains(&(self.y - other.y))
    }

    /// The squares on the straight line to `other`, without its ends.
    pub fn way_to(self, other: Self) -> impl Iterator<Item = Self> {
        let (steps, way) = (i32::from(self.moves_to(other)), other.minus(self));
        let part = move |length: i8, step: i32| {
            length.signum() * ((2 * step * i32::from(length).abs() + steps) / (2 * steps)) as i8
        };
        (1..steps).map(move |step| self.plus(Self { x: part(way.x, step), y: part(way.y, step) }))
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        i32::from(self.x - other.x).pow(2) + i32::from(self.y - other.y).pow(2)
    }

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
        let from = Square { x: 3, y: -2 };
        for to in Square::floor() {
            let ways: EnumSet<_> = Direction::all().filter(|way| from.step(*way) == to).collect();
            assert_eq!(from.way_onto(to), ways);
        }
    }
}
