//! Holding on, and letting go.

use super::{Fight, Gait, Protection, Who};
use crate::{
    combat_rules::Quirk,
    scenario::{Blessing, Condition, Place},
    tables::{Attack, AttackKind, Damage, Flag, ItemId},
};

impl Fight {
    /// Whichever of the two does the holding.
    pub(super) fn stick_to_hero(&mut self, index: usize) {
        self.hero.stuck_to = Some(index);
        if !self.hero.body.is(Condition::Engulfed) {
            self.afflict(Who::Hero, Condition::Held, None);
        }
    }

    /// For a hero who starts held: by the first hostile monster at hand that can hold or engulf, if there is one.
    #[cold]
    pub(super) fn find_holder(&mut self) {
        let holder = self.hostiles().find(|(_, it)| {
            it.body.at.touches(self.hero.body.at)
                && (it.species.is_sticky() || it.attacks_by(AttackKind::Engulf))
        });
        match holder.map(|(index, _)| index) {
            Some(index) => self.hero.stuck_to = Some(index),
            None => self.cure(Who::Hero, Condition::Held),
        }
    }

    /// Whether it is the hero who has a grip on this monster.
    pub(super) fn hero_holds(&self, index: usize) -> bool {
        self.hero.stuck_to == Some(index) && self.hero.engulfer().is_none() && self.hero.shape().is_sticky()
    }

    pub(super) fn release_hero(&mut self) {
        let was_engulfed = self.hero.engulfer().is_some();
        let Some(index) = self.hero.stuck_to.take() else { return };
        self.cure(Who::Hero, Condition::Held);
        self.cure(Who::Hero, Condition::Engulfed);
        if self.monsters[index].body.at == self.hero.body.at {
            self.put_beside_hero(index, Gait::Leap);
        }
        let species = &self.monsters[index].species;
        let grabs = species.deals(Damage::Stick) || species.attacks_by(AttackKind::Hug);
        let rests = (grabs && self.quirk(Quirk::GrabbersNeedRest))
            || (was_engulfed && self.quirk(Quirk::EngulfersNeedRest));
        if rests && self.monsters[index].cooldown == 0 {
            self.monsters[index].cooldown = self.dice.die(2);
        }
        self.test_the_water();
    }

    /// Whether greased or oilskin armor in this place foils a grip.
    pub(super) fn slips_free(&mut self, who: Who, place: Option<Place>) -> bool {
        let Some((place, item)) = place.and_then(|place| Some((place, self.gear(who).get(place)?))) else {
            return false;
        };
        let slips = (item.greased || item.kind.id == ItemId::OilskinCloak)
            && (item.blessing != Blessing::Cursed || self.dice.chance(2, 3));
        if slips && item.greased {
            self.wear_off_grease(who, place);
        }
        self.is_spared_if(slips, who, Protection::Slipperiness)
    }

    pub(super) fn is_too_unsolid_for(&self, who: Who, attack: Attack) -> bool {
        let grabs = attack.kind == AttackKind::Hug
            || matches!(attack.damage, Damage::Wrap | Damage::Stick | Damage::Digest);
        grabs && self.quirk(Quirk::UnsolidSlipFree) && self.shape(who).has(Flag::Unsolid)
    }
}
