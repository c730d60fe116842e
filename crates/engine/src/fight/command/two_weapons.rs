//! Starting or stopping two-weapon combat. It takes no time.

use super::{Time, refusal::require};
use crate::{
    fight::{Fight, Notice, Refusal, Who},
    scenario::Item,
    tables::{Slot, WeaponKind},
};

impl Fight {
    pub(super) fn check_two_weapons(&self) -> Result<(), Refusal> {
        require(self.pack().offhand.is_some() || self.second_weapon().is_some(), Refusal::CannotTwoWeapon)
    }

    pub(super) fn do_two_weapons(&mut self) -> Time {
        let second = self.second_weapon();
        let offhand = self.change_gear(Who::Hero, |gear| {
            match gear.offhand.take() {
                Some(item) => gear.carried.push(item),
                None => gear.offhand = second.map(|position| gear.carried.remove(position)),
            }
            gear.offhand
        });
        self.notice(
            Who::Hero,
            if offhand.is_some() { Notice::UsesTwoWeapons } else { Notice::UsesOneWeapon },
        );
        Time::Free
    }

    /// Where the weapon is that the other hand would take: the last that was put away.
    fn second_weapon(&self) -> Option<usize> {
        let (hero, gear) = (self.hero.character(), self.gear(Who::Hero));
        let fits =
            |item: &Item| item.as_weapon().is_some() && item.is_a(WeaponKind::Melee) && !item.is_two_handed();
        let is_able = gear.weapon.as_ref().is_some_and(fits)
            && !gear.covers(Slot::Shield)
            && hero.can_use_two_weapons();
        gear.carried.iter().rposition(|item| fits(item) && item.artifact.is_none()).filter(|_| is_able)
    }
}
