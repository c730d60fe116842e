//! What may already be killing the hero, and whether the hero's god would help.

use std::ops::RangeInclusive;

use super::{
    Character, Condition, HeroDraft,
    validate::{figure, parse},
};
use crate::{
    dice::Dice,
    tables::Property,
    words::{Word, number, vocabulary},
};

pub const COUNTDOWN_TURNS: RangeInclusive<i32> = 1..=100;
pub const NUTRITIONS: RangeInclusive<i32> = -500..=5000;
pub const PRAYER_TIMEOUTS: RangeInclusive<i32> = 0..=100_000;
pub const TURNS_SINCE_PRAYER: RangeInclusive<i32> = 0..=10_000_000;
pub const ALIGNMENT_RECORDS: RangeInclusive<i32> = -1000..=1000;
pub const ANGERS: RangeInclusive<i32> = 0..=100;
pub const DEBTS: RangeInclusive<i32> = 0..=1_000_000;

vocabulary! {
    pub enum Countdown { Stoning, Sliming, Illness, FoodPoisoning, Strangling, Lava }

    pub enum Hunger { Satiated, Content, Hungry, Weak, Fainting }
}

impl Hunger {
    /// The nutrition of a new hero, and of one whom a god has fed.
    pub const FED: i32 = 900;
    const WEAK: i32 = 50;

    pub fn at(nutrition: i32) -> Self {
        match nutrition {
            1001.. => Self::Satiated,
            151.. => Self::Content,
            _ if nutrition > Self::WEAK => Self::Hungry,
            1.. => Self::Weak,
            _ => Self::Fainting,
        }
    }

    /// The game shows no figure, and the last few points bring a faint. So a weak hero's is taken as the middle of
    /// the widest range that is all weak.
    pub(crate) fn roll_weak(middle: i32, dice: &mut Dice) -> i32 {
        let spread = (middle - 1).min(Self::WEAK - middle);
        middle - spread + dice.below(2 * spread + 1)
    }

    pub(crate) fn condition(self) -> Option<Condition> {
        match self {
            Self::Satiated | Self::Content => None,
            Self::Hungry => Some(Condition::Hungry),
            Self::Weak => Some(Condition::Weak),
            Self::Fainting => Some(Condition::Fainting),
        }
    }
}

impl Countdown {
    pub(crate) const STRANGLING_TURNS: i32 = 6;

    pub fn condition(self) -> Condition {
        match self {
            Self::Stoning => Condition::Stoning,
            Self::Sliming => Condition::Sliming,
            Self::Illness | Self::FoodPoisoning => Condition::Sick,
            Self::Strangling => Condition::Strangled,
            Self::Lava => Condition::Sinking,
        }
    }

    pub(super) fn all_of(draft: &HeroDraft, character: &Character) -> Result<Vec<(Self, i32)>, String> {
        let read = |(kind, turns): (&String, &super::Scalar)| {
            let kind: Self = parse("countdowns", "countdown", kind)?;
            Ok((kind, number(&format!("countdowns: {}", kind.word()), &turns.0, COUNTDOWN_TURNS)?))
        };
        let mut all: Vec<_> = draft.countdowns.iter().map(read).collect::<Result<_, String>>()?;
        if character.has(Property::Strangulation) && all.iter().all(|(it, _)| *it != Self::Strangling) {
            all.push((Self::Strangling, Self::STRANGLING_TURNS));
        }
        Ok(all)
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
