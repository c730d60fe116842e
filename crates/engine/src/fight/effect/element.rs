//! Fire, cold, shock and acid.

use super::{Blow, Pairing};
use crate::{
    fight::{DamageTerm, Fight, Notice, Who},
    formula::chances,
    game::Quirk,
    scenario::Condition,
    tables::{Damage, ItemClass, Property, SpeciesId},
    tally::Tally,
};

impl Fight {
    pub(super) fn elemental_blow(&mut self, blow: &mut Blow) {
        let (element, rolled) = (blow.attack.damage, blow.damage.total());
        if !self.gets_through(blow) {
            return blow.fizzle();
        }
        if self.shape(blow.target).is_undone_by(element) {
            blow.fizzle();
            return self.destroy(Some(blow.by), blow.target, Notice::Undone);
        }
        self.expose_to_element(blow.target, element, &mut blow.damage);
        let extra = match blow.pairing() {
            Pairing::AtHero => self.maybe_destroy_hero_items(blow.by, element, rolled),
            _ => self.destroy_items(blow.target, element, rolled, |_| (1, 1)),
        };
        blow.damage.add(DamageTerm::Items, extra);
    }

    /// A monster's element reaches the hero's items more often as its level rises.
    pub(in crate::fight) fn maybe_destroy_hero_items(&mut self, by: Who, element: Damage, dealt: i32) -> i32 {
        let level = self.level(by).into();
        self.destroy_items(Who::Hero, element, dealt, |class| {
            (level, if class == ItemClass::Spellbook { 25 } else { 20 })
        })
    }

    pub(in crate::fight) fn burn_away_slime(&mut self, who: Who) {
        self.cure(who, Condition::Sliming);
    }

    /// An element washes over `who`. True if it hurts.
    pub(in crate::fight) fn expose_to_element(
        &mut self,
        who: Who,
        element: Damage,
        damage: &mut Tally<DamageTerm>,
    ) -> bool {
        if element == Damage::Fire {
            self.burn_away_slime(who);
        }
        self.is_hurt_by(who, element, damage)
    }

    /// Cancels the damage if `who` resists it.
    pub(in crate::fight) fn is_hurt_by(
        &mut self,
        who: Who,
        element: Damage,
        damage: &mut Tally<DamageTerm>,
    ) -> bool {
        if !self.resists(who, element) {
            return true;
        }
        if element == Damage::MagicMissile && self.quirk(Quirk::ResistanceOnlyHalvesMagicMissiles) {
            damage.set(DamageTerm::Halved(Property::MagicResistance), (damage.total() + 1) / 2);
            return true;
        }
        match (self.shape(who).id, element) {
            (SpeciesId::FleshGolem, Damage::Shock) => self.heal(who, (damage.total() + 5) / 6),
            (SpeciesId::IronGolem, Damage::Fire) => self.heal(who, damage.total()),
            _ if who == Who::Hero => {}
            (SpeciesId::FleshGolem, Damage::Fire | Damage::Cold) | (SpeciesId::IronGolem, Damage::Shock) => {
                self.slow(who)
            }
            _ => {}
        }
        damage.set(DamageTerm::NoEffect, 0);
        false
    }

    pub(super) fn acid_blow(&mut self, blow: &mut Blow) {
        if self.is_cancelled(blow.by)
            || (blow.pairing() == Pairing::AtHero && !self.dice.one_in(chances::ACID_ONE_IN))
        {
            return blow.fizzle();
        }
        self.expose_to_element(blow.target, Damage::Acid, &mut blow.damage);
        if blow.pairing() == Pairing::Between {
            self.splash_gear(blow.target);
        }
    }
}
