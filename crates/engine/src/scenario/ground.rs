//! The ground that a fight is on.

use crate::{
    grid::{Direction, Square},
    words::vocabulary,
};

vocabulary! {
    pub enum Layout {
        Room,
        /// The hero stands in a corridor, two squares from where it opens into a room to the east.
        Corridor,
        /// The hero stands in an open door, with a corridor to the west and a room to the east.
        Doorway,
        /// A room, with water just east of the hero.
        Pool,
    }

    pub enum Terrain { Rock, Floor, Corridor, Door, Water }

    pub enum Trap { Pit, BearTrap }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    pub layout: Layout,
    pub trap: Option<(Trap, Square)>,
    /// They lead up.
    pub stairs: Option<Square>,
}

impl Default for Ground {
    fn default() -> Self {
        Self { layout: Layout::Room, trap: None, stairs: None }
    }
}

impl Ground {
    pub fn terrain(&self, square: Square) -> Terrain {
        let Square { x, y } = square;
        match self.layout {
            _ if !square.is_floor() => Terrain::Rock,
            Layout::Room => Terrain::Floor,
            Layout::Pool if (1..=4).contains(&x) && y.abs() <= 2 => Terrain::Water,
            Layout::Corridor if x >= 3 => Terrain::Floor,
            Layout::Doorway if x >= 1 => Terrain::Floor,
            Layout::Pool => Terrain::Floor,
            _ if y != 0 => Terrain::Rock,
            Layout::Doorway if x == 0 => Terrain::Door,
            Layout::Corridor | Layout::Doorway => Terrain::Corridor,
        }
    }

    /// Whether a missile or a ray can pass over it.
    pub fn is_open(&self, square: Square) -> bool {
        self.terrain(square) != Terrain::Rock
    }

    pub fn is_water(&self, square: Square) -> bool {
        self.terrain(square) == Terrain::Water
    }

    pub fn is_dry(&self, square: Square) -> bool {
        !matches!(self.terrain(square), Terrain::Rock | Terrain::Water)
    }

    pub fn trap_at(&self, square: Square) -> Option<Trap> {
        self.trap.filter(|(_, at)| *at == square).map(|(trap, _)| trap)
    }

    /// Nobody steps into rock, or diagonally into or out of a door.
    pub fn allows_step(&self, from: Square, direction: Direction) -> bool {
        let ends = [from, from.step(direction)].map(|square| self.terrain(square));
        ends[1] != Terrain::Rock && !(direction.is_diagonal() && ends.contains(&Terrain::Door))
    }

    /// Whether no rock lies between the two squares.
    pub fn is_in_sight(&self, from: Square, to: Square) -> bool {
        matches!(self.layout, Layout::Room | Layout::Pool)
            || from.way_to(to).all(|square| self.is_open(square))
    }
}
