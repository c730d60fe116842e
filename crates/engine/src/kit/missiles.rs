//! Whether a monster has anything to throw, fire or thrust from a distance.

use super::{
    artifacts::can_touch,
    mechanics::Mechanic,
    weapon::{can_grip, held, shuns_silver},
};
use crate::{
    Version,
    formula::monster_items::uses_items,
    scenario::{Blessing, Gear, Item},
    tables::{ArtifactId, AttackKind, Flag, ItemClass, ItemId, Skill, Species, WeaponKind},
};

/// Whether it would attack with its gear from some distance. Only a monster with a weapon attack does.
pub fn may_shoot(version: Version, species: &Species, gear: &Gear) -> bool {
    let has_launcher_for = |ammunition: &Item| {
        held(gear).any(|launcher| {
            is_a(launcher, WeaponKind::Launcher)
                && skill(launcher) == skill(ammunition)
                && can_draw(gear, launcher)
                && can_touch(species, launcher)
        })
    };
    let is_usable = |item: &Item| {
        !(Mechanic::SilverIsUntouchable.is_in(version) && shuns_silver(species, item))
            && (is_used_from_afar(version, species, gear, item)
                || is_launched(species, item) && has_launcher_for(item))
    };
    species.attacks_by(AttackKind::Weapon) && held(gear).any(is_usable)
}

/// Whether it would fire this, given the launcher. A lover of gems parts only with gray stones and rocks.
pub fn is_launched(species: &Species, item: &Item) -> bool {
    match item.kind.id {
        _ if item.artifact.is_some() => false,
        ItemId::Loadstone => item.blessing != Blessing::Cursed,
        ItemId::Flint | ItemId::Rock | ItemId::Luckstone => true,
        _ if item.kind.class == ItemClass::Gem => !species.has(Flag::LikesGems),
        _ => is_a(item, WeaponKind::Ammunition),
    }
}

/// Whether it would throw or thrust this, with no launcher.
pub fn is_used_from_afar(version: Version, species: &Species, gear: &Gear, item: &Item) -> bool {
    use ItemId::*;
    let is_wielded = gear.weapon.as_ref() == Some(item);
    let more_weapons_reach = Mechanic::MoreWeaponsReach.is_in(version);
    match item.kind.id {
        _ if item.artifact.is_some() => more_weapons_reach && is_wielded && item.is(ArtifactId::Snickersnee),
        _ if is_a(item, WeaponKind::Polearm) => can_grip(species, gear, item) && can_draw(gear, item),
        Aklys => more_weapons_reach && uses_items(species) && can_draw(gear, item),
        Egg => item.petrifies(),
        Boulder => species.has(Flag::ThrowsBoulders),
        CreamPie => true,
        DwarvishSpear | SilverSpear | ElvenSpear | Spear | OrcishSpear | Javelin | Shuriken | Dart
        | SilverDagger | ElvenDagger | Dagger | OrcishDagger | Knife => {
            !(is_wielded && item.blessing == Blessing::Cursed)
        }
        _ => false,
    }
}

/// A cursed weapon cannot be put away for another.
fn can_draw(gear: &Gear, item: &Item) -> bool {
    gear.weapon.is_none_or(|weapon| weapon.blessing != Blessing::Cursed || weapon == *item)
}

fn is_a(item: &Item, kind: WeaponKind) -> bool {
    item.kind.weapon.is_some_and(|weapon| weapon.kind == kind)
}

fn skill(item: &Item) -> Option<Skill> {
    item.kind.weapon?.skill
}
