//! SLASH'EM 0.0.7E7F3, as its changes to NetHack 3.4.3. It has no fights, so the quirks of a fight are not reviewed.

use enumset::{EnumSet, enum_set};

use super::{
    ExperienceSource, HitPoints,
    Quirk::{self, *},
    Ruleset, Variant, Version, changed,
    v343::RULESET as PARENT,
};
use crate::{
    dice::Roll,
    tables::{Class, Flag},
};

pub const RULESET: Ruleset = Ruleset {
    name: "slashem-0.0.7",
    series: &[],
    variant: Some(&VARIANT),
    support: enum_set!(),
    thresholds: &THRESHOLDS,
    quest_level: 10,
    hit_points: &HitPoints { riders: (20, Roll::new(10, 8)), ..*PARENT.hit_points },
    experience_sources: enum_set!(ExperienceSource::FireTrap),
    quirks: changed(PARENT.quirks, enum_set!(), ADDED),
    ..PARENT
};

const VARIANT: Variant = Variant {
    title: "SLASH'EM",
    release: "0.0.7",
    authors: "Warren Cheung, J. Ali Harlow and the SLASH'EM team",
    parent: Version::V343,
    lineage: &[],
    more_races: &[Flag::Hobbit],
    class_names: &[(Class::QuantumMechanic, "quantum mechanic or other scientist")],
};

#[rustfmt::skip]
const THRESHOLDS: [u32; 30] = [
    40, 80, 160, 320, 640, 1_280, 2_560, 5_120, 10_000, 20_000,
    40_000, 80_000, 150_000, 250_000, 300_000, 350_000, 400_000, 450_000, 500_000, 550_000,
    600_000, 650_000, 700_000, 750_000, 800_000, 850_000, 900_000, 950_000, 1_000_000, 1_050_000,
];

#[rustfmt::skip]
const ADDED: EnumSet<Quirk> = enum_set!(
    BoardsSkipLevelCheck | NastinessAddsDifficulty | WindowRoundsUp | NovicesGetLessMercy
    | HitDiceAddLevel | PlayerMonstersLevelIsRolled
    | GhoulsLeaveCorpses | WraithsAreAGamble | GiantsSeldomGiveStrength
);
