//! What may already be killing the hero, and whether the hero's god would help.

use std::ops::RangeInclusive;

use super::{
    Condition, HeroDraft,
    validate::{figure, parse},
};
use crate::words::{Word, number, vocabulary};

pub const COUNTDOWN_TURNS: RangeInclusive<i32> = 1..=100;
pub const NUTRITIONS: RangeInclusive<i32> = -500..=5000;
pub const PRAYER_TIMEOUTS: RangeInclusive<i32> = 0..=100_000;
pub const TURNS_SINCE_PRAYER: RangeInclusive<i32> = 0..=10_000_000;
pub const ALIGNMENT_RECORDS: RangeInclusive<i32> = -1000..=1000;
pub const ANGERS: RangeInclusive<i32> = 0..=100;

vocabulary! {
    pub enum Countdown { Stoning, Sliming, Illness, FoodPoisoning, Strangling }
}

impl Countdown {
    pub fn condition(self) -> Condition {
        match self {
            Self::Stoning => Condition::Stoning,
            Self::Sliming => Condition::Sliming,
            Self::Illness | Self::FoodPoisoning => Condition::Sick,
            Self::Strangling => Condition::Strangled,
        }
    }

    pub(super) fn all_of(draft: &HeroDraft) -> Result<Vec<(Self, i32)>, String> {
        let read = |(kind, turns): (&String, &super::Scalar)| {
            let kind: Self = parse("countdowns", "countdown", kind)?;
            Ok((kind, number(&format!("countdowns: {}", kind.word()), &turns.0, COUNTDOWN_TURNS)?))
        };
        draft.countdowns.iter().map(read).collect()
    }
}

/// The turns that a god wants to be left alone, as the fight begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrayerTimeout {
    /// The scenario does not say, so it is that of a new game.
    Unstated,
    Known(i32),
    /// A prayer was answered this many turns ago, and set a timeout that the game hides.
    SincePrayer(i32),
}

impl PrayerTimeout {
    pub const AT_START: i32 = 300;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piety {
    pub timeout: PrayerTimeout,
    pub alignment_record: i32,
    pub anger: i32,
}

impl Piety {
    pub(super) fn of(draft: &HeroDraft) -> Result<Self, String> {
        let known = figure("prayer_timeout", &draft.prayer_timeout, PRAYER_TIMEOUTS)?;
        let since = figure("last_prayed", &draft.last_prayed, TURNS_SINCE_PRAYER)?;
        Ok(Self {
            timeout: known
                .map(PrayerTimeout::Known)
                .or(since.map(PrayerTimeout::SincePrayer))
                .unwrap_or(PrayerTimeout::Unstated),
            alignment_record: figure("alignment_record", &draft.alignment_record, ALIGNMENT_RECORDS)?
                .unwrap_or(10),
            anger: figure("anger", &draft.anger, ANGERS)?.unwrap_or(0),
        })
    }
}
