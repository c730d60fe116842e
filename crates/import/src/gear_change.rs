//! What has become of an item since the inventory that shows it.

use farlook_engine::{
    scenario::Item,
    tables::{ItemClass, Slot},
};

use crate::{ItemPlace, held::look, item::Description};

/// A theft, a drop or the like, which a text tells of after its last inventory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GearChange {
    pub(crate) which: Which,
    pub(crate) fate: Fate,
}

/// Where a `GearChange` leaves its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Gone,
    /// It is one fewer, or has one charge less.
    Spent,
    Moved(ItemPlace),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    /// In the words of an inventory's line.
    Named(String),
    /// Each with this noun, whatever its number and its state.
    Alike(String),
    /// Each of the class, unless the text gives a letter.
    Chosen(ItemClass, Option<char>),
    WornAmulet,
    WornIn(Slot),
    Weapons,
    Armor,
}

/// What is known of one of the hero's items, for a `GearChange` to pick from.
#[derive(Clone, Copy)]
pub struct Possession<'a> {
    /// None if no inventory has shown it.
    pub line: Option<&'a str>,
    pub letter: Option<char>,
    /// It, or one of the types that it can be.
    pub item: Option<Item>,
    pub count: u32,
    pub place: ItemPlace,
}

/// One of the hero's items, however it is kept.
pub trait Possessed {
    fn possession(&self) -> Possession<'_>;
    fn move_to(&mut self, place: ItemPlace);
    /// To follow `spend`.
    fn spend(&mut self);
}

/// Takes a charge from a wand, or one from a stack. Returns how many of `count` are left.
pub fn spend(count: u32, item: &mut Option<Item>) -> u32 {
    match item {
        Some(wand) if wand.kind.class == ItemClass::Wand => {
            wand.charges = wand.charges.map(|it| it.saturating_sub(1));
            return count;
        }
        Some(stack) => stack.count = stack.count.saturating_sub(1).max(1),
        None => {}
    }
    count.saturating_sub(1).max(1)
}

impl GearChange {
    /// Changes those of `items` that it fits and that `is_older` than it. Returns them as they were.
    pub fn apply<T: Possessed + Clone>(
        &self,
        items: &mut Vec<T>,
        is_older: impl Fn(&T) -> bool,
    ) -> Vec<(T, Fate)> {
        let is_meant = |at: &usize| is_older(&items[*at]) && self.fits(items[*at].possession());
        let meant: Vec<usize> = (0..items.len()).filter(is_meant).collect();
        if self.is_by_name() && meant.len() > 1 {
            return Vec::new();
        }
        let change = |at: usize| {
            let (before, fate) = (items[at].clone(), self.fate_of(items[at].possession()));
            match fate {
                Fate::Gone => drop(items.remove(at)),
                Fate::Spent => items[at].spend(),
                Fate::Moved(place) => items[at].move_to(place),
            }
            (before, fate)
        };
        meant.into_iter().rev().map(change).collect()
    }

    pub(crate) fn is_by_name(&self) -> bool {
        matches!(self.which, Which::Named(_))
    }

    fn fate_of(&self, item: Possession) -> Fate {
        let is_last = item.count == 1 && item.item.is_none_or(|it| it.kind.class != ItemClass::Wand);
        if self.fate == Fate::Spent && is_last { Fate::Gone } else { self.fate }
    }

    pub(crate) fn fits(&self, item: Possession) -> bool {
        let is_of = |class| item.item.is_some_and(|it| it.kind.class == class);
        let is_worn = item.place == ItemPlace::Worn;
        match &self.which {
            Which::Named(name) => item.line.is_some_and(|line| {
                let is_what_is_left = Description::of(name).count.unwrap_or(1) == item.count;
                name_the_same(name, line)
                    || (is_what_is_left
                        && singular_noun(name) == singular_noun(line)
                        && Description::of(line).count.is_some_and(|listed| listed != item.count))
            }),
            Which::Alike(name) => {
                let own = item.line.or(item.item.map(|it| it.name())).unwrap_or_default();
                singular_noun(own) == singular_noun(name)
            }
            Which::Chosen(class, letter) => {
                is_of(*class) && letter.zip(item.letter).is_none_or(|(chosen, own)| chosen == own)
            }
            Which::WornAmulet => is_worn && is_of(ItemClass::Amulet),
            Which::WornIn(slot) => {
                is_worn && item.item.and_then(|it| it.kind.armor).is_some_and(|it| it.slot == *slot)
            }
            Which::Weapons => matches!(item.place, ItemPlace::Weapon | ItemPlace::Offhand),
            Which::Armor => is_worn && is_of(ItemClass::Armor),
        }
    }
}

fn singular_noun(text: &str) -> String {
    Description::of(text).noun.split(' ').map(|word| word.trim_end_matches('s')).collect()
}

/// The hero may have learnt a blessing or an enchantment between the two.
pub(crate) fn name_the_same(one: &str, other: &str) -> bool {
    let [(one, of_one), (other, of_other)] = [one, other].map(|text| (text, Description::of(text)));
    look(one, &of_one) == look(other, &of_other)
        && of_one.count == of_other.count
        && of_one.enchantment.zip(of_other.enchantment).is_none_or(|(one, other)| one == other)
}
