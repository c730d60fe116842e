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

pub use self::{
    gaps::{ARENA_LIMITS, caveat, not_modelled},
    hero::hero_summary,
    names::FighterNames,
    prayer::prayer_prospect,
    refusals::refusal,
    story::{LogEntry, Working, outcome, story},
};
pub(crate) use self::{names::the_listed, prayer::chance_of_prayer};
