//! Asking what a line of the inventory leaves open: the item, its enchantment and its charges.

use farlook_engine::{
    scenario::Item,
    tables::{ItemClass, ItemId, Role, Slot},
    words::{quote, same_word},
};

use super::{Builder, gear::Line};
use crate::{ItemPlace, LineError, Topic, item::Catalog};

const ENCHANTMENTS: [i8; 13] = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7];
const MOST_CHARGES: u8 = 15;

impl Builder<'_> {
    /// None for an item that is left out until it is known.
    pub(super) fn resolve(
        &mut self,
        line: &Line,
        candidates: &[Item],
        place: ItemPlace,
        catalog: Catalog,
    ) -> Result<Option<Item>, LineError> {
        let plain = match candidates {
            [] => return Err(LineError::NoSuchItem(self.import.version)),
            [known] => Some(*known),
            _ => self.ask_which(line, candidates, place, catalog),
        };
        let Some(plain) = plain else { return Ok(None) };
        let description = &line.description;
        let mut item = catalog.wish(&format!("{}{}", description.adjectives, plain.wish_name()))?;
        item.charges = description.charges;
        if description.enchantment.is_none() && place != ItemPlace::Pack && takes_enchantment(&item) {
            item.enchantment = self.ask_enchantment(line, place);
        }
        if item.charges.is_none() && item.kind.has_charges() {
            let is_named_empty = description.name.as_deref().is_some_and(|it| same_word(it, "empty"));
            item.charges = if is_named_empty { Some(0) } else { self.ask_charges(line, place) };
            item.is_uncounted = item.charges.is_none();
        }
        let knows_blessings = self.import.hero.role == Role::Priest;
        item.is_untested = !description.shows_blessing && !knows_blessings && may_hide_a_curse(&item);
        Ok(Some(item))
    }

    fn ask_which(
        &mut self,
        line: &Line,
        candidates: &[Item],
        place: ItemPlace,
        catalog: Catalog,
    ) -> Option<Item> {
        let (id, name, is_in_use) = (line.id("item"), quote(line.name()), place != ItemPlace::Pack);
        let stand_in = stand_in(candidates, catalog).filter(|_| is_in_use);
        let assumed =
            stand_in.map_or("left out".into(), |item| format!("as {}, with no powers", item.name()));
        let topic = if is_in_use { Topic::Equipment } else { Topic::Pack };
        let options = candidates.iter().map(Item::wish_name).collect();
        if let Some(chosen) = self.ask(&id, topic, format!("What is {name}?"), options, &assumed) {
            return Some(candidates[chosen]);
        }
        if is_in_use {
            let fate = if stand_in.is_some() { "counts" } else { "is" };
            self.assume_until(&id, place.field(), format!("{name} is unidentified, and {fate} {assumed}."));
        }
        stand_in
    }

    fn ask_enchantment(&mut self, line: &Line, place: ItemPlace) -> i8 {
        let (id, name) = (line.id("enchantment"), quote(line.name()));
        let options = ENCHANTMENTS.iter().map(|enchantment| format!("{enchantment:+}")).collect();
        let chosen =
            self.ask(&id, Topic::Figure, format!("What is the enchantment of {name}?"), options, "+0");
        chosen.map(|chosen| ENCHANTMENTS[chosen]).unwrap_or_else(|| {
            self.assume_until(
                &id,
                place.field(),
                format!("{name} shows no enchantment, and is taken as +0."),
            );
            0
        })
    }

    fn ask_charges(&mut self, line: &Line, place: ItemPlace) -> Option<u8> {
        let (id, name) = (line.id("charges"), quote(line.name()));
        let options = (0..=MOST_CHARGES).map(|charges| charges.to_string()).collect();
        let chosen =
            self.ask(&id, Topic::Figure, format!("How many charges has {name}?"), options, "it may be empty");
        if chosen.is_none() {
            self.assume_until(
                &id,
                place.field(),
                format!("{name} shows no charges, so in some fights it is empty."),
            );
        }
        chosen.map(|charges| charges as u8)
    }
}

/// One that changes what it does, or keeps it on. The game shows "uncursed" on each of these, and makes no cursed one
/// with a good enchantment.
fn may_hide_a_curse(item: &Item) -> bool {
    use ItemClass::*;
    matches!(item.kind.class, Potion | Scroll | Amulet | Ring | Armor) && item.enchantment <= 0
}

fn takes_enchantment(item: &Item) -> bool {
    use ItemId::*;
    item.as_weapon().is_some()
        || item.kind.armor.is_some()
        || matches!(
            item.kind.id,
            RingOfProtection
                | RingOfIncreaseAccuracy
                | RingOfIncreaseDamage
                | RingOfGainStrength
                | RingOfGainConstitution
        )
}

/// Something that covers or cuts as any of the candidates would, and has none of their powers.
fn stand_in(candidates: &[Item], catalog: Catalog) -> Option<Item> {
    let first = *candidates.first()?;
    let Some(armor) = first.kind.armor else { return first.as_weapon().map(|_| Item::new(first.kind)) };
    let plain = match armor.slot {
        Slot::Helmet if armor.ac == 0 => ItemId::Fedora,
        Slot::Helmet => ItemId::Helmet,
        Slot::Cloak => ItemId::LeatherCloak,
        Slot::Gloves => ItemId::LeatherGloves,
        Slot::Boots => ItemId::LowBoots,
        Slot::Shield => ItemId::SmallShield,
        Slot::Body => ItemId::LeatherJacket,
        Slot::Shirt => ItemId::HawaiianShirt,
    };
    catalog.armory.get(plain).map(Item::new)
}
