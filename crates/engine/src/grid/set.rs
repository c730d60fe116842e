//! A set of the arena's squares, a bit to each.

use std::ops::{BitAnd, BitOr, Sub};

use enumset::EnumSet;

use super::{CORNER, Direction, Square};

/// With an empty border, so that every square of the floor has eight neighbors.
const COLUMNS: usize = 2 * CORNER.x as usize + 3;

/// It holds only squares of the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Squares([u16; COLUMNS]);

/// Its column, and its bit in that.
fn locate(square: Square) -> Option<(usize, u8)> {
    square.is_floor().then(|| ((square.x + CORNER.x + 1) as usize, (square.y + CORNER.y + 1) as u8))
}

impl Squares {
    /// Those within `radius` moves of `center`, which may be anywhere.
    pub fn within(center: Square, radius: u8) -> Self {
        let span = |middle: i8, edge: i8| {
            let (middle, edge, radius) = (i32::from(middle), i32::from(edge), i32::from(radius));
            (middle - radius).max(-edge) + edge + 1..(middle + radius).min(edge) + edge + 2
        };
        let rows = span(center.y, CORNER.y).fold(0, |rows, row| rows | 1 << row);
        let mut squares = Self::default();
        span(center.x, CORNER.x).for_each(|column| squares.0[column as usize] = rows);
        squares
    }

    pub fn contains(&self, square: Square) -> bool {
        locate(square).is_some_and(|(column, row)| self.0[column] >> row & 1 != 0)
    }

    pub fn set(&mut self, square: Square, is_member: bool) {
        if let Some((column, row)) = locate(square) {
            self.0[column] = self.0[column] & !(1 << row) | u16::from(is_member) << row;
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The steps from a square of the floor that lead to a member.
    pub fn ways_from(&self, square: Square) -> EnumSet<Direction> {
        let Some((column, row)) = locate(square) else { return EnumSet::new() };
        let [west, middle, east] = [column - 1, column, column + 1].map(|it| self.0[it] >> (row - 1));
        EnumSet::from_u8_truncated((west & 7 | (middle & 1) << 3 | (middle & 4) << 2 | (east & 7) << 5) as u8)
    }

    /// Column by column, as `Square::floor` goes.
    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone {
        self.0.iter().zip(-CORNER.x - 1..).flat_map(|(&column, x)| {
            let rests = std::iter::successors(Some(column), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|rest| *rest != 0)
                .map(move |rest| Square { x, y: rest.trailing_zeros() as i8 - CORNER.y - 1 })
        })
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|column| self.0[column] & other.0[column]))
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|column| self.0[column] | other.0[column]))
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|column| self.0[column] & !other.0[column]))
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<Members: IntoIterator<Item = Square>>(members: Members) -> Self {
        let mut squares = Self::default();
        members.into_iter().for_each(|square| squares.set(square, true));
        squares
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Dice, words::Word};

    #[test]
    fn a_set_answers_as_a_list_would() {
        let mut dice = Dice::new(1, 0);
        for one_in in 1..20 {
            let list: Vec<_> = Square::floor().filter(|_| dice.one_in(one_in)).collect();
            let set: Squares = list.iter().copied().collect();
            assert_eq!(set.iter().collect::<Vec<_>>(), list);
            for square in Square::default().around(9) {
                assert_eq!(set.contains(square), list.contains(&square));
            }
            for square in Square::floor() {
                let ways = Direction::all().filter(|way| list.contains(&square.step(*way)));
                assert_eq!(set.ways_from(square), ways.collect::<EnumSet<_>>());
            }
        }
    }

    #[test]
    fn a_neighborhood_stops_at_the_walls() {
        for center in Square::default().around(9).chain([Square { x: 0, y: 60 }]) {
            for radius in [0, 1, 2, 7, 55, 255] {
                let near = Square::floor().filter(|it| it.moves_to(center) <= radius);
                assert_eq!(Squares::within(center, radius), near.collect());
            }
        }
    }
}
