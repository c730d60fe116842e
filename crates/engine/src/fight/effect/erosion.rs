//! Rust, corrosion, rot, burning, cracking and disenchantment.

use super::{Blow, Pairing};
use crate::{
    fight::{Fight, Mishap, Notice, Who},
    game::Quirk,
    scenario::{Blessing, Erosion, GearPlace, Item},
    tables::{Damage, ItemClass, Property, Slot},
};

/// The armor that is not worn on the torso.
const OUTLYING: [Slot; 4] = [Slot::Helmet, Slot::Gloves, Slot::Boots, Slot::Shield];

impl Fight {
    pub(super) fn erosion_blow(&mut self, blow: &mut Blow, erosion: Erosion) {
        if self.is_cancelled(blow.by) {
            return;
        }
        if self.shape(blow.target).is_undone_by(blow.attack.damage) {
            self.destroy(Some(blow.by), blow.target, Notice::Undone);
        } else {
            self.erode_armor(blow.target, erosion);
        }
        blow.hurts_if(blow.pairing() == Pairing::AtHero);
    }

    /// Tries parts of the body at random until some armor gives way, or the torso comes up. True if it does.
    pub(in crate::fight) fn erode_armor(&mut self, who: Who, erosion: Erosion) -> bool {
        // Fair dice never need so many tries, but loaded ones may never show the torso.
        for _ in 0..100 {
            let Some(slot) = OUTLYING.get(self.dice.below(5) as usize) else { break };
            if self.gear(who).place_of(*slot).is_some_and(|place| self.erode(who, place, erosion)) {
                return false;
            }
        }
        if let Some(place) = self.gear(who).outermost() {
            self.erode(who, place, erosion);
        }
        true
    }

    /// Now and then, acid reaches armor.
    pub(in crate::fight) fn splash_armor(&mut self, who: Who) {
        if self.dice.one_in(30) {
            self.corrode_armor(who);
        }
    }

    pub(in crate::fight) fn corrode_armor(&mut self, who: Who) {
        if self.quirk(Quirk::AcidFindsArmorAsRustDoes) {
            self.erode_armor(who, Erosion::Corrosion);
        } else if let Some(place) =
            self.pick_armor(who).filter(|it| Some(*it) != self.gear(who).place_of(Slot::Boots))
        {
            self.erode(who, place, Erosion::Corrosion);
        }
    }

    /// Now and then, acid reaches a monster's armor and weapon.
    pub(in crate::fight) fn splash_gear(&mut self, who: Who) {
        self.splash_armor(who);
        if self.dice.one_in(6) {
            self.erode(who, GearPlace::Weapon, Erosion::Corrosion);
        }
    }

    /// True if the item, or its grease, took the damage.
    pub(in crate::fight) fn erode(&mut self, who: Who, place: GearPlace, erosion: Erosion) -> bool {
        let Some(mut item) = self.gear(who).get(place) else { return false };
        let (before, is_armor) = (item, item.kind.armor.is_some());
        if item.greased && matches!(erosion, Erosion::Rust | Erosion::Corrosion) {
            self.wear_off_grease(who, place);
            return true;
        }
        let is_guarded =
            item.blessing == Blessing::Blessed && (is_armor || self.quirk(Quirk::BlessingGuardsWeapons));
        let is_exposed =
            (is_armor || item.kind.weapon.is_some()) && item.suffers(erosion) && !item.erodeproof;
        let (degree, mishap) = match erosion {
            Erosion::Rust => (&mut item.rust, Mishap::Rusted),
            Erosion::Burn => (&mut item.rust, Mishap::Burnt),
            Erosion::Crack => (&mut item.rust, Mishap::Cracked),
            Erosion::Corrosion => (&mut item.corrosion, Mishap::Corroded),
            Erosion::Rot => (&mut item.corrosion, Mishap::Rotted),
        };
        let falls_apart = erosion == Erosion::Crack
            || (who == Who::Hero && is_armor && self.quirk(Quirk::WornOutArmorIsDestroyed));
        let is_worn_out = *degree >= Item::WORST_EROSION;
        if !is_exposed || (is_worn_out && !falls_apart) || (is_guarded && self.lucky_roll(4) == 0) {
            return false;
        }
        if is_worn_out {
            return self.lose_item(who, place, Mishap::Destroyed).is_some();
        }
        let element = match erosion {
            Erosion::Burn => Some(Damage::Fire),
            Erosion::Corrosion => Some(Damage::Acid),
            _ => None,
        };
        if who == Who::Hero
            && self.quirk(Quirk::WornResistanceGuardsItems)
            && element.is_some_and(|it| self.gear_wards_off(it))
        {
            return false;
        }
        *degree += 1;
        self.change_gear(who, |gear| gear.replace(place, item));
        self.note_mishap(who, before, mishap);
        true
    }

    pub(in crate::fight) fn wear_off_grease(&mut self, who: Who, place: GearPlace) {
        if let Some(mut item) = self.gear(who).get(place).filter(|_| self.dice.one_in(2)) {
            item.greased = false;
            self.change_gear(who, |gear| gear.replace(place, item));
        }
    }

    /// Most often the torso's.
    pub(in crate::fight) fn pick_armor(&mut self, who: Who) -> Option<GearPlace> {
        let mut choice = self.gear(who).outermost();
        for slot in OUTLYING {
            if let Some(place) =
                self.gear(who).place_of(slot).filter(|_| choice.is_none() || self.dice.one_in(4))
            {
                choice = Some(place);
            }
        }
        choice
    }

    pub(super) fn disenchant_hero(&mut self) {
        let place = self.pick_armor(Who::Hero).or_else(|| {
            let worn = &self.hero.character().gear.worn;
            let mut rings = (0..worn.len()).filter(|index| worn[*index].kind.class == ItemClass::Ring);
            rings.nth(self.dice.below(5) as usize).map(GearPlace::Worn)
        });
        if let Some(place) = place {
            self.disenchant(Who::Hero, place);
        }
    }

    pub(in crate::fight) fn disenchant(&mut self, who: Who, place: GearPlace) {
        let Some(mut item) = self.gear(who).get(place).filter(|item| item.enchantment > 0) else { return };
        let tenths_resisted = match item.artifact {
            Some(artifact) if artifact.when_used.contains(Property::DrainResistance) => 10,
            Some(_) => 9,
            None => 1,
        };
        if !self.dice.chance(tenths_resisted, 10) {
            self.note_mishap(who, item, Mishap::Disenchanted);
            item.enchantment -= 1;
            self.change_gear(who, |gear| gear.replace(place, item));
        }
    }
}
