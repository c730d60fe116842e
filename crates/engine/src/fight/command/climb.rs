//! Taking the stairs, up or down, which takes one move and leaves the level.

use super::{Time, refusal::require};
use crate::{
    dice::Roll,
    fight::{Feeling, Fight, Refusal, Source, movement::Exit},
    formula::generation::DEPTHS,
    map::Stairs,
    scenario::{Condition, Encumbrance},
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
        let is_clumsy = self.hero.encumbrance() > Encumbrance::Unencumbered
            || self.hero.body.is(Condition::Punished)
            || self.hero.has(Property::Fumbling);
        if is_clumsy && !self.is_airborne() {
            self.feel(Feeling::TumblesDownstairs);
            self.hurt_hero_physically(Source::Fall, Roll::new(1, 3));
        }
        self.depth = self.depth.saturating_add(1).min(*DEPTHS.end());
        self.do_climb()
    }
}
