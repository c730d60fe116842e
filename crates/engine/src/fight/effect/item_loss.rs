//! Items that are used up, or that fire, cold and shock destroy.

use crate::{
    dice::Roll,
    fight::{Event, Fight, Mark, Mishap, Source, Who},
    game::Quirk,
    scenario::{GearPlace, Item},
    tables::{Damage, ItemClass, ItemId, Material, Slot},
};

impl Fight {
    pub(in crate::fight) fn note_mishap(&mut self, who: Who, item: Item, mishap: Mishap) {
        self.note(Event::ItemSuffers { who, item, mishap });
        let mark = match mishap {
            Mishap::TakenOff | Mishap::Blanked | Mishap::Diluted => return,
            Mishap::Stolen if item.kind.id == ItemId::GoldPiece => Mark::GoldStolen,
            Mishap::Stolen => Mark::ItemStolen,
            Mishap::Cursed => Mark::ItemCursed,
            Mishap::Dropped | Mishap::Yanked => Mark::ItemDropped,
            Mishap::Destroyed => Mark::ItemDestroyed,
            Mishap::Disenchanted => Mark::Disenchanted,
            _ if item.kind.armor.is_some() => Mark::ArmorEroded,
            Mishap::Rusted | Mishap::Burnt | Mishap::Cracked | Mishap::Corroded | Mishap::Rotted => {
                Mark::WeaponEroded
            }
        };
        self.body_mut(who).add_mark(mark);
    }

    /// The whole stack.
    pub(in crate::fight) fn lose_item(&mut self, who: Who, place: GearPlace, mishap: Mishap) -> Option<Item> {
        self.lose_some(who, place, u32::MAX, mishap)
    }

    pub(in crate::fight) fn lose_some(
        &mut self,
        who: Who,
        place: GearPlace,
        most: u32,
        mishap: Mishap,
    ) -> Option<Item> {
        let lost = self.use_up(who, place, most)?;
        self.note_mishap(who, lost, mishap);
        if mishap == Mishap::Dropped {
            self.drop_at(self.body(who).at(), lost);
        }
        if who == Who::Hero && matches!(place, GearPlace::Worn(_)) {
            self.check_bare_hands();
        }
        Some(lost)
    }

    /// `exposure` is the chance that a class of items is reached at all. The hero is hurt here; for a monster, the
    /// damage is returned.
    pub(in crate::fight) fn destroy_items(
        &mut self,
        who: Who,
        element: Damage,
        dealt: i32,
        exposure: impl Fn(ItemClass) -> (i32, i32),
    ) -> i32 {
        let gear = self.gear(who);
        let at_risk = gear.placed().filter(|(_, item)| is_fragile(item, element));
        let mut stacks: Vec<(GearPlace, ItemClass)> =
            at_risk.map(|(place, item)| (place, item.kind.class)).collect();
        if stacks.is_empty() {
            return 0;
        }
        let mut is_reached = |class| {
            let (times, out_of) = exposure(class);
            self.dice.chance(times, out_of)
        };
        if !self.rules.has(Quirk::ItemLossFollowsDamage) {
            use ItemClass::*;
            let reached =
                [Scroll, Potion, Spellbook, Wand, Ring].into_iter().filter(|class| is_reached(*class));
            let reached: enumset::EnumSet<_> = reached.collect();
            stacks.retain(|(_, class)| reached.contains(*class));
        } else if is_reached(ItemClass::Potion) {
            let most = dealt / 5 + i32::from(self.dice.chance(dealt % 5, 5));
            while stacks.len() as i32 > most {
                stacks.remove(self.dice.below(stacks.len() as i32) as usize);
            }
        } else {
            return 0;
        }
        stacks.into_iter().rev().map(|(place, _)| self.destroy_in_stack(who, place, element)).sum()
    }

    fn destroy_in_stack(&mut self, who: Who, place: GearPlace, element: Damage) -> i32 {
        let Some(item) = self.gear(who).get(place).filter(|item| is_fragile(item, element)) else { return 0 };
        if self.quirk(Quirk::WornResistanceGuardsItems)
            && who == Who::Hero
            && self.guards_item(&item, place, element)
        {
            return 0;
        }
        let count = (0..item.count.min(1000)).filter(|_| self.dice.one_in(3)).count() as u32;
        if count > 0 {
            self.lose_some(who, place, count, Mishap::Destroyed);
        }
        let is_resisted = element.stopped_by().is_some_and(|property| self.has(who, property));
        let sides = match item.kind.class {
            ItemClass::Ring => return 0,
            _ if who != Who::Hero && !self.quirk(Quirk::BurstingItemsHurtMonsters) => return 1,
            _ if count == 0 => return 0,
            ItemClass::Potion if element == Damage::Cold => 4,
            ItemClass::Potion => 6,
            _ if is_resisted => return 0,
            ItemClass::Wand => 10,
            _ => 1,
        };
        if who != Who::Hero {
            return self.dice.die(sides.into());
        }
        if item.kind.class == ItemClass::Potion && element == Damage::Fire {
            self.breathe_vapor(&item);
        }
        let damage = self.roll_damage(Roll::new(1, sides));
        self.hurt(who, Source::Items, damage);
        0
    }

    /// Resistance from gear nearly always covers the hero's items, and a dwarvish cloak mostly keeps off heat and cold.
    pub(super) fn gear_wards_off(&mut self, element: Damage) -> bool {
        let gear = self.gear(Who::Hero);
        let percent = match element.stopped_by() {
            Some(property) if gear.properties(self.rules).contains(property) => 99,
            _ if gear.wears(ItemId::DwarvishCloak) && matches!(element, Damage::Fire | Damage::Cold) => 90,
            _ => 0,
        };
        self.dice.chance(percent, 100)
    }

    /// Gloves also guard a ring, and so does its own charge.
    fn guards_item(&mut self, item: &Item, place: GearPlace, element: Damage) -> bool {
        let is_gloved = matches!(place, GearPlace::Worn(_))
            && self.gear(Who::Hero).in_slot(Slot::Gloves).is_some_and(|gloves| !gloves.is_of(Material::Iron));
        is_gloved || self.gear_wards_off(element) || (item.enchantment != 0 && self.dice.chance(2, 3))
    }
}

fn is_fragile(item: &Item, element: Damage) -> bool {
    use {ItemClass::*, ItemId::*};
    let (class, id) = (item.kind.class, item.kind.id);
    item.artifact.is_none()
        && match element {
            Damage::Fire => {
                matches!(class, Potion | Scroll | Spellbook)
                    && !matches!(id, ScrollOfFire | SpellbookOfFireball)
            }
            Damage::Cold => class == Potion && id != PotionOfOil,
            Damage::Shock => {
                matches!(class, Wand | Ring) && !matches!(id, WandOfLightning | RingOfShockResistance)
            }
            _ => false,
        }
}
