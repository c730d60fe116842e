//! Effects that hold, hinder or doom the hero.

use crate::{
    fight::{Event, Fight, Protection, Who},
    formula::speed::Pace,
    scenario::Condition,
    tables::{Attribute, Damage, ItemId, Property},
};

impl Fight {
    pub(super) fn knock_out(&mut self, index: usize, damage: Damage, condition: Condition, one_in: i32) {
        if !self.hero.body.is_helpless() && self.takes_effect(index, damage, one_in) {
            let turns = self.dice.die(10);
            self.hero.fell_asleep_on_turn = self.turn;
            self.afflict(Who::Hero, condition, Some(turns));
        }
    }

    pub(super) fn blind(&mut self, turns: i32) {
        if !self.is_spared_by(Property::Blindness) {
            self.prolong(Condition::Blind, turns);
        }
    }

    pub(super) fn confuse(&mut self, index: usize, turns: i32) {
        let monster = &mut self.monsters[index];
        if !monster.body.is(Condition::Cancelled) && monster.cooldown == 0 && self.dice.one_in(4) {
            monster.cooldown = turns + self.dice.below(6);
            self.prolong(Condition::Confused, turns);
        }
    }

    /// Takes intrinsic speed, but not that of boots.
    pub(in crate::fight) fn slow_hero(&mut self) {
        if self.hero.pace == Pace::Fast {
            self.afflict(Who::Hero, Condition::Slow, None);
            self.hero.refresh();
        }
    }

    /// True if it starts now.
    pub(super) fn start_countdown(&mut self, damage: Damage, condition: Condition, turns: i32) -> bool {
        let starts = !self.hero.body.is(condition) && !self.resists(damage);
        if starts {
            self.afflict(Who::Hero, condition, Some(turns));
        }
        starts
    }

    /// True unless the hero resists.
    pub(super) fn sicken(&mut self) -> bool {
        if self.resists(Damage::Disease) {
            return false;
        }
        let turns = match self.hero.body.timer(Condition::Sick) {
            0 => 20 + self.dice.below(self.hero.character.attribute(Attribute::Constitution)),
            left => left / 3 + 1,
        };
        self.afflict(Who::Hero, Condition::Sick, Some(turns));
        true
    }

    /// True if it hurts, which a hug does even when it takes no hold.
    pub(super) fn hug(&mut self, index: usize) -> bool {
        self.hero.held_by.is_some() || !self.dice.one_in(2) || self.grab(index)
    }

    /// True if it hurts, which a wrap does only when it holds.
    pub(super) fn wrap(&mut self, index: usize) -> bool {
        match self.hero.held_by {
            Some(holder) => holder == index,
            None => {
                !self.monsters[index].body.is(Condition::Cancelled)
                    && self.dice.one_in(10)
                    && self.grab(index)
            }
        }
    }

    fn grab(&mut self, index: usize) -> bool {
        let slips = self.hero.character.gear.wears(ItemId::OilskinCloak);
        if slips {
            self.note(Event::Spared(Protection::SlipperyCloak));
        } else {
            self.hold_hero(index);
        }
        !slips
    }
}
