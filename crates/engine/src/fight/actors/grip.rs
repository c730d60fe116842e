//! Holding on, and letting go.

use super::Monster;
use crate::{
    fight::{Fight, Gait, MonsterId, Safeguard, Who},
    game::Quirk,
    scenario::{Blessing, Condition, GearPlace},
    tables::{Attack, AttackKind, Damage, Flag, ItemId},
};

impl Fight {
    /// Joins the hero and the monster, whichever of the two does the holding.
    pub(in crate::fight) fn stick_to_hero(&mut self, id: MonsterId) {
        self.hero.stuck_to = Some(id);
        if !self.hero.body.is(Condition::Engulfed) {
            self.afflict(Who::Hero, Condition::Held, None);
        }
    }

    /// For a hero who starts held or engulfed: by the first hostile monster at hand that can, if there is one.
    #[cold]
    pub(in crate::fight) fn find_holder(&mut self) {
        let first = |can: &dyn Fn(MonsterId, &Monster) -> bool| {
            let mut at_hand =
                self.hostiles().filter(|(_, it)| self.hero.pos().is_some_and(|at| at.touches(it.body.at)));
            at_hand.find(|(id, it)| can(*id, it)).map(|(id, _)| id)
        };
        let holder = first(&|_, it| it.species.is_sticky()).filter(|_| self.hero.body.is(Condition::Held));
        let engulfer = first(&|id, it| {
            it.attacks_by(AttackKind::Engulf) && self.can_engulf(Who::Monster(id), Who::Hero)
        });
        // The status line of 5.0.0 says "Held" of both.
        match engulfer.filter(|_| holder.is_none() || self.hero.body.is(Condition::Engulfed)) {
            Some(id) => self.start_inside(id),
            None => {
                self.cure(Who::Hero, Condition::Engulfed);
                self.hero.stuck_to = holder;
                if holder.is_none() {
                    self.cure(Who::Hero, Condition::Held);
                }
            }
        }
    }

    /// Whether it is the hero who has a grip on this monster.
    pub(in crate::fight) fn hero_holds(&self, id: MonsterId) -> bool {
        self.hero.stuck_to == Some(id) && self.hero.engulfer().is_none() && self.hero.shape().is_sticky()
    }

    /// Ends a hold without any of what comes of letting go, as when the hero is swallowed out of it.
    pub(in crate::fight) fn end_hold(&mut self) {
        self.cure(Who::Hero, Condition::Held);
        self.hero.stuck_to = None;
    }

    pub(in crate::fight) fn release_hero(&mut self) {
        let was_engulfed = self.hero.engulfer().is_some();
        let Some(id) = self.hero.stuck_to.take() else { return };
        self.cure(Who::Hero, Condition::Held);
        self.cure(Who::Hero, Condition::Engulfed);
        if self.monsters[id].body.at == self.hero.body.at {
            self.put_beside_hero(id, Gait::Leap);
        }
        let species = &self.monsters[id].species;
        let grabs = species.deals(Damage::Stick) || species.attacks_by(AttackKind::Hug);
        let rests = (grabs && self.quirk(Quirk::GrabbersNeedRest))
            || (was_engulfed && self.quirk(Quirk::EngulfersNeedRest));
        if rests && self.monsters[id].cooldown == 0 {
            self.monsters[id].cooldown = self.dice.die(2);
        }
        self.check_hero_in_water();
    }

    /// Whether greased or oilskin armor in this place foils a grip.
    pub(in crate::fight) fn slips_free(&mut self, who: Who, place: Option<GearPlace>) -> bool {
        let Some((place, item)) = place.and_then(|place| Some((place, self.gear(who).get(place)?))) else {
            return false;
        };
        let slips = (item.greased || item.kind.id == ItemId::OilskinCloak)
            && (item.blessing != Blessing::Cursed || self.dice.chance(2, 3));
        if slips && item.greased {
            self.wear_off_grease(who, place);
        }
        self.is_spared_if(slips, who, Safeguard::Slipperiness)
    }

    #[inline]
    pub(in crate::fight) fn is_too_unsolid_for(&self, who: Who, attack: Attack) -> bool {
        self.shape(who).has(Flag::Unsolid)
            && self.quirk(Quirk::UnsolidSlipFree)
            && (attack.kind == AttackKind::Hug
                || matches!(attack.damage, Damage::Wrap | Damage::Stick | Damage::Digest))
    }
}
