//! EvilHack 0.9.3, as its changes to NetHack 3.6.7. It has no fights, so the quirks of a fight are not reviewed.

use enumset::{EnumSet, enum_set};

use super::{
    HitPoints,
    Quirk::{self, *},
    Ruleset, Variant, Version, changed,
    v367::RULESET as PARENT,
};
use crate::{
    dice::Roll,
    tables::{Class, Flag, SpeciesId::*},
};

pub const RULESET: Ruleset = Ruleset {
    name: "evilhack-0.9.3",
    series: &[],
    variant: Some(&VARIANT),
    support: enum_set!(),
    thresholds: &THRESHOLDS,
    quest_level: 10,
    hit_points: &HIT_POINTS,
    quirks: changed(PARENT.quirks, DROPPED, ADDED),
    ..PARENT
};

const VARIANT: Variant = Variant {
    title: "EvilHack",
    release: "0.9.3",
    authors: "Keith Simpson and contributors",
    parent: Version::V367,
    lineage: &[
        (MountainDwarf, Some(Dwarf)),
        (RockGnome, Some(Gnome)),
        (VampireSovereign, Some(Vampire)),
        (MasterPo, Some(GrandMaster)),
        // These only stand for a race, or for a kind of scales.
        (Dwarf, None),
        (Gnome, None),
        (Vampire, None),
        (ChromaticDragon, None),
    ],
    more_races: &[
        Flag::Giant,
        Flag::Hobbit,
        Flag::Centaur,
        Flag::Illithid,
        Flag::Tortle,
        Flag::Drow,
        Flag::Aasimar,
    ],
    class_names: &[
        (Class::UmberHulk, "umber hulk or shambling horror"),
        (Class::Human, "human or other humanoid"),
    ],
};

#[rustfmt::skip]
const THRESHOLDS: [u32; 30] = [
    20, 40, 80, 160, 320, 640, 1_280, 2_560, 5_120, 10_000,
    20_000, 40_000, 80_000, 160_000, 320_000, 640_000, 960_000, 1_280_000, 1_600_000, 1_920_000,
    2_240_000, 2_560_000, 2_880_000, 3_200_000, 3_520_000, 3_840_000, 4_160_000, 4_480_000, 4_800_000, 5_120_000,
];

const HIT_POINTS: HitPoints = HitPoints {
    sides: [(5, 6), (7, 8), (8, 9), (10, 12), (14, 16), (18, 21)],
    riders: (100, Roll::new(10, 8)),
    exceptions: &[
        (&[Cerberus], 250, Roll::new(1, 50)),
        (&[SaintMichael], 300, Roll::new(1, 50)),
        (&[Vecna], 350, Roll::new(1, 50)),
        (&[Lucifer], 666, Roll::new(0, 0)),
    ],
};

const DROPPED: EnumSet<Quirk> = enum_set!(DragonsHaveSteadyHitPoints | StrengthIsACandidate);

#[rustfmt::skip]
const ADDED: EnumSet<Quirk> = enum_set!(
    ArmorImprovesWithLevel | DrainAndStunEarnDouble | BlessedRestoringIsLimited
    | DemonRulersAreTougher | PlayerMonstersMatchHero | PlayerMonstersRoam
    | ResistancesBuildUp | ZombiesLeaveDisease | StalkersGiveNothingForGood
    | ManyIgnoreElbereth
);
