//! Climbing the stairs, which takes one move and leaves the level.

use super::{Time, refusal::require};
use crate::{
    fight::{Fight, Refusal, movement::Exit},
    scenario::Encumbrance,
};

impl Fight {
    pub(super) fn check_climb(&self) -> Result<(), Refusal> {
        require(self.ground.stairs == Some(self.hero.body.at()), Refusal::NoStairs)?;
        require(
            self.hero.stuck_to().is_none() && self.hero.encumbrance() <= Encumbrance::Burdened,
            Refusal::CannotClimb,
        )
    }

    pub(super) fn do_climb(&mut self) -> Time {
        self.hero_leaves(Exit::Stairs);
        Time::OneMove
    }
}
