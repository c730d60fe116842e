//! What a monster chooses to wear.

use enumset::EnumSet;

use crate::{
    Version,
    formula::monster_items::uses_items,
    game::Quirk,
    scenario::{Blessing, Gear, Item, can_wear},
    tables::{Class, Flag, ItemClass, ItemId, Slot, Species, SpeciesId},
};

/// The order of dressing. `None` is the neck.
const PLACES: [Option<Slot>; 8] = [
    None,
    Some(Slot::Shirt),
    Some(Slot::Cloak),
    Some(Slot::Helmet),
    Some(Slot::Shield),
    Some(Slot::Gloves),
    Some(Slot::Boots),
    Some(Slot::Body),
];

/// Mummies and skeletons are too mindless to dress, but are created with their things on.
pub fn dress_new_monster(version: Version, species: &Species, gear: &mut Gear) {
    let was_buried_dressed = species.class == Class::Mummy || species.id == SpeciesId::Skeleton;
    if !gear.carried.is_empty() && species.can_wield() && (uses_items(species) || was_buried_dressed) {
        let slots: EnumSet<Slot> = gear.carried.iter().filter_map(|it| Some(it.kind.armor?.slot)).collect();
        let has_amulet = gear.carried.iter().any(|it| it.kind.class == ItemClass::Amulet);
        for place in PLACES {
            if place.map_or(has_amulet, |slot| slots.contains(slot)) {
                put_on_best(version, species, gear, place);
            }
        }
    }
}

/// Puts on one piece that is better than what it wears, and returns that with what it replaces.
pub fn put_on_better(version: Version, species: &Species, gear: &mut Gear) -> Option<(Item, Option<Item>)> {
    let is_in_the_way = |place| match place {
        Some(Slot::Shirt) => gear.covers(Slot::Body),
        Some(Slot::Shield) => gear.weapon.is_some_and(|it| it.is_two_handed()),
        _ => false,
    };
    let is_able = !gear.carried.is_empty() && species.can_wield() && uses_items(species);
    let places = PLACES.map(|place| (is_able && !is_in_the_way(place)).then_some(place));
    places.into_iter().flatten().find_map(|place| put_on_best(version, species, gear, place))
}

fn put_on_best(
    version: Version,
    species: &Species,
    gear: &mut Gear,
    place: Option<Slot>,
) -> Option<(Item, Option<Item>)> {
    let goes_there = |item: &Item| match place {
        Some(slot) => item.kind.armor.is_some_and(|armor| armor.slot == slot),
        None => item.kind.class == ItemClass::Amulet,
    };
    let old = gear.worn.iter().position(goes_there);
    let is_better = |item: &Item| {
        old.map(|it| &gear.worn[it]).is_none_or(|old| !old.is_cursed() && appeal(item) > appeal(old))
    };
    let is_wanted = |item: &Item| goes_there(item) && is_better(item) && would_wear(version, species, item);
    let wanted = gear.carried.iter().enumerate().filter(|(_, item)| is_wanted(item));
    let (index, _) = wanted.max_by_key(|(_, item)| appeal(item))?;
    let mut item = Item { count: 1, ..gear.carried[index] };

    if gear.carried[index].count > 1 {
        gear.carried[index].count -= 1;
    } else {
        gear.carried.remove(index);
    }
    if matches!(item.kind.id, ItemId::DunceCap | ItemId::HelmOfOppositeAlignment)
        && version.has(Quirk::HatsCurseThemselves)
    {
        item.blessing = Blessing::Cursed;
    }
    let old = old.map(|position| gear.worn.remove(position));
    gear.carried.extend(old);
    gear.worn.push(item);
    Some((item, old))
}

fn would_wear(version: Version, species: &Species, item: &Item) -> bool {
    use ItemId::*;
    can_wear(version, species, item)
        && match item.kind.armor.map(|armor| armor.slot) {
            None => matches!(item.kind.id, AmuletOfLifeSaving | AmuletOfReflection | AmuletOfGuarding),
            Some(Slot::Cloak) => species.has(Flag::Humanoid) || !version.has(Quirk::OnlyHumanoidsWearCloaks),
            Some(_) => true,
        }
}

fn appeal(item: &Item) -> i32 {
    match item.kind.id {
        // The only amulet that it gives up for another.
        ItemId::AmuletOfGuarding => -1,
        ItemId::SpeedBoots => item.protection() + 20,
        _ => item.protection(),
    }
}
