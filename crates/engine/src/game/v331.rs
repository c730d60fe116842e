//! NetHack 3.3.1, the oldest game here. It has no fights, and so none of the quirks that only a fight asks about.

use enumset::enum_set;

use super::{Cancellation, KillBonuses, LevelRestorer, Movement, Quirk::*, Regeneration, Ruleset};

pub const RULESET: Ruleset = Ruleset {
    name: "3.3.1",
    series: &["30", "31", "32", "33"],
    support: enum_set!(),
    kill_bonuses: KillBonuses::Flat,
    experience_sources: enum_set!(),
    level_restorers: enum_set!(LevelRestorer::FullHealing),
    undead_corpse_age: 100,
    movement: Movement::Banked,
    cancellation: Cancellation::Thirds,
    regeneration: Regeneration::Scheduled,
    quirks: enum_set!(PlainAttacksEarn | SmallAwardsSkipLevelCheck),
};
