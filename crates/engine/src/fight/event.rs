//! What happens in a fight. Events carry their resulting values, so that showing them needs no rules.

use super::{Figure, Who};
use crate::{
    dice::Roll,
    grid::Square,
    scenario::{Condition, Item},
    tables::{Attack, Attribute, Property, Rank, WeaponDice},
    tally::Tally,
    words::vocabulary,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Turn(u32),
    Enters(Figure),
    Moves {
        who: Who,
        to: Square,
        gait: Gait,
    },
    Waits,
    /// The hero fails to pull free.
    Struggles,
    /// With no aim, the attack cannot miss.
    Attacks {
        by: Who,
        target: Who,
        means: Means,
        aim: Option<Aim>,
    },
    AttacksThinAir {
        by: Who,
        at: Square,
    },
    /// A passive attack goes off.
    Reacts {
        by: Who,
        attack: Attack,
    },
    /// A passive attack that goes off 2 times in 3 does not.
    FailsToReact {
        by: Who,
        attack: Attack,
    },
    Explodes {
        by: Who,
    },
    /// The game would use an attack here that is not modelled.
    Skips {
        by: Who,
        attack: Attack,
    },
    Harmed {
        who: Who,
        source: Source,
        damage: Tally<DamageTerm>,
    },
    Heals {
        who: Who,
        amount: i32,
    },
    /// Follows every change in hit points.
    Health {
        who: Who,
        hp: i32,
        max_hp: i32,
    },
    Gains {
        who: Who,
        condition: Condition,
        turns: Option<i32>,
    },
    Recovers {
        who: Who,
        condition: Condition,
    },
    /// The hero escapes an effect.
    Spared(Protection),
    Poisoned,
    LosesAttribute {
        attribute: Attribute,
        amount: u8,
    },
    LosesLevel {
        level: u8,
    },
    Splits {
        who: Who,
    },
    LifeSaved(Cause),
    MonsterDies {
        who: Who,
        xp: u32,
    },
    Ends(Outcome),
}

vocabulary! {
    pub enum Gait { Walk, Teleport, Flung }

    pub enum Source { Blow, Passive, Poison, Blast, Wall, DryLand }

    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Cause { HitPoints, Poison, Stoning, Sliming, Sickness, Brainlessness, LevelDrain }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// `doom` is a fatal countdown that is still running.
    Win {
        doom: Option<Cause>,
    },
    Loss(Cause),
    Timeout,
    /// The scenario measures one action, and that is over.
    ActionDone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Hands,
    Wielded(Item),
    Natural(Attack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    Property(Property),
    MagicCancellation,
    Helmet,
    SlipperyCloak,
}

/// An attack hits when its total is above the roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    pub terms: Tally<AimTerm>,
    pub sides: i32,
    pub roll: i32,
}

impl Aim {
    pub fn hits(&self) -> bool {
        self.terms.total() > self.roll
    }

    /// The faces of the die that would have hit.
    pub fn winning_faces(&self) -> i32 {
        (self.terms.total() - 1).clamp(0, self.sides)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AimTerm {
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
    CannotSeeTarget,
    AtLeastOne,
}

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
    Erosion,
    Backstab,
    DamageRing,
    Strength,
    Skill(Rank),
    Armor(i32),
    Halved(Property),
    Stunning,
    Ducked,
    /// The attack's dice are not damage this time.
    NoEffect,
    AtLeast(i32),
}
