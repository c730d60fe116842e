//! What a hero or a monster wields, wears and carries.

use enumset::EnumSet;

use super::{Item, Serial};
use crate::{
    fault::{Fault, FaultKind},
    game::{Cancellation, Quirk, Ruleset},
    tables::{ArtifactId, ItemId, ItemType, Property, Slot, SpeciesId},
};

/// Where an item is. Taking an item out moves those that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GearPlace {
    Weapon,
    Offhand,
    Worn(usize),
    Carried(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gear {
    pub weapon: Option<Item>,
    pub offhand: Option<Item>,
    pub worn: Vec<Item>,
    pub carried: Vec<Item>,
}

impl Gear {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.weapon.iter().chain(&self.offhand).chain(&self.worn).chain(&self.carried)
    }

    /// In the order of `items`.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = GearPlace> + use<> {
        let hands = [self.weapon.map(|_| GearPlace::Weapon), self.offhand.map(|_| GearPlace::Offhand)];
        let (worn, carried) = (0..self.worn.len(), 0..self.carried.len());
        hands.into_iter().flatten().chain(worn.map(GearPlace::Worn)).chain(carried.map(GearPlace::Carried))
    }

    pub fn get(&self, place: GearPlace) -> Option<Item> {
        match place {
            GearPlace::Weapon => self.weapon,
            GearPlace::Offhand => self.offhand,
            GearPlace::Worn(index) => self.worn.get(index).copied(),
            GearPlace::Carried(index) => self.carried.get(index).copied(),
        }
    }

    /// There must be an item in that place.
    pub fn replace(&mut self, place: GearPlace, item: Item) {
        match place {
            GearPlace::Weapon => self.weapon = Some(item),
            GearPlace::Offhand => self.offhand = Some(item),
            GearPlace::Worn(index) => self.worn[index] = item,
            GearPlace::Carried(index) => self.carried[index] = item,
        }
    }

    /// Losing the first weapon ends two-weapon combat.
    pub fn take(&mut self, place: GearPlace) -> Option<Item> {
        let item = self.get(place)?;
        match place {
            GearPlace::Weapon => {
                self.weapon = None;
                self.carried.extend(self.offhand.take());
            }
            GearPlace::Offhand => self.offhand = None,
            GearPlace::Worn(index) => drop(self.worn.remove(index)),
            GearPlace::Carried(index) => drop(self.carried.remove(index)),
        }
        Some(item)
    }

    pub fn find(&self, id: ItemId) -> Option<GearPlace> {
        self.locate(|item| item.kind.id == id).map(|(place, _)| place)
    }

    /// With two weapons or a two-handed one, no arm is left for a shield.
    pub fn fills_both_hands(&self) -> bool {
        self.offhand.is_some() || self.weapon.is_some_and(|it| it.is_two_handed())
    }

    pub fn has_the_amulet(&self) -> bool {
        self.find(ItemId::AmuletOfYendor).is_some()
    }

    pub fn lettered(&self, letter: char) -> Option<(GearPlace, Item)> {
        self.locate(|item| item.letter == Some(letter)).map(|(place, item)| (place, *item))
    }

    /// Where the stack with this serial is now, if it is here at all.
    pub(crate) fn with_serial(&self, serial: Serial) -> Option<(GearPlace, Item)> {
        self.locate(|item| item.serial == Some(serial)).map(|(place, item)| (place, *item))
    }

    /// The first that suits, in the order of `items`.
    pub(crate) fn locate(&self, suits: impl Fn(&Item) -> bool) -> Option<(GearPlace, &Item)> {
        let in_hand = |place, item| Some((place, Option::as_ref(item).filter(|it| suits(it))?));
        let worn = || self.worn.iter().position(&suits).map(|it| (GearPlace::Worn(it), &self.worn[it]));
        let carried =
            || self.carried.iter().position(&suits).map(|it| (GearPlace::Carried(it), &self.carried[it]));
        in_hand(GearPlace::Weapon, &self.weapon)
            .or_else(|| in_hand(GearPlace::Offhand, &self.offhand))
            .or_else(worn)
            .or_else(carried)
    }

    /// `items`, each with its place.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (GearPlace, &Item)> {
        let hands = self
            .weapon
            .iter()
            .map(|it| (GearPlace::Weapon, it))
            .chain(self.offhand.iter().map(|it| (GearPlace::Offhand, it)));
        let worn = self.worn.iter().enumerate().map(|(index, it)| (GearPlace::Worn(index), it));
        hands
            .chain(worn)
            .chain(self.carried.iter().enumerate().map(|(index, it)| (GearPlace::Carried(index), it)))
    }

    /// Gives each item that lacks one the first letter that is free.
    pub(crate) fn letter_items(&mut self) {
        for place in self.places() {
            let Some(item) = self.get(place).filter(|item| item.letter.is_none()) else { continue };
            let gold = (item.kind.id == ItemId::GoldPiece).then_some('$');
            let letter =
                gold.into_iter().chain('a'..='z').chain('A'..='Z').find(|it| self.lettered(*it).is_none());
            self.replace(place, Item { letter, ..item });
        }
    }

    pub(crate) fn gold(&self) -> u32 {
        self.locate(|item| item.kind.id == ItemId::GoldPiece).map_or(0, |(_, gold)| gold.count)
    }

    pub fn place_of(&self, slot: Slot) -> Option<GearPlace> {
        self.worn
            .iter()
            .position(|item| item.kind.armor.is_some_and(|armor| armor.slot == slot))
            .map(GearPlace::Worn)
    }

    pub fn in_slot(&self, slot: Slot) -> Option<Item> {
        self.get(self.place_of(slot)?)
    }

    pub fn covers(&self, slot: Slot) -> bool {
        self.place_of(slot).is_some()
    }

    /// The cloak, or else the body armor, or else the shirt.
    pub fn outermost(&self) -> Option<GearPlace> {
        [Slot::Cloak, Slot::Body, Slot::Shirt].into_iter().find_map(|slot| self.place_of(slot))
    }

    pub fn wields(&self, artifact: ArtifactId) -> bool {
        self.weapon.is_some_and(|item| item.is(artifact))
    }

    /// The wielded weapon, if it launches this.
    pub fn launcher_for(&self, item: &Item) -> Option<Item> {
        self.weapon.filter(|weapon| weapon.launches(item))
    }

    /// Whether the item is this ammunition, and the weapon this launcher.
    pub fn shoots(&self, item: &Item, ammunition: ItemId, launcher: ItemId) -> bool {
        item.kind.id == ammunition && self.weapon.is_some_and(|it| it.kind.id == launcher)
    }

    pub fn weight(&self) -> i32 {
        self.items().map(Item::weight).sum()
    }

    pub fn properties(&self, rules: &Ruleset) -> EnumSet<Property> {
        let mut properties = EnumSet::new();
        for item in &self.worn {
            properties.extend(item.kind.property.into_iter().chain(second_power(rules, item.kind)));
        }
        let used = self.weapon.iter().chain(&self.worn).filter_map(|item| Some(item.artifact?.when_used));
        let carried = self.items().filter_map(|item| Some(item.artifact?.when_carried));
        used.chain(carried).fold(properties, |all, more| all | more)
    }

    pub fn magic_cancellation(&self, rules: &Ruleset) -> i32 {
        let armor = self.worn.iter().filter_map(|item| item.kind.armor);
        let best = armor.map(|armor| i32::from(armor.magic_cancellation)).max().unwrap_or(0);
        let extra = match rules.cancellation {
            Cancellation::Thirds => 0,
            Cancellation::Tenths if self.wears(ItemId::AmuletOfGuarding) => 2,
            Cancellation::Tenths => self.properties(rules).contains(Property::Protection).into(),
        };
        (best + extra).min(3)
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

    /// What it has comes first, and the kit fills the other places.
    pub(crate) fn add_kit(&mut self, kit: Self) {
        if *self == Self::default() {
            *self = kit;
        } else {
            self.carried.extend(kit.carried);
            kit.worn.into_iter().for_each(|item| drop(self.wear(item)));
        }
    }

    /// The shield that is listed as worn beside a weapon that needs both hands.
    pub fn shield_in_the_way(&self) -> Option<GearPlace> {
        self.place_of(Slot::Shield).filter(|_| self.weapon.is_some_and(|it| it.is_two_handed()))
    }

    /// No game allows both, so such a shield goes in the pack.
    pub(super) fn make_room_for_both_hands(&mut self) {
        let shield = self.shield_in_the_way().and_then(|place| self.take(place));
        self.carried.extend(shield);
    }

    /// The cursed weapon that will not leave the hand.
    pub fn welded(&self) -> Option<Item> {
        self.weapon.filter(|it| it.is_cursed() && it.as_weapon().is_some())
    }

    pub fn has_free_hand(&self) -> bool {
        let is_shield_stuck = self.in_slot(Slot::Shield).is_some_and(|it| it.is_cursed());
        self.welded().is_none_or(|weapon| !weapon.is_two_handed() && !is_shield_stuck)
    }

    pub fn wear(&mut self, item: Item) -> Result<(), Fault> {
        let places = item.places_to_wear();
        if places == 0 {
            return Err(FaultKind::CannotBeWorn { item: item.name() }.into());
        }
        if let Some(rival) = self.rivals(&item).nth(places - 1) {
            return Err(FaultKind::WornTogether { item: item.name(), rival: rival.name() }.into());
        }
        self.worn.push(item);
        Ok(())
    }

    /// What is worn where this would be. Of two rings, the left one comes first.
    pub fn rivals(&self, item: &Item) -> impl Iterator<Item = &Item> {
        let place = |item: &Item| (item.kind.class, item.kind.armor.map(|armor| armor.slot));
        let wanted = place(item);
        self.worn.iter().filter(move |other| place(other) == wanted)
    }
}

/// What an item gives beyond the one property in its table row.
fn second_power(rules: &Ruleset, kind: &ItemType) -> Option<Property> {
    let is_suit = || kind.armor.is_some_and(|it| it.slot == Slot::Body);
    Some(match kind.id {
        ItemId::AlchemySmock => Property::AcidResistance,
        ItemId::Blindfold | ItemId::Towel => Property::Blindness,
        _ => match kind.dragon.filter(|_| rules.has(Quirk::DragonArmorHasSecondPower) && is_suit())? {
            SpeciesId::BlueDragon => Property::Speed,
            SpeciesId::BlackDragon => Property::DrainResistance,
            SpeciesId::OrangeDragon => Property::FreeAction,
            SpeciesId::WhiteDragon => Property::SlowDigestion,
            SpeciesId::GreenDragon => Property::SicknessResistance,
            SpeciesId::YellowDragon => Property::StoningResistance,
            _ => return None,
        },
    })
}
