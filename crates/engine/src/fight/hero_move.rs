//! Carrying out the hero's commands.

use super::{Event, Fight, Gait, Who};
use crate::{
    combat_rules::Quirk,
    grid::Direction,
    scenario::Condition,
    tables::{AttackKind, Damage},
    words::Word,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Swings at a square, whatever is there.
    Fight(Direction),
    /// Steps to a square, or attacks the hostile monster on it.
    Move(Direction),
    Wait,
}

impl Fight {
    pub(super) fn obey(&mut self, command: Command) {
        let (Command::Fight(meant) | Command::Move(meant)) = command else { return self.note(Event::Waits) };
        let direction = self.as_impaired(meant);
        let square = self.hero.body.at.step(direction);
        let target = self.monster_at(square).filter(|index| self.monsters[*index].hostile);
        if self.hero.held_by.is_some() && self.hero.held_by != target {
            if !self.dice.chance(3, 40) {
                return self.note(Event::Struggles);
            }
            self.release_hero();
        }
        match (target, command) {
            (Some(index), _) => self.hero_attacks(index),
            (None, Command::Move(_)) if self.is_free(square) => self.put(Who::Hero, square, Gait::Walk),
            (None, Command::Move(_)) => self.note(Event::Waits),
            (None, _) => self.note(Event::AttacksThinAir { by: Who::Hero, at: square }),
        }
    }

    /// A stunned hero always goes astray, and a confused one sometimes; neither heads into a wall.
    fn as_impaired(&mut self, meant: Direction) -> Direction {
        let body = &self.hero.body;
        if !(body.is(Condition::Stunned) || (body.is(Condition::Confused) && self.dice.one_in(5))) {
            return meant;
        }
        let open = || Direction::all().filter(|direction| body.at.step(*direction).is_floor());
        self.dice.pick(open).unwrap_or(meant)
    }

    pub(super) fn hold_hero(&mut self, index: usize) {
        self.hero.held_by = Some(index);
        self.afflict(Who::Hero, Condition::Held, None);
    }

    pub(super) fn release_hero(&mut self) {
        let Some(index) = self.hero.held_by.take() else { return };
        self.cure(Who::Hero, Condition::Held);
        let needs_rest = self.quirk(Quirk::GrabbersNeedRest);
        let monster = &mut self.monsters[index];
        let grabs = monster.species.deals(Damage::Stick) || monster.species.attacks_by(AttackKind::Hug);
        if needs_rest && grabs && monster.cooldown == 0 {
            monster.cooldown = self.dice.die(2);
        }
    }
}
