//! A map as it is written, drawn or pasted: one tile for each square.

use super::{Bounds, Map, Pos, Terrain, Trap};
use crate::words::{Word, vocabulary};

const HERO: char = '@';
const START: Pos = Pos { x: 0, y: 0 };

/// Declares `Tile`, from each one's symbol and terrain.
macro_rules! tiles {
    ($($name:ident $symbol:literal $terrain:ident,)*) => {
        vocabulary! {
            /// All that one character of a written map says of its square.
            pub enum Tile { $($name),* }
        }

        impl Tile {
            pub fn symbol(self) -> char {
                [$($symbol),*][self as usize]
            }

            /// Under a boulder or a trap this is floor, though beside a corridor the map makes it corridor.
            pub fn terrain(self) -> Terrain {
                [$(Terrain::$terrain),*][self as usize]
            }
        }
    };
}

tiles! {
    Rock ' ' Rock,
    HorizontalWall '-' Wall,
    VerticalWall '|' Wall,
    Floor '.' Floor,
    DarkFloor ',' Floor,
    Corridor '#' Corridor,
    Doorway ':' Doorway,
    OpenDoor '\'' Door,
    ClosedDoor '+' ClosedDoor,
    LockedDoor 'X' LockedDoor,
    Water '}' Water,
    Lava 'L' Lava,
    Ice 'I' Ice,
    Bars 'F' Bars,
    Tree 'T' Tree,
    Boulder '0' Floor,
    UpStairs '<' UpStairs,
    DownStairs '>' DownStairs,
    Altar '_' Altar,
    Fountain '{' Fountain,
    Sink 'K' Sink,
    Throne '\\' Throne,
    Grave 'G' Grave,
    UnknownTrap '^' Floor,
    Pit 'p' Floor,
    BearTrap 'b' Floor,
    Web 'w' Floor,
    Unexplored '?' Unexplored,
}

impl Tile {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::all().find(|tile| tile.symbol() == symbol)
    }

    pub fn trap(self) -> Option<Trap> {
        Some(match self {
            Self::UnknownTrap => Trap::Unknown,
            Self::Pit => Trap::Pit,
            Self::BearTrap => Trap::BearTrap,
            Self::Web => Trap::Web,
            _ => return None,
        })
    }

    /// Whether the hero can start on it. Water and lava will do, for one who floats.
    pub fn can_hold_hero(self) -> bool {
        self.terrain() >= Terrain::Water && self != Self::Unexplored
    }
}

/// Why a picture is not a map. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMap {
    /// It has more than `Map::MOST_COLUMNS` by `Map::MOST_ROWS` squares.
    Size {
        columns: usize,
        rows: usize,
    },
    UnknownSymbol {
        symbol: char,
        column: usize,
        row: usize,
    },
    /// It has this many `@`, and not one.
    Heroes(usize),
    /// The hero cannot stand on this, or it is no symbol at all.
    HeroOn(String),
    /// There is a `hero_on`, and no map.
    Missing,
}

/// A rectangle of tiles, up to 80 by 21, with the hero at 0, 0.
///
/// ```
/// use farlook_engine::map::{Chart, Pos, Tile};
///
/// let mut chart = Chart::from_rows(&["   |..", "#@#+..", "   |.."]).unwrap();
/// chart.set(Pos { x: 2, y: 0 }, Tile::OpenDoor);
/// assert_eq!(chart.rows()[1], "#@#'..");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    bounds: Bounds,
    /// In the order of `Bounds::squares`.
    tiles: Vec<Tile>,
}

impl Chart {
    /// The bounds must hold 0, 0, and be no greater than a map's.
    pub fn filled(bounds: Bounds, tile: Tile) -> Self {
        Self { bounds, tiles: vec![tile; bounds.area()] }
    }

    /// Reads rows of symbols, north first, with one `@` for the hero, who stands on lit floor. A short row ends in rock.
    pub fn from_rows(rows: &[&str]) -> Result<Self, BadMap> {
        let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if columns > Map::MOST_COLUMNS || rows.len() > Map::MOST_ROWS {
            return Err(BadMap::Size { columns, rows: rows.len() });
        }
        let (mut tiles, mut heroes) = (vec![Tile::Rock; columns * rows.len()], Vec::new());
        for (row, symbols) in rows.iter().enumerate() {
            for (column, symbol) in symbols.chars().enumerate() {
                let tile = if symbol == HERO {
                    heroes.push((column as i8, row as i8));
                    Some(Tile::Floor)
                } else {
                    Tile::from_symbol(symbol)
                };
                tiles[column * rows.len() + row] =
                    tile.ok_or(BadMap::UnknownSymbol { symbol, column: column + 1, row: row + 1 })?;
            }
        }
        let [(x, y)] = heroes[..] else { return Err(BadMap::Heroes(heroes.len())) };
        let last = Pos { x: columns as i8 - 1 - x, y: rows.len() as i8 - 1 - y };
        Ok(Self { bounds: Bounds { first: Pos { x: -x, y: -y }, last }, tiles })
    }

    /// What `from_rows` reads, all of one length.
    pub fn rows(&self) -> Vec<String> {
        let Bounds { first, last } = self.bounds;
        let symbol = |at| if at == START { HERO } else { self.tile(at).symbol() };
        (first.y..=last.y).map(|y| (first.x..=last.x).map(|x| symbol(Pos { x, y })).collect()).collect()
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Everything outside the bounds is rock.
    pub fn tile(&self, at: Pos) -> Tile {
        self.bounds.grid().index_of(at).map_or(Tile::Rock, |index| self.tiles[index])
    }

    pub fn hero_on(&self) -> Tile {
        self.tile(START)
    }

    /// It does nothing outside the bounds.
    pub fn set(&mut self, at: Pos, tile: Tile) {
        if let Some(index) = self.bounds.grid().index_of(at) {
            self.tiles[index] = tile;
        }
    }

    /// The same tiles, counted from this square. None if it is outside the bounds.
    pub fn with_hero_at(&self, at: Pos) -> Option<Self> {
        let Bounds { first, last } = self.bounds;
        let bounds = Bounds { first: first.counted_from(at), last: last.counted_from(at) };
        self.bounds.contains(at).then(|| Self { bounds, tiles: self.tiles.clone() })
    }

    /// The terrain and the light that the tiles stand for.
    pub(super) fn map(&self) -> Map {
        let mut map = Map::solid(self.bounds);
        for at in self.bounds.squares() {
            let tile = self.tile(at);
            let is_beside = |wanted, reach| {
                at.around(1).any(|it| it.distance_squared(at) <= reach && self.tile(it) == wanted)
            };
            let is_in_corridor =
                (tile == Tile::Boulder || tile.trap().is_some()) && is_beside(Tile::Corridor, 1);
            let is_lit = match tile {
                _ if is_in_corridor => false,
                Tile::Rock | Tile::DarkFloor | Tile::Corridor | Tile::Unexplored => false,
                Tile::Floor
                | Tile::Water
                | Tile::Lava
                | Tile::Boulder
                | Tile::UpStairs
                | Tile::DownStairs => true,
                _ => is_beside(Tile::Floor, 2),
            };
            map.set_boulder(at, tile == Tile::Boulder);
            map.set_terrain(at, if is_in_corridor { Terrain::Corridor } else { tile.terrain() });
            map.lit.set(at, is_lit);
        }
        map
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_prints_back() {
        let row: String = Tile::all().map(Tile::symbol).chain([HERO]).collect();
        let chart = Chart::from_rows(&[&row, "."]).unwrap();
        assert_eq!(chart.rows(), [row.clone(), format!("{:1$}", ".", row.len())]);
        assert!(Tile::all().all(|tile| Tile::from_symbol(tile.symbol()) == Some(tile)));
    }

    #[test]
    fn a_picture_that_is_no_map_says_why() {
        let (wide, tall) = (".".repeat(81), ["."; 22]);
        assert_eq!(Chart::from_rows(&[&wide]), Err(BadMap::Size { columns: 81, rows: 1 }));
        assert_eq!(Chart::from_rows(&tall), Err(BadMap::Size { columns: 1, rows: 22 }));
        assert_eq!(
            Chart::from_rows(&["@", ".é"]),
            Err(BadMap::UnknownSymbol { symbol: 'é', column: 2, row: 2 })
        );
        for (rows, heroes) in [(&[][..], 0), (&[""], 0), (&["@.", "@@"], 3)] {
            assert_eq!(Chart::from_rows(rows), Err(BadMap::Heroes(heroes)));
        }
    }

    #[test]
    fn light_and_the_ground_under_a_boulder_follow_from_the_neighbors() {
        let map = Chart::from_rows(&["@0+#0^+,_"]).unwrap().map();
        let squares = || (0..9).map(|x| Pos { x, y: 0 });
        assert!(squares().map(|at| map.is_lit(at)).eq((0..9).map(|x| x < 2)));
        let under = [1, 4].map(|x| map.terrain(Pos { x, y: 0 }));
        assert_eq!(under, [Terrain::Floor, Terrain::Corridor]);
        assert!(Chart::from_rows(&["@+"]).unwrap().map().is_lit(Pos { x: 1, y: 0 }));
    }
}
