//! What each character of a map stands for. Several stand for two things, which their neighbours tell apart.

use farlook_engine::{
    map::Tile,
    tables::Color::{self, *},
};

use super::{
    grid::{DOWN, Grid, LEFT, Point, RIGHT, SIDES, UP, back, step},
    lines::{is_drawn, reaches},
    picture::Cell,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sign {
    #[default]
    Blank,
    /// `Floor` may be lit, dark or a doorway, and `Water` may be lava.
    Ground(Tile),
    Item,
    /// A statue or an engraving that is drawn as a boulder can be.
    Backquote,
    /// The hero, a monster, or a mark that stands for one.
    Creature,
    /// A long worm's.
    Tail,
}

impl Sign {
    pub fn hides_ground(self) -> bool {
        !matches!(self, Self::Blank | Self::Ground(_))
    }
}

pub fn is_floor(letter: char) -> bool {
    matches!(letter, '.' | '·' | '#' | '~' | '░' | '▒' | '}' | '◆' | char::REPLACEMENT_CHARACTER)
}

pub fn is_ground(letter: char) -> bool {
    is_floor(letter) || matches!(letter, '-' | '|' | 'q' | 'x') || is_drawn(letter)
}

/// Whether it is the symbol of a class of monsters, or `I`.
pub fn is_monster(letter: char) -> bool {
    letter.is_ascii_alphabetic() || "@&';:~".contains(letter)
}

pub struct Legend<'a> {
    cells: &'a Grid<Cell>,
    pub has_drawn_walls: bool,
    has_shaded_corridors: bool,
}

impl<'a> Legend<'a> {
    pub fn of(cells: &'a Grid<Cell>) -> Self {
        let has = |test: &dyn Fn(char) -> bool| !cells.all(&|it| test(it.letter)).is_empty();
        Self { cells, has_drawn_walls: has(&is_drawn), has_shaded_corridors: has(&|it| it == '░') }
    }

    fn letter(&self, at: Point, way: Point) -> char {
        self.cells.get(step(at, way)).letter
    }

    fn is_wall(&self, at: Point, way: Point) -> bool {
        let letter = self.letter(at, way);
        if self.has_drawn_walls { is_drawn(letter) } else { matches!(letter, '-' | '|') }
    }

    /// Whether a wall on this side runs towards the square. In ASCII a corner is drawn as `-`.
    fn is_met(&self, at: Point, way: Point) -> bool {
        let (next, is_across) = (step(at, way), way.0 == 0);
        match self.letter(at, way) {
            letter if self.has_drawn_walls => reaches(letter, back(way)),
            '|' => is_across,
            '-' => !(is_across && self.is_wall(next, LEFT) && self.is_wall(next, RIGHT)),
            _ => false,
        }
    }

    /// If the square is a gap in a wall, the two ways through it.
    pub fn gap(&self, at: Point) -> Option<[Point; 2]> {
        let is_end = |way| self.is_wall(at, way) || self.letter(at, way) == ' ';
        let is_gap = |[one, other]: [Point; 2]| {
            (self.is_met(at, one) && is_end(other)) || (self.is_met(at, other) && is_end(one))
        };
        let (along, across) = ([LEFT, RIGHT], [UP, DOWN]);
        let is_through = |ways: &[Point; 2]| ways.iter().all(|way| !self.is_wall(at, *way));
        is_gap(along)
            .then_some(across)
            .filter(is_through)
            .or(is_gap(across).then_some(along).filter(is_through))
    }

    fn floors(&self, at: Point, ways: &[Point]) -> usize {
        self.cells.count(at, ways, &|it| matches!(it.letter, '.' | '·'))
    }

    /// `lookalikes` then finds the graves among the walls, the trees among the corridors, and what is no boulder.
    pub fn sign(&self, at: Point) -> Sign {
        let Cell { letter, paint, .. } = self.cells.get(at);
        Sign::Ground(match (letter, paint.color) {
            (' ', _) => return Sign::Blank,
            ('.' | '·', Some(Cyan)) => Tile::Ice,
            ('.' | '·', Some(Black | Blue)) => Tile::DarkFloor,
            ('.' | '·', _) => Tile::Floor,
            ('-' | '|', color) => self.stroke(at, letter, color),
            ('│' | '├' | '┤', _) => Tile::VerticalWall,
            _ if is_drawn(letter) => Tile::HorizontalWall,
            ('+', color) if color.is_none_or(|it| it == Brown || it == Gray) && self.is_door(at) => {
                Tile::ClosedDoor
            }
            ('■', _) => Tile::OpenDoor,
            ('▒', _) if !self.has_shaded_corridors && self.gap(at).is_some() => Tile::OpenDoor,
            ('░' | '▒', _) => Tile::Corridor,
            ('#', color) => self.hash(at, color),
            ('}' | '◆', Some(Red | Orange)) => Tile::Lava,
            ('}' | '◆', _) => Tile::Water,
            ('`', Some(BrightBlue | White)) => return Sign::Backquote,
            ('0' | '8' | '`', _) => Tile::Boulder,
            ('<' | '≤', _) => Tile::UpStairs,
            ('>' | '≥', _) => Tile::DownStairs,
            ('_' | 'π', _) => Tile::Altar,
            ('{' | '⌠', _) => Tile::Fountain,
            ('\\', _) => Tile::Throne,
            ('±', _) => Tile::Tree,
            ('≠' | '≡', _) => Tile::Bars,
            ('^', _) => Tile::UnknownTrap,
            ('"', None | Some(Gray)) => Tile::Web,
            ('~', _) => return Sign::Tail,
            // Warnings, and a mimic that has no better shape.
            ('1'..='5' | ']', _) => return Sign::Creature,
            _ if is_monster(letter) => return Sign::Creature,
            _ => return Sign::Item,
        })
    }

    /// An open door is drawn across its wall.
    fn stroke(&self, at: Point, letter: char, color: Option<Color>) -> Tile {
        let walls = |ways: [Point; 2]| ways.iter().filter(|way| self.is_wall(at, **way)).count();
        let (beside, over) = (walls([LEFT, RIGHT]), walls([UP, DOWN]));
        if self.has_drawn_walls {
            return if letter == '|' && self.gap(at).is_none() { Tile::Grave } else { Tile::OpenDoor };
        }

        match letter {
            '-' if beside == 0 && (over == 2 || self.leads_in(at, [LEFT, RIGHT])) => Tile::OpenDoor,
            '|' if over == 0 && self.leads_in(at, [UP, DOWN]) => Tile::OpenDoor,
            '-' => Tile::HorizontalWall,
            _ if (beside, over) == (2, 0) && self.gap(at).is_some() => Tile::OpenDoor,
            _ if color == Some(White) => Tile::Grave,
            _ => Tile::VerticalWall,
        }
    }

    /// Whether a corridor is on one side and a room on the other. From outside, the walls beside a door do not show.
    fn leads_in(&self, at: Point, ways: [Point; 2]) -> bool {
        ways.into_iter().any(|way| {
            let (outside, inside) = (step(at, back(way)), step(at, way));
            let is_corridor = |it: Cell| matches!(it.letter, '#' | '░' | '▒');
            let is_in_one = is_monster(self.cells.get(outside).letter) && self.floors(outside, &SIDES) == 0;
            (is_corridor(self.cells.get(outside))
                || (is_in_one && self.cells.count(outside, &SIDES, &is_corridor) > 0))
                && self.floors(at, &[way]) == 1
                && !self.is_wall(inside, way)
        })
    }

    /// Whether a wall runs up to the square.
    pub fn is_walled(&self, at: Point) -> bool {
        SIDES.iter().any(|way| self.is_met(at, *way))
    }

    /// Otherwise it is a spellbook.
    fn is_door(&self, at: Point) -> bool {
        let is_between_walls = SIDES.chunks(2).any(|pair| {
            pair.iter().all(|way| self.is_wall(at, *way)) && (pair[0] == UP || self.letter(at, LEFT) == '-')
        });
        let leads_in = self.leads_in(at, [LEFT, RIGHT]) || self.leads_in(at, [UP, DOWN]);
        let ends_a_way = self.cells.count(at, &SIDES, &Cell::is_glyph) == 1 && self.floors(at, &SIDES) == 0;
        self.gap(at).is_some() || (is_between_walls && !self.has_drawn_walls) || leads_in || ends_a_way
    }

    fn hash(&self, at: Point, color: Option<Color>) -> Tile {
        let is_in_a_wall = self.gap(at).is_some_and(|through| self.floors(at, &through) > 0)
            && SIDES.iter().filter(|way| self.is_met(at, **way)).count() == 2;
        match color {
            Some(Green) => Tile::Tree,
            Some(Cyan) => Tile::Bars,
            _ if is_in_a_wall && !self.has_drawn_walls => Tile::Bars,
            _ => Tile::Corridor,
        }
    }
}
