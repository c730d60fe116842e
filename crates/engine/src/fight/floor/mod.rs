//! Who and what is on each square: monsters, items, traps, clouds, engravings, water, lava and light.

mod cloud;
mod engraving;
mod items;
mod lava;
mod light;
mod trap;
mod water;

use enumset::EnumSet;

pub(super) use self::{
    cloud::{Cloud, POISON},
    engraving::{Engraving, Script, Spelling},
    items::FloorItem,
    water::Soaking,
};
use super::{Event, Fight, MonsterId, Who};
use crate::{
    game::Quirk,
    map::{Direction, Feature, Ground, Pos, PosSet, Terrain},
    scenario::Condition,
    tables::{Class, Flag, Species},
};

/// An index of what stands on the squares, so that no rule has to search for it.
#[derive(Clone, Debug)]
pub(super) struct Floor {
    /// The living monster on each square, or the worm whose tail is there.
    occupants: Box<[Option<MonsterId>]>,
    occupied: PosSet,
    /// Where there is or has been something that a monster may keep off: a trap, a cloud, a boulder, an altar, Elbereth
    /// or a scroll of scare monster. Elsewhere nobody need look for one.
    hazards: PosSet,
}

impl Floor {
    pub fn new(ground: &Ground) -> Self {
        let bounds = ground.bounds();
        let mut hazards = PosSet::new(bounds);
        ground.traps().for_each(|(_, at)| hazards.insert(at));
        if ground.has(Terrain::Altar) {
            hazards.extend(bounds.squares().filter(|at| ground.terrain(*at) == Terrain::Altar));
        }
        Self { occupants: vec![None; bounds.area()].into(), occupied: PosSet::new(bounds), hazards }
    }

    #[inline(always)]
    pub fn set(&mut self, square: Pos, monster: Option<MonsterId>) {
        if let Some(index) = self.occupied.grid().index_of(square) {
            self.occupants[index] = monster;
            self.occupied.set(square, monster.is_some());
        }
    }

    /// Empties the square, if that monster is on it.
    #[inline(always)]
    pub fn leave(&mut self, square: Pos, monster: MonsterId) {
        if let Some(occupant) =
            self.occupied.grid().index_of(square).and_then(|index| self.occupants.get_mut(index))
            && occupant.take_if(|it| *it == monster).is_some()
        {
            self.occupied.set(square, false);
        }
    }

    pub fn add_hazard(&mut self, square: Pos) {
        self.hazards.insert(square);
    }

    pub fn has_hazards(&self) -> bool {
        self.hazards.has_had_members()
    }

    /// False if there is surely nothing on the square that a monster would keep off.
    pub fn may_have_hazard(&self, square: Pos) -> bool {
        self.has_hazards() && self.hazards.contains(square)
    }

    pub fn ways_to_monsters(&self, from: Pos) -> EnumSet<Direction> {
        self.occupied.ways_from(from)
    }

    pub fn ways_to_hazards(&self, from: Pos) -> EnumSet<Direction> {
        if self.has_hazards() { self.hazards.ways_from(from) } else { EnumSet::new() }
    }
}

impl Fight {
    #[inline]
    pub(super) fn monster_at(&self, square: Pos) -> Option<MonsterId> {
        self.floor.occupants[self.floor.occupied.grid().index_of(square)?]
    }

    /// Who is on the square. If a monster has engulfed the hero, it is the monster.
    pub(super) fn who_at(&self, square: Pos) -> Option<Who> {
        self.monster_at(square).map(Who::Monster).or((Some(square) == self.hero.pos()).then_some(Who::Hero))
    }

    /// Whether the square is dry, and nobody is on it.
    pub(super) fn is_free(&self, square: Pos) -> bool {
        self.ground.is_dry(square) && Some(square) != self.hero.pos() && self.monster_at(square).is_none()
    }

    pub(super) fn free_squares(&self) -> PosSet {
        self.unoccupied(self.ground.dry_squares())
    }

    pub(super) fn unoccupied(&self, squares: &PosSet) -> PosSet {
        let mut free = squares.without(&self.floor.occupied);
        self.hero.pos().into_iter().for_each(|at| free.remove(at));
        free
    }

    /// The free squares on which a monster of this kind could be put.
    pub(super) fn squares_for(&self, species: &Species) -> PosSet {
        let mut squares = self.free_squares();
        if self.ground.has_pool() && self.takes_to_water(species) {
            let water = self.unoccupied(self.ground.water_squares());
            if species.class == Class::SeaMonster && !water.is_empty() {
                squares = water;
            } else {
                squares.extend(water.iter());
            }
        }
        if self.floor.has_hazards() && species.flags.is_disjoint(Flag::ThrowsBoulders | Flag::PassesWalls) {
            self.ground.boulders().for_each(|at| squares.remove(at));
        }
        squares
    }

    /// Changes the square, which frees whoever is trapped on it.
    pub(super) fn alter_ground(&mut self, at: Pos, feature: Feature) {
        // The rest of a blast that has killed the hero is no part of the story.
        if self.is_over() {
            return;
        }
        self.ground.alter(at, feature);
        if self.ground.trap_at(at).is_some() {
            self.floor.add_hazard(at);
        }
        self.note(Event::GroundChanges { at, feature });
        if let Some(who) = self.who_at(at) {
            self.cure(who, Condition::Trapped);
        }
    }

    pub(super) fn are_adjacent(&self, one: Who, other: Who) -> bool {
        self.body(one).at().touches(self.body(other).at())
    }

    pub(super) fn free_square_near(&mut self, center: Pos) -> Option<Pos> {
        self.pick_near(&self.free_squares(), center)
    }

    /// One of the squares of `among` that are nearest to `center`, at random.
    pub(super) fn pick_near(&mut self, among: &PosSet, center: Pos) -> Option<Pos> {
        if among.is_empty() {
            return None;
        }
        let nearest = (0..=u8::MAX).find(|radius| among.within(center, *radius).next().is_some())?;
        let ring = among.within(center, nearest);
        let is_favored = |it: Pos| center.y - it.y == nearest as i8 && it.x.abs_diff(center.x) == nearest;
        let favor = i32::from(self.quirk(Quirk::ArrivalsFavorNorthernCorners));
        self.dice.pick_weighted(ring.map(|it| (it, 1 + if is_favored(it) { favor } else { 0 })))
    }
}
