//! Which weapon a monster prefers in melee.

use super::artifacts::can_touch;
use crate::{
    Version,
    game::Quirk,
    scenario::{Gear, Item},
    tables::{
        Flag, ItemClass,
        ItemId::{self, *},
        Material, Resistance, Slot, Species, SpeciesId,
    },
};

/// Best first, whatever their enchantment. A monster swings nothing else, and so no polearm or stiletto.
#[rustfmt::skip]
const RANKING: [ItemId; 45] = [
    Corpse, Tsurugi, Runesword, DwarvishMattock, TwoHandedSword, BattleAxe, Katana, UnicornHorn, Crysknife, Trident,
    LongSword, ElvenBroadsword, Broadsword, Scimitar, SilverSaber, MorningStar,
    ElvenShortSword, DwarvishShortSword, ShortSword, OrcishShortSword, SilverMace, Mace, Axe,
    DwarvishSpear, SilverSpear, ElvenSpear, Spear, OrcishSpear,
    Flail, Bullwhip, Quarterstaff, Javelin, Aklys, Club, PickAxe, RubberHose, WarHammer,
    SilverDagger, ElvenDagger, Dagger, OrcishDagger, Athame, Scalpel, Knife, WormTooth,
];

/// Whether the one that a monster faces has a weapon to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Armed,
    Unarmed,
}

/// The best of what it wields and carries, and the wielded one of two alike. It does not ask whether a curse
/// lets it change.
pub fn choose_weapon(version: Version, species: &Species, gear: &Gear, hero: Opponent) -> Option<Item> {
    let favorite = if species.has(Flag::Giant) {
        Some(Club)
    } else {
        let disarms = species.id == SpeciesId::Balrog && version.has(Quirk::BalrogsDisarm);
        (disarms && hero == Opponent::Armed).then_some(Bullwhip)
    };
    let is_stoneproof = || {
        gear.covers(Slot::Gloves)
            || version.has(Quirk::StoneproofHandsNeedNoGloves) && species.resists(Resistance::Petrification)
    };
    let rank = |item: &Item| match item.kind.id {
        _ if !can_touch(species, item) => None,
        _ if item.artifact.is_some() && item.kind.class == ItemClass::Weapon => {
            has_hands_for(species, gear, item).then_some(0)
        }
        id if Some(id) == favorite => Some(1),
        Corpse if !(item.petrifies() && is_stoneproof()) => None,
        _ if !can_grip(species, gear, item) => None,
        id => RANKING.iter().position(|ranked| *ranked == id).map(|place| 2 + place),
    };
    held(gear)
        .filter_map(|item| Some((rank(item)?, item)))
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, item)| *item)
}

/// Its weapon and its pack.
pub fn held(gear: &Gear) -> impl Iterator<Item = &Item> {
    gear.weapon.iter().chain(&gear.carried)
}

/// Whether it has the hands for this, and does not hate its silver.
pub fn can_grip(species: &Species, gear: &Gear, item: &Item) -> bool {
    has_hands_for(species, gear, item) && !shuns_silver(species, item)
}

fn has_hands_for(species: &Species, gear: &Gear, item: &Item) -> bool {
    !item.is_two_handed() || species.has(Flag::Strong) && !gear.covers(Slot::Shield)
}

pub fn shuns_silver(species: &Species, item: &Item) -> bool {
    item.is_of(Material::Silver) && species.hates_silver()
}
