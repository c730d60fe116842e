//! UnNetHack 6.0.4, as its changes to NetHack 3.4.3.

use enumset::{EnumSet, enum_set};

use super::{
    ExperienceSource, HitPoints,
    LevelRestorer::*,
    Quirk::{self, *},
    Ruleset, Support, Variant, Version, changed,
    v343::RULESET as PARENT,
};
use crate::{
    dice::Roll,
    tables::{
        Class,
        SpeciesId::{self, *},
    },
};

pub const RULESET: Ruleset = Ruleset {
    name: "unnethack-6.0",
    series: &[],
    variant: Some(&VARIANT),
    support: enum_set!(Support::Fights | Support::EstimatedFights),
    thresholds: &THRESHOLDS,
    quest_level: 10,
    hit_points: &HIT_POINTS,
    experience_sources: enum_set!(ExperienceSource::DisplacedPet),
    level_restorers: enum_set!(FullHealing | Prayer | RestoreAbility),
    wanderers: [70, 35, 10],
    unplayed: &[
        Aleax,
        Cthulhu,
        Executioner,
        OneEyedSam,
        ShamblingHorror,
        UraniumImp,
        ArcticFernSpore,
        BlazingFernSpore,
    ],
    quirks: changed(PARENT.quirks, DROPPED, ADDED),
    ..PARENT
};

const VARIANT: Variant = Variant {
    title: "UnNetHack",
    release: "6.0",
    authors: "Patric Mueller and contributors",
    parent: Version::V343,
    lineage: &[(Tiamat, Some(ChromaticDragon)), (AnaraxisTheBlack, Some(DarkOne)), (ChromaticDragon, None)],
    more_races: &[],
    class_names: &[
        (Class::Fungus, "fungus, mold or fern"),
        (Class::RustMonster, "rust monster, disenchanter or disintegrator"),
        (Class::UmberHulk, "umber hulk or shambling horror"),
        (Class::Xorn, "xorn or harmful plant"),
    ],
};

#[rustfmt::skip]
const THRESHOLDS: [u32; 30] = [
    20, 40, 80, 160, 320, 640, 1_280, 2_560, 5_120, 10_000,
    15_000, 21_000, 28_000, 36_000, 45_000, 55_000, 66_000, 81_000, 100_000, 142_000,
    188_000, 238_000, 292_000, 350_000, 412_000, 478_000, 548_000, 622_000, 700_000, 800_000,
];

#[rustfmt::skip]
const QUEST_LEADERS: [SpeciesId; 14] = [
    LordCarnarvon, Pelias, ShamanKarnov, RobertTheLifer, Hippocrates, KingArthur, GrandMaster, ArchPriest, Orion,
    MasterOfThieves, LordSato, Twoflower, Norn, NeferetTheGreen,
];

const HIT_POINTS: HitPoints = HitPoints {
    sides: [(4, 4), (6, 6), (8, 8), (10, 10), (12, 12), (15, 15)],
    riders: (100, Roll::new(8, 8)),
    exceptions: &[(&QUEST_LEADERS, 135, Roll::new(1, 30))],
};

#[rustfmt::skip]
const DROPPED: EnumSet<Quirk> = enum_set!(
    PlainAttacksEarn | DragonsHaveSteadyHitPoints
    | FormsAimOnce | FormsNeverSwingSecondWeapon | PoisonIsPhysical | PoisonTakesThreeToFive
    | BrainEatingHurtsTwice | ExplodingSpheresArePhysical | SecondWeaponSplitsNoPuddings | TwoWeaponsShareOneRoll
    | AcidVenomIsPhysical | ElementalEngulfingIsPhysical | NewShapesScaleByLevel
);

#[rustfmt::skip]
const ADDED: EnumSet<Quirk> = enum_set!(
    RepeatKillsCutScore | DragonNamesAreShuffled
    | ClonesDropLess | StrengthIsACandidate | NursesGiveIntrinsics | ShopkeepersAlwaysDrop | WereKinAreTaboo
    | DisenchantersMayTakeIntrinsics | SlimyCorpsesGreaseFingers
    | QuestFolkAreEquipped | DwarvesCarrySpears | ElberethGuardsOnlyHero | ElberethGuardsHerosImage
    | BossesIgnoreElberethButMinotaursDoNot | BanesRepelTheirVictims | ThrownWeaponsCannotBackstab
    | DemonbaneBarsSummoning | HighSpellRollsWrap | HolyLightningBlinds | MoreKindsOfNasty | AtMostTenNasties
    | NastiesWaitToCast | EngulfersNeedRest | OnlyDigestionHeedsArmor | ConstitutionSlowsDigestion
    | EngulfersDrainEnergy | DeadlyPoisonOnlyWounds | GravePoisonIsLighter | DrainFollowsHitDice
    | LargeEnergyDrainIsRolled | MaximumEnergyLossIsRolled | TeleportingBlowsNeverKill | HallucinationFoilsGazes
    | BareHandSkillHelpsToHit | SkillAlwaysAddsDamage | TwoHandsDoubleStrength | StrengthDamageReachesSeven
    | UnskilledAimIsCapped | AnyMetalSplitsPuddings | MissilesSplitNoPuddings | CleaverSweeps
    | CleaverLacksFinesse | MonstersGainFromGauntlets | WeaponsOutrankTouches | SunswordSearsGremlins
    | SilverAlwaysSears | CamerasHoldImps | FightingTires | ErodedWeaponsShatterSooner
    | CursedApplesPutToSleep | RockTrollsAndEvilEyesAreNasties
    | ThrowingNeedsHands | AnyWeaponStackMakesVolleys | ClumsyHeroesShootLess | CavemenAndMonksShootExtra
    | RangersThrowNoExtraDagger | GnomesShootExtraBolt | CrossbowVolleysNeedStrength | VolleyIsRolledBeforeStackLimit
    | AklysReturns | CrossbowsAlwaysReachFar | ThrustsAreNotThrows | MissilesAreNeverHalved | MonstersVolleysCountGear
    | RaysRarelyBounceStraightBack | PoisonBreathLingers | PoisonBreathLingersLong | MissilePoisonIsStrong
    | VolleysAreRolledTwice | UnskilledThrowsSlip
    | FormsPauseAfterTwoHandedHit | AnyFirstClawHoldsWeapon | FormsStrikeWithBlessedArmor | FormsPunchWithoutOwnDice
    | ThickHideHalvesFormsClaws | FormsUseDamageRings | HeroBatsNeverBecomeVampires | NewShiftersPickAShape
    | NewVampiresKeepTheirShape | DoppelgangersPreferHumanoids | ShiftersTakeOwnShape | ShiftersTakeHumanShapes
    | NazgulAndErinyesResistPolymorph | ShiftersHide | SandestinsShrugOffStoning | ShiftersCanBeForcedBack
    | PetsAttackAtRange | PetsRetraceNearHero | PetsFearPassivesPerBlow | FetchingGoesByCharisma | HorsesTakeOnlyPlants
    | IdleSpitRepeatsLastHit | ShadesIgnoreMonsters | ShadesCannotBeEngulfed | AcidSplashesMonstersGear
    | ZombiesAttackTheLiving | VictimsRiseAsZombies
    | CountdownsCompete | StoneproofHandsNeedNoGloves | StatusShowsEveryCountdown
    | FleeingForgetsTrack | MonstersPickLocks | PliantGiantsSqueeze | StrandedFishLinger | TeleportersEscapeDrowning
    | ArrivalsFavorNorthernCorners | WhipsAreUsedSparingly | TheFearlessIgnoreNoise | MetallivoresEatBars
    | DullCastersDealAtLeastOne | BrightestCastersAddThree | ExtraHealingSpellCuresBlindness | AggravationNeedsSleepers
    | WeresCallCousins | RolesHaveNoSpecialSpell
    | MishapsAreHalved | BearTrapsBite | HeatBurnsWeapons | AcidFindsArmorAsRustDoes | BlessingGuardsWeapons
    | EnergyDrainDiceFollowStore | ResistedBlastsRoundUp | EnergyEngulfersWound | SeductionDrainsLife
    | BlessedFireIsAimed | RestoringReturnsLevels | StarvationIsSwift | FaintingRoundsHunger | TheftStopsDressing
    | HatsCurseThemselves | RoamersPickAGod | HornsLeaveAttributes | UniquesWithstandDigging | AmuletBarsTeleports
    | LongWaitsAreLikelier | CursedLifeSavingMayFail | IronStopsElvesHealing | GenocideTakesOneKind
    | ConfusedScrollsMakeMonsters | WornOutArmorIsDestroyed
    | GrimtoothHurtsOnlyElves | LeadersCastWithoutRest | CursedWandsExplodeOften | WeakCrossbowmenLoseBolts
    | WanderersQuickenWithTime
    | FormsIgnoreSizeForHitPoints
    | HerosHitsAreHeard
    | FormsMindWhatTheyTouch
    | MonstersBearGrudges
);
