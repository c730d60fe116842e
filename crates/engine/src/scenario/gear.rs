//! What a hero or a monster wields, wears and carries.

use super::Item;
use crate::tables::{ItemClass, ItemId, Slot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gear {
    pub weapon: Option<Item>,
    pub offhand: Option<Item>,
    pub worn: Vec<Item>,
    pub carried: Vec<Item>,
}

impl Gear {
    pub fn in_slot(&self, slot: Slot) -> Option<&Item> {
        self.worn.iter().find(|item| item.kind.armor.is_some_and(|armor| armor.slot == slot))
    }

    pub fn wears(&self, id: ItemId) -> bool {
        self.worn.iter().any(|item| item.kind.id == id)
    }

    /// The enchantments of all worn items of one type, such as two rings.
    pub fn bonus(&self, id: ItemId) -> i32 {
        self.worn.iter().filter(|item| item.kind.id == id).map(|item| i32::from(item.enchantment)).sum()
    }

    pub fn protection(&self) -> i32 {
        self.worn.iter().map(Item::protection).sum()
    }

    pub fn wear(&mut self, item: Item) -> Result<(), String> {
        let place = |item: &Item| (item.kind.class, item.kind.armor.map(|armor| armor.slot));
        let places = match item.kind.class {
            ItemClass::Ring => 2,
            ItemClass::Armor | ItemClass::Amulet => 1,
            _ if matches!(item.kind.id, ItemId::Blindfold | ItemId::Towel | ItemId::Lenses) => 1,
            _ => return Err(format!("The {} cannot be worn.", item.name())),
        };
        if let Some(rival) = self.worn.iter().filter(|other| place(other) == place(&item)).nth(places - 1) {
            return Err(format!("The {} cannot be worn as well as the {}.", item.name(), rival.name()));
        }
        self.worn.push(item);
        Ok(())
    }
}
