//! What a ray does to whoever it hits.

use super::{Origin, Ray};
use crate::{
    dice::Roll,
    fight::{
        Cause, DamageTerm, Fight, Mishap, MonsterId, Notice, Source, Who,
        command::WAND_POWER,
        effect::{Dose, Remains},
    },
    game::Quirk,
    scenario::{Condition, Erosion, GearPlace},
    tables::{Attribute, Class, Damage, Flag, ItemClass, Property, Slot, SpeciesId},
};

impl Fight {
    pub(super) fn ray_hits_hero(&mut self, ray: Ray) {
        let who = Who::Hero;
        match ray.element {
            Damage::Sleep if !self.resists(who, Damage::Sleep) => {
                let turns = self.dice.roll(Roll::new(ray.dice, 25));
                if self.hero.body.timer(Condition::Asleep) < turns {
                    self.put_to_sleep(who, turns);
                }
            }
            Damage::DeathTouch if !self.is_proof_against_death(who) => self.kill_hero(Cause::DeathMagic),
            Damage::Disintegration if self.disintegrates(who) => self.kill_hero(Cause::Disintegration),
            Damage::PoisonStrength if !self.resists(who, ray.element) => {
                self.poison_hero(Attribute::Dexterity, Dose::Gas)
            }
            Damage::MagicMissile | Damage::Fire | Damage::Cold | Damage::Shock | Damage::Acid => {
                let mut damage = self.roll_damage(Roll::new(ray.dice, 6));
                let rolled = damage.total();
                self.expose_to_element(who, ray.element, &mut damage);
                self.ray_reaches_gear(who, ray.element, rolled);
                let is_halved = ray.by != who || self.quirk(Quirk::OwnRaysAreHalved);
                if ray.origin != Origin::Breath && is_halved {
                    self.halve_by(Property::HalfSpellDamage, &mut damage);
                }
                self.hurt(who, Source::Blow, damage);
            }
            _ => {}
        }
    }

    pub(in crate::fight) fn ray_hits_monster(&mut self, ray: Ray, id: MonsterId) {
        let (who, credit) = (Who::Monster(id), Some(ray.by).filter(|by| *by == Who::Hero));
        let power = match ray.origin {
            Origin::Wand if credit.is_some() => WAND_POWER,
            _ => self.hero.character().level.into(),
        };
        match ray.element {
            Damage::Sleep => {
                let turns = self.dice.roll(Roll::new(ray.dice, 25));
                self.try_to_put_to_sleep(id, turns, power);
                return;
            }
            Damage::DeathTouch if self.shape(who).id == SpeciesId::Death => {
                let gorged = self.body(who).max_hp() * 3 / 2;
                let max_hp = gorged.min(999);
                let hp = if self.quirk(Quirk::DeathRayOverhealsDeath) { gorged } else { max_hp };
                self.overfill_health(who, hp, max_hp);
            }
            Damage::DeathTouch if self.is_proof_against_death(who) => {}
            Damage::DeathTouch => self.kill_monster(credit, id, Remains::Corpse),
            Damage::Disintegration if self.shape(who).is_rider() || !self.disintegrates(who) => {}
            Damage::Disintegration => self.destroy(credit, who, Notice::Disintegrated),
            _ => self.ray_damages_monster(ray, id, power),
        }
        match credit {
            _ if !self.quirk(Quirk::RaysRouse) => {}
            Some(_) => self.wake_and_anger(id),
            None => self.wake(id),
        }
    }

    fn ray_damages_monster(&mut self, ray: Ray, id: MonsterId, power: i32) {
        let (who, element, is_heros) = (Who::Monster(id), ray.element, ray.by == Who::Hero);
        let is_spell = is_heros && ray.origin != Origin::Wand;
        let is_proof = self.resists(who, element);
        let is_halved =
            element == Damage::MagicMissile && self.quirk(Quirk::ResistanceOnlyHalvesMagicMissiles);
        if is_proof && element != Damage::Shock && !is_halved {
            return;
        }
        let mut damage = self.roll_damage(Roll::new(ray.dice, 6));
        let rolled = damage.total();
        if is_spell {
            self.add_spell_bonus(&mut damage);
        }
        match element {
            _ if is_proof && is_halved => {
                damage.set(DamageTerm::Halved(Property::MagicResistance), (damage.total() + 1) / 2)
            }
            _ if is_proof => damage.set(DamageTerm::NoEffect, 0),
            Damage::Fire if self.has(who, Property::ColdResistance) => damage.add(DamageTerm::Vulnerable, 7),
            Damage::Cold if self.has(who, Property::FireResistance) => {
                damage.add(DamageTerm::Vulnerable, self.dice.roll(Roll::new(ray.dice, 3)))
            }
            _ => {}
        }
        // Chain lightning is too faint to blind.
        if element == Damage::Shock
            && self.can_be_dazzled(who)
            && !(is_spell && ray.dice <= 2)
            && self.hero.engulfer() != Some(id)
        {
            let turns = self.dice.die(50);
            self.prolong(who, Condition::Blind, turns);
        }
        let from_items = self.ray_reaches_gear(who, element, rolled);
        damage.add_if(self.quirk(Quirk::BurstingItemsHurtMonsters), DamageTerm::Items, from_items);
        if is_spell {
            self.double_for_knight(&mut damage);
        }
        if is_heros && damage.total() > 0 && self.makes_saving_throw(id, power) {
            damage.set(DamageTerm::Resisted, damage.total() / 2);
        }

        self.harm(is_heros.then_some(Who::Hero), who, Source::Blow, damage);
    }

    /// Returns what a monster's bursting items do to it.
    fn ray_reaches_gear(&mut self, who: Who, element: Damage, rolled: i32) -> i32 {
        match element {
            Damage::Acid => {
                let has_two = self.gear(who).offhand.is_some();
                for place in
                    [GearPlace::Weapon, GearPlace::Offhand].into_iter().take(1 + usize::from(has_two))
                {
                    if self.dice.one_in(if has_two { 3 } else { 6 }) {
                        self.erode(who, place, Erosion::Corrosion);
                    }
                }
                if self.dice.one_in(6) {
                    self.corrode_armor(who);
                }
                0
            }
            Damage::Fire if !self.erode_armor(who, Erosion::Burn) => 0,
            _ => self.destroy_items(who, element, rolled, |class| {
                (1, if class == ItemClass::Spellbook { 5 } else { 3 })
            }),
        }
    }

    pub(in crate::fight) fn is_deathless(&self, who: Who) -> bool {
        let shape = self.shape(who);
        shape.is_nonliving()
            || shape.has(Flag::Demon)
            || (shape.class == Class::Angel && self.quirk(Quirk::AngelsAreDeathless))
            || matches!(who, Who::Monster(id) if self.monsters[id].is_vampire())
    }

    pub(in crate::fight) fn is_proof_against_death(&mut self, who: Who) -> bool {
        let is_deathless = self.is_deathless(who);
        if is_deathless {
            self.notice(who, Notice::Unaffected);
        }
        is_deathless || self.is_spared_by(who, Property::MagicResistance)
    }

    /// A shield is lost in its bearer's place, or else a suit with the cloak over it. True if nothing is.
    fn disintegrates(&mut self, who: Who) -> bool {
        if self.is_spared_by(who, Property::DisintegrationResistance) {
            return false;
        }
        let (lost, is_fatal): (&[Slot], _) = match () {
            _ if self.gear(who).covers(Slot::Shield) => (&[Slot::Shield], false),
            _ if self.gear(who).covers(Slot::Body) => (&[Slot::Cloak, Slot::Body], false),
            _ => (&[Slot::Cloak, Slot::Shirt], true),
        };
        for slot in lost {
            if let Some(place) = self.gear(who).place_of(*slot) {
                self.lose_item(who, place, Mishap::Destroyed);
            }
        }
        is_fatal
    }

    /// True if it falls asleep.
    pub(in crate::fight) fn try_to_put_to_sleep(&mut self, id: MonsterId, turns: i32, power: i32) -> bool {
        let who = Who::Monster(id);
        let sleeps = !self.resists(who, Damage::Sleep)
            && !self.resists_magic(id, power)
            && !self.body(who).is(Condition::Immobile);
        if sleeps {
            self.put_to_sleep(who, turns);
            if self.hero.engulfer().is_none() {
                self.let_go(id);
            }
        }
        sleeps
    }
}
