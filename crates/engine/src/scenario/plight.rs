//! What may already be killing the hero, and whether the hero's god would help.

use std::ops::RangeInclusive;

use super::{Character, Condition, HeroDraft};
use crate::{
    dice::Dice,
    fault::{Fault, HeroField, NumberPart},
    parse,
    tables::Property,
    words::{Word, vocabulary},
};

pub const COUNTDOWN_TURNS: RangeInclusive<i32> = 1..=100;
pub const NUTRITIONS: RangeInclusive<i32> = -500..=5000;
pub const PRAYER_TIMEOUTS: RangeInclusive<i32> = 0..=100_000;
pub const TURNS_SINCE_PRAYER: RangeInclusive<i32> = 0..=10_000_000;
/// The values of the game's turn counter.
pub const GAME_TURNS: RangeInclusive<i32> = 1..=*TURNS_SINCE_PRAYER.end();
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

    /// For a hero of whom only the status line's word is known.
    pub const fn middling_nutrition(self) -> i32 {
        match self {
            Self::Satiated => 1500,
            Self::Content => Self::FED,
            Self::Hungry => 100,
            Self::Weak => 25,
            Self::Fainting => -50,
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

    /// In the order of their words, however they were listed.
    pub(super) fn all_of(draft: &HeroDraft, character: &Character) -> Result<Vec<(Self, i32)>, Fault> {
        let mut all = draft.countdowns.clone();
        all.sort_by_cached_key(|(countdown, _)| countdown.word());
        for (countdown, turns) in &all {
            parse::part(NumberPart::Key(countdown.word()), &turns.to_string(), COUNTDOWN_TURNS)
                .map_err(|fault| fault.at(HeroField::Countdowns))?;
        }
        if character.has(Property::Strangulation) && all.iter().all(|(it, _)| *it != Self::Strangling) {
            all.push((Self::Strangling, Self::STRANGLING_TURNS));
        }
        Ok(all)
    }
}

/// The turns that are left on the prayer timeout as the fight begins.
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
    /// With a greater timeout, a god helps in no trouble at all.
    const LONGEST_FORGIVEN: i32 = 200;
    /// Hardly anyone gets this far before a new game's timeout has run out.
    const LEVEL_PAST_THE_FIRST: u8 = 3;

    /// The timeout of a hero who has never prayed, by the game's turn or else by the hero's level.
    pub fn before_any_prayer(turn: Option<i32>, level: u8) -> i32 {
        match turn {
            Some(turn) => (Self::AT_START + 1 - turn).max(0),
            None if level >= Self::LEVEL_PAST_THE_FIRST => 0,
            None => Self::AT_START,
        }
    }

    /// Whether no prayer could be safe yet on this turn of the game.
    pub fn is_too_early(turn: i32) -> bool {
        Self::before_any_prayer(Some(turn), 1) > Self::LONGEST_FORGIVEN
    }
}

/// The hero's standing with their god, which decides how a prayer is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piety {
    pub timeout: PrayerTimeout,
    pub alignment_record: i32,
    pub anger: i32,
}

impl Piety {
    pub(super) fn of(draft: &HeroDraft) -> Self {
        let (known, since) = (draft.prayer_timeout, draft.last_prayed);
        let timeout = known.map(PrayerTimeout::Known).or(since.map(PrayerTimeout::SincePrayer));
        Self {
            timeout: timeout.unwrap_or(PrayerTimeout::Unstated),
            alignment_record: draft.alignment_record.unwrap_or(10),
            anger: draft.anger.unwrap_or(0),
        }
    }
}
