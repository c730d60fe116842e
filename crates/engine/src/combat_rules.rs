//! How the versions differ in a fight. Each version is complete, and each field names a mechanic.

use enumset::{EnumSet, enum_set};

use crate::{
    tables::{Flag, Species, SpeciesId},
    words::vocabulary,
};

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

    /// Priests and the servants of gods have a point of magic cancellation of their own.
    pub fn has_innate_cancellation(&self, species: &Species) -> bool {
        use SpeciesId::*;
        self.cancellation == Cancellation::Tenths
            && (species.has(Flag::Minion) || matches!(species.id, AlignedPriest | HighPriest))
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
        /// One roll decides both weapons' blows, and all of a form's attacks share one sum to hit.
        HeroAimsOnce,
        /// A form's blows take its gloves, boots and rings into account, and any first claw can hold a weapon.
        FormsUseGear,
        /// A form has the Strength of its race at most.
        FormsLimitStrength,
        CleaverSweeps,
        MonstersGainFromGauntlets,
        /// A cancelled monster, or one with a deadly weapon, swings it in place of a special touch.
        WeaponsOutrankTouches,
        /// A hero in a snake's form can never get its coils around a monster.
        FormsCannotWrap,
        /// A troll that Trollsbane kills stays dead.
        TrollsbaneIsFinal,
        SunswordSearsGremlins,
        /// Grimtooth is always poisoned, and so is any blow from a poisoned weapon in a monster's hand.
        WeaponsPoisonInMelee,
        /// A drained monster loses what one level of its kind is worth, not 1d8.
        DrainFollowsHitDice,
        /// A drained monster keeps more maximum hit points than levels, and the drainer's share rounds up.
        DrainHasFloor,
        /// Silver sears even where the thing is not swung as a weapon should be.
        SilverAlwaysSears,
        /// Weight rounds up, blessing counts, and food and paper do nothing.
        ImprovisedBlowsAreWeighed,
        CamerasHoldImps,
        /// Dexterity decides who escapes a broken potion's vapor, and sickness cannot be resisted.
        VaporCanBeDodged,
        /// A laden martial artist never kicks so clumsily as to do nothing.
        MartialKicksAlwaysLand,
        /// Each attack by a strained hero may cost a hit point.
        FightingTires,
        /// Blessing guards weapons as well as armor, acid finds armor as rust does, and heat burns weapons.
        ErosionIsUniform,
        /// Luck sways small rolls by a rounded third of itself, and more surely.
        LuckSwaysSmallRollsEvenly,
        /// The damage dealt limits how many items an element can destroy, and worn resistance guards them.
        ItemLossFollowsDamage,
        /// An engulfer that has let go must make do with a plain blow for a turn or two.
        EngulfersNeedRest,
        /// Only digestion takes longer in good armor; other engulfers let go by their level.
        OnlyDigestionHeedsArmor,
        /// Armor softens an engulfer's blows, digestion goes by Constitution, and engulfers must be large enough.
        EngulfingIsPhysical,
        /// Half physical damage also halves what engulfers and spheres deal by heat, cold, shock and acid.
        ElementsArePhysical,
        /// Energy is drained by dice that follow the hero's store, in an engulfer too.
        EnergyDrainAdapts,
        /// An energy drain is softened only when it is more than a third of current and maximum together.
        EnergyDrainHeedsStore,
        /// The unsolid cannot be hugged, wrapped, stuck to or swallowed.
        UnsolidSlipFree,
        /// A mind flayer may stop after a bite.
        BrainEatingSates,
        TeleportingBlowsNeverKill,
        HallucinationFoilsGazes,
        /// A sleeping hero meets no gaze, a fiery gaze burns armor, and an Archon's stuns monsters.
        GazesAreRevised,
        /// A monster with a gaze to use keeps its distance.
        GazersHangBack,
        /// Shades ignore other monsters' blows, unless they are silver.
        ShadesIgnoreMonsters,
        /// Between monsters: claws hold weapons, poison never kills outright, paralysis takes one time in three,
        /// and disease and the Riders deal their dice.
        MonsterDuelsAreRevised,
        /// Demons call for help one time in 16, not 13; bone devils raise skeletons; and hell's own seldom answer.
        DemonsCallLess,
        DemonbaneBarsSummoning,
        /// Werejackals also call coyotes and foxes, and werewolves wargs.
        WeresCallCousins,
        /// A lycanthrope does not change with a monster at hand.
        LycanthropyWaitsForCalm,
        /// A monster's new shape scales its hit points by the change in level, where they are otherwise rolled anew.
        NewShapesScaleByLevel,
        /// Silver gear burns a new lycanthrope, who takes it off.
        LycanthropesShunSilver,
        /// Between monsters, spit that is too close to use counts as a hit if the attack before it was one.
        IdleSpitRepeatsLastHit,
        /// Of the squares around a point, the two northern corners are twice as likely to be picked.
        ArrivalsFavorNorthernCorners,
        /// A distant monster follows the hero's tracks even across a gap, and so haunts where a teleported hero was.
        MonstersFollowOldTracks,
        /// Spiders spin webs, and some monsters trail clouds.
        MonstersLeaveHazards,
    }
}

use Quirk::*;

pub(crate) static COMBAT_343: CombatRules = CombatRules {
    cancellation: Cancellation::Thirds,
    regeneration: Regeneration::Scheduled,
    quirks: enum_set!(
        MonstersSpendSpareMovesFirst
            | PoisonIsPhysical
            | BrainEatingHurtsTwice
            | DrainRollsHitPoints
            | HeroAimsOnce
            | ElementsArePhysical
            | NewShapesScaleByLevel
    ),
};

pub(crate) static COMBAT_367: CombatRules = CombatRules {
    cancellation: Cancellation::Tenths,
    regeneration: Regeneration::Scheduled,
    quirks: enum_set!(
        BareHandSkillHelpsToHit
            | AnyMetalSplitsPuddings
            | FleeingForgetsTrack
            | StrandedFishLinger
            | FormsUseGear
            | CleaverSweeps
            | SunswordSearsGremlins
            | DrainFollowsHitDice
            | SilverAlwaysSears
            | CamerasHoldImps
            | FightingTires
            | ErosionIsUniform
            | LuckSwaysSmallRollsEvenly
            | EngulfersNeedRest
            | OnlyDigestionHeedsArmor
            | EnergyDrainAdapts
            | TeleportingBlowsNeverKill
            | HallucinationFoilsGazes
            | ShadesIgnoreMonsters
            | DemonbaneBarsSummoning
            | WeresCallCousins
            | IdleSpitRepeatsLastHit
            | ArrivalsFavorNorthernCorners
            | LycanthropesShunSilver
            | MonstersGainFromGauntlets
            | WeaponsOutrankTouches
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
            | FormsUseGear
            | CleaverSweeps
            | SunswordSearsGremlins
            | DrainFollowsHitDice
            | SilverAlwaysSears
            | CamerasHoldImps
            | FightingTires
            | ErosionIsUniform
            | LuckSwaysSmallRollsEvenly
            | EngulfersNeedRest
            | OnlyDigestionHeedsArmor
            | EnergyDrainAdapts
            | TeleportingBlowsNeverKill
            | HallucinationFoilsGazes
            | ShadesIgnoreMonsters
            | DemonbaneBarsSummoning
            | WeresCallCousins
            | LycanthropesShunSilver
            | MonstersGainFromGauntlets
            | WeaponsOutrankTouches
            | FormsLimitStrength
            | WeaponsPoisonInMelee
            | DrainHasFloor
            | ImprovisedBlowsAreWeighed
            | VaporCanBeDodged
            | MartialKicksAlwaysLand
            | ItemLossFollowsDamage
            | EngulfingIsPhysical
            | EnergyDrainHeedsStore
            | UnsolidSlipFree
            | BrainEatingSates
            | GazesAreRevised
            | GazersHangBack
            | MonsterDuelsAreRevised
            | DemonsCallLess
            | LycanthropyWaitsForCalm
            | FormsCannotWrap
            | MonstersFollowOldTracks
            | TrollsbaneIsFinal
    ),
};
