//! Taking the stairs, up or down, which takes one move and leaves the level.

use super::{Time, refusal::require};
use crate::{
    fight::{Fight, Refusal, movement::Exit},
    formula::generation::DEPTHS,
    map::Stairs,
    scenario::Encumbrance,
    tables::Property,
};

impl Fight {
    pub(super) fn check_climb(&self) -> Result<(), Refusal> {
        require(self.ground.stairs_at(self.hero.body.at()) == Some(Stairs::Up), Refusal::NoStairs)?;
        self.check_stairs(Stairs::Up)
    }

    pub(super) fn check_descend(&self) -> Result<(), Refusal> {
        require(self.ground.stairs_at(self.hero.body.at()) == Some(Stairs::Down), Refusal::NoStairsDown)?;
        self.check_stairs(Stairs::Down)
    }

    /// Whether the hero could take such stairs from their square.
    pub(in crate::fight) fn check_stairs(&self, stairs: Stairs) -> Result<(), Refusal> {
        require(self.hero.stuck_to().is_none(), Refusal::CannotClimb)?;
        if stairs == Stairs::Down {
            return require(!self.hero.has(Property::Levitation), Refusal::Levitating);
        }
        let is_real = self.surroundings.as_played && self.ground.layout().is_none();
        require(!(is_real && self.depth == 1), Refusal::LeavesDungeon)?;
        require(self.hero.encumbrance() <= Encumbrance::Burdened, Refusal::CannotClimb)
    }

    pub(super) fn do_climb(&mut self) -> Time {
        self.hero_leaves(Exit::Stairs);
        Time::OneMove
    }

    pub(super) fn do_descend(&mut self) -> Time {
        if self.would_fall_downstairs() {
            self.fall_downstairs();
        }
        self.depth = self.depth.saturating_add(1).min(*DEPTHS.end());
        self.do_climb()
    }
}
