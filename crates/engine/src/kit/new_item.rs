//! The random quality of a new item: one in a kit, or one of the hero's that is not fully known.

use crate::{
    Version,
    dice::Dice,
    game::Quirk,
    scenario::{Blessing, Item},
    tables::{ItemClass, ItemId, ItemType, Material, WeaponKind},
};

/// The limit for a hero below level 18. It binds for one enchanted item in 243.
const MOST_ENCHANTMENT: i8 = 5;

/// An item of this type, with its enchantment, blessing and charges rolled.
pub fn new_item(version: Version, kind: &'static ItemType, dice: &mut Dice) -> Item {
    let mut item = Item::new(kind);
    match kind.class {
        ItemClass::Weapon => {
            // One in 11 is good, and one in 10 of the rest is bad.
            enchant(&mut item, 100, 100, dice);
            if kind.weapon.is_some_and(|it| matches!(it.kind, WeaponKind::Ammunition | WeaponKind::Missile)) {
                item.count = (5 + dice.die(6)) as u32;
                item.poisoned = dice.one_in(100);
            }
        }
        // Nine in 110 are bad, and one in 10 of the rest is good.
        ItemClass::Armor => enchant(&mut item, 101, 90, dice),
        ItemClass::Potion | ItemClass::Scroll => item.blessing = blessing(4, dice),
        ItemClass::Amulet => item.blessing = blessing(10, dice),
        ItemClass::Wand => {
            item.charges = Some(new_charges(kind, dice));
            item.blessing = blessing(17, dice);
        }
        _ => {}
    }
    if version.has(Quirk::NewItemsShowWear) && (item.as_weapon().is_some() || kind.armor.is_some()) {
        weather(&mut item, dice);
    }
    item
}

pub fn new_charges(kind: &ItemType, dice: &mut Dice) -> u8 {
    match kind.id {
        ItemId::ExpensiveCamera => 30 + dice.below(70) as u8,
        ItemId::WandOfCreateMonster => 11 + dice.below(5) as u8,
        _ => 4 + dice.below(5) as u8,
    }
}

/// That of a new item of its type. A negative enchantment comes with a curse.
pub fn new_blessing(version: Version, item: &Item, dice: &mut Dice) -> Blessing {
    use ItemId::*;
    let is_harmful = matches!(
        item.kind.id,
        AmuletOfStrangulation
            | AmuletOfChange
            | AmuletOfRestfulSleep
            | RingOfTeleportation
            | RingOfPolymorph
            | RingOfAggravateMonster
            | RingOfHunger
            | FumbleBoots
            | LevitationBoots
            | GauntletsOfFumbling
            | HelmOfOppositeAlignment
    );
    if item.enchantment < 0 || (is_harmful && !dice.one_in(10)) {
        return Blessing::Cursed;
    }
    new_item(version, item.kind, dice).blessing
}

/// `good` and `bad` are out of 1100.
fn enchant(item: &mut Item, good: i32, bad: i32, dice: &mut Dice) {
    let ticket = dice.below(1100);
    (item.enchantment, item.blessing) = if ticket < good {
        (
            dice.streak(3, MOST_ENCHANTMENT.into()) as i8,
            if dice.one_in(2) { Blessing::Blessed } else { Blessing::Uncursed },
        )
    } else if ticket < good + bad {
        (-(dice.streak(3, MOST_ENCHANTMENT.into()) as i8), Blessing::Cursed)
    } else {
        (0, blessing(10, dice))
    };
}

/// One in `odds` is blessed or cursed.
fn blessing(odds: i32, dice: &mut Dice) -> Blessing {
    match dice.below(2 * odds) {
        0 => Blessing::Blessed,
        1 => Blessing::Cursed,
        _ => Blessing::Uncursed,
    }
}

/// Burns and cracks count as rust, and rot as corrosion: they cost the same.
fn weather(item: &mut Item, dice: &mut Dice) {
    use Material::*;
    let (rusts, corrodes) = match item.kind.material {
        Some(Iron | Cloth | Leather | Wood) => (true, true),
        Some(Plastic | Glass) => (true, false),
        Some(Copper | DragonHide) => (false, true),
        _ => return,
    };
    item.erodeproof = dice.one_in(100);
    for (is_prone, erosion) in [(rusts, &mut item.rust), (corrodes, &mut item.corrosion)] {
        if is_prone && !item.erodeproof && dice.one_in(80) {
            *erosion = dice.streak(9, Item::WORST_EROSION.into()) as u8;
        }
    }
}
