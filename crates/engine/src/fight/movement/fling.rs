//! Being sent flying.

use crate::{
    dice::Roll,
    fight::{Fight, Gait, MonsterId, Notice, Source, Who},
    game::Quirk,
    map::{Direction, Pos, Terrain},
    scenario::Condition,
    tables::{Property, Size},
};

impl Fight {
    /// Sends `who` reeling away from `by`.
    #[inline(never)]
    pub(in crate::fight) fn fling(&mut self, by: Who, who: Who, distance: i32) {
        let Some(direction) = self.body(by).at().toward(self.body(who).at()) else { return };
        match who {
            Who::Hero => self.fling_hero(direction, distance),
            Who::Monster(id) => self.fling_monster(id, direction, distance),
        }
    }

    fn fling_monster(&mut self, id: MonsterId, direction: Direction, distance: i32) {
        let who = Who::Monster(id);
        let body = &mut self.monsters[id].body;
        body.spend_movement(body.movement());
        self.afflict(who, Condition::Stunned, None);
        let monster = &self.monsters[id];
        let stays_put = monster.species().size >= Size::Huge
            || monster.body.is(Condition::Trapped)
            || self.hero.stuck_to() == Some(id)
            || (direction.is_diagonal() && !monster.moves_diagonally());
        if !stays_put {
            self.hurtle(who, direction, distance);
            self.soak_monster(id, Some(Who::Hero));
        }
    }

    /// A levitating hero is sent the other way by a throw or a kick, unless something holds them.
    pub(in crate::fight) fn recoil(&mut self, from: Direction, distance: i32) {
        if self.would_recoil() {
            self.fling_hero(from.turned(4), distance);
        }
    }

    pub(in crate::fight) fn would_recoil(&self) -> bool {
        self.hero.has(Property::Levitation)
            && self.hero.stuck_to().is_none()
            && !self.hero.body.is(Condition::Trapped)
    }

    /// Water or lava ends the flight of a hero who cannot stay above it.
    fn fling_hero(&mut self, direction: Direction, distance: i32) {
        if self.hero.body.is(Condition::Trapped) {
            return;
        }
        let from = self.hero.body.at();
        let mut path = std::iter::successors(Some(from.step(direction)), |at| Some(at.step(direction)))
            .take(distance as usize)
            .take_while(|at| self.ground.is_open(*at));
        let splash = path
            .position(|at| matches!(self.ground.terrain(at), Terrain::Water | Terrain::Lava))
            .filter(|_| !self.stays_above_water());
        let left = self.hurtle(Who::Hero, direction, splash.map_or(distance, |dry| dry as i32 + 1));
        if left > 0 || splash.is_none() {
            self.immobilize(Who::Hero, distance);
        }
        if left > 0 && !self.ground.is_open(self.hero.body.at().step(direction)) {
            self.hurt_hero_physically(Source::Wall, Roll::new(1, u8::try_from(2 + left).unwrap_or(u8::MAX)));
        }
    }

    /// Returns the distance that something in the way cut off.
    fn hurtle(&mut self, who: Who, direction: Direction, distance: i32) -> i32 {
        let is_clear = |at: Pos| {
            let terrain = self.ground.terrain(at);
            let is_barred = terrain == Terrain::Bars
                || (terrain == Terrain::Door && direction.is_diagonal())
                || (terrain == Terrain::Unexplored && who == Who::Hero);
            terrain.is_open() && !is_barred && self.who_at(at).is_none() && !self.has_boulder(at)
        };
        let (mut square, mut left) = (self.body(who).at(), distance);
        while left > 0 && is_clear(square.step(direction)) {
            (square, left) = (square.step(direction), left - 1);
        }
        if left < distance {
            self.move_to(who, square, Gait::Flung);
        }
        if let Some(other) = self
            .who_at(square.step(direction))
            .filter(|it| left > 0 && *it != who && self.quirk(Quirk::FlungBodiesCollide))
        {
            self.collide(who, other);
        }
        left
    }

    /// A cockatrice turns a bare body to stone, whichever of the two was flying.
    #[cold]
    fn collide(&mut self, flier: Who, other: Who) {
        if let Who::Monster(id) = other {
            self.wake(id);
        }
        for (stony, victim) in [(other, flier), (flier, other)] {
            if self.shape(stony).petrifies_on_touch()
                && self.gear(victim).outermost().is_none()
                && self.body(victim).is_alive()
            {
                self.notice(flier, Notice::Collides);
                self.petrify(None, victim);
            }
        }
    }

    /// One square, and only to where it could stand.
    pub(in crate::fight) fn shove(&mut self, id: MonsterId, direction: Direction) {
        let square = self.monsters[id].body.at().step(direction);
        if self.squares_for(self.monsters[id].species()).contains(square) {
            self.move_to(Who::Monster(id), square, Gait::Flung);
        }
    }
}
