//! What difficulty decides about a monster's items and its wish to polymorph.

use crate::{
    game::{Quirk, Ruleset},
    tables::{
        AttackKind, Class, Flag,
        ItemId::{self, *},
        Species,
    },
    words::{Word, vocabulary},
};

vocabulary! {
    /// The wands that a monster can be created with to zap at the hero, mildest first.
    pub enum AttackWand { Striking, MagicMissile, Sleep, Fire, Cold, Lightning, Death }
}

impl AttackWand {
    pub fn item(self) -> ItemId {
        match self {
            Self::Striking => WandOfStriking,
            Self::MagicMissile => WandOfMagicMissile,
            Self::Sleep => WandOfSleep,
            Self::Fire => WandOfFire,
            Self::Cold => WandOfCold,
            Self::Lightning => WandOfLightning,
            Self::Death => WandOfDeath,
        }
    }
}

/// Equally likely offensive items, each with the least difficulty that gets it.
const OFFENSIVE_ITEMS: [(u8, ItemId); 13] = [
    (0, ScrollOfEarth),
    (0, WandOfStriking),
    (0, PotionOfAcid),
    (0, PotionOfConfusion),
    (0, PotionOfBlindness),
    (0, PotionOfSleeping),
    (0, PotionOfParalysis),
    (0, WandOfMagicMissile),
    (4, WandOfMagicMissile),
    (7, WandOfSleep),
    (7, WandOfFire),
    (7, WandOfCold),
    (7, WandOfLightning),
];

/// What a monster uses on the hero, best first.
#[rustfmt::skip]
pub const ATTACK_ITEMS: [ItemId; 17] = [
    WandOfDeath, WandOfSleep, WandOfFire, FireHorn, WandOfCold, FrostHorn, WandOfLightning, WandOfMagicMissile,
    WandOfStriking, PotionOfParalysis, PotionOfBlindness, PotionOfHallucination, PotionOfConfusion, PotionOfSleeping,
    PotionOfAcid, PotionOfOil, ScrollOfEarth,
];

/// What a monster uses when it is badly hurt, best first. Sickness heals Pestilence.
#[rustfmt::skip]
pub const ESCAPE_ITEMS: [ItemId; 10] = [
    WandOfDigging, WandOfTeleportation, ScrollOfTeleportation, PotionOfFullHealing, PotionOfSickness,
    PotionOfExtraHealing, WandOfCreateMonster, PotionOfHealing, ScrollOfCreateMonster, PotionOfRestoreAbility,
];

/// What a monster uses as soon as the hero is near, best first.
#[rustfmt::skip]
pub const SELF_IMPROVING_ITEMS: [ItemId; 7] = [
    PotionOfGainLevel, WandOfMakeInvisible, PotionOfInvisibility, WandOfSpeedMonster, PotionOfSpeed,
    WandOfPolymorph, PotionOfPolymorph,
];

/// What a monster uses an item for.
#[derive(Debug, enumset::EnumSetType)]
pub(crate) enum Purpose {
    Attack,
    Escape,
    SelfImprovement,
}

impl Purpose {
    /// Best first.
    pub fn items(self) -> &'static [ItemId] {
        match self {
            Self::Attack => &ATTACK_ITEMS,
            Self::Escape => &ESCAPE_ITEMS,
            Self::SelfImprovement => &SELF_IMPROVING_ITEMS,
        }
    }

    pub fn of(item: ItemId) -> Option<Self> {
        match () {
            _ if ATTACK_ITEMS.contains(&item) => Some(Self::Attack),
            _ if ESCAPE_ITEMS.contains(&item) => Some(Self::Escape),
            _ => SELF_IMPROVING_ITEMS.contains(&item).then_some(Self::SelfImprovement),
        }
    }
}

/// Whether a monster in this game would use it to attack, to escape or to improve itself.
pub fn is_worth_using(rules: &Ruleset, item: ItemId) -> bool {
    match item {
        PotionOfHallucination | PotionOfOil | PotionOfRestoreAbility => {
            rules.has(Quirk::MonstersUseMorePotions)
        }
        _ => Purpose::of(item).is_some(),
    }
}

/// Monsters below this difficulty polymorph themselves on purpose.
pub const CONTENT_FROM_DIFFICULTY: u8 = 6;

/// Whether it has the wits to use wands, potions and scrolls.
pub fn uses_items(species: &Species) -> bool {
    !species.has(Flag::Animal) && !species.has(Flag::Mindless)
}

pub fn seeks_polymorph_trap(species: &Species) -> bool {
    species.difficulty < CONTENT_FROM_DIFFICULTY
        && uses_items(species)
        && species.speed > 0
        && !species.changes_shape()
}

/// Whether it can be created with a random offensive, defensive or miscellaneous item.
pub fn can_get_random_items(species: &Species) -> bool {
    uses_items(species)
        && !species.attacks_by(AttackKind::Explode)
        && !matches!(species.class, Class::Ghost | Class::Kop)
}

/// The random offensive item comes with a monster's weapons, so only the armed get one.
pub fn can_get_offensive_item(species: &Species) -> bool {
    can_get_random_items(species) && species.attacks_by(AttackKind::Weapon)
}

/// One offensive item in this many is a wand of death, in place of the usual draw.
pub fn death_wand_odds(difficulty: u8) -> Option<u8> {
    (difficulty >= 8).then_some(35)
}

/// The usual draw, at even odds.
pub fn offensive_items(difficulty: u8) -> impl Iterator<Item = ItemId> {
    OFFENSIVE_ITEMS.iter().filter(move |(least, _)| difficulty >= *least).map(|(_, item)| *item)
}

/// What a monster that boulders would hurt gets for a drawn item: a wand in place of the scroll of earth.
pub fn without_boulders(item: ItemId) -> ItemId {
    if item == ScrollOfEarth { WandOfStriking } else { item }
}

/// The chance of each wand when a solid monster of this difficulty is given an offensive item.
pub fn attack_wands(difficulty: u8) -> Vec<(AttackWand, f64)> {
    let draw = || offensive_items(difficulty).map(without_boulders);
    let death = death_wand_odds(difficulty).map_or(0.0, |odds| 1.0 / f64::from(odds));
    let per_slot = (1.0 - death) / draw().count() as f64;
    let chance = |wand: AttackWand| match wand {
        AttackWand::Death => death,
        _ => per_slot * draw().filter(|item| *item == wand.item()).count() as f64,
    };
    AttackWand::all().map(|wand| (wand, chance(wand))).filter(|(_, chance)| *chance > 0.0).collect()
}
