//! Changing squares: by a step, by teleport, by being flung, and by leaving the fight.

mod falling;
mod fling;
mod leaving;
mod tail;
mod teleport;

pub(super) use self::{leaving::Exit, tail::Tail};
use super::{Fight, Gait, MonsterId, Who};
use crate::{map::Pos, scenario::Condition};

impl Fight {
    /// Moves `who` to a square, with all that comes of arriving there.
    #[inline(never)]
    pub(super) fn move_to(&mut self, who: Who, to: Pos, gait: Gait) {
        self.move_in_place(who, to, gait);
    }

    /// `move_to`, compiled in place for a monster's step.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn move_in_place(&mut self, who: Who, to: Pos, gait: Gait) {
        if !self.is_over() && self.body(who).is_alive() {
            self.place(who, to, gait);
            self.on_arrival(who);
        }
    }

    pub(super) fn swap(&mut self, one: Who, other: Who) {
        let (here, there) = (self.body(one).at(), self.body(other).at());
        if !self.is_over() {
            self.place(one, there, Gait::Along);
            self.place(other, here, Gait::Along);
            self.on_arrival(other);
            self.on_arrival(one);
        }
    }

    /// What comes of being on a new square.
    #[inline(always)]
    fn on_arrival(&mut self, who: Who) {
        self.cure(who, Condition::Trapped);
        if let Some(holder) = self.hero.stuck_to() {
            self.strain_grip(who, holder);
        }
        if self.floor.may_have_hazard(self.body(who).at()) && !self.body(who).is(Condition::Engulfed) {
            self.spring_trap(who);
        }
        if who == Who::Hero {
            self.check_hero_in_water();
        }
    }

    /// `mover` has moved. An engulfer carries the hero along, and any grip gives way beyond its reach.
    #[cold]
    fn strain_grip(&mut self, mover: Who, holder: MonsterId) {
        if self.hero.engulfer().map(Who::Monster) == Some(mover) {
            self.move_to(Who::Hero, self.body(mover).at(), Gait::Along);
        }
        let reach = u8::from(self.hero.engulfer().is_none());
        if self.monsters[holder].body.at().moves_to(self.hero.body.at()) > reach {
            self.release_hero();
        }
    }

    pub(super) fn put_beside_hero(&mut self, id: MonsterId, gait: Gait) {
        if let Some(hero) = self.hero.pos() {
            return self.put_near(id, hero, gait);
        }
        // With no hero to go to, it goes anywhere.
        let free = self.squares_for(self.monsters[id].species());
        if let Some(square) = self.dice.pick_weighted(free.iter().map(|it| (it, 1))) {
            self.move_to(Who::Monster(id), square, gait);
        }
    }

    pub(super) fn put_near(&mut self, id: MonsterId, center: Pos, gait: Gait) {
        if let Some(square) = self.pick_near(&self.squares_for(self.monsters[id].species()), center) {
            self.move_to(Who::Monster(id), square, gait);
        }
    }
}
