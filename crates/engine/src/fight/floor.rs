//! Who stands where, and every way of changing squares but a monster's own steps.

use enumset::EnumSet;

use super::{Event, Fight, Gait, Source, Who};
use crate::{
    combat_rules::Quirk,
    dice::Roll,
    grid::{AREA, Direction, Square, Squares},
    scenario::{Condition, Ground},
    tables::Size,
};

#[derive(Clone, Debug)]
pub(super) struct Floor {
    /// For each square, one more than the index of the living monster on it, or 0.
    occupants: [u16; AREA],
    occupied: Squares,
    /// Where there is or has been something that a monster may keep off: a trap, a cloud, a boulder, Elbereth or a
    /// scroll of scare monster. Elsewhere nobody need look for one.
    landmarks: Squares,
    has_landmarks: bool,
}

impl Floor {
    /// The most monsters that one fight can have had.
    pub const MOST_MONSTERS: usize = 2000;

    pub fn new(ground: &Ground) -> Self {
        let landmarks = ground.trap.into_iter().map(|(_, at)| at).collect();
        Self {
            occupants: [0; AREA],
            occupied: Squares::default(),
            landmarks,
            has_landmarks: ground.trap.is_some(),
        }
    }

    pub fn set(&mut self, square: Square, monster: Option<usize>) {
        if let Some(place) = square.index() {
            self.occupants[place] = monster.map_or(0, |index| index as u16 + 1);
            self.occupied.set(square, monster.is_some());
        }
    }

    pub fn add_landmark(&mut self, square: Square) {
        self.landmarks.set(square, true);
        self.has_landmarks = true;
    }

    pub fn has_landmarks(&self) -> bool {
        self.has_landmarks
    }

    pub fn is_landmark(&self, square: Square) -> bool {
        self.has_landmarks && self.landmarks.contains(square)
    }

    pub fn ways_to_monsters(&self, from: Square) -> EnumSet<Direction> {
        self.occupied.ways_from(from)
    }

    pub fn ways_to_landmarks(&self, from: Square) -> EnumSet<Direction> {
        if self.has_landmarks { self.landmarks.ways_from(from) } else { EnumSet::new() }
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

    pub(super) fn are_adjacent(&self, one: Who, other: Who) -> bool {
        self.body(one).at.touches(self.body(other).at)
    }

    pub(super) fn put(&mut self, who: Who, to: Square, gait: Gait) {
        if self.is_over() || !self.body(who).is_alive() {
            return;
        }
        let from = std::mem::replace(&mut self.body_mut(who).at, to);
        match who {
            Who::Hero => self.leave_tracks(from, gait),
            Who::Monster(index) => {
                self.floor.set(from, None);
                self.floor.set(to, Some(index));
            }
        }
        self.note(Event::Moves { who, to, gait });
        self.cure(who, Condition::Trapped);
        if let Some(holder) = self.hero.stuck_to {
            self.strain_grip(who, holder);
        }
        if self.ground.trap.is_some() && !self.body(who).is(Condition::Engulfed) {
            self.spring_trap(who);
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
            self.put(Who::Hero, self.body(mover).at, Gait::Along);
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
        if let Some(square) = self.free_square_near(center) {
            self.put(Who::Monster(index), square, gait);
        }
    }

    /// At random among the nearest.
    pub(super) fn free_square_near(&mut self, center: Square) -> Option<Square> {
        let free = Some(self.free_squares()).filter(|free| !free.is_empty())?;
        let mut rings = (0..=u8::MAX).map(|radius| (radius, free & Squares::within(center, radius)));
        let (nearest, ring) = rings.find(|(_, ring)| !ring.is_empty())?;
        let is_favored = |it: Square| center.y - it.y == nearest as i8 && it.x.abs_diff(center.x) == nearest;
        let favor = i32::from(self.quirk(Quirk::ArrivalsFavorNorthernCorners));
        self.dice.pick_weighted(ring.iter().map(|it| (it, 1 + if is_favored(it) { favor } else { 0 })))
    }

    /// Sends `who` reeling away from `by`.
    #[inline(never)]
    pub(super) fn fling(&mut self, by: Who, who: Who, distance: i32) {
        let Some(direction) = self.body(by).at.toward(self.body(who).at) else { return };
        match who {
            Who::Hero => self.fling_hero(direction, distance),
            Who::Monster(index) => self.fling_monster(index, direction, distance),
        }
    }

    fn fling_monster(&mut self, index: usize, direction: Direction, distance: i32) {
        let who = Who::Monster(index);
        self.monsters[index].body.movement = 0;
        self.afflict(who, Condition::Stunned, None);
        let monster = &self.monsters[index];
        let stays_put = monster.species.size >= Size::Huge
            || monster.body.is(Condition::Trapped)
            || self.hero.stuck_to == Some(index)
            || (direction.is_diagonal() && !monster.moves_diagonally());
        if !stays_put {
            self.slide(who, direction, distance);
        }
    }

    fn fling_hero(&mut self, direction: Direction, distance: i32) {
        let left = self.slide(Who::Hero, direction, distance);
        self.immobilize(Who::Hero, distance);
        if left > 0 && !self.ground.is_open(self.hero.body.at.step(direction)) {
            self.bruise_hero(Source::Wall, Roll::new(1, 2 + left as u8));
        }
    }

    /// Returns the distance that something in the way cut off.
    pub(super) fn slide(&mut self, who: Who, direction: Direction, distance: i32) -> i32 {
        let (mut square, mut left) = (self.body(who).at, distance);
        while left > 0 && self.is_free(square.step(direction)) {
            (square, left) = (square.step(direction), left - 1);
        }
        if left < distance {
            self.put(who, square, Gait::Flung);
        }
        left
    }
}
