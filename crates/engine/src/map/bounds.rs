//! The rectangle that a map covers.

use super::Pos;

/// A rectangle of squares, from its north-west corner to its south-east corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub first: Pos,
    pub last: Pos,
}

impl Bounds {
    pub fn columns(self) -> usize {
        usize::from(self.last.x.wrapping_sub(self.first.x) as u8) + 1
    }

    pub fn rows(self) -> usize {
        usize::from(self.last.y.wrapping_sub(self.first.y) as u8) + 1
    }

    pub(crate) fn area(self) -> usize {
        self.columns() * self.rows()
    }

    pub(crate) fn middle(self) -> Pos {
        Pos { x: self.first.x.midpoint(self.last.x), y: self.first.y.midpoint(self.last.y) }
    }

    pub fn contains(self, at: Pos) -> bool {
        self.grid().locate(at).is_some()
    }

    pub(crate) fn is_on_edge(self, at: Pos) -> bool {
        at.x == self.first.x || at.x == self.last.x || at.y == self.first.y || at.y == self.last.y
    }

    /// Every square, column by column.
    pub fn squares(self) -> impl Iterator<Item = Pos> {
        let Self { first, last } = self;
        (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |y| Pos { x, y }))
    }

    pub(crate) fn grid(self) -> Grid {
        Grid { first: self.first, columns: self.columns(), rows: self.rows() }
    }
}

/// Bounds in the form that finds a square's place soonest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(super) first: Pos,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Grid {
    /// The square's column and row, counting from 0, or None if it is outside.
    #[inline(always)]
    pub(super) fn locate(&self, at: Pos) -> Option<(usize, usize)> {
        // A square before the first wraps round to a number that is too great.
        let past = |from: i8, to: i8| usize::from(to.wrapping_sub(from) as u8);
        let (column, row) = (past(self.first.x, at.x), past(self.first.y, at.y));
        (column < self.columns && row < self.rows).then_some((column, row))
    }

    /// The square's place in `Bounds::squares`, or None if it is outside.
    #[inline(always)]
    pub fn index_of(&self, at: Pos) -> Option<usize> {
        self.locate(at).map(|(column, row)| column * self.rows + row)
    }
}
