//! Fatal countdowns, alignment and prayer.

mod adversity;
mod alignment;
mod countdown;

mod prayer;
mod prayer_timeout;
mod trouble;
mod wrath;

pub use self::prayer::{PrayerBar, PrayerTime};
pub(super) use self::{countdown::FATAL, prayer::PrayerResult};
