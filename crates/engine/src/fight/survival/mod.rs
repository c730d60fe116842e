//! The hero's body and soul: fatal countdowns, hunger, and prayer.

mod alignment;
mod countdown;
mod cures;
mod hunger;
mod prayer;
mod prayer_timeout;
mod trouble;
mod upkeep;
mod wrath;

pub use self::prayer::PrayerBar;
pub(super) use self::{countdown::FATAL, prayer::Verdict};
