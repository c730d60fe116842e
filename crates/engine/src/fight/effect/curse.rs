//! What a monster's spells do to the hero's Strength and belongings.

use crate::{
    fight::{DamageTerm, Fight, Mishap, Notice, Safeguard, Source, Who},
    game::Quirk,
    scenario::{Blessing, Character, Erosion, GearPlace, Item},
    tables::{ArtifactId, Attribute, ItemId, Property},
};

impl Fight {
    /// Each point that Strength cannot lose comes off the hit points and their maximum.
    pub(in crate::fight) fn weaken_hero(&mut self, loss: i32) {
        let spare = i32::from(
            self.hero.character().base_attributes[Attribute::Strength as usize] - Character::LOWEST_ATTRIBUTE,
        );
        let is_rolled = self.quirk(Quirk::WeaknessIsRolled);
        let wasting = (spare..loss).map(|_| if is_rolled { 2 + self.dice.die(4) } else { 6 }).sum();
        self.change_attribute(Attribute::Strength, -loss);
        if wasting > 0 {
            self.hurt(Who::Hero, Source::Spell, self.fixed_damage(DamageTerm::Wasting, wasting));
            self.set_health(Who::Hero, self.hero.body.hp(), self.hero.body.max_hp() - wasting);
        }
    }

    pub(in crate::fight) fn curse_items(&mut self) {
        let who = Who::Hero;
        let is_absorbed = self.gear(who).wields(ArtifactId::Magicbane) && self.dice.chance(19, 20);
        if self.is_spared_if(is_absorbed, who, Safeguard::Artifact("Magicbane")) {
            return;
        }
        let wards = [Property::MagicResistance, Property::HalfSpellDamage]
            .into_iter()
            .filter(|it| self.hero.has(*it))
            .count() as i32;
        for _ in 0..self.dice.die(6 / (1 + wards)) {
            let gear = &self.hero.character().gear;
            let things =
                || gear.places().zip(gear.items().copied()).filter(|(_, it)| it.kind.id != ItemId::GoldPiece);
            let Some((place, item)) = self.dice.pick(things).filter(|(_, it)| !it.is_cursed()) else {
                continue;
            };
            if !(item.has_a_will() && self.dice.chance(4, 5)) {
                let blessing =
                    if item.blessing == Blessing::Blessed { Blessing::Uncursed } else { Blessing::Cursed };
                self.change_gear(who, |gear| gear.replace(place, Item { blessing, ..item }));
                self.note_mishap(who, item, Mishap::Cursed);
            }
        }
    }

    /// It destroys one piece, or else wears down up to four, and destroys one that was as worn as can be.
    pub(in crate::fight) fn destroy_armor(&mut self) {
        let who = Who::Hero;
        if !self.quirk(Quirk::ArmorSpellErodes) {
            return match self.pick_armor(who) {
                Some(place) => _ = self.lose_item(who, place, Mishap::Destroyed),
                None => self.notice(who, Notice::Unaffected),
            };
        }
        for _ in 0..self.dice.die(4) {
            let worn = &self.hero.character().gear.worn;
            let Some((position, item)) =
                self.dice.pick(|| worn.iter().copied().enumerate().filter(|(_, it)| it.kind.armor.is_some()))
            else {
                return;
            };
            let erosions = [Erosion::Burn, Erosion::Rust, Erosion::Rot, Erosion::Corrosion];
            let Some(erosion) = erosions.into_iter().find(|it| item.suffers(*it) && !item.erodeproof) else {
                continue;
            };
            let degree =
                if matches!(erosion, Erosion::Burn | Erosion::Rust) { item.rust } else { item.corrosion };
            if degree >= Item::WORST_EROSION {
                self.lose_item(who, GearPlace::Worn(position), Mishap::Destroyed);
                return;
            }
            self.erode(who, GearPlace::Worn(position), erosion);
        }
    }
}
