//! Where a command goes, which for a stunned or confused hero may not be where it was meant to.

use crate::{
    fight::Fight,
    map::{Direction, Offset},
    scenario::Condition,
    words::Word,
};

impl Fight {
    /// The direction in which an aimed command goes. Returns `None` when the hero aims at their own square.
    pub(super) fn aim(&mut self, offset: Offset) -> Option<Direction> {
        offset.direction().map(|meant| self.aim_as_impaired(meant))
    }

    /// `aim`, for a command that goes on to take an offset.
    pub(super) fn aim_one_step(&mut self, offset: Offset) -> Offset {
        self.aim(offset).map_or(offset, Direction::offset)
    }

    /// A kick or a shot that goes astray may go any way.
    pub(super) fn aim_as_impaired(&mut self, meant: Direction) -> Direction {
        if self.goes_astray() { self.dice.pick(Direction::all).unwrap_or(meant) } else { meant }
    }

    /// A step or a blow that goes astray never goes into rock.
    #[inline]
    pub(super) fn step_as_impaired(&mut self, meant: Direction) -> Direction {
        if self.goes_astray() { self.random_open_way().unwrap_or(meant) } else { meant }
    }

    /// A stunned hero always does, and a confused one sometimes.
    #[inline]
    fn goes_astray(&mut self) -> bool {
        let body = &self.hero.body;
        body.is(Condition::Stunned)
            || self.hero.shape().reels()
            || (body.is(Condition::Confused) && self.dice.one_in(5))
    }

    #[cold]
    fn random_open_way(&mut self) -> Option<Direction> {
        let (here, ground) = (self.hero.body.at(), &self.ground);
        self.dice.pick(|| Direction::all().filter(|way| ground.is_open(here.step(*way))))
    }
}
