//! A fight in words.

mod cast;
mod deeds;
mod feelings;
mod gaps;
mod hero;
mod notices;
mod prayer;
mod refusals;
mod story;
mod terms;

pub(crate) use self::cast::the_listed;
pub use self::{
    cast::Cast,
    gaps::{ARENA_LIMITS, caveat, not_modelled},
    hero::hero_summary,
    prayer::prayer_prospect,
    refusals::refusal,
    story::{Entry, Working, outcome, story},
};
