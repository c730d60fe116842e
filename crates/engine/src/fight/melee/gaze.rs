//! Gazes.

use super::sequence::Sequence;
use crate::{
    dice::Roll,
    fight::{Fight, Means, MonsterId, Notice, Source, Who},
    game::Quirk,
    scenario::{Condition, Erosion},
    tables::{Attack, AttackKind, Damage, Property, SpeciesId},
};

impl Fight {
    /// Medusa's gaze, which takes no part of her move.
    #[inline(never)]
    pub(in crate::fight) fn medusa_gazes(&mut self, id: MonsterId) {
        let gaze = self.monsters[id].species().attack_by(AttackKind::Gaze);
        if let Some(attack) = gaze.filter(|_| self.hero.engulfer().is_none()) {
            self.gaze_at_hero(id, attack);
        }
    }

    #[inline(never)]
    pub(super) fn gaze_at_hero(&mut self, id: MonsterId, attack: Attack) {
        let (by, hero) = (Who::Monster(id), &self.hero.body);
        let is_mirrored = self.shape(by).id == SpeciesId::Medusa && self.hero.has(Property::Reflection);
        let is_foiled = self.is_cancelled(by)
            || (self.quirk(Quirk::SleepersMeetNoGaze) && hero.is(Condition::Asleep) && !is_mirrored)
            || (hero.is(Condition::Hallucinating)
                && self.quirk(Quirk::HallucinationFoilsGazes)
                && self.dice.chance(3, 4));
        let is_seen = self.sees(Who::Hero, by);
        let meets = match attack.damage {
            _ if is_foiled => false,
            Damage::Blind => is_seen && self.can_be_dazzled(Who::Hero),
            _ if !self.can_see(by) => false,
            Damage::Petrify => is_seen || is_mirrored,
            Damage::Confuse | Damage::Stun | Damage::Fire => {
                is_seen && self.monsters[id].cooldown == 0 && self.dice.chance(4, 5)
            }
            _ => false,
        };
        if !meets {
            return;
        }
        self.roll_to_hit(by, Who::Hero, Means::Natural(attack), None, 0);
        match attack.damage {
            Damage::Petrify if is_mirrored => self.mirror_gaze(by, Who::Hero),
            Damage::Petrify => _ = self.petrify(None, Who::Hero),
            Damage::Confuse => {
                let turns = self.dice.roll(Roll::new(3, 4));
                self.daze_and_rest(id, Condition::Confused, turns);
            }
            Damage::Stun => {
                let turns = self.dice.roll(Roll::new(2, 6));
                self.daze_and_rest(id, Condition::Stunned, turns);
            }
            Damage::Blind => {
                let (blind, stunned) = (self.dice.roll(attack.roll), self.dice.die(3));
                self.afflict(Who::Hero, Condition::Blind, Some(blind));
                self.afflict(
                    Who::Hero,
                    Condition::Stunned,
                    Some(stunned.max(self.hero.body.timer(Condition::Stunned))),
                );
            }
            _ => self.burn_with_gaze(by),
        }
    }

    fn burn_with_gaze(&mut self, by: Who) {
        let mut damage = self.roll_damage(Roll::new(2, 6));
        let rolled = damage.total();
        self.expose_to_element(Who::Hero, Damage::Fire, &mut damage);
        if self.quirk(Quirk::FieryGazeBurnsArmor) && self.dice.chance(self.level(by).into(), 20) {
            self.erode_armor(Who::Hero, Erosion::Burn);
        }
        self.maybe_destroy_hero_items(by, Damage::Fire, rolled);
        self.hurt(Who::Hero, Source::Blow, damage);
    }

    /// Medusa meets her own eyes, if she can see what reflects them.
    fn mirror_gaze(&mut self, medusa: Who, mirror: Who) {
        self.is_spared_by(mirror, Property::Reflection);
        if !self.has(medusa, Property::Reflection) && self.sees(medusa, mirror) {
            self.destroy(Some(mirror).filter(|it| *it == Who::Hero), medusa, Notice::Petrified);
        }
    }

    pub(super) fn gaze_at_monster(&mut self, sequence: &mut Sequence, attack: Attack) {
        let (by, target) = (sequence.by, sequence.target);
        let is_radiant = attack.damage == Damage::Blind && self.quirk(Quirk::RadianceDazzlesMonsters);
        let meets = if is_radiant { self.can_be_dazzled(target) } else { self.can_see(by) };
        if self.is_cancelled(by) || !meets || !self.sees(target, by) {
            return;
        }
        self.roll_to_hit(by, target, Means::Natural(attack), None, 0);
        if self.shape(by).id == SpeciesId::Medusa && self.has(target, Property::Reflection) {
            return self.mirror_gaze(by, target);
        }
        if is_radiant && self.dice.one_in(2) {
            self.afflict(target, Condition::Stunned, None);
        }
        self.land_on_monster(sequence, attack, None, 0);
    }
}
