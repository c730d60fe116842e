//! A fight in words.

mod deeds;
mod feelings;
mod gaps;
mod hero;
mod names;
mod notices;
mod prayer;
mod refusals;
mod story;
mod terms;

pub(crate) use self::prayer::chance_of_prayer;
pub use self::{
    deeds::means_name,
    gaps::{ARENA_LIMITS, caveat, not_modelled},
    hero::hero_summary,
    names::{FighterNames, the_listed},
    prayer::prayer_prospect,
    refusals::refusal,
    story::{LogEntry, Working, outcome, story},
};
