//! NetHack 3.4.3, as its changes to 3.3.1.

use enumset::{EnumSet, enum_set};

use super::{
    KillBonuses,
    LevelRestorer::*,
    Quirk::{self, *},
    Ruleset, Support, changed,
    v331::RULESET as PARENT,
};

pub const RULESET: Ruleset = Ruleset {
    name: "3.4.3",
    series: &["34", "35"],
    support: enum_set!(Support::Fights | Support::CheckedCorpses),
    kill_bonuses: KillBonuses::Graded,
    level_restorers: enum_set!(FullHealing | Prayer),
    quirks: changed(PARENT.quirks, DROPPED, ADDED),
    ..PARENT
};

#[rustfmt::skip]
const DROPPED: EnumSet<Quirk> = enum_set!(
    TripeSkipsLevelCheck | BoardsSkipLevelCheck
);

#[rustfmt::skip]
const ADDED: EnumSet<Quirk> = enum_set!(
    OrcsEnjoyTripe | HealingLowersPeakLevel
    | NewtsGiveEnergy
    | PolearmsIncludeStrays
    | FormsAimOnce | FormsNeverSwingSecondWeapon | NewShapesScaleByLevel
    | AcidVenomIsPhysical
    | MonstersSpendSpareMovesFirst
    | LevelMayGiveNoEnergy | LizardsWardOffNewMoon | InvisibilityWandIsForGood
    | ElementalEngulfingIsPhysical
    | PoisonIsPhysical | PoisonTakesThreeToFive | BrainEatingHurtsTwice | DrainRollsHitPoints
    | ExplodingSpheresArePhysical
    | SecondWeaponSplitsNoPuddings | TwoWeaponsShareOneRoll
);
