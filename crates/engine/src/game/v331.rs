//! NetHack 3.3.1, the oldest game here. It has no fights, and so none of the quirks that only a fight asks about.

use enumset::enum_set;

use super::{Cancellation, HitPoints, KillBonuses, LevelRestorer, Movement, Quirk::*, Regeneration, Ruleset};
use crate::dice::Roll;

pub const RULESET: Ruleset = Ruleset {
    name: "3.3.1",
    series: &["30", "31", "32", "33"],
    variant: None,
    support: enum_set!(),
    thresholds: &THRESHOLDS,
    quest_level: 14,
    hit_points: &HitPoints { sides: [(8, 8); 6], riders: (0, Roll::new(10, 8)), exceptions: &[] },
    kill_bonuses: KillBonuses::Flat,
    experience_sources: enum_set!(),
    level_restorers: enum_set!(LevelRestorer::FullHealing),
    undead_corpse_age: 100,
    movement: Movement::Banked,
    cancellation: Cancellation::Thirds,
    regeneration: Regeneration::Scheduled,
    wanderers: [70, 50, 25],
    unplayed: &[],
    quirks: enum_set!(
        PlainAttacksEarn | TripeSkipsLevelCheck | BoardsSkipLevelCheck | DragonsHaveSteadyHitPoints
    ),
};

#[rustfmt::skip]
const THRESHOLDS: [u32; 30] = [
    20, 40, 80, 160, 320, 640, 1_280, 2_560, 5_120, 10_000,
    20_000, 40_000, 80_000, 160_000, 320_000, 640_000, 1_280_000, 2_560_000, 5_120_000, 10_000_000,
    20_000_000, 30_000_000, 40_000_000, 50_000_000, 60_000_000, 70_000_000, 80_000_000, 90_000_000, 100_000_000,
    110_000_000,
];
