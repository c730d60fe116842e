//! Which mechanics each version has.

use enumset::enum_set;

use super::{
    Cancellation, CombatRules,
    Quirk::*,
    Regeneration,
    hero_quirk::{HERO_343, HERO_367, HERO_500},
};

pub(crate) static COMBAT_343: CombatRules = CombatRules {
    hero_quirks: HERO_343,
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
    hero_quirks: HERO_367,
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
            | VolleysAreRevised
            | RaysGlanceTrue
            | OwnRaysAreHalved
            | SpellBonusIsRevised
            | ElberethIsStrict
            | AklysReturns
            | ThrustsAreNotThrows
            | MishapsAreHalved
            | ExtraHealingSpellCuresBlindness
            | BlessedFireIsAimed
            | DrumsDeafen
            | AnimalsAreChoosy
            | HighSpellRollsWrap
            | AggravationNeedsSleepers
            | HolyLightningBlinds
            | NastiesAreRationed
            | PetsRetraceNearHero
            | FetchingIsRevised
            | WhipsAreUsedSparingly
            | BearTrapsBite
            | VampiresShift
            | ResistedBlastsRoundUp
            | PoisonBreathLingers
            | MissilesAreNeverHalved
            | ShiftersAreRevised
            | OnlookersTakeSides
    ),
};

pub(crate) static COMBAT_500: CombatRules = CombatRules {
    hero_quirks: HERO_500,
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
            | ShootersHangBack
            | MonsterDuelsAreRevised
            | DemonsCallLess
            | LycanthropyWaitsForCalm
            | FormsCannotWrap
            | MonstersFollowOldTracks
            | TrollsbaneIsFinal
            | VolleysAreRevised
            | RaysGlanceTrue
            | OwnRaysAreHalved
            | SpellBonusIsRevised
            | ElberethIsStrict
            | AklysReturns
            | ThrustsAreNotThrows
            | MishapsAreHalved
            | ExtraHealingSpellCuresBlindness
            | BlessedFireIsAimed
            | DrumsDeafen
            | AnimalsAreChoosy
            | HighSpellRollsWrap
            | AggravationNeedsSleepers
            | HolyLightningBlinds
            | NastiesAreRationed
            | PetsRetraceNearHero
            | FetchingIsRevised
            | WhipsAreUsedSparingly
            | BearTrapsBite
            | VampiresShift
            | ResistedBlastsRoundUp
            | PoisonBreathLingers
            | ArcheryIsRefined
            | HeroCatchesMissiles
            | RaysRouse
            | BreathReturnsSooner
            | MonstersRememberResistances
            | FirstZapMisses
            | SpellChoiceFallsBack
            | SpellsTakeTheMove
            | ParalysisSpellHurts
            | ArmorSpellErodes
            | WeaknessIsRolled
            | NastiesSuitTheCaster
            | CorneredMonstersStrike
            | ConflictGoesByCharisma
            | RetaliationNeedsNoFullMove
            | HurtPetsAreWary
            | CovetousMonstersWalk
            | PeacefulsSwapPlaces
            | ToolsNeedHands
            | GasBlocksView
            | MonstersAlwaysStoop
            | BabyWormsEatShriekers
            | SpeedWandWearsOff
            | PotionsAreStronger
            | CastingIsEased
            | TheMindlessIgnoreNoise
            | HugeMonstersStepOutOfPits
            | IronShoesFoilBearTraps
            | ClassesAreSorted
            | ShiftersAreRevised
            | ShiftersNeedRest
            | NewShapesTakeFright
            | CloaksComeUnclasped
            | OnlookersTakeSides
            | TrapsAreLearnedBySight
            | MonstersDressAtLeisure
            | WormsGrowSlowly
            | DeathGorges
            | OnlySurvivorsTakeOffense
            | ClingersKeepToLand
    ),
};
