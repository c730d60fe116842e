//! The hero's plight in a link: fatal countdowns, hunger, and whether a prayer would be heard.

use std::ops::RangeInclusive;

use crate::Address;
use farlook_engine::{
    scenario::{
        ALIGNMENT_RECORDS, ANGERS, Countdown, HeroDraft, NUTRITIONS, PRAYER_TIMEOUTS, Scalar,
        TURNS_SINCE_PRAYER,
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
pub const KEYS: [&str; 6] =
    [COUNTDOWNS, NUTRITION.key, PRAYER_TIMEOUT.key, LAST_PRAYED.key, ALIGNMENT_RECORD.key, ANGER.key];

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
    ];
    for (amount, number) in numbers {
        address.set(amount.key, number.clone().map(|number| number.0));
    }
}

pub fn write_countdowns(address: &mut Address, countdowns: &[(Countdown, i32)]) {
    let entries: Vec<_> = countdowns.iter().map(|(kind, turns)| format!("{}:{turns}", kind.word())).collect();
    address.set(COUNTDOWNS, (!entries.is_empty()).then(|| entries.join(",")));
}
