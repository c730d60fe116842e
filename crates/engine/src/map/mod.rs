//! The level that a fight is on: its terrain, what can be seen from where, and the ways across it.
//!
//! A [`Map`] is the terrain alone. A [`Ground`] is a map that many trials share, with the traps, the stairs and
//! whatever one fight has changed. Squares are always gone through column by column, from the north-west. Random picks
//! depend on that order.

mod bounds;
mod ground;
mod layout;
mod path;
mod pos;
mod set;

use std::fmt;

use enumset::EnumSet;

pub use self::{
    bounds::Bounds,
    ground::{Feature, Ground, Trap},
    layout::Layout,
    pos::{Direction, Offset, Pos},
};
pub(crate) use self::{path::PathQuery, pos::DIAGONALS, set::PosSet};
use crate::words::vocabulary;

vocabulary! {
    /// What a square is made of. A door is always open.
    pub enum Terrain { Rock, Floor, Corridor, Door, Water, Ice }
}

/// The terrain of a rectangle of up to 80 by 21 squares. Everything outside it is rock.
///
/// ```
/// use farlook_engine::map::{Map, Pos, Terrain};
///
/// // The hero starts in the door, which is therefore at 0, 0.
/// let map = Map::from_rows(&["   ...", "##+...", "   ..."], (2, 1))?;
/// assert_eq!(map.terrain(Pos { x: -1, y: 0 }), Terrain::Corridor);
/// assert!(!map.is_in_sight(Pos { x: -2, y: 0 }, Pos { x: 1, y: -1 }));
/// # Ok::<(), farlook_engine::map::BadMap>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    bounds: Bounds,
    /// In the order of `Bounds::squares`.
    terrain: Box<[Terrain]>,
    // The rest follow from the terrain, and `set_terrain` keeps them right.
    dry: PosSet,
    water: PosSet,
    doors: PosSet,
    has_rock: bool,
    has_pool: bool,
}

/// Why a picture is not a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMap {
    /// It has no squares, or more than `Map::MOST_COLUMNS` by `Map::MOST_ROWS`.
    Size,
    UnknownSymbol(char),
    /// The hero's start is not a dry square of it.
    Start,
}

impl fmt::Display for BadMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => {
                write!(f, "A map has from 1 by 1 to {} by {} squares.", Map::MOST_COLUMNS, Map::MOST_ROWS)
            }
            Self::UnknownSymbol(symbol) => write!(f, "No terrain is drawn as {symbol:?}."),
            Self::Start => f.write_str("The hero must start on dry ground."),
        }
    }
}

impl std::error::Error for BadMap {}

/// The steps that the terrain allows from one square, by where they end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Exits {
    pub dry: EnumSet<Direction>,
    pub wet: EnumSet<Direction>,
}

impl Map {
    pub const MOST_COLUMNS: usize = 80;
    pub const MOST_ROWS: usize = 21;

    /// Reads a picture in which `.` is floor, `#` corridor, `+` a door, `}` water and a space rock. A short row ends in
    /// rock. `start` is the column and the row, counting from 0, in which the hero starts.
    pub fn from_rows(rows: &[&str], start: (usize, usize)) -> Result<Self, BadMap> {
        let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if columns == 0 || columns > Self::MOST_COLUMNS || rows.len() > Self::MOST_ROWS {
            return Err(BadMap::Size);
        }
        if start.0 >= columns || start.1 >= rows.len() {
            return Err(BadMap::Start);
        }
        let at =
            |column: usize, row: usize| Pos { x: column as i8 - start.0 as i8, y: row as i8 - start.1 as i8 };
        let mut map = Self::solid(Bounds { first: at(0, 0), last: at(columns - 1, rows.len() - 1) });
        for (row, symbols) in rows.iter().enumerate() {
            for (column, symbol) in symbols.chars().enumerate() {
                let terrain = match symbol {
                    ' ' => continue,
                    '.' => Terrain::Floor,
                    '#' => Terrain::Corridor,
                    '+' => Terrain::Door,
                    '}' => Terrain::Water,
                    _ => return Err(BadMap::UnknownSymbol(symbol)),
                };
                map.set_terrain(at(column, row), terrain);
            }
        }
        map.has_rock = map.terrain.contains(&Terrain::Rock);
        if map.is_dry(map.start()) { Ok(map) } else { Err(BadMap::Start) }
    }

    fn solid(bounds: Bounds) -> Self {
        Self {
            bounds,
            terrain: vec![Terrain::Rock; bounds.area()].into(),
            dry: PosSet::new(bounds),
            water: PosSet::new(bounds),
            doors: PosSet::new(bounds),
            has_rock: true,
            has_pool: false,
        }
    }

    fn set_terrain(&mut self, at: Pos, terrain: Terrain) {
        let Some(index) = self.bounds.index_of(at) else { return };
        self.terrain[index] = terrain;
        self.dry.set(at, !matches!(terrain, Terrain::Rock | Terrain::Water));
        self.water.set(at, terrain == Terrain::Water);
        self.doors.set(at, terrain == Terrain::Door);
        self.has_rock |= terrain == Terrain::Rock;
        self.has_pool |= matches!(terrain, Terrain::Water | Terrain::Ice);
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Where the hero starts. Every square is counted from there.
    pub fn start(&self) -> Pos {
        Pos { x: 0, y: 0 }
    }

    #[inline]
    pub fn terrain(&self, at: Pos) -> Terrain {
        self.bounds.index_of(at).map_or(Terrain::Rock, |index| self.terrain[index])
    }

    /// Whether a missile or a ray can pass over the square.
    pub fn is_open(&self, at: Pos) -> bool {
        self.terrain(at) != Terrain::Rock
    }

    pub fn is_water(&self, at: Pos) -> bool {
        self.has_pool && self.terrain(at) == Terrain::Water
    }

    /// Whether a walker can stand on the square.
    pub fn is_dry(&self, at: Pos) -> bool {
        !matches!(self.terrain(at), Terrain::Rock | Terrain::Water)
    }

    /// Whether there is or has been water anywhere. If not, no rule need look for it.
    pub fn has_pool(&self) -> bool {
        self.has_pool
    }

    /// Whether there is rock within the bounds, to block a view or narrow a way.
    pub fn has_rock(&self) -> bool {
        self.has_rock
    }

    /// Whether it has neither rock nor water, so that the straight way is always a shortest one.
    pub(crate) fn is_plain_room(&self) -> bool {
        !self.has_rock && !self.has_pool
    }

    pub(crate) fn dry_squares(&self) -> &PosSet {
        &self.dry
    }

    pub(crate) fn water_squares(&self) -> &PosSet {
        &self.water
    }

    /// Nobody steps into rock, or diagonally into or out of a door.
    #[inline(always)]
    pub(crate) fn exits(&self, from: Pos) -> Exits {
        let mut exits = Exits { dry: self.dry.ways_from(from), wet: EnumSet::new() };
        if self.has_pool {
            exits.wet = self.water.ways_from(from);
        }
        if self.doors.has_had_members() {
            let barred =
                if self.doors.contains(from) { DIAGONALS } else { DIAGONALS & self.doors.ways_from(from) };
            (exits.dry, exits.wet) = (exits.dry - barred, exits.wet - barred);
        }
        exits
    }

    /// Whether no rock lies between the two squares.
    #[inline]
    pub fn is_in_sight(&self, from: Pos, to: Pos) -> bool {
        !self.has_rock || self.is_open_between(from, to)
    }

    #[inline(never)]
    fn is_open_between(&self, from: Pos, to: Pos) -> bool {
        from.way_to(to).all(|square| self.is_open(square))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_that_is_no_map_says_why() {
        let (wide, tall) = (".".repeat(81), ["."; 22]);
        for rows in [&[][..], &[""], &[wide.as_str()], &tall] {
            assert_eq!(Map::from_rows(rows, (0, 0)), Err(BadMap::Size));
        }
        assert_eq!(Map::from_rows(&[".é"], (0, 0)), Err(BadMap::UnknownSymbol('é')));
        for start in [(1, 0), (2, 0), (3, 0), (0, 300)] {
            assert_eq!(Map::from_rows(&[". }"], start), Err(BadMap::Start));
        }
    }

    #[test]
    fn no_step_cuts_the_corner_of_a_door() {
        use Direction::*;
        let map = Map::from_rows(&["..}", ".+}", "..."], (1, 1)).unwrap();
        let Exits { dry, wet } = map.exits(map.start());
        assert_eq!((dry, wet), (North | West | South, East.into()));
        assert_eq!(map.exits(Pos { x: -1, y: -1 }).dry, South | East);
    }
}
