//! How the versions differ in a fight. Each version is complete, and each field names a mechanic.

use enumset::{EnumSet, enum_set};

use crate::words::vocabulary;

#[derive(Debug)]
pub struct CombatRules {
    pub cancellation: Cancellation,
    pub regeneration: Regeneration,
    pub quirks: EnumSet<Quirk>,
}

impl CombatRules {
    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(quirk)
    }
}

/// How much of a monster's special attacks magic cancellation (MC) stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cancellation {
    /// A third for each point, less one time in 50.
    Thirds,
    /// Three tenths for each point, and a source of protection adds a point.
    Tenths,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regeneration {
    /// On turns fixed by the hero's level.
    Scheduled,
    /// On any turn, with a chance from level and Constitution.
    ByChance,
}

vocabulary! {
    pub enum Quirk {
        /// The hero goes before monsters' spare moves only with more than one move's points in hand.
        MonstersSpendSpareMovesFirst,
        /// A slowed monster of normal speed or more keeps 4 and a third of its speed.
        SlowingIsGentlerOnTheFast,
        /// Luck adds about a third of itself to hit.
        LuckIsScaled,
        /// The second point to hit starts at Strength 18/50, not just above it.
        StrengthToHitStepsEarly,
        BareHandSkillHelpsToHit,
        /// Skill adds damage even to a roll of 1.
        SkillAlwaysAddsDamage,
        /// Strength counts one and a half times with two hands, and three quarters on each of two blows.
        StrengthFollowsGrip,
        DoublePunches,
        MissesLetSleepersLie,
        /// The half of its cold damage that heals a mold or jelly is not always rounded down.
        HeatRoundsAtRandom,
        /// Zombies attack the living, and their victims and a lich's rise again.
        UndeadMakeZombies,
        /// Rogues also stab the helpless, but nothing without a back.
        BackstabNeedsABack,
        AnyMetalSplitsPuddings,
        /// A much larger attacker can send its target flying.
        Knockback,
        /// The worst poison deals heavy damage, where it otherwise kills outright.
        DeadlyPoisonOnlyWounds,
        /// Poison saps 3 to 5 of an attribute, not 2d2, and half physical damage halves its damage.
        PoisonIsPhysical,
        BrainEatingHurtsTwice,
        /// A drained level costs a fresh roll of hit points, not what it once gave.
        DrainRollsHitPoints,
        /// Losses stop at 10 maximum hit points or so, and life saving restores only so many.
        HitPointsHaveFloorAndCeiling,
        /// A touch of death deals heavy damage, where it otherwise kills outright.
        DeathTouchOnlyWounds,
        /// A cold touch turns into a lighter physical one against a hero who resists cold.
        ColdTouchAdapts,
        /// A monster cannot grab again for a turn or two after it loses its hold.
        GrabbersNeedRest,
        FleeingForgetsTrack,
        /// A sphere's explosion is a real blast, which cannot be ducked.
        SpheresBlast,
        /// A fish out of water loses hit points more slowly as they run low.
        StrandedFishLinger,
        /// Dragon armor has a second power.
        DragonArmorDoesMore,
        /// Spiders spin webs, and some monsters trail clouds.
        MonstersLeaveHazards,
    }
}

use Quirk::*;

pub(crate) static COMBAT_343: CombatRules = CombatRules {
    cancellation: Cancellation::Thirds,
    regeneration: Regeneration::Scheduled,
    quirks: enum_set!(
        MonstersSpendSpareMovesFirst | PoisonIsPhysical | BrainEatingHurtsTwice | DrainRollsHitPoints
    ),
};

pub(crate) static COMBAT_367: CombatRules = CombatRules {
    cancellation: Cancellation::Tenths,
    regeneration: Regeneration::Scheduled,
    quirks: enum_set!(
        BareHandSkillHelpsToHit | AnyMetalSplitsPuddings | FleeingForgetsTrack | StrandedFishLinger
    ),
};

pub(crate) static COMBAT_500: CombatRules = CombatRules {
    cancellation: Cancellation::Tenths,
    regeneration: Regeneration::ByChance,
    quirks: enum_set!(
        SlowingIsGentlerOnTheFast
            | LuckIsScaled
            | StrengthToHitStepsEarly
            | BareHandSkillHelpsToHit
            | SkillAlwaysAddsDamage
            | StrengthFollowsGrip
            | DoublePunches
            | MissesLetSleepersLie
            | HeatRoundsAtRandom
            | UndeadMakeZombies
            | BackstabNeedsABack
            | AnyMetalSplitsPuddings
            | Knockback
            | DeadlyPoisonOnlyWounds
            | HitPointsHaveFloorAndCeiling
            | DeathTouchOnlyWounds
            | ColdTouchAdapts
            | SpheresBlast
            | GrabbersNeedRest
            | FleeingForgetsTrack
            | StrandedFishLinger
            | DragonArmorDoesMore
            | MonstersLeaveHazards
    ),
};
