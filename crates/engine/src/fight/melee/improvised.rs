//! Blows with things that were not made for melee.

use super::hero_blow::{Delivery, Hand, Impact};
use crate::{
    dice::Roll,
    fight::{DamageTerm, Fight, Mishap, MonsterId, Who},
    formula::chances,
    game::Quirk,
    scenario::{Attitude, Blessing, Condition, Item},
    tables::{Flag, ItemClass, ItemId, Material, SpeciesId, WeaponKind},
    tally::Tally,
};

impl Fight {
    #[inline(never)]
    pub(super) fn improvise(&mut self, id: MonsterId, hand: &Hand, item: &Item) -> Impact {
        let (target, species) = (Who::Monster(id), *self.monsters[id].species());
        let (nothing, scratch) = (self.tally(), self.fixed_damage(DamageTerm::Fixed, 1));
        let is_dead_weight = item.kind.weapon.is_some_and(|weapon| weapon.kind == WeaponKind::Other);
        let reaches_shade = is_dead_weight
            || item.is_of(Material::Silver)
            || matches!(item.kind.id, ItemId::Mirror | ItemId::CloveOfGarlic);
        match item.kind.id {
            _ if item.kind.class == ItemClass::Potion => {
                self.break_in_hand(hand, 1);
                self.potion_hits_monster(Some(Who::Hero), id, item);
                Impact::unskilled(if species.is_incorporeal() { nothing } else { scratch })
            }
            _ if item.as_weapon().is_some() || item.kind.class == ItemClass::Gem => {
                self.bash(target, hand, item)
            }
            _ if species.is_incorporeal() && !reaches_shade => Impact::feeble(nothing),
            _ if is_dead_weight => {
                let mut damage = nothing;
                self.add_weapon_damage(&mut damage, item, target);
                Impact::unskilled(damage)
            }
            ItemId::Mirror if self.dice.chance(if item.artifact.is_some() { 0 } else { 99 }, 100) => {
                self.break_in_hand(hand, 1);
                self.hero.change(|character| character.base_luck = (character.base_luck - 2).max(-10));
                Impact::feeble(scratch)
            }
            ItemId::Mirror => Impact::unskilled(scratch),
            ItemId::ExpensiveCamera => {
                self.break_in_hand(hand, 1);
                self.free_camera_imp(item);
                Impact::feeble(nothing)
            }
            ItemId::Corpse if item.petrifies() => match self.petrify(Some(Who::Hero), target)
                && self.shape(target).id != SpeciesId::StoneGolem
            {
                true => Impact::feeble(nothing),
                false => Impact::unskilled(scratch),
            },
            ItemId::Corpse => Impact::unskilled(
                self.fixed_damage(DamageTerm::Fixed, 1 + item.species.map_or(0, |it| it.size.bulk())),
            ),
            ItemId::Egg => {
                self.break_in_hand(hand, u32::MAX);
                let has_petrified = item.petrifies() && self.petrify(Some(Who::Hero), target);
                Impact::feeble(if has_petrified { nothing } else { scratch })
            }
            ItemId::CloveOfGarlic => {
                if species.has(Flag::Undead) {
                    let turns = self.dice.roll(Roll::new(2, 4));
                    self.frighten(id, Some(turns));
                }
                Impact::unskilled(scratch)
            }
            ItemId::CreamPie => {
                self.break_in_hand(hand, 1);
                if !species.has(Flag::NoEyes) && self.hero.engulfer().is_none() {
                    let turns = 20 + self.dice.die(25);
                    self.prolong(target, Condition::Blind, turns);
                }
                Impact::feeble(nothing)
            }
            _ => self.hit_by_weight(target, item),
        }
    }

    fn break_in_hand(&mut self, hand: &Hand, most: u32) {
        if hand.delivery != Delivery::Thrown {
            self.lose_some(Who::Hero, hand.place, most, Mishap::Destroyed);
        }
    }

    /// With a launcher, a missile or a polearm.
    fn bash(&mut self, target: Who, hand: &Hand, item: &Item) -> Impact {
        if item.kind.class == ItemClass::Gem && item.kind.weapon.is_none() {
            return self.hit_by_weight(target, item);
        }
        let mut damage = self.roll_damage(Roll::new(1, 2));
        let is_shade = self.shape(target).is_incorporeal();
        if is_shade && !self.can_harm_shade(item) {
            damage.set(DamageTerm::Incorporeal, 0);
        }
        if self.quirk(Quirk::SilverAlwaysSears) {
            self.add_silver(&mut damage, item, target);
        }
        if item.kind.id == ItemId::Boomerang && self.lucky_roll(4) == 3 {
            self.break_in_hand(hand, 1);
            damage.add_if(!is_shade, DamageTerm::Fixed, 1);
        }
        Impact::unskilled(damage)
    }

    fn hit_by_weight(&mut self, target: Who, item: &Item) -> Impact {
        const MOST_DAMAGE: i32 = 6;
        let is_flimsy = (item.is_of(Material::Vegetable) || item.is_of(Material::Paper))
            && item.kind.class != ItemClass::Spellbook;
        if is_flimsy && self.quirk(Quirk::FoodAndPaperDealNoDamage) {
            return Impact::feeble(self.tally());
        }
        let sides = (item.weight() + if self.quirk(Quirk::ImprovisedWeightRoundsUp) { 99 } else { 0 }) / 100;
        let mut damage = self.roll_damage(Roll::new(1, sides.clamp(1, u8::MAX.into()) as u8));
        damage.set(DamageTerm::AtMost(MOST_DAMAGE), damage.total().min(MOST_DAMAGE));
        self.add_silver(&mut damage, item, target);
        if self.quirk(Quirk::ImprovisedBlowsCountBlessing)
            && item.blessing == Blessing::Blessed
            && self.shape(target).is_unholy()
        {
            damage.add(DamageTerm::Blessed, self.dice.die(chances::BLESSED_DIE));
        }
        Impact::unskilled(damage)
    }

    fn add_silver(&mut self, damage: &mut Tally<DamageTerm>, item: &Item, target: Who) {
        if self.quirk(Quirk::ItemsHaveMaterials) {
            self.add_searing(damage, item.kind.material, target);
        } else if item.is_of(Material::Silver) && self.shape(target).hates_silver() {
            damage.add(DamageTerm::Silver, self.dice.die(chances::SILVER_DIE));
        }
    }

    fn free_camera_imp(&mut self, camera: &Item) {
        if self.quirk(Quirk::CamerasHoldImps) && self.dice.one_in(3) {
            let id = if self.dice.one_in(3) { SpeciesId::Imp } else { SpeciesId::Homunculus };
            if let Some(species) = self.version.bestiary().get(id) {
                self.create_beside_hero(
                    species,
                    Some(if camera.blessing == Blessing::Cursed {
                        Attitude::Hostile
                    } else {
                        Attitude::Peaceful
                    }),
                );
            }
        }
    }
}
