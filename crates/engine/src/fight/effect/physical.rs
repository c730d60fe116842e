//! Plain blows, holds, and the nurse's touch.

use super::{Blow, Pairing};
use crate::{
    dice::Roll,
    fight::{Cause, DamageTerm, Fight, MonsterId, Notice, Safeguard, Who},
    formula::chances,
    game::Quirk,
    scenario::{Condition, Erosion, GearPlace, Item},
    tables::*,
};

impl Fight {
    #[inline(always)]
    pub(super) fn physical_blow(&mut self, blow: &mut Blow) {
        match (blow.pairing(), blow.attack.kind, blow.weapon) {
            (Pairing::ByHero, ..) => self.physical_blow_in_form(blow),
            (Pairing::AtHero, AttackKind::Hug, _) if !self.hero.shape().is_sticky() => {
                // A hug hurts even when it takes no hold.
                let hurts = self.hero.stuck_to().is_some() || !self.dice.one_in(2) || self.grab(blow);
                blow.hurts_if(hurts);
            }
            (Pairing::Between, AttackKind::Kick, _) if self.shape(blow.target).has(Flag::ThickHide) => {
                blow.damage.set(DamageTerm::ThickHide, 0)
            }
            (_, _, Some(weapon)) => self.weapon_blow(blow, weapon),
            (_, _, None) => {}
        }
    }

    #[inline(never)]
    fn weapon_blow(&mut self, blow: &mut Blow, weapon: &Item) {
        if weapon.kind.id == ItemId::Corpse && weapon.petrifies() {
            blow.damage.set(DamageTerm::Fixed, 1);
            return self.start_stoning(blow);
        }
        self.add_weapon_damage(&mut blow.damage, weapon, blow.target);
        if self.quirk(Quirk::MonstersGainFromGauntlets) && self.gear(blow.by).wears(ItemId::GauntletsOfPower)
        {
            blow.damage.add(DamageTerm::GauntletsOfPower, 2 + self.dice.die(4));
        }
        blow.damage.at_least(DamageTerm::AtLeast(1), 1);
        self.add_artifact_damage(blow.by, blow.target, weapon, blow.roll, &mut blow.damage);
        let target = self.shape(blow.target);
        let burns = self.quirk(Quirk::HeatBurnsWeapons)
            && target.deals(Damage::Fire)
            && target.id != SpeciesId::SteamVortex;
        let erosion = match () {
            _ if target.deals(Damage::Corrode) => Some(Erosion::Corrosion),
            _ if target.deals(Damage::Rust) => Some(Erosion::Rust),
            _ => (burns && self.dice.one_in(6)).then_some(Erosion::Burn),
        };
        if let Some(erosion) = erosion {
            self.erode(blow.by, GearPlace::Weapon, erosion);
        }
        if self.quirk(Quirk::MonstersWeaponsPoisonInMelee)
            && (weapon.poisoned
                || (weapon.is(ArtifactId::Grimtooth) && self.quirk(Quirk::GrimtoothIsPoisoned)))
        {
            self.poison_by_weapon(blow);
        }
    }

    #[inline(never)]
    fn physical_blow_in_form(&mut self, blow: &mut Blow) {
        use AttackKind::*;
        let (kind, target) = (blow.attack.kind, *self.shape(blow.target));
        if kind == Weapon
            && (self.quirk(Quirk::FormsPunchWithoutOwnDice) || self.gear(Who::Hero).weapon.is_some())
        {
            return blow.fizzle();
        }
        if target.is_incorporeal() {
            blow.damage.set(DamageTerm::Incorporeal, 0);
        }
        if (self.quirk(Quirk::FormsStrikeWithBlessedArmor) || target.is_incorporeal())
            && self.strikes_with_blessed_armor(kind, blow.target)
        {
            blow.damage.add(DamageTerm::Blessed, self.dice.die(chances::BLESSED_DIE));
        }
        let is_limb = matches!(kind, Kick | Claw | Touch | Hug);
        if is_limb
            && (kind == Kick || self.quirk(Quirk::ThickHideHalvesFormsClaws))
            && target.has(Flag::ThickHide)
        {
            blow.damage
                .set(DamageTerm::ThickHide, if kind == Kick { 0 } else { (blow.damage.total() + 1) / 2 });
        }
        let ring = self.hero.stats().damage_rings;
        if is_limb && self.quirk(Quirk::FormsUseDamageRings) && (ring > 0 || blow.damage.total() > 0) {
            blow.damage.add(DamageTerm::DamageRing, ring);
            blow.damage.at_least(DamageTerm::AtLeast(1), 1);
        }
    }

    pub(super) fn stick(&mut self, blow: &mut Blow) {
        let sticks = self.gets_through(blow);
        match blow.pairing() {
            Pairing::Between => blow.hurts_if(sticks),
            _ if !sticks || self.shape(blow.target).is_sticky() => {}
            _ if self.hero.stuck_to().is_none() => self.stick_to_hero(blow.monster()),
            _ => {}
        }
    }

    /// A wrap hurts only when it holds.
    pub(super) fn wrap(&mut self, blow: &mut Blow) {
        let is_potent = !self.is_cancelled(blow.by);
        let hurts = match (blow.pairing(), self.hero.stuck_to()) {
            (Pairing::Between, _) => is_potent,
            _ if self.shape(blow.target).is_sticky() => false,
            (Pairing::AtHero, Some(held)) if held == blow.monster() && self.would_drown_hero(held) => {
                self.kill_hero(Cause::Drowning);
                false
            }
            (Pairing::ByHero, _) if self.quirk(Quirk::FormsCannotWrap) => false,
            (_, Some(held)) => held == blow.monster(),
            (_, None) => is_potent && self.dice.one_in(10) && self.grab(blow),
        };
        blow.hurts_if(hurts);
    }

    fn would_drown_hero(&mut self, holder: MonsterId) -> bool {
        self.ground.is_water(self.monsters[holder].body.at())
            && !self.hero.shape().has(Flag::Swims)
            && !self.is_spared_by(Who::Hero, Property::MagicalBreathing)
    }

    fn grab(&mut self, blow: &Blow) -> bool {
        let holds = !self.slips_free(blow.target, self.gear(blow.target).outermost());
        if holds {
            self.stick_to_hero(blow.monster());
        }
        holds
    }

    pub(super) fn wound_legs(&mut self, blow: &mut Blow) {
        if self.is_cancelled(blow.by) {
            return blow.fizzle();
        }
        if blow.pairing() != Pairing::AtHero {
            return self.physical_blow(blow);
        }
        let is_aloft = self.hero.has(Property::Levitation) || self.hero.has(Property::Flying);
        let is_guarded = self.gear(Who::Hero).in_slot(Slot::Boots).is_some_and(|boots| {
            let is_low = matches!(boots.kind.id, ItemId::LowBoots | ItemId::IronShoes);
            !((is_low && self.dice.one_in(chances::LOW_BOOTS_FAIL_ONE_IN))
                || self.dice.one_in(chances::BOOTS_FAIL_ONE_IN))
        });
        if (is_aloft && !self.has(blow.by, Property::Flying))
            || self.is_spared_if(is_guarded, Who::Hero, Safeguard::Boots)
        {
            return blow.fizzle();
        }
        let turns = self.dice.die(60 - self.hero.stats().attribute(Attribute::Dexterity));
        self.afflict(Who::Hero, Condition::WoundedLegs, Some(turns));
    }

    /// A nurse heals a hero who has neither weapon nor armor, and never hurts a Healer.
    pub(super) fn healing_blow(&mut self, blow: &mut Blow) {
        let gear = self.gear(Who::Hero);
        if self.is_cancelled(blow.by) {
            return;
        }
        if gear.weapon.is_some() || gear.worn.iter().any(|item| item.kind.armor.is_some()) {
            return blow.hurts_if(self.hero.character().role != Role::Healer);
        }
        blow.fizzle();
        self.cure(Who::Hero, Condition::Sick);
        let (level, body) = (self.hero.character().level, &self.hero.body);
        let (hp, max_hp) = (body.hp(), body.max_hp());
        let toughens = self.dice.one_in(7);
        if toughens && max_hp < 5 * i32::from(level) + self.dice.roll(Roll::new(2 * level, 10)) {
            self.set_health(Who::Hero, hp, max_hp + 1);
        }
        let healing = self.dice.die(7);
        self.heal(Who::Hero, healing);
        if toughens && self.dice.one_in(13) {
            self.destroy(None, blow.by, Notice::Vanishes);
        } else if self.dice.one_in(33) {
            self.teleport(blow.by);
            let turns = self.dice.roll(Roll::new(3, 6));
            self.frighten(blow.monster(), Some(turns));
            blow.breaks_off = true;
        }
    }
}
