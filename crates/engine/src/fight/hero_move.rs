//! Carrying out the hero's commands.

use super::{Command, Event, Fight, Gait, Who};
use crate::{
    grid::Direction,
    scenario::{Condition, Encumbrance},
    words::Word,
};

impl Fight {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Kick(meant) if self.can_kick() => {
                let direction = self.as_impaired(meant, true);
                self.kick(direction);
            }
            Command::Fight(meant) => self.advance(meant, true),
            Command::Move(meant) => self.advance(meant, false),
            _ => self.note(Event::Waits),
        }
    }

    fn advance(&mut self, meant: Direction, is_forced: bool) {
        if let Some(engulfer) = self.hero.engulfer() {
            return self.hero_attacks(engulfer);
        }
        let direction = self.as_impaired(meant, false);
        let square = self.hero.body.at.step(direction);
        let target = self.monster_at(square).filter(|index| self.monsters[*index].is_hostile());
        if let Some(holder) = self.hero.stuck_to.filter(|holder| Some(*holder) != target) {
            if !self.hero_holds(holder) && !self.dice.chance(3, 40) {
                return self.note(Event::Struggles);
            }
            self.release_hero();
        }
        let can_walk = self.is_free(square) && self.hero.encumbrance < Encumbrance::Overloaded;
        match target {
            Some(index) => self.hero_attacks(index),
            None if is_forced => self.note(Event::AttacksThinAir { by: Who::Hero, at: square }),
            None if can_walk => self.put(Who::Hero, square, Gait::Walk),
            None => self.note(Event::Waits),
        }
    }

    /// A stunned hero always goes astray, and a confused one sometimes.
    fn as_impaired(&mut self, meant: Direction, may_face_wall: bool) -> Direction {
        let body = &self.hero.body;
        let is_stunned = body.is(Condition::Stunned) || self.hero.shape().reels();
        if !(is_stunned || (body.is(Condition::Confused) && self.dice.one_in(5))) {
            return meant;
        }
        let open =
            || Direction::all().filter(|direction| may_face_wall || body.at.step(*direction).is_floor());
        self.dice.pick(open).unwrap_or(meant)
    }
}
