//! The terms that a blow's chance to hit and its damage are made of.

use crate::{
    dice::Roll,
    scenario::{Condition, Encumbrance},
    tables::{Material, Property, Rank, WeaponDice},
    tally::Tally,
};

/// A roll to hit. The attack hits when the total of its terms is above the roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToHit {
    pub terms: Tally<ToHitTerm>,
    pub sides: i32,
    pub roll: i32,
}

impl ToHit {
    pub fn hits(&self) -> bool {
        self.terms.total() > self.roll
    }

    /// The faces of the die that would have hit.
    pub fn winning_faces(&self) -> i32 {
        (self.terms.total() - 1).clamp(0, self.sides)
    }
}

/// One term of the sum that a roll to hit must be under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToHitTerm {
    Base,
    Level,
    Novice,
    Luck(i32),
    Strength,
    Dexterity,
    TargetArmor(i32),
    /// Armor class below 0 counts as a roll from 1 to its size.
    RolledArmor(i32),
    AccuracyRing,
    TargetIs(Condition),
    MonkUnhindered,
    MonkInArmor,
    ElfAgainstOrc,
    Enchantment,
    WeaponType,
    Blessed,
    SuitsTarget,
    Skill(Rank),
    TwoWeapons(Rank),
    Artifact(u8),
    Form,
    Encumbered(Encumbrance),
    CannotSeeTarget,
    Distance(u8),
    TargetSize,
    TargetIsStill,
    Gauntlets,
    Launcher,
    NoLauncher,
    MadeForThrowing,
    NotMadeForThrowing,
    Archer,
    Trapped,
    AtLeastOne,
    UnskilledCap,
}

/// One term of a blow's damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageTerm {
    Dice(Roll),
    WeaponDice(WeaponDice),
    /// The part that is not rolled.
    Fixed,
    Enchantment,
    TooSoft,
    Incorporeal,
    Blessed,
    AxeAgainstWood,
    Silver,
    /// Iron or copper, against one who hates it.
    Searing(Material),
    Erosion,
    Backstab,
    DamageRing,
    Strength,
    Skill(Rank),
    Armor(i32),
    /// His penalty gives back most of what armor has absorbed.
    Yeenoghu,
    Halved(Property),
    Stunning,
    Ducked,
    HardHelmet,
    Resisted,
    OppositeElement,
    TwoWeapons(Rank),
    /// The sides of its die.
    Artifact(u8),
    Doubled,
    /// A bonus is halved where an artifact is about to double it.
    NotDoubled,
    Magicbane,
    Light,
    Poison,
    Fatal,
    Drain,
    Brain,
    ThickHide,
    Items,
    Kick(i32),
    MartialArts(i32),
    Boots,
    GauntletsOfPower,
    Intelligence,
    Vulnerable,
    Archer,
    Scroll,
    Helmet,
    Wasting,
    Regeneration,
    /// The blow is held back so as not to kill.
    Spares,
    /// The attack's dice are not damage this time.
    NoEffect,
    AtLeast(i32),
    AtMost(i32),
}
