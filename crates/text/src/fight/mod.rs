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
    deeds::means_name,
    gaps::{ARENA_LIMITS, caveat, estimate_note, left_out_note, not_modelled, why_unplayable},
    hero::hero_summary,
    names::{FighterNames, the_listed},
    prayer::prayer_prospect,
    refusals::refusal,
    story::{LogEntry, Working, outcome, story},
};
pub(crate) use self::{gaps::grounds_of_estimate, prayer::chance_of_prayer};
