//! xNetHack 9.1, as its changes to NetHack 5.0.0.

use enumset::{EnumSet, enum_set};

use super::{
    ExperienceSource::*,
    HitPoints,
    LevelRestorer::*,
    Quirk::{self, *},
    Ruleset, Support, Variant, Version, changed, unnethack,
    v500::RULESET as PARENT,
};
use crate::{
    dice::Roll,
    tables::{Class, SpeciesId::*},
};

pub const RULESET: Ruleset = Ruleset {
    name: "xnethack-9.1",
    series: &[],
    variant: Some(&VARIANT),
    support: enum_set!(Support::Fights | Support::EstimatedFights),
    thresholds: unnethack::RULESET.thresholds,
    quest_level: 10,
    hit_points: &HIT_POINTS,
    experience_sources: enum_set!(
        Novel | DisplacedPet | Disarming | Sightseeing | Photography | PetHealing | BagExplosion | Vapor
    ),
    level_restorers: enum_set!(FullHealing | Prayer),
    wanderers: [150, 100, 40],
    unplayed: &[
        Asmodeus, Baalzebub, Demogorgon, Dispater, Geryon, Juiblex, Orcus, Yeenoghu, BoneDevil, IceDevil,
        MasterKaen, Phoenix, Schliemann,
    ],
    quirks: changed(PARENT.quirks, DROPPED, ADDED),
    ..PARENT
};

const VARIANT: Variant = Variant {
    title: "xNetHack",
    release: "9.1",
    authors: "copperwater and contributors",
    parent: Version::V500,
    lineage: &[
        (ChanSuneLama, Some(GrandMaster)),
        (Schliemann, Some(MinionOfHuhetotl)),
        (Tiamat, Some(ChromaticDragon)),
        (AnaraxisTheBlack, Some(DarkOne)),
    ],
    more_races: &[],
    class_names: &[(Class::Human, "human")],
};

const HIT_POINTS: HitPoints = HitPoints {
    sides: [(5, 5), (7, 7), (8, 8), (10, 10), (14, 14), (18, 18)],
    riders: (40, Roll::new(8, 8)),
    exceptions: &[],
};

#[rustfmt::skip]
const DROPPED: EnumSet<Quirk> = enum_set!(
    DragonsHaveSteadyHitPoints
    | SpellChoiceFallsBack | AllSpellsNeedSightOfHero | TopSpellsMayBePassedOver | ParalysisSpellHurts
    | ArmorSpellErodes | QuarterstaffHelpsSpells | MinotaursSeldomDig | StrengthToHitStepsEarly
    | MissesLetSleepersLie | BackstabNeedsABack
    | FirstZapMisses | HeroCatchesMissiles | BoomerangsFlyOn | ShiftersNeedRest | IronShoesFoilBearTraps
);

#[rustfmt::skip]
const ADDED: EnumSet<Quirk> = enum_set!(
    EnergyIsACandidate | ShamansMayGiveTelepathy | BlackMoldSickens | TrollsGiveRegeneration | SlimyCorpsesGreaseFingers
    | StalkersGiveNothingForGood
    | ElberethGuardsHerosImage | ZombiesAreFearless | NothingScaresUnderConflict
    | CastingGoesByIntelligenceAndLevel | NastiesGoByCastersLevel | ShockSpellsBlind | ItemsHaveMaterials
    | WornArmorIsLighter | BareHandSkillImprovesArmor | DemonLordsHinderAmuletBearer | EngulfersSlime
    | PoisonIsNeverGrave | ResistanceOnlyHalvesMagicMissiles | GhostsFrighten | SpikesAndSporesAnswerBlows
    | WisdomAvertsFloatingEyes
    | AllFoodKeeps | SpearsAreCommon | EnergyReturnsSteadily | BackstabFollowsSkill | BlowsMakeNoise
    | PiercersSeldomMiss
    | MissilesAreNeverHalved | PoisonBreathBillows | MonstersShootPointBlank | HardSpellsCostMore
    | SomeMonstersHaveOwnWays | TelepathsFindEachOther | BruisersSpareTheirItems
    | NemesisBarsTeleports | GehennomBarsLevelTeleports | AmuletFoilsTeleportControl | VaporsAreStrong
    | CursedWandsBackfire | EngulfersWithstandDigging | GodsFeedOnlyTheFoodless | LifeSavingIsChancy
    | ConfusedScrollsMakeMonsters
    | CursedWandsExplodeOften | GroupsGoByDepth | BossesAreBetterEquipped
    | ArrivalsDrawWeapons | ZombiesRevive | GreatDemonsCallMore | MonstersWandsMayMakeCrowds | SeducersGoByLevel
    | CocytusChills | MonstersPlayMagicFlutes | MonstersUseMorePotions | QuasitsMayComeInvisible | GeysersRust
    | MonstersBearGrudges | BeastsHuntTheirPrey | PetsSpareHeroTheBlast | AngelsAreDeathless | LightsFlashAllAround
    | HelmetsBarelyStopBoulders | WhipsGoBySkill | HungerHalvesMeals | CarrotsCrunch | BarsStopForceBolts
    | StormsAreAskedFor
);
