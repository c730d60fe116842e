//! NetHack 5.0.0, as its changes to 3.6.7.

use enumset::{EnumSet, enum_set};

use super::{
    ExperienceSource::*,
    Quirk::{self, *},
    Regeneration, Ruleset, changed,
    v367::RULESET as PARENT,
};

pub const RULESET: Ruleset = Ruleset {
    name: "5.0.0",
    // It was developed under the number 3.7.
    series: &["37", "50"],
    experience_sources: enum_set!(
        Novel | DisplacedPet | Disarming | SchroedingersBox | Sightseeing | Photography | PetHealing
    ),
    undead_corpse_age: 51,
    regeneration: Regeneration::ByChance,
    quirks: changed(PARENT.quirks, DROPPED, ADDED),
    ..PARENT
};

#[rustfmt::skip]
const DROPPED: EnumSet<Quirk> = enum_set!(
    PolearmsIncludeStrays
    | MissilesAreNeverHalved
    | IdleSpitRepeatsLastHit
    | ArrivalsFavorNorthernCorners
    | LizardsWardOffNewMoon | InvisibilityWandIsForGood
);

#[rustfmt::skip]
const ADDED: EnumSet<Quirk> = enum_set!(
    LevelsHaveTemperature | LowestHitDiceGainAPoint | SacrificeCapsLuck | ExplosionsAddDifficulty
    | BeesAndSoldierAntsAreUprated | ErinyesGrowWithAbuse
    | GlobsNeverTaint | CastersGiveEnergy | LizardsGiveIntrinsics | TemporaryResistances
    | WinterWolfCubsAreWereKin
    | GiantsCarryTwoHanders | SlingsComeWithStones | AngelsCarryMaces | OnlyLawfulAngelsHaveArtifacts
    | MinotaursSeldomDig | NewItemsShowWear | WrappingsFitTheLarge | OnlyHumanoidsWearCloaks | BalrogsDisarm
    | MonstersThrowAklyses | SilverIsUntouchable
    | UniquesAreFearless | TheMindlessIgnoreNoise
    | FormsLimitStrength | FormsCannotWrap | LargeFormBreaksOut | LycanthropyWaitsForCalm | ShiftersNeedRest
    | VampiresReturnToOwnShape | NewShapesTakeFright | CloaksComeUnclasped | GodsIgnoreHurtForms
    | ShootersHangBack | MonstersMissilesBreakAsHerosDo | ElvesShootBetter | QuestLauncherAddsAShot
    | BoomerangsFlyOn | FlintLasts | StonesPassThroughRockWalkers | HeroCatchesMissiles | RaysRouse
    | BreathReturnsSooner | WithheldBreathIsNoHit | BreathAtMonstersReturnsLater | MonstersZapRaysWithCare
    | FirstZapMisses | DeathRayOverhealsDeath
    | DemonsCallMoreInGehennom | BoneDevilsRaiseSkeletons | ClassDrawsHeedGehennom | SpellChoiceFallsBack
    | AllSpellsNeedSightOfHero | TopSpellsMayBePassedOver | SpellsTakeTheMove | ParalysisSpellHurts
    | ArmorSpellErodes | WeaknessIsRolled | NastiesSuitTheCaster | ShrieksCallBabyWorms
    | KnightsCastClericalSpellsInMetal | QuarterstaffHelpsSpells | ClassesAreSorted
    | VictimsRiseAsZombies | ZombiesAttackTheLiving | RadianceDazzlesMonsters | DiseaseAndRidersHurtMonsters
    | ParalysisBetweenMonstersMayFail | PoisonBetweenMonstersNeverKills | ClawsSwingWeaponsAtMonsters
    | PetsRangedHitTakesTheMove | ConflictGoesByCharisma | ConflictNeedsMutualSight
    | RetaliationNeedsNoFullMove | HurtPetsAreWary | BabyWormsEatShriekers
    | SlowingIsGentlerOnTheFast | MonstersFollowOldTracks | MonstersRememberResistances
    | CorneredMonstersStrike | CorneredMonstersUseEscapeItems | CovetousMonstersLookAgain
    | CovetousEngulfersLetGoToHeal | CovetousMonstersWalk | CovetousMonstersReachDiagonally
    | PeacefulsSwapPlaces | MonstersSeekCorpses | MonstersSeekOnlyLootInView | ChasingMonstersPickUpItems
    | ItemUsersSeekLoot | LootTiesGoToLaterSquare | MonstersDressAtLeisure | WormsGrowSlowly
    | WormHitPointsGoByLength | WormSegmentsAreRolled | WormsHeadBringsNoExtraBite | OnlySurvivorsTakeOffense
    | ClingersKeepToLand
    | StealthLeavesNoTracks | MetallivoresEatBars | SomeMonstersBreakBoulders
    | SpidersSpinWebs | SteamVorticesDieInClouds | MonstersTrailClouds | FogCloudsGiveOffFog
    | FleeingVrocksGiveOffGas | BoiledWaterLeavesSteam | GasBlocksView | HugeMonstersStepOutOfPits
    | IronShoesFoilBearTraps | TrapsAreLearnedBySight | FallsHurt
    | LifeSavingHealsByConstitution | DragonArmorHasSecondPower | ToolsNeedHands | SpeedWandWearsOff
    | WaitingNeedsPrefix
    | SpeedPotionLasts | HealingPotionsHaveFixedPart | FedorasAreLucky | DemonsPrayToNeutrals
    | WrathTakesIntrinsics | FoodPoisoningMayPass | HornsLeaveAttributes | CursedHornsNauseate
    | HealingMendsLegs | InvisibilityLasts | UniquesWithstandDigging | DemonLordsBarTeleports
    | OpeningFreesHero | ConfusingTouchLasts
    | GrabbersNeedRest | RestingGrabWithoutDiceIsHarmless | EngulfersMustBeLargeEnough
    | ArmorSoftensEngulfers | DigestionIsDividedByLevel | UnsolidSlipFree
    | HeatRoundsAtRandom | DeadlyPoisonOnlyWounds | DrainStopsAtTenHitPoints | DeathTouchOnlyWounds
    | ColdTouchAdapts | SpheresBlast | MonstersWeaponsPoisonInMelee | GrimtoothIsPoisoned | DrainHasFloor
    | DrainHealsTheWielder | DrainedHealingRoundsUp | SicknessPotionOnlyHalvesHitPoints
    | ItemLossFollowsDamage | BurstingItemsHurtMonsters | WornResistanceGuardsItems | BlastsBurnMonstersArmor
    | EnergyDrainHeedsStore | BrainEatingSates | HeadlessTargetEndsBrainEating | SleepersMeetNoGaze
    | FieryGazeBurnsArmor
    | LuckIsScaled | StrengthToHitStepsEarly | SkillAlwaysAddsDamage | SkillLeavesAtLeastOneDamage
    | StrengthFollowsGrip | DoublePunches | HelplessnessStopsSecondBlow | MissesLetSleepersLie
    | BackstabNeedsABack | Knockback | FlungBodiesCollide | TrollsbaneIsFinal | FoodAndPaperDealNoDamage
    | ImprovisedWeightRoundsUp | ImprovisedBlowsCountBlessing | VaporCanBeDodged | MartialKicksAlwaysLand
    | SkillAddsToEveryPunch
);
