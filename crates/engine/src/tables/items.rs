//! Types of item, and artifacts.

use std::fmt;

use enumset::EnumSet;

use super::{Alignment, ArtifactId, Class, Damage, Flag, ItemId, Skill, SpeciesId};
use crate::{dice::Roll, words::vocabulary};

vocabulary! {
    pub enum ItemClass {
        Weapon, Armor, Ring, Amulet, Tool, Food, Potion, Scroll, Spellbook, Wand, Coin, Gem,
        HeavyRock, IronBall, IronChain, Venom,
    }

    /// What an item is made of. Those up to `Leather` are in order from soft to hard.
    pub enum Material {
        Liquid, Wax, Vegetable, Flesh, Paper, Cloth, Leather, Wood, Bone, DragonHide,
        Iron, Metal, Copper, Silver, Gold, Platinum, Mithril, Plastic, Glass, Gemstone, Mineral,
    }

    pub enum WeaponKind { Melee, Polearm, Launcher, Ammunition, Missile, Other }

    /// The way in which a weapon hurts.
    pub enum Strike { Pierce, Slash, Blunt }

    /// Where a piece of armor is worn.
    pub enum Slot { Body, Shirt, Cloak, Helmet, Gloves, Boots, Shield }

    /// Something that a hero has by birth, by eating or by wearing.
    pub enum Property {
        FireResistance, ColdResistance, SleepResistance, DisintegrationResistance, ShockResistance,
        PoisonResistance, AcidResistance, DrainResistance, MagicResistance, SicknessResistance, StoningResistance,
        Reflection, FreeAction, Displacement, Invisibility, SeeInvisible, Speed, Regeneration, LifeSaving,
        HalfPhysicalDamage, HalfSpellDamage, Protection, ProtectionFromShapeChangers, Unchanging, SustainAbility,
        Conflict, AggravateMonster, Stealth, Searching, Warning, Infravision, Telepathy, Clairvoyance, Adornment,
        Levitation, Flying, WaterWalking, Jumping, MagicalBreathing, SlowDigestion, Hunger, Fumbling,
        Teleportitis, TeleportControl, Polymorphitis, PolymorphControl,
        Blindness, Confusion, Hallucination, RestfulSleep, Strangulation,
    }
}

/// One row of the item table.
#[derive(Debug, PartialEq, Eq)]
pub struct ItemType {
    pub id: ItemId,
    pub name: &'static str,
    pub class: ItemClass,
    pub material: Option<Material>,
    pub weight: u16,
    pub property: Option<Property>,
    pub weapon: Option<Weapon>,
    pub armor: Option<Armor>,
    /// What a spellbook teaches.
    pub spell: Option<Spell>,
    /// The dragon whose scales it is made of.
    pub dragon: Option<SpeciesId>,
}

impl ItemType {
    pub fn has_charges(&self) -> bool {
        use ItemId::*;
        self.class == ItemClass::Wand
            || matches!(self.id, FireHorn | FrostHorn | MagicFlute | MagicHarp | ExpensiveCamera)
    }
    /// "force bolt", for its spellbook.
    pub fn spell_name(&self) -> &'static str {
        self.name.strip_prefix("spellbook of ").unwrap_or(self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell {
    pub school: Skill,
    pub level: u8,
}

impl Spell {
    /// The energy that casting it takes.
    pub fn cost(self) -> i32 {
        5 * i32::from(self.level)
    }
}

/// What an item does when it is wielded or thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub kind: WeaponKind,
    pub skill: Option<Skill>,
    pub hands: u8,
    pub to_hit: i8,
    pub strike: EnumSet<Strike>,
    pub small: WeaponDice,
    pub large: WeaponDice,
}

/// A weapon's damage against one size of target. An unused roll has no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeaponDice {
    pub rolls: [Roll; 2],
    pub plus: i8,
}

impl fmt::Display for WeaponDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rolls[0])?;
        if self.rolls[1].dice > 0 {
            write!(f, "+{}", self.rolls[1])?;
        }
        if self.plus != 0 {
            write!(f, "{:+}", self.plus)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armor {
    pub slot: Slot,
    pub ac: i8,
    pub magic_cancellation: u8,
    pub bulky: bool,
    pub turns_to_wear: u8,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Artifact {
    pub id: ArtifactId,
    pub name: &'static str,
    pub base: ItemId,
    pub alignment: Option<Alignment>,
    pub attack: Option<ArtifactAttack>,
    pub when_used: EnumSet<Property>,
    pub when_carried: EnumSet<Property>,
    /// It acts as a luckstone.
    pub lucky: bool,
    pub is_quest_artifact: bool,
    /// Where that is not its base item's.
    pub material: Option<Material>,
}

/// What an artifact adds to a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArtifactAttack {
    pub damage: Damage,
    /// The sides of the die that it adds to hit.
    pub to_hit: u8,
    /// The sides of the die that it adds to damage; None if it doubles the damage.
    pub bonus: Option<u8>,
    pub foes: Foes,
}

/// Whom an artifact's bonuses count against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foes {
    All,
    NotResistant,
    OtherAlignment,
    Class(Class),
    Flag(Flag),
}

/// One game's items and artifacts.
#[derive(Clone, Copy, Debug)]
pub struct Armory {
    pub types: &'static [ItemType],
    pub artifacts: &'static [Artifact],
    pub(super) has_materials: bool,
    by_id: &'static [Option<&'static ItemType>; ItemId::COUNT],
}

impl Armory {
    pub(super) fn new(
        types: &'static [ItemType],
        artifacts: &'static [Artifact],
        has_materials: bool,
    ) -> Self {
        let by_id = Box::leak(Box::new([None; ItemId::COUNT]));
        for kind in types {
            by_id[kind.id as usize] = Some(kind);
        }
        Self { types, artifacts, has_materials, by_id }
    }

    pub fn get(&self, id: ItemId) -> Option<&'static ItemType> {
        self.by_id[id as usize]
    }
}
