//! Who and what is on each square: monsters, items, traps, clouds, engravings and water.

mod cloud;
mod engraving;
mod items;
mod trap;
mod water;

use enumset::EnumSet;

use self::water::Soaking;
pub(super) use self::{
    cloud::{Cloud, POISON},
    engraving::Engraving,
    items::FloorItem,
};
use super::{Event, Fight, Gait, Who, polymorph::TimedForm};
use crate::{
    game::Quirk,
    grid::{AREA, Direction, Feature, Square, Squares},
    scenario::{Condition, Ground},
    tables::{Class, Flag, Species, SpeciesId},
};

#[derive(Clone, Debug)]
pub(super) struct Floor {
    /// For each square, one more than the index of the living monster on it, or 0.
    occupants: [u16; AREA],
    occupied: Squares,
    /// Where there is or has been something that a monster may keep off: a trap, a cloud, a boulder, Elbereth or a
    /// scroll of scare monster. Elsewhere nobody need look for one.
    hazards: Squares,
    has_hazards: bool,
    pub soaking: Soaking,
    pub timed_form: TimedForm,
}

impl Floor {
    /// The most monsters that one fight can have had.
    pub const MOST_MONSTERS: usize = 2000;

    pub fn new(ground: &Ground) -> Self {
        let hazards = ground.trap.into_iter().map(|(_, at)| at).collect();
        Self {
            occupants: [0; AREA],
            occupied: Squares::default(),
            hazards,
            has_hazards: ground.trap.is_some(),
            soaking: Soaking::default(),
            timed_form: TimedForm::default(),
        }
    }

    pub fn set(&mut self, square: Square, monster: Option<usize>) {
        if let Some(place) = square.index() {
            self.occupants[place] = monster.map_or(0, |index| index as u16 + 1);
            self.occupied.set(square, monster.is_some());
        }
    }

    pub fn add_hazard(&mut self, square: Square) {
        self.hazards.set(square, true);
        self.has_hazards = true;
    }

    pub fn has_hazards(&self) -> bool {
        self.has_hazards
    }

    pub fn may_have_hazard(&self, square: Square) -> bool {
        self.has_hazards && self.hazards.contains(square)
    }

    pub fn ways_to_monsters(&self, from: Square) -> EnumSet<Direction> {
        self.occupied.ways_from(from)
    }

    pub fn ways_to_hazards(&self, from: Square) -> EnumSet<Direction> {
        if self.has_hazards { self.hazards.ways_from(from) } else { EnumSet::new() }
    }
}

impl Fight {
    pub(super) fn monster_at(&self, square: Square) -> Option<usize> {
        usize::from(self.floor.occupants[square.index()?]).checked_sub(1)
    }

    /// A monster that has engulfed the hero comes first.
    pub(super) fn who_at(&self, square: Square) -> Option<Who> {
        self.monster_at(square).map(Who::Monster).or((square == self.hero.body.at).then_some(Who::Hero))
    }

    /// Whether it is dry, and nobody is on it.
    pub(super) fn is_free(&self, square: Square) -> bool {
        self.ground.is_dry(square) && square != self.hero.body.at && self.monster_at(square).is_none()
    }

    pub(super) fn free_squares(&self) -> Squares {
        let mut free = self.ground.dry_squares() - self.floor.occupied;
        free.set(self.hero.body.at, false);
        free
    }

    /// The free squares on which a monster of this kind could be put.
    pub(super) fn squares_for(&self, species: &Species) -> Squares {
        let mut squares = self.free_squares();
        if self.ground.has_pool() && self.takes_to_water(species) {
            let water: Squares = Square::floor()
                .filter(|it| self.ground.is_water(*it) && self.who_at(*it).is_none())
                .collect();
            squares =
                if species.class == Class::SeaMonster && !water.is_empty() { water } else { squares | water };
        }
        if self.floor.has_hazards && species.flags.is_disjoint(Flag::ThrowsBoulders | Flag::PassesWalls) {
            squares = squares
                - self.floor_items.iter().map(|it| it.at).filter(|at| self.has_boulder(*at)).collect();
        }
        squares
    }

    /// Whoever is caught there is free of what has gone.
    pub(super) fn alter_ground(&mut self, at: Square, feature: Feature) {
        self.ground.alter(at, feature);
        self.floor.add_hazard(at);
        self.note(Event::Alters { at, feature });
        if let Some(who) = self.who_at(at) {
            self.cure(who, Condition::Trapped);
        }
    }

    pub(super) fn are_adjacent(&self, one: Who, other: Who) -> bool {
        self.body(one).at.touches(self.body(other).at)
    }

    pub(super) fn move_to(&mut self, who: Who, to: Square, gait: Gait) {
        if !self.is_over() && self.body(who).is_alive() {
            self.place(who, to, gait);
            self.on_arrival(who);
        }
    }

    pub(super) fn swap(&mut self, one: Who, other: Who) {
        let (here, there) = (self.body(one).at, self.body(other).at);
        if !self.is_over() {
            self.place(one, there, Gait::Along);
            self.place(other, here, Gait::Along);
            self.on_arrival(other);
            self.on_arrival(one);
        }
    }

    #[inline(always)]
    fn place(&mut self, who: Who, to: Square, gait: Gait) {
        let from = std::mem::replace(&mut self.body_mut(who).at, to);
        self.note(Event::Moves { who, to, gait });
        let Who::Monster(index) = who else { return self.leave_tracks(from, gait) };
        if self.monster_at(from) == Some(index) {
            self.floor.set(from, None);
        }
        self.floor.set(to, Some(index));
        if self.monsters[index].species.id == SpeciesId::LongWorm {
            self.drag_tail(index, from, gait == Gait::Walk);
        }
        if gait != Gait::Walk {
            self.cure(who, Condition::Hidden);
        }
    }

    /// What comes of being on a new square.
    #[inline(always)]
    fn on_arrival(&mut self, who: Who) {
        self.cure(who, Condition::Trapped);
        if let Some(holder) = self.hero.stuck_to {
            self.strain_grip(who, holder);
        }
        if self.floor.may_have_hazard(self.body(who).at) && !self.body(who).is(Condition::Engulfed) {
            self.spring_trap(who);
        }
        if who == Who::Hero {
            self.check_hero_in_water();
        }
    }

    fn leave_tracks(&mut self, from: Square, gait: Gait) {
        self.hero.came_from = from;
        self.hero.tracks.push((from, self.turn));
        if gait != Gait::Walk && !self.quirk(Quirk::MonstersFollowOldTracks) {
            self.hero.tracks.clear();
        }
    }

    /// `mover` has moved. An engulfer carries the hero along, and any grip gives way beyond its reach.
    #[cold]
    fn strain_grip(&mut self, mover: Who, holder: usize) {
        if self.hero.engulfer().map(Who::Monster) == Some(mover) {
            self.move_to(Who::Hero, self.body(mover).at, Gait::Along);
        }
        let reach = u8::from(self.hero.engulfer().is_none());
        if self.monsters[holder].body.at.moves_to(self.hero.body.at) > reach {
            self.release_hero();
        }
    }

    pub(super) fn put_beside_hero(&mut self, index: usize, gait: Gait) {
        self.put_near(index, self.hero.body.at, gait);
    }

    pub(super) fn put_near(&mut self, index: usize, center: Square, gait: Gait) {
        if let Some(square) = self.pick_near(self.squares_for(&self.monsters[index].species), center) {
            self.move_to(Who::Monster(index), square, gait);
        }
    }

    pub(super) fn free_square_near(&mut self, center: Square) -> Option<Square> {
        self.pick_near(self.free_squares(), center)
    }

    /// At random among the nearest.
    pub(super) fn pick_near(&mut self, among: Squares, center: Square) -> Option<Square> {
        let free = Some(among).filter(|free| !free.is_empty())?;
        let mut rings = (0..=u8::MAX).map(|radius| (radius, free & Squares::within(center, radius)));
        let (nearest, ring) = rings.find(|(_, ring)| !ring.is_empty())?;
        let is_favored = |it: Square| center.y - it.y == nearest as i8 && it.x.abs_diff(center.x) == nearest;
        let favor = i32::from(self.quirk(Quirk::ArrivalsFavorNorthernCorners));
        self.dice.pick_weighted(ring.iter().map(|it| (it, 1 + if is_favored(it) { favor } else { 0 })))
    }
}
