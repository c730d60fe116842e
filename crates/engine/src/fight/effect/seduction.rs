//! An encounter with a seducing demon. The hero refuses whatever can be refused.

use super::Blow;
use crate::{
    dice::Roll,
    fight::{DamageTerm, Fight, Mishap, MonsterId, Notice, Source, Who},
    game::Quirk,
    scenario::Condition,
    tables::{Attribute, Damage, Flag, Gender, ItemId, Slot, Species},
};

fn fixed_gender(species: &Species) -> Option<Gender> {
    let genders = [(Flag::AlwaysMale, Gender::Male), (Flag::AlwaysFemale, Gender::Female)];
    genders.into_iter().find(|(flag, _)| species.has(*flag)).map(|(_, gender)| gender)
}

impl Fight {
    pub(super) fn seduce(&mut self, blow: &mut Blow) {
        let id = blow.monster();
        let is_ready = !self.is_cancelled(blow.by) && self.monsters[id].cooldown == 0;
        if !is_ready || self.hero.body.is(Condition::Asleep) || !self.is_attracted(id) {
            return;
        }
        blow.breaks_off = true;
        for slot in
            [Slot::Cloak, Slot::Body, Slot::Boots, Slot::Gloves, Slot::Shield, Slot::Helmet, Slot::Shirt]
        {
            let gear = self.gear(Who::Hero);
            let is_covered =
                matches!(slot, Slot::Body | Slot::Shirt) && gear.outermost() != gear.place_of(slot);
            if let Some(place) = gear.place_of(slot).filter(|_| !is_covered && !self.gets_to_refuse()) {
                self.take_off(place);
            }
        }
        if !self.gear(Who::Hero).covers(Slot::Cloak) && !self.gear(Who::Hero).covers(Slot::Body) {
            self.lie_with(id);
        }
        self.teleport(blow.by);
    }

    fn is_attracted(&mut self, id: MonsterId) -> bool {
        let (monster, form) = (&mut self.monsters[id], self.hero.shape());
        let roll = || if self.dice.one_in(2) { Gender::Male } else { Gender::Female };
        let gender =
            fixed_gender(monster.species()).unwrap_or_else(|| *monster.gender.get_or_insert_with(roll));
        form.has(Flag::Humanoid)
            && !form.has(Flag::Neuter)
            && gender != fixed_gender(form).unwrap_or(self.hero.character().gender)
    }

    fn gets_to_refuse(&mut self) -> bool {
        self.dice.chance(self.hero.stats().attribute(Attribute::Charisma), 20)
    }

    fn lie_with(&mut self, id: MonsterId) {
        let hero = self.hero.character();
        let wits = hero.attribute(Attribute::Charisma) + hero.attribute(Attribute::Intelligence);
        let goes_by_level = self.quirk(Quirk::SeducersGoByLevel);
        let goes_well = if goes_by_level {
            let allure = 25 + 5 * i32::from(self.monsters[id].level()) + 20 * i32::from(self.gehennom);
            self.dice.chance(wits + 1, allure)
        } else {
            self.dice.chance(wits.min(32) + 1, 35)
        };
        self.notice(Who::Hero, Notice::Seduced);
        let max_energy = self.hero.max_energy();
        let sign = if goes_well { 1 } else { -1 };
        match (self.dice.die(5), goes_well) {
            (1, _) => self.change_attribute(Attribute::Constitution, sign),
            (2, _) => self.change_attribute(Attribute::Wisdom, sign),
            (3, true) => self.raise_level(),
            (3, false) if self.resists(Who::Hero, Damage::DrainLife) => {}
            (3, false) => {
                self.drain_hero();
                if goes_by_level {
                    self.gain_level(id);
                }
            }
            (4, true) => self.heal(Who::Hero, self.hero.body.max_hp()),
            (4, false) => {
                let mut damage = self.roll_damage(Roll::new(1, 10));
                damage.add(DamageTerm::Fixed, 5);
                self.halve_if_physical_is_halved(&mut damage);
                self.hurt(Who::Hero, Source::Exertion, damage);
            }
            (_, true) => {
                let raised = max_energy + self.dice.die(5);
                self.set_energy(raised, raised);
            }
            (_, false) => {
                let lowered = max_energy - self.dice.die(10);
                self.set_energy(0, lowered);
            }
        }
        if goes_well {
            self.monsters[id].cooldown = self.dice.die(100);
        }
        if let Some(purse) = self.gear(Who::Hero).find(ItemId::GoldPiece).filter(|_| !self.gets_to_refuse()) {
            let gold = self.gear(Who::Hero).gold() as i32;
            let fee = 500 + self.dice.die(gold + 10) as u32;
            self.lose_some(Who::Hero, purse, fee, Mishap::Stolen);
        }
        if self.dice.one_in(25) {
            self.afflict(Who::Monster(id), Condition::Cancelled, None);
        }
    }
}
