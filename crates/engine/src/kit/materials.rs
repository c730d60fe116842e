//! What a new weapon or piece of armor is made of, in a game where that varies.

use crate::{
    dice::Dice,
    tables::{
        Armory, ItemClass, ItemId, ItemType,
        Material::{self, *},
        Species,
    },
};

/// Percentages. What they leave of 100 is the type's usual material.
type Shares = &'static [(Material, u8)];

#[rustfmt::skip]
const METAL: Shares = &[
    (Iron, 6), (Wood, 6), (Copper, 5), (Silver, 2), (Mithril, 1), (Gold, 1), (Bone, 1), (Glass, 1), (Platinum, 1),
    (Plastic, 1),
];

fn shares(kind: &ItemType) -> Shares {
    use ItemId::*;
    let is_by = |makers: &str| kind.name.starts_with(makers);
    match (kind.id, kind.material) {
        _ if !matches!(kind.class, ItemClass::Weapon | ItemClass::Armor) => &[],
        (Bullwhip | ElvenBoots | MummyWrapping, _) => &[],
        (ShieldOfReflection, _) => {
            &[(Copper, 22), (Gold, 12), (Iron, 12), (Glass, 10), (Mithril, 7), (Metal, 5), (Platinum, 2)]
        }
        (Bow | OrcishBow | Yumi, _) => {
            &[(Iron, 7), (Mithril, 5), (Copper, 4), (Bone, 4), (Silver, 2), (Plastic, 2), (Gold, 1)]
        }
        (ElvenLeatherHelm, _) => &[(Copper, 20), (Wood, 10)],
        (IronShoes, _) => METAL,
        (_, Some(Cloth)) => &[(Leather, 10), (Plastic, 7)],
        _ if is_by("elven") => &[(Wood, 20), (Copper, 10), (Mithril, 5), (Silver, 3), (Gold, 2)],
        _ if is_by("dwarvish") => &[(Mithril, 10), (Copper, 2), (Silver, 1), (Gold, 1), (Platinum, 1)],
        _ if is_by("orcish") || is_by("Uruk") => &[(Iron, 20), (Bone, 8), (Wood, 7), (Mineral, 5)],
        (_, Some(Iron | Metal)) => METAL,
        (_, Some(Wood)) => &[(Mineral, 10), (Iron, 5), (Bone, 3), (Copper, 1), (Silver, 1)],
        (_, Some(Leather)) => &[(Cloth, 17), (Plastic, 7)],
        _ => &[],
    }
}

/// The type in a random material, which its owner does not hate.
#[cold]
pub fn roll_material(
    armory: &Armory,
    kind: &'static ItemType,
    owner: &Species,
    dice: &mut Dice,
) -> &'static ItemType {
    let shares = shares(kind);
    let Some(usual) = kind.material.filter(|_| !shares.is_empty()) else { return kind };
    let rest = 100 - shares.iter().map(|(_, share)| share).sum::<u8>();
    let share = |&(material, share): &(Material, u8)| {
        (material, if owner.hates(material) { 0 } else { share.into() })
    };
    let all = [shares, &[(usual, rest)]].concat();
    dice.pick_weighted(all.iter().map(share)).and_then(|it| armory.made_of(kind, it)).unwrap_or(kind)
}
