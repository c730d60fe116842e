//! The noise of blows, which wakes sleepers in the games that have it.

use super::{Hand, hero_blow::Delivery};
use crate::{
    fight::{Fight, Who},
    scenario::Condition,
    tables::{ArtifactId, ItemClass, ItemId, Property, Role, Skill},
};

impl Fight {
    /// Most blows wake the sleepers near them. A stealthy hero's carry half as far.
    #[cold]
    pub(super) fn make_din(&mut self, by: Who, target: Who) {
        let is_stealthy = by == Who::Hero && self.hero.has(Property::Stealth);
        let reach = 2 * self.shape(by).size as i32 + 1;
        if !self.dice.one_in(if by == Who::Hero && !is_stealthy { 5 } else { 10 }) {
            self.wake_near(self.body(target).at(), (reach * reach) >> u8::from(is_stealthy));
        }
    }

    /// Each sleeper may hear the hero's hit, even through a wall. Small blades and shots are quiet.
    #[cold]
    pub(super) fn let_hit_be_heard(&mut self, hand: &Hand, target: Who) {
        let (is_stealthy, is_thrown) = (self.hero.has(Property::Stealth), hand.delivery == Delivery::Thrown);
        let mut is_loud = !is_stealthy;
        if let Some(item) = &hand.item {
            let is_shot = is_thrown && self.gear(Who::Hero).launcher_for(item).is_some();
            if (item.skill() == Some(Skill::Knife) && (is_thrown || is_stealthy))
                || (is_thrown && matches!(item.kind.id, ItemId::Dart | ItemId::Shuriken))
                || (is_shot && self.dice.chance(2, 3))
            {
                return;
            }
            is_loud |= item.kind.class != ItemClass::Weapon
                || item.kind.id == ItemId::Bullwhip
                || item.is(ArtifactId::Mjollnir);
        }
        let sleeps_on = if self.hero.character().role == Role::Rogue { 3 } else { 5 };
        for id in self.living() {
            let distance_squared = self.monsters[id].body.at().distance_squared(self.body(target).at());
            if distance_squared < if is_loud { 64 } else { 9 } && !self.dice.one_in(sleeps_on) {
                self.cure(Who::Monster(id), Condition::Asleep);
            }
        }
    }
}
