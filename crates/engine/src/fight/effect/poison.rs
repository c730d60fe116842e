//! Poison.

use super::{Blow, Pairing};
use crate::{
    dice::Roll,
    fight::{Cause, DamageTerm, Fight, Notice, Source, Who},
    formula::chances,
    game::Quirk,
    tables::{Attribute, Damage},
    tally::Tally,
};

/// How the hero comes by poison.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::fight) enum Dose {
    Sting,
    Blade,
    Gas,
    Missile,
}

/// What poison can do to a monster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::fight) enum Potency {
    MayKill,
    OnlyWounds,
}

impl Fight {
    pub(super) fn poison_blow(&mut self, blow: &mut Blow, attribute: Attribute) {
        if self.takes_effect(blow, chances::POISON_ONE_IN) {
            self.poison(blow, attribute, Dose::Sting);
        }
    }

    pub(super) fn poison_by_weapon(&mut self, blow: &mut Blow) {
        let bites = if blow.pairing() == Pairing::AtHero { blow.roll <= 5 } else { self.dice.one_in(4) };
        if bites && !self.resists(blow.target, Damage::PoisonStrength) {
            self.poison(blow, Attribute::Strength, Dose::Blade);
        }
    }

    fn poison(&mut self, blow: &mut Blow, attribute: Attribute, dose: Dose) {
        let potency = match blow.pairing() {
            Pairing::AtHero => return self.poison_hero(attribute, dose),
            Pairing::Between if self.quirk(Quirk::PoisonBetweenMonstersNeverKills) => Potency::OnlyWounds,
            Pairing::ByHero | Pairing::Between => Potency::MayKill,
        };
        let extra = 5 + self.dice.die(10);
        self.poison_monster(blow.target, potency, extra, &mut blow.damage);
    }

    pub(in crate::fight) fn poison_monster(
        &mut self,
        who: Who,
        potency: Potency,
        extra: i32,
        damage: &mut Tally<DamageTerm>,
    ) {
        self.notice(who, Notice::Poisoned);
        if potency == Potency::MayKill && !self.quirk(Quirk::PoisonIsNeverGrave) && self.dice.one_in(10) {
            damage.at_least(DamageTerm::Fatal, self.body(who).hp());
        } else {
            damage.add(DamageTerm::Poison, extra);
        }
    }

    pub(in crate::fight) fn poison_hero(&mut self, attribute: Attribute, dose: Dose) {
        let deadly_one_in = match dose {
            Dose::Sting | Dose::Missile => chances::DEADLY_POISON_ONE_IN,
            Dose::Gas => chances::DEADLY_POISON_GAS_ONE_IN,
            Dose::Blade => 10,
        };
        self.notice(Who::Hero, Notice::Poisoned);
        let least = 1 + i32::from(self.quirk(Quirk::PoisonIsNeverGrave));
        match self.dice.die(deadly_one_in).max(least) {
            1 if self.quirk(Quirk::DeadlyPoisonOnlyWounds) => self.poison_gravely(attribute),
            1 => self.kill_hero(Cause::Poison),
            2..=6 if dose == Dose::Missile => self.change_attribute(attribute, -1),
            2..=6 => {
                let loss = if self.quirk(Quirk::PoisonTakesThreeToFive) {
                    2 + self.dice.die(3)
                } else {
                    self.dice.roll(Roll::new(2, 2))
                };
                self.change_attribute(attribute, -loss);
            }
            _ => {
                let roll = if dose == Dose::Missile { Roll::new(1, 6) } else { chances::POISON_DAMAGE.roll };
                let mut damage = self.roll_damage(roll);
                damage.add_if(dose != Dose::Missile, DamageTerm::Fixed, chances::POISON_DAMAGE.plus);
                if self.quirk(Quirk::PoisonIsPhysical) {
                    self.halve_if_physical_is_halved(&mut damage);
                }
                self.hurt(Who::Hero, Source::Poison, damage);
            }
        }
    }

    fn poison_gravely(&mut self, attribute: Attribute) {
        let mut damage = self.roll_damage(chances::DEADLY_POISON_DAMAGE.roll);
        let is_light = self.quirk(Quirk::GravePoisonIsLighter);
        damage.add_if(!is_light, DamageTerm::Fixed, chances::DEADLY_POISON_DAMAGE.plus);
        let loss = damage.total();
        if loss >= self.own_health().0 {
            return self.kill_hero(Cause::Poison);
        }
        self.hurt(Who::Hero, Source::Poison, damage);
        self.lower_own_max_hp(loss / 2);
        if is_light {
            return;
        }
        self.change_attribute(attribute, -3);
        if attribute != Attribute::Constitution {
            self.change_attribute(Attribute::Constitution, -1);
        }
    }

    /// Lowers the maximum hit points of the hero's own body, but not below the level.
    pub(super) fn lower_own_max_hp(&mut self, loss: i32) {
        let (hp, max_hp) = self.own_health();
        self.set_own_health(hp, (max_hp - loss).max(self.hero.character().level.max(3).into()));
    }
}
