//! The ground that a fight is on.

use std::sync::OnceLock;

use enumset::EnumSet;

use crate::{
    grid::{AREA, Direction, Feature, Square, Squares},
    words::{Word, vocabulary},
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

    pub enum Terrain { Rock, Floor, Corridor, Door, Water, Ice }

    pub enum Trap { Pit, BearTrap, Web }


}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    pub layout: Layout,
    pub trap: Option<(Trap, Square)>,
    /// They lead up.
    pub stairs: Option<Square>,
    pub changes: Changes,
}

/// What a fight has made of the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// The water that has frozen or boiled away.
    firm: Squares,
    pits: Squares,
    webs: Squares,
}

/// The steps that the ground allows from one square, by where they end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Exits {
    pub dry: EnumSet<Direction>,
    pub wet: EnumSet<Direction>,
}

/// What is asked of a layout at every step, worked out once.
struct Survey {
    dry: Squares,
    exits: [Exits; AREA],
}

impl Default for Ground {
    fn default() -> Self {
        Self { layout: Layout::Room, trap: None, stairs: None, changes: Changes::default() }
    }
}

impl Ground {
    pub fn terrain(&self, square: Square) -> Terrain {
        let Square { x, y } = square;
        match self.layout {
            _ if !square.is_floor() => Terrain::Rock,
            Layout::Room => Terrain::Floor,
            Layout::Pool if self.changes.pits.contains(square) => Terrain::Floor,
            Layout::Pool if self.changes.firm.contains(square) => Terrain::Ice,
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

    pub fn has_pool(&self) -> bool {
        self.layout == Layout::Pool
    }

    pub fn trap_at(&self, square: Square) -> Option<Trap> {
        match self.trap {
            Some((trap, at)) if at == square => Some(trap),
            _ if self.changes.pits.contains(square) => Some(Trap::Pit),
            _ => self.changes.webs.contains(square).then_some(Trap::Web),
        }
    }

    pub(crate) fn webs_spun(&self) -> i32 {
        self.changes.webs.iter().count() as i32
    }

    pub fn alter(&mut self, square: Square, feature: Feature) {
        let Changes { firm, pits, webs } = &mut self.changes;
        match feature {
            Feature::Ice | Feature::Water | Feature::Pit => {
                firm.set(square, feature != Feature::Water);
                pits.set(square, feature == Feature::Pit);
            }
            Feature::Web | Feature::Bare => {
                self.trap = self.trap.filter(|(_, at)| *at != square);
                pits.set(square, false);
            }
        }
        webs.set(square, feature == Feature::Web);
    }

    /// Nobody steps into rock, or diagonally into or out of a door.
    fn allows_step(&self, from: Square, direction: Direction) -> bool {
        let ends = [from, from.step(direction)].map(|square| self.terrain(square));
        ends[1] != Terrain::Rock && !(direction.is_diagonal() && ends.contains(&Terrain::Door))
    }

    pub(crate) fn exits(&self, from: Square) -> Exits {
        let Exits { dry, wet } = from.index().map(|index| self.survey().exits[index]).unwrap_or_default();
        let firm = if wet.is_empty() { wet } else { wet & self.changes.firm.ways_from(from) };
        Exits { dry: dry | firm, wet: wet - firm }
    }

    pub(crate) fn dry_squares(&self) -> Squares {
        self.survey().dry | self.changes.firm
    }

    fn survey(&self) -> &'static Survey {
        const LAYOUTS: usize = EnumSet::<Layout>::variant_count() as usize;
        static SURVEYS: [OnceLock<Survey>; LAYOUTS] = [const { OnceLock::new() }; LAYOUTS];
        SURVEYS[self.layout as usize].get_or_init(|| {
            let bare = Self { layout: self.layout, ..Self::default() };
            let mut exits = [Exits::default(); AREA];
            for (exits, from) in exits.iter_mut().zip(Square::floor()) {
                for way in Direction::all().filter(|way| bare.allows_step(from, *way)) {
                    if bare.is_water(from.step(way)) { &mut exits.wet } else { &mut exits.dry }.insert(way);
                }
            }
            Survey { dry: Square::floor().filter(|it| bare.is_dry(*it)).collect(), exits }
        })
    }

    /// Whether no rock lies between the two squares.
    pub fn is_in_sight(&self, from: Square, to: Square) -> bool {
        matches!(self.layout, Layout::Room | Layout::Pool) || self.is_open_between(from, to)
    }

    #[inline(never)]
    fn is_open_between(&self, from: Square, to: Square) -> bool {
        from.way_to(to).all(|square| self.is_open(square))
    }
}
