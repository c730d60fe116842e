//! NetHack 3.6.7, as its changes to 3.4.3.

use enumset::{EnumSet, enum_set};

use super::{
    Cancellation,
    ExperienceSource::*,
    LevelRestorer::*,
    Movement,
    Quirk::{self, *},
    Ruleset, changed,
    v343::RULESET as PARENT,
};

pub const RULESET: Ruleset = Ruleset {
    name: "3.6.7",
    series: &["36"],
    experience_sources: enum_set!(Novel | DisplacedPet),
    level_restorers: enum_set!(FullHealing | Prayer | RestoreAbility),
    movement: Movement::RandomRounding,
    cancellation: Cancellation::Tenths,
    quirks: changed(PARENT.quirks, DROPPED, ADDED),
    ..PARENT
};

#[rustfmt::skip]
const DROPPED: EnumSet<Quirk> = enum_set!(
    PlainAttacksEarn
    | FormsAimOnce | FormsNeverSwingSecondWeapon | NewShapesScaleByLevel
    | AcidVenomIsPhysical
    | MonstersSpendSpareMovesFirst
    | LevelMayGiveNoEnergy
    | ElementalEngulfingIsPhysical
    | PoisonIsPhysical | PoisonTakesThreeToFive | BrainEatingHurtsTwice | DrainRollsHitPoints
    | ExplodingSpheresArePhysical
    | SecondWeaponSplitsNoPuddings | TwoWeaponsShareOneRoll
);

#[rustfmt::skip]
const ADDED: EnumSet<Quirk> = enum_set!(
    RepeatKillsDecay | OfferedRidersRevive
    | StatusShowsEveryCountdown | EnlightenmentGivesMc
    | PuddingsLeaveGlobs | ClonesDropLess | StrengthIsACandidate | NursesGiveIntrinsics
    | DisenchantersTakeIntrinsics | ShopkeepersAlwaysDrop | WereKinAreTaboo
    | QuestFolkAreEquipped | DwarvesCarrySpears | RoamersPickAGod | HatsCurseThemselves
    | StoneproofHandsNeedNoGloves
    | ElberethFailsInGehennom | FleeingForgetsTrack | EngravingReplacesTheOld | AttackingErasesElbereth
    | WalkingScuffsBothSquares | TheFearlessIgnoreNoise | ScareScrollOutdoesElbereth | ElberethGuardsOnlyHero
    | FormsPauseAfterTwoHandedHit | AnyFirstClawHoldsWeapon | FormsStrikeWithBlessedArmor
    | FormsPunchWithoutOwnDice | ThickHideHalvesFormsClaws | FormsUseDamageRings | LycanthropesShunSilver
    | HeroVampiresPickAShape | HeroBatsNeverBecomeVampires | NewSelfRollsEachLevel
    | NazgulAndErinyesResistPolymorph | NewShiftersPickAShape | DoppelgangersPreferHumanoids
    | ShiftersCanBeForcedBack | SandestinsShrugOffStoning | ShiftersHide | ShiftersTakeOwnShape
    | ShiftersTakeHumanShapes
    | ThrowingNeedsHands | AnyWeaponStackMakesVolleys | GnomesShootExtraBolt | MonstersVolleysCountGear
    | VolleyIsRolledBeforeStackLimit | CrossbowsAlwaysReachFar | RangersThrowNoExtraDagger
    | CavemenAndMonksShootExtra | ClumsyHeroesShootLess | CrossbowVolleysNeedStrength | RaysRarelyBounceStraightBack
    | OwnRaysAreHalved | AklysReturns | ThrustsAreNotThrows | ThrownWeaponsCannotBackstab
    | PoisonBreathLingers | MissilesAreNeverHalved
    | DemonbaneBarsSummoning | WeresCallCousins | DullCastersDealAtLeastOne | BrightestCastersAddThree
    | ExtraHealingSpellCuresBlindness | HighSpellRollsWrap | AggravationNeedsSleepers | HolyLightningBlinds
    | MoreKindsOfNasty | AtMostTenNasties | NastiesWaitToCast | DemonsAndAngelsNeverSummonEachOther
    | ChokingSilencesSpells | AmuletDrainsFirst
    | ShadesIgnoreMonsters | IdleSpitRepeatsLastHit | ApesTakeBananas | HorsesTakeOnlyPlants
    | PetsAttackAtRange | PetsRetraceNearHero | PetsFearPassivesPerBlow | FetchingGoesByCharisma
    | HandlessPetsFetchOne
    | StrandedFishLinger | ArrivalsFavorNorthernCorners | WhipsAreUsedSparingly
    | MonstersPickLocks | PliantGiantsSqueeze | CorrosionEatsBars | MonstersShootPastBoulders | TeleportersEscapeDrowning
    | OnlookersTakeSides
    | MishapsAreHalved | BearTrapsBite
    | LuckSwaysSmallRollsEvenly | BlessedFireIsAimed | DrumsDeafen | LowHealthGoesByLevel | CountdownsCompete
    | SavedSlimeStaysSlime | StarvationIsSwift | FaintingRoundsHunger | EnergyPotionIsRolled
    | FaintingIsAFall | RestoringReturnsLevels | TheftStopsDressing
    | EngulfersNeedRest | OnlyDigestionHeedsArmor | ConstitutionSlowsDigestion | EngulfersDrainEnergy
    | ShadesCannotBeEngulfed
    | DrainFollowsHitDice | HeatBurnsWeapons | AcidFindsArmorAsRustDoes | BlessingGuardsWeapons
    | AcidSplashesMonstersGear | EnergyDrainDiceFollowStore | LargeEnergyDrainIsRolled
    | TeleportingBlowsNeverKill | HallucinationFoilsGazes | GhostsHaveNoBrainToEat | ResistedBlastsRoundUp
    | BareHandSkillHelpsToHit | AnyMetalSplitsPuddings | MissilesSplitNoPuddings | CleaverSweeps
    | CleaverLacksFinesse | MonstersGainFromGauntlets | WeaponsOutrankTouches | SunswordSearsGremlins
    | SilverAlwaysSears | CamerasHoldImps | FightingTires | ErodedWeaponsShatterSooner
    | MaximumEnergyLossIsRolled
    | WaybreadKeeps | CursedApplesPutToSleep
    | BanesRepelTheirVictims
);
