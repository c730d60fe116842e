//! What a monster throws, fires or thrusts from a distance.

use super::{
    artifacts::can_touch,
    weapon::{can_grip, held, shuns_silver},
};
use crate::{
    Version,
    formula::monster_items::uses_items,
    game::Quirk,
    scenario::{Blessing, Gear, GearPlace, Item},
    tables::{
        Class, Flag, ItemClass,
        ItemId::{self, *},
        Species, WeaponKind,
    },
};

/// Best first. Gems for a sling come just before darts.
#[rustfmt::skip]
const RANKING: [ItemId; 24] = [
    DwarvishSpear, SilverSpear, ElvenSpear, Spear, OrcishSpear, Javelin, Shuriken, Ya, SilverArrow, ElvenArrow,
    Arrow, OrcishArrow, CrossbowBolt, SilverDagger, ElvenDagger, Dagger, OrcishDagger, Knife, Flint, Rock,
    Loadstone, Luckstone, Dart, CreamPie,
];
const BOWS: [ItemId; 4] = [Yumi, ElvenBow, Bow, OrcishBow];

/// The squares of the distances within which a monster thinks of these.
const POLEARM_SQUARED: i32 = 13;
const AKLYS_SQUARED: i32 = 16;

/// What a monster has chosen to attack with from a distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missile {
    pub place: GearPlace,
    /// What it must have in hand first.
    pub wielded: Option<Item>,
}

/// A monster chooses alike at any two distances with the same number.
pub fn range_of(distance_squared: i32) -> u8 {
    u8::from(distance_squared > POLEARM_SQUARED) + u8::from(distance_squared > AKLYS_SQUARED)
}

/// What it would attack with from this far off.
pub fn choose_missile(
    version: Version,
    species: &Species,
    gear: &Gear,
    distance_squared: i32,
) -> Option<Missile> {
    let launcher_for = |item: &Item| {
        let launchers =
            held(gear).filter(|it| it.launches(item) && can_draw(gear, it) && can_touch(species, it));
        launchers.min_by_key(|it| BOWS.iter().position(|id| *id == it.kind.id)).copied()
    };
    let consider = |(place, item): (GearPlace, &Item)| {
        let wielded = match () {
            _ if matches!(place, GearPlace::Worn(_))
                || (version.has(Quirk::SilverIsUntouchable) && shuns_silver(species, item)) =>
            {
                return None;
            }
            _ if is_launched(species, item) => Some(launcher_for(item)?),
            _ if !is_thrown_or_thrust(version, species, gear, item) => return None,
            _ => (item.is_a(WeaponKind::Polearm) || item.kind.id == Aklys).then_some(*item),
        };
        let rank = match item.kind.id {
            Egg => 0,
            CreamPie if species.class == Class::Kop => 1,
            Boulder => 2,
            Aklys => (distance_squared <= AKLYS_SQUARED).then_some(4)?,
            _ if item.is_a(WeaponKind::Polearm) => (distance_squared <= POLEARM_SQUARED).then_some(3)?,
            id => 5 + RANKING.iter().position(|it| *it == id).unwrap_or(RANKING.len() - 3),
        };
        Some((rank, Missile { place, wielded }))
    };
    gear.placed().filter_map(consider).min_by_key(|(rank, _)| *rank).map(|(_, missile)| missile)
}

/// Whether it would fire this, given the launcher. A lover of gems parts only with gray stones and rocks.
fn is_launched(species: &Species, item: &Item) -> bool {
    match item.kind.id {
        _ if item.artifact.is_some() => false,
        Loadstone => item.blessing != Blessing::Cursed,
        Flint | Rock | Luckstone => true,
        _ if item.kind.class == ItemClass::Gem => !species.has(Flag::LikesGems),
        _ => item.is_a(WeaponKind::Ammunition),
    }
}

/// Whether it would throw or thrust this, with no launcher.
fn is_thrown_or_thrust(version: Version, species: &Species, gear: &Gear, item: &Item) -> bool {
    match item.kind.id {
        _ if item.artifact.is_some() => false,
        _ if item.is_a(WeaponKind::Polearm) => can_grip(species, gear, item) && can_draw(gear, item),
        Aklys => version.has(Quirk::MonstersThrowAklyses) && uses_items(species) && can_draw(gear, item),
        Egg => item.petrifies(),
        Boulder => species.has(Flag::ThrowsBoulders),
        CreamPie => true,
        DwarvishSpear | SilverSpear | ElvenSpear | Spear | OrcishSpear | Javelin | Shuriken | Dart
        | SilverDagger | ElvenDagger | Dagger | OrcishDagger | Knife => {
            !(item.is_cursed() && gear.weapon.as_ref() == Some(item))
        }
        _ => false,
    }
}

/// A cursed weapon cannot be put away for another.
fn can_draw(gear: &Gear, item: &Item) -> bool {
    gear.weapon.is_none_or(|weapon| weapon.blessing != Blessing::Cursed || weapon == *item)
}
