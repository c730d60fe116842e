//! Kicking. It takes one move. What a kick does to a monster is in `melee::kick`, and to a door in `door`.

use super::{Time, refusal::require};
use crate::{
    dice::Roll,
    fight::{Event, Fight, Refusal, Source, Who},
    map::Direction,
    scenario::{Condition, Encumbrance},
    tables::{AttackKind, Attribute, Flag, Property, Size},
};

impl Fight {
    pub(super) fn check_kick(&self) -> Result<(), Refusal> {
        require(self.can_kick(), Refusal::CannotKick)
    }

    pub(super) fn do_kick(&mut self, meant: Direction) -> Time {
        let way = self.aim_as_impaired(meant);
        self.get_hungry();
        if !self.hero.body.is_helpless() {
            self.kick(way);
        }
        Time::OneMove
    }

    pub(in crate::fight) fn can_kick(&self) -> bool {
        let form = self.hero.shape();
        form.flags.is_disjoint(Flag::NoLimbs | Flag::Serpentine)
            && form.size > Size::Tiny
            && !self.hero.body.is(Condition::WoundedLegs)
            && self.hero.encumbrance() <= Encumbrance::Burdened
    }

    #[inline(never)]
    fn kick(&mut self, direction: Direction) {
        let square = self.hero.body.at().step(direction);
        let target = self.monster_at(square).filter(|_| self.hero.engulfer().is_none());
        self.wipe_engraving(self.hero.body.at(), 2);
        if self.surroundings.as_played && self.hero.engulfer().is_none() {
            self.probe(square);
        }
        // Under the measuring conditions, only a kick at a door is heard.
        if self.surroundings.as_played || self.ground.terrain(square).is_shut() {
            self.wake_near_hero();
        }
        let has_leverage = self.hero.engulfer().is_none() && !self.hero.has(Property::Levitation);
        if target.is_some_and(|id| self.monsters[id].body.is(Condition::Hidden) && self.ambushes(id)) {
            return;
        }
        target.into_iter().for_each(|id| self.anger(id));
        match target {
            Some(id) if self.hero.shape().attacks_by(AttackKind::Kick) => self.kick_in_form(id),
            Some(id) => self.kick_monster(id, direction),
            None if has_leverage && self.ground.terrain(square).is_shut() => self.kick_door(square),
            None => {
                self.note(Event::AttacksThinAir { by: Who::Hero, at: square });
                if self.hero.engulfer().is_none() {
                    self.kick_nothing(self.ground.is_open(square));
                }
            }
        }
        if let Some(id) = target.filter(|_| self.would_recoil()) {
            let own_weight = i32::from(self.hero.shape().weight) + self.hero.load();
            self.recoil(
                direction,
                (3 * i32::from(self.monsters[id].species().weight) / own_weight.max(1)).max(1),
            );
        }
    }

    /// Empty air may strain a muscle, and a wall hurts.
    fn kick_nothing(&mut self, is_open: bool) {
        let hero = self.hero.character();
        let is_deft = self.kicks_like_a_master() || hero.attribute(Attribute::Dexterity) >= 16;
        let sides = if hero.attribute(Attribute::Constitution) > 15 { 3 } else { 5 };
        if !(is_open && is_deft) && self.dice.one_in(3) {
            let turns = 5 + self.dice.die(5);
            self.afflict(Who::Hero, Condition::WoundedLegs, Some(turns));
        }
        if !is_open {
            self.hurt_hero_physically(Source::Wall, Roll::new(1, sides));
        }
    }
}
