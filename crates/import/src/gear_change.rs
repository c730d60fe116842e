//! What has become of an item since the inventory that shows it.

use farlook_engine::tables::ItemClass;

use crate::{ItemPlace, held::look, item::Description};

/// A theft, a drop or the like, which a text tells of after its last inventory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GearChange {
    pub(crate) which: Which,
    pub fate: Fate,
}

/// Where a `GearChange` leaves its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Gone,
    /// In the pack.
    PutAway,
    Worn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    /// In the words of an inventory's line.
    Named(String),
    WornAmulet,
    Weapons,
    Armor,
}

/// What is known of one of the hero's items, for a `GearChange` to pick from.
#[derive(Clone, Copy)]
pub struct Possession<'a> {
    /// None if no inventory has shown it.
    pub line: Option<&'a str>,
    pub class: Option<ItemClass>,
    pub place: ItemPlace,
}

impl GearChange {
    pub(crate) fn is_by_name(&self) -> bool {
        matches!(self.which, Which::Named(_))
    }

    /// The indices of the items that it is about. There are none if a name fits more than one.
    pub fn pick<'a>(&self, items: impl Iterator<Item = Possession<'a>>) -> Vec<usize> {
        let fitting: Vec<usize> =
            items.enumerate().filter(|(_, it)| self.fits(*it)).map(|(at, _)| at).collect();
        if self.is_by_name() && fitting.len() > 1 { Vec::new() } else { fitting }
    }

    fn fits(&self, item: Possession) -> bool {
        let is_worn = |class| item.place == ItemPlace::Worn && item.class == Some(class);
        match &self.which {
            Which::Named(name) => item.line.is_some_and(|line| name_the_same(name, line)),
            Which::WornAmulet => is_worn(ItemClass::Amulet),
            Which::Weapons => matches!(item.place, ItemPlace::Weapon | ItemPlace::Offhand),
            Which::Armor => is_worn(ItemClass::Armor),
        }
    }
}

/// The hero may have learnt a blessing or an enchantment between the two.
pub(crate) fn name_the_same(one: &str, other: &str) -> bool {
    let [(one, of_one), (other, of_other)] = [one, other].map(|text| (text, Description::of(text)));
    let count = |text: &str| text.split(' ').next().and_then(|word| word.parse::<u32>().ok());
    look(one, &of_one) == look(other, &of_other)
        && count(one) == count(other)
        && of_one.enchantment.zip(of_other.enchantment).is_none_or(|(one, other)| one == other)
}
