//! Throwing an item, or firing what is in the quiver. A whole volley takes one move. The flight is in `ranged::throw`.

use super::{Time, refusal::require};
use crate::{
    fight::{Event, Fight, Notice, Refusal, Use, Verb, Who},
    map::{Direction, Offset},
    scenario::{GearPlace, Item, Strength},
    tables::{ArtifactId, Flag, ItemId, Slot},
};

impl Fight {
    pub(super) fn check_throw(&self, letter: char, offset: Offset) -> Result<(), Refusal> {
        let (place, item) = self.usable_item(Verb::Throw, letter)?;
        require(place == GearPlace::Weapon || !item.is(ArtifactId::Mjollnir), Refusal::MustBeWielded)?;
        require(!(place == GearPlace::Weapon && item.is_cursed()), Refusal::Welded)?;
        require(offset != Offset::HERE, Refusal::NoDirection)
    }

    pub(super) fn do_throw(&mut self, letter: char, offset: Offset) -> Time {
        let (place, stack) = self.checked_item(letter);
        if let Some(way) = self.aim(offset) {
            self.throw(place, stack, way);
        }
        Time::OneMove
    }

    pub(super) fn check_fire(&self, offset: Offset) -> Result<(), Refusal> {
        self.check_throw(self.quivered().and_then(|it| it.letter).ok_or(Refusal::EmptyQuiver)?, offset)
    }

    pub(super) fn do_fire(&mut self, offset: Offset) -> Time {
        self.hero.quiver.map_or(Time::Free, |letter| self.do_throw(letter, offset))
    }

    #[inline(never)]
    fn throw(&mut self, place: GearPlace, stack: Item, way: Direction) {
        let who = Who::Hero;
        let is_too_heavy = (stack.is(ArtifactId::Mjollnir)
            && self.hero.stats().strength() < Strength::HIGHEST)
            || (stack.kind.id == ItemId::Boulder && !self.hero.shape().has(Flag::ThrowsBoulders));
        if is_too_heavy {
            return self.notice(who, Notice::CannotLift);
        }
        self.wipe_engraving(self.hero.body.at(), 2);
        if stack.kind.id == ItemId::Corpse
            && stack.petrifies()
            && !self.gear(who).covers(Slot::Gloves)
            && self.petrify(None, who)
        {
            return;
        }
        let is_gold = stack.kind.id == ItemId::GoldPiece;
        let count = match () {
            _ if is_gold => stack.count,
            _ if self.would_recoil() => 1,
            _ => self.hero_volley(&stack),
        };
        let how = if self.gear(who).launcher_for(&stack).is_some() { Use::Fire } else { Use::Throw };
        self.note(Event::Uses { who, how, item: Item { count, ..stack } });
        self.use_up(who, place, count);
        let (shots, count) = if is_gold { (1, count) } else { (count, 1) };
        for _ in 0..shots {
            self.throw_one(stack.part(count), way, place);
        }
    }
}
