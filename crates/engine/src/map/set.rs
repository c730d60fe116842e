//! A set of a map's squares, with a bit for each.

use enumset::EnumSet;

use super::{Bounds, Direction, Grid, Map, Pos};

/// It holds only squares within its bounds. It has room for the widest map, so that it never allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PosSet {
    grid: Grid,
    /// A word for each column and a bit for each row, inside an empty border that gives every square eight neighbors.
    columns: [u32; Map::MOST_COLUMNS + 2],
    has_had_members: bool,
}

impl PosSet {
    pub fn new(bounds: Bounds) -> Self {
        Self::on(bounds.grid())
    }

    fn on(grid: Grid) -> Self {
        Self { grid, columns: [0; Map::MOST_COLUMNS + 2], has_had_members: false }
    }

    #[inline(always)]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        let Some((column, row)) = self.grid.locate(at) else { return false };
        self.columns.get(column + 1).is_some_and(|bits| bits >> (row + 1) & 1 != 0)
    }

    pub fn insert(&mut self, at: Pos) {
        self.set(at, true);
    }

    #[inline]
    pub fn remove(&mut self, at: Pos) {
        self.set(at, false);
    }

    #[inline(always)]
    pub fn set(&mut self, at: Pos, is_member: bool) {
        let Some((column, row)) = self.grid.locate(at) else { return };
        self.has_had_members |= is_member;
        if let Some(bits) = self.columns.get_mut(column + 1) {
            *bits = *bits & !(2 << row) | u32::from(is_member) << (row + 1);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.columns[..self.grid.columns + 2].iter().all(|bits| *bits == 0)
    }

    /// A quicker question than `is_empty`, for skipping a rule that concerns only members.
    #[inline(always)]
    pub fn has_had_members(&self) -> bool {
        self.has_had_members
    }

    /// The members that are not in `other`, which must have the same bounds.
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = self.clone();
        rest.columns.iter_mut().zip(&other.columns).for_each(|(bits, taken)| *bits &= !taken);
        rest
    }

    /// Adds each square of `among` that is next to a member. Returns those.
    pub fn spread(&mut self, among: &Self) -> Self {
        let mut ring = Self::on(self.grid);
        for column in 1..=self.grid.columns {
            let near = self.columns[column - 1] | self.columns[column] | self.columns[column + 1];
            ring.columns[column] =
                (near | near << 1 | near >> 1) & among.columns[column] & !self.columns[column];
        }
        self.columns.iter_mut().zip(&ring.columns).for_each(|(bits, new)| *bits |= new);
        ring.has_had_members = true;
        ring
    }

    pub fn len(&self) -> u32 {
        self.columns.iter().map(|bits| bits.count_ones()).sum()
    }

    /// The steps that lead to a member. There are none from outside the bounds.
    #[inline]
    pub fn ways_from(&self, at: Pos) -> EnumSet<Direction> {
        let Some((column, row)) = self.grid.locate(at) else { return EnumSet::new() };
        let Some(&[west, middle, east]) = self.columns.get(column..column + 3) else { return EnumSet::new() };
        let [west, middle, east] = [west >> row, middle >> row, east >> row];
        EnumSet::from_u8_truncated((west & 7 | (middle & 1) << 3 | (middle & 4) << 2 | (east & 7) << 5) as u8)
    }

    /// The members, column by column.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + Clone {
        self.within(self.grid.first, u8::MAX)
    }

    /// The members that are at most `radius` moves from `center`, column by column. The center may be anywhere.
    pub fn within(&self, center: Pos, radius: u8) -> impl Iterator<Item = Pos> + Clone {
        let first = self.grid.first;
        let span = |middle: i8, first: i8, length: usize| {
            let place = |shift: i32| {
                (i32::from(middle) - i32::from(first) + 1 + shift).clamp(0, length as i32) as usize
            };
            place(-i32::from(radius))..place(i32::from(radius) + 1)
        };
        let rows = span(center.y, first.y, self.grid.rows + 2);
        let mask = (1u32 << rows.end) - (1 << rows.start);
        let columns = span(center.x, first.x, self.grid.columns + 2);
        columns.filter(move |column| self.columns[*column] & mask != 0).flat_map(move |column| {
            let x = first.x + column as i8 - 1;
            let rests = std::iter::successors(Some(self.columns[column] & mask), |rest| {
                Some(rest & rest.wrapping_sub(1))
            });
            rests
                .take_while(|rest| *rest != 0)
                .map(move |rest| Pos { x, y: first.y + rest.trailing_zeros() as i8 - 1 })
        })
    }
}

impl Extend<Pos> for PosSet {
    fn extend<Members: IntoIterator<Item = Pos>>(&mut self, members: Members) {
        members.into_iter().for_each(|at| self.insert(at));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Dice, map::Layout, words::Word};

    #[test]
    fn a_set_answers_as_a_list_would() {
        let mut dice = Dice::new(1, 0);
        let widest = Bounds { first: Pos { x: -79, y: 0 }, last: Pos { x: 0, y: 20 } };
        for (bounds, one_in) in
            [(Layout::BOUNDS, 1), (Layout::BOUNDS, 3), (Layout::BOUNDS, 5000), (widest, 9)]
        {
            let list: Vec<_> = bounds.squares().filter(|_| dice.one_in(one_in)).collect();
            let mut set = PosSet::new(bounds);
            set.extend(list.iter().copied());
            assert_eq!(set.iter().collect::<Vec<_>>(), list);
            for at in bounds.squares() {
                let ways = Direction::all().filter(|way| list.contains(&at.step(*way)));
                assert_eq!(set.ways_from(at), ways.collect::<EnumSet<_>>());
            }
            for at in bounds.first.around(4).chain(bounds.last.around(4)) {
                assert_eq!(set.contains(at), list.contains(&at));
                for radius in [0, 1, 2, 7, 55, 255] {
                    assert!(
                        set.within(at, radius)
                            .eq(list.iter().copied().filter(|it| it.moves_to(at) <= radius))
                    );
                }
            }
        }
    }
}
