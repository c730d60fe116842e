//! The level that a fight is on: its terrain, what can be seen from where, and the ways across it.
//!
//! A [`Chart`] is a map as it is written. A [`Map`] is the terrain and the light that it stands for. A [`Ground`] is a
//! map that many trials share, with the traps and whatever one fight has changed. Squares are always gone through
//! column by column, from the north-west. Random picks depend on that order.

mod bounds;
mod chart;
mod fingerprint;
mod ground;
mod layout;
mod path;
mod pos;
mod set;
mod terrain;

use enumset::EnumSet;

pub use self::{
    bounds::Bounds,
    chart::{BadMap, Chart, Tile},
    ground::{Feature, Ground},
    layout::Layout,
    pos::{Direction, Offset, Pos},
    terrain::{Stairs, Terrain, Trap},
};
pub(crate) use self::{
    bounds::Grid,
    fingerprint::Fingerprint,
    path::{Distances, Reach, Visit, Walker},
    pos::DIAGONALS,
    set::PosSet,
};

/// The terrain of a rectangle of up to 80 by 21 squares. Everything outside it is rock.
///
/// ```
/// use farlook_engine::map::{Chart, Ground, Pos, Terrain};
///
/// let map = Ground::charted(&Chart::from_rows(&["  |...", "##@...", "  |..."]).unwrap());
/// assert_eq!(map.terrain(Pos { x: -1, y: 0 }), Terrain::Corridor);
/// assert!(!map.is_in_sight(Pos { x: -1, y: 0 }, Pos { x: 1, y: -1 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    bounds: Bounds,
    grid: Grid,
    /// In the order of `Bounds::squares`.
    terrain: Box<[Terrain]>,
    lit: PosSet,
    /// The fight's items say where the boulders are. They are marked here because they block the view.
    boulders: PosSet,
    // The rest follow from the terrain, and `set_terrain` keeps them right.
    dry: PosSet,
    known_dry: PosSet,
    water: PosSet,
    solid: PosSet,
    unsolid: PosSet,
    opaque: PosSet,
    doors: PosSet,
    stairs: PosSet,
    /// Shut doors, bars and lava.
    barriers: PosSet,
    /// Each that it has or has had.
    kinds: EnumSet<Terrain>,
    /// Of the terrain and the boulders.
    fingerprint: Fingerprint,
}

/// The steps that the terrain allows from one square, by where they end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Exits {
    pub dry: EnumSet<Direction>,
    pub wet: EnumSet<Direction>,
}

impl Map {
    pub const MOST_COLUMNS: usize = 80;
    pub const MOST_ROWS: usize = 21;
    /// From one corner of the greatest map to the other.
    pub const SPAN: Offset = Offset { x: Self::MOST_COLUMNS as i8 - 1, y: Self::MOST_ROWS as i8 - 1 };

    /// Each of its squares is still to be set.
    fn solid(bounds: Bounds) -> Self {
        let none = || PosSet::new(bounds);
        Self {
            bounds,
            grid: bounds.grid(),
            terrain: vec![Terrain::Rock; bounds.area()].into(),
            lit: none(),
            boulders: none(),
            dry: none(),
            known_dry: none(),
            water: none(),
            solid: none(),
            unsolid: none(),
            opaque: none(),
            doors: none(),
            stairs: none(),
            barriers: none(),
            kinds: EnumSet::new(),
            fingerprint: Fingerprint::default().at(bounds.first, 0).at(bounds.last, 0),
        }
    }

    #[inline(never)]
    fn set_terrain(&mut self, at: Pos, terrain: Terrain) {
        let Some(index) = self.grid.index_of(at) else { return };
        self.fingerprint.toggle(at, std::mem::replace(&mut self.terrain[index], terrain) as u32);
        self.fingerprint.toggle(at, terrain as u32);
        self.kinds |= terrain;
        let is_opaque = !terrain.is_open() || self.boulders.contains(at);
        for (set, is_member) in [
            (&mut self.dry, terrain.is_dry()),
            (&mut self.known_dry, terrain.is_dry() && terrain != Terrain::Unexplored),
            (&mut self.water, terrain == Terrain::Water),
            (&mut self.solid, terrain.is_solid()),
            (&mut self.unsolid, !terrain.is_solid()),
            (&mut self.opaque, is_opaque),
            (&mut self.doors, terrain.has_door()),
            (&mut self.barriers, terrain.is_shut() || matches!(terrain, Terrain::Bars | Terrain::Lava)),
            (&mut self.stairs, matches!(terrain, Terrain::UpStairs | Terrain::DownStairs)),
        ] {
            set.set(at, is_member);
        }
    }

    fn set_boulder(&mut self, at: Pos, is_there: bool) {
        if self.boulders.contains(at) != is_there {
            self.fingerprint.toggle(at, u32::MAX);
        }
        self.boulders.set(at, is_there);
        if is_there || self.is_open(at) {
            self.opaque.set(at, is_there);
        }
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
        self.grid.index_of(at).map_or(Terrain::Rock, |index| self.terrain[index])
    }

    /// Whether there is or has been any of these. If not, no rule need look for them.
    #[inline(always)]
    pub fn has(&self, kinds: impl Into<EnumSet<Terrain>>) -> bool {
        !self.kinds.is_disjoint(kinds.into())
    }

    /// Whether a missile or a ray can pass over the square.
    pub fn is_open(&self, at: Pos) -> bool {
        self.terrain(at).is_open()
    }

    pub fn is_water(&self, at: Pos) -> bool {
        self.has_pool() && self.terrain(at) == Terrain::Water
    }

    /// Whether a walker can stand on the square.
    #[cfg_attr(for_speed, inline(always))]
    pub fn is_dry(&self, at: Pos) -> bool {
        self.terrain(at).is_dry()
    }

    pub fn is_known(&self, at: Pos) -> bool {
        self.terrain(at) != Terrain::Unexplored
    }

    pub fn is_lit(&self, at: Pos) -> bool {
        self.lit.contains(at)
    }

    #[inline]
    pub fn has_boulder(&self, at: Pos) -> bool {
        self.boulders.has_had_members() && self.boulders.contains(at)
    }

    pub(crate) fn has_had_boulder(&self) -> bool {
        self.boulders.has_had_members()
    }

    pub(crate) fn has_boulder_beside(&self, at: Pos) -> bool {
        !self.boulders.ways_from(at).is_empty()
    }

    pub fn boulders(&self) -> impl Iterator<Item = Pos> {
        self.boulders.iter()
    }

    /// Whether there is or has been water or lava anywhere.
    #[inline(always)]
    pub fn has_pool(&self) -> bool {
        self.has(Terrain::Water | Terrain::Ice | Terrain::Lava | Terrain::Fountain)
    }

    /// Whether there is anything solid within the bounds, to block a view or narrow a way.
    pub fn has_rock(&self) -> bool {
        self.solid.has_had_members()
    }

    /// Whether it is all floor, so that the straight way is always a shortest one.
    pub(crate) fn is_plain_room(&self) -> bool {
        self.kinds == Terrain::Floor
    }

    pub(crate) fn dry_squares(&self) -> &PosSet {
        &self.dry
    }

    /// Those that the hero may walk on.
    pub(crate) fn known_dry_squares(&self) -> &PosSet {
        &self.known_dry
    }

    pub(crate) fn water_squares(&self) -> &PosSet {
        &self.water
    }

    /// Nobody steps into rock, or diagonally into or out of a door.
    #[inline(always)]
    pub(crate) fn exits(&self, from: Pos) -> Exits {
        let mut exits = Exits { dry: self.dry.ways_from(from), ..Exits::default() };
        if self.has_pool() {
            exits.wet = self.water.ways_from(from);
        }
        if self.doors.has_had_members() {
            let barred = self.ways_barred_by_doors(from);
            exits = Exits { dry: exits.dry - barred, wet: exits.wet - barred };
        }
        exits
    }

    /// The steps to a door, open or shut.
    pub(crate) fn ways_to_doors(&self, from: Pos) -> EnumSet<Direction> {
        self.doors.ways_from(from)
    }

    /// The steps to a square that is not solid.
    pub(crate) fn ways_clear_of_rock(&self, from: Pos) -> EnumSet<Direction> {
        self.unsolid.ways_from(from)
    }

    pub(crate) fn ways_barred_by_doors(&self, from: Pos) -> EnumSet<Direction> {
        match self.doors.has_had_members() {
            false => EnumSet::new(),
            true if self.doors.contains(from) => DIAGONALS,
            true => DIAGONALS & self.doors.ways_from(from),
        }
    }

    /// The steps at shut doors, bars and lava, and if `with_solid` at what is solid.
    #[inline]
    pub(crate) fn obstructed_ways(&self, from: Pos, with_solid: bool) -> EnumSet<Direction> {
        let ways = self.barriers.ways_from(from)
            | if with_solid { self.solid.ways_from(from) } else { EnumSet::new() };
        if ways.is_empty() { ways } else { ways - self.ways_barred_by_doors(from) }
    }

    /// The diagonal steps that pass between two solid squares.
    pub(crate) fn tight_ways(&self, from: Pos) -> EnumSet<Direction> {
        use Direction::*;
        let solid = self.solid.ways_from(from);
        let beside = |side, corners| if solid.contains(side) { corners } else { EnumSet::new() };
        (beside(West, NorthWest | SouthWest) | beside(East, NorthEast | SouthEast))
            & (beside(North, NorthWest | NorthEast) | beside(South, SouthWest | SouthEast))
    }

    /// Whether nothing solid, no shut door and no boulder lies between the two squares.
    #[inline]
    pub fn is_in_sight(&self, from: Pos, to: Pos) -> bool {
        !self.opaque.has_had_members() || self.is_clear_between(from, to)
    }

    #[inline(never)]
    fn is_clear_between(&self, from: Pos, to: Pos) -> bool {
        from.way_to(to).all(|square| !self.opaque.contains(square))
    }

    /// Whether a missile or a ray can get from one square to the other. A boulder is no bar to that.
    pub fn is_open_between(&self, from: Pos, to: Pos) -> bool {
        !self.opaque.has_had_members() || from.way_to(to).all(|square| self.is_open(square))
    }

    /// A wall, a shut door or a boulder is also seen wherever the square before it is.
    #[inline]
    pub fn shows_its_face(&self, from: Pos, to: Pos) -> bool {
        self.opaque.contains(to) && self.is_beside_seen_square(from, to)
    }

    #[cold]
    fn is_beside_seen_square(&self, from: Pos, to: Pos) -> bool {
        let Offset { x, y } = to.toward(from).map_or(Offset::HERE, Direction::offset);
        [Offset { x, y: 0 }, Offset { x: 0, y }]
            .map(|side| to.plus(side))
            .iter()
            .any(|side| !self.opaque.contains(*side) && self.is_clear_between(from, *side))
    }

    /// The floor of a room, with whatever stands on it.
    pub(crate) fn is_room(&self, at: Pos) -> bool {
        let terrain = self.terrain(at);
        terrain == Terrain::Floor || terrain >= Terrain::Ice
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};

    #[test]
    fn no_step_cuts_the_corner_of_a_door() {
        let mut chart = Chart::from_rows(&["..}", ".@}", ".+."]).unwrap();
        chart.set(Pos { x: 0, y: 0 }, Tile::OpenDoor);
        let map = chart.map();
        let Exits { dry, wet } = map.exits(map.start());
        assert_eq!((dry, wet), (North | West, East.into()));
        assert_eq!(map.obstructed_ways(map.start(), false), South);
        assert_eq!(map.exits(Pos { x: -1, y: -1 }).dry, South | East);
    }

    #[test]
    fn a_diagonal_is_tight_only_between_two_solid_squares() {
        let map = Chart::from_rows(&["# #", "T@+", "###"]).unwrap().map();
        assert_eq!(map.tight_ways(map.start()), NorthWest);
    }

    #[test]
    fn walls_trees_shut_doors_and_boulders_block_the_view() {
        let blocks = |symbol: char| {
            let map = Chart::from_rows(&[&format!("@{symbol}.")]).unwrap().map();
            !map.is_in_sight(map.start(), Pos { x: 2, y: 0 })
        };
        assert!(" -|T+X0".chars().all(blocks) && !".,#:'}LIF<_^?".chars().any(blocks));
    }
}
