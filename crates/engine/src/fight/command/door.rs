//! Opening, closing and kicking a door. Each try takes one move, and may fail.

use super::{Time, refusal::require};
use crate::{
    fight::{Feeling, Fight, Refusal},
    map::{Direction, Feature, Pos, Terrain, Trap},
    scenario::Condition,
    tables::{Attribute, Flag, ItemId, Size},
};

impl Fight {
    pub(super) fn check_open(&self, way: Direction) -> Result<(), Refusal> {
        self.check_handling_doors()?;
        match self.ground.terrain(self.hero.body.at().step(way)) {
            Terrain::ClosedDoor => Ok(()),
            Terrain::LockedDoor => Err(Refusal::Locked),
            _ => Err(Refusal::NoClosedDoor),
        }
    }

    pub(super) fn check_close(&self, way: Direction) -> Result<(), Refusal> {
        let square = self.hero.body.at().step(way);
        self.check_handling_doors()?;
        require(self.ground.terrain(square) == Terrain::Door, Refusal::NoOpenDoor)?;
        require(!self.seems_to_block_door(square), Refusal::DoorIsBlocked)
    }

    pub(in crate::fight) fn check_handling_doors(&self) -> Result<(), Refusal> {
        let (form, body) = (self.hero.shape(), &self.hero.body);
        require(!form.has(Flag::NoHands) && form.size > Size::Tiny, Refusal::NoHands)?;
        let is_in_pit = body.is(Condition::Trapped) && self.ground.trap_at(body.at()) == Some(Trap::Pit);
        require(!is_in_pit && self.hero.engulfer().is_none(), Refusal::OutOfReach)
    }

    pub(in crate::fight) fn seems_to_block_door(&self, square: Pos) -> bool {
        self.seems_taken(square) || self.floor_items.iter().any(|it| it.at == square)
    }

    pub(super) fn do_open(&mut self, meant: Direction) -> Time {
        let way = self.aim_as_impaired(meant);
        self.feel(Feeling::PullsDoor);
        let opens = self.check_open(way).is_ok() && self.lucky_roll(20) < self.brawn();
        self.settle_door(self.hero.body.at().step(way), opens.then_some(Feature::OpenDoor));
        Time::OneMove
    }

    pub(super) fn do_close(&mut self, meant: Direction) -> Time {
        let way = self.aim_as_impaired(meant);
        let square = self.hero.body.at().step(way);
        self.feel(Feeling::PushesDoor);
        if self.check_close(way).is_ok() && self.monster_at(square).is_some() {
            self.feel(Feeling::FindsUnseen);
            self.probe(square);
            return Time::OneMove;
        }
        let closes = self.check_close(way).is_ok() && self.dice.chance(self.brawn(), 25);
        self.settle_door(square, closes.then_some(Feature::ClosedDoor));
        if closes {
            self.keep_watch();
        }
        Time::OneMove
    }

    pub(super) fn kick_door(&mut self, square: Pos) {
        let force = if self.pack().wears(ItemId::KickingBoots) { 99 } else { self.brawn() };
        let skill = self.hero.stats().attribute(Attribute::Dexterity) * i32::from(self.kicks_like_a_master());
        self.feel(Feeling::KicksDoor);
        let breaks = self.lucky_roll(35) < force + skill;
        self.settle_door(square, breaks.then_some(Feature::BrokenDoor));
    }

    fn settle_door(&mut self, square: Pos, change: Option<Feature>) {
        match change {
            Some(feature) => self.alter_ground(square, feature),
            None => self.feel(Feeling::DoorHolds),
        }
    }

    /// The mean of Strength, Dexterity and Constitution.
    fn brawn(&self) -> i32 {
        let stats = self.hero.stats();
        (stats.strength().plain()
            + stats.attribute(Attribute::Dexterity)
            + stats.attribute(Attribute::Constitution))
            / 3
    }
}
