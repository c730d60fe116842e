//! Putting items in their places on a hero.

use farlook_engine::{
    fault::HeroField,
    scenario::{Gear, HeroDraft, Item, MOST_ITEMS, Wish},
};

use crate::LineError;

/// Where the hero has an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemPlace {
    Weapon,
    Offhand,
    Worn,
    Quiver,
    Pack,
}

impl ItemPlace {
    /// Whether an item there is wielded or worn.
    pub fn is_in_use(self) -> bool {
        !matches!(self, Self::Quiver | Self::Pack)
    }

    pub fn field(self) -> HeroField {
        match self {
            Self::Weapon => HeroField::Weapon,
            Self::Offhand => HeroField::Offhand,
            Self::Worn => HeroField::Worn,
            Self::Quiver => HeroField::Quiver,
            Self::Pack => HeroField::Inventory,
        }
    }
}

/// A hero's items, gathered one by one.
#[derive(Clone, Debug, Default)]
pub struct Outfit {
    pub gear: Gear,
    quiver: Option<Item>,
}

impl Outfit {
    /// Changes nothing if the place has no room. A second stack for the quiver goes into the pack.
    pub fn put(&mut self, item: Item, place: ItemPlace) -> Result<(), LineError> {
        let hand = match place {
            ItemPlace::Worn => return Ok(self.gear.wear(item)?),
            ItemPlace::Weapon => &mut self.gear.weapon,
            ItemPlace::Offhand => &mut self.gear.offhand,
            _ if self.gear.carried.len() == MOST_ITEMS => return Err(LineError::PackFull),
            ItemPlace::Quiver | ItemPlace::Pack => {
                self.quiver = self.quiver.or((place == ItemPlace::Quiver).then_some(item));
                self.gear.carried.push(item);
                return Ok(());
            }
        };
        if let Some(rival) = hand {
            return Err(LineError::HandFull(rival.name()));
        }
        *hand = Some(item);
        Ok(())
    }

    /// Moves the second weapon to the pack.
    pub fn put_away_offhand(&mut self) -> Result<(), LineError> {
        self.gear.offhand.take().map_or(Ok(()), |item| self.put(item, ItemPlace::Pack))
    }

    /// Replaces all of the hero's items.
    pub fn give_to(&self, hero: &mut HeroDraft) {
        let Gear { weapon, offhand, worn, carried } = &self.gear;
        [hero.weapon, hero.offhand, hero.quiver] =
            [*weapon, *offhand, self.quiver].map(|it| it.map(Wish::from));
        [hero.worn, hero.inventory] =
            [worn, carried].map(|items| items.iter().copied().map(Wish::from).collect());
    }
}
