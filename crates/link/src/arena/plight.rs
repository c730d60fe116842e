//! The hero's plight in a link: fatal countdowns, hunger, debt, and whether a prayer would be heard.

use std::ops::RangeInclusive;

use crate::Address;
use farlook_engine::{
    scenario::{
        ALIGNMENT_RECORDS, ANGERS, Countdown, DEBTS, HeroDraft, Hunger, NUTRITIONS, PRAYER_TIMEOUTS,
        PrayerTimeout, Scalar, TURNS_SINCE_PRAYER,
    },
    words::Word,
};

use super::{Amount, list};

/// Such as `stoning:3,illness:20`.
pub const COUNTDOWNS: &str = "countdowns";
pub const NUTRITION: Amount = amount("nutrition", "Nutrition", NUTRITIONS);
pub const PRAYER_TIMEOUT: Amount = amount("prayer_timeout", "Prayer timeout", PRAYER_TIMEOUTS);
pub const LAST_PRAYED: Amount = amount("last_prayed", "Turns since you prayed", TURNS_SINCE_PRAYER);
pub const ALIGNMENT_RECORD: Amount = amount("alignment_record", "Alignment record", ALIGNMENT_RECORDS);
pub const ANGER: Amount = amount("anger", "Your god's anger", ANGERS);
pub const DEBT: Amount = amount("debt", "Gold owed for theft", DEBTS);
pub const KEYS: [&str; 7] = [
    COUNTDOWNS,
    NUTRITION.key,
    PRAYER_TIMEOUT.key,
    LAST_PRAYED.key,
    ALIGNMENT_RECORD.key,
    ANGER.key,
    DEBT.key,
];

/// The game's turn counter. It is no part of a scenario, but dates an answer about prayer.
pub const TURN: Amount = Amount::new("turn", "Turn now", 1, *TURNS_SINCE_PRAYER.end() as i64);

/// With a greater timeout, a god helps in no trouble at all.
const LONGEST_FORGIVEN_TIMEOUT: i32 = 200;
/// Hardly anyone gets this far before a new game's timeout has run out.
const LEVEL_PAST_THE_FIRST_TIMEOUT: u8 = 3;

/// The timeout of a hero who has never prayed.
pub fn first_timeout(turn: Option<i32>, level: u8) -> i32 {
    match turn {
        Some(turn) => (PrayerTimeout::AT_START + 1 - turn).max(0),
        None if level >= LEVEL_PAST_THE_FIRST_TIMEOUT => 0,
        None => PrayerTimeout::AT_START,
    }
}

/// Whether no prayer could be safe yet, so that there is nothing to ask.
pub fn is_too_early_to_pray(turn: i32) -> bool {
    first_timeout(Some(turn), 1) > LONGEST_FORGIVEN_TIMEOUT
}

/// For a hero of whom only the status line's word is known.
pub const fn middling_nutrition(hunger: Hunger) -> i32 {
    match hunger {
        Hunger::Satiated => 1500,
        Hunger::Content => Hunger::FED,
        Hunger::Hungry => 100,
        Hunger::Weak => 25,
        Hunger::Fainting => -50,
    }
}

pub fn turn(address: &Address) -> Option<i32> {
    TURN.read(address).map(|turn| turn as i32)
}

const fn amount(key: &'static str, label: &'static str, range: RangeInclusive<i32>) -> Amount {
    Amount::new(key, label, *range.start() as i64, *range.end() as i64)
}

pub(super) fn read(address: &Address, hero: &mut HeroDraft) {
    let number = |amount: Amount| amount.read(address).map(Scalar::of);
    let countdowns = list::read(address, COUNTDOWNS).unwrap_or_default();
    hero.countdowns = list::pairs(&countdowns).map(|(kind, turns)| (kind, Scalar(turns))).collect();
    hero.nutrition = number(NUTRITION);
    hero.prayer_timeout = number(PRAYER_TIMEOUT);
    hero.last_prayed = number(LAST_PRAYED);
    hero.alignment_record = number(ALIGNMENT_RECORD);
    hero.anger = number(ANGER);
    hero.debt = number(DEBT);
}

/// `countdowns` are those that `hero` comes to.
pub(super) fn write(address: &mut Address, hero: &HeroDraft, countdowns: &[(Countdown, i32)]) {
    write_countdowns(address, countdowns);
    let numbers = [
        (NUTRITION, &hero.nutrition),
        (PRAYER_TIMEOUT, &hero.prayer_timeout),
        (LAST_PRAYED, &hero.last_prayed),
        (ALIGNMENT_RECORD, &hero.alignment_record),
        (ANGER, &hero.anger),
        (DEBT, &hero.debt),
    ];
    for (amount, number) in numbers {
        address.set(amount.key, number.clone().map(|number| number.0));
    }
}

pub fn write_countdowns(address: &mut Address, countdowns: &[(Countdown, i32)]) {
    let entries: Vec<_> = countdowns.iter().map(|(kind, turns)| format!("{}:{turns}", kind.word())).collect();
    address.set(COUNTDOWNS, (!entries.is_empty()).then(|| entries.join(",")));
}
