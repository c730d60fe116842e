//! How the versions differ in a fight. Each version is complete, and each field names a mechanic.

mod hero_quirk;
mod quirk;
mod versions;

use enumset::EnumSet;

pub(crate) use self::versions::{COMBAT_343, COMBAT_367, COMBAT_500};
pub use self::{hero_quirk::HeroQuirk, quirk::Quirk};

use crate::tables::{Flag, Species, SpeciesId};

#[derive(Debug)]
pub struct CombatRules {
    pub cancellation: Cancellation,
    pub regeneration: Regeneration,
    pub quirks: EnumSet<Quirk>,
    pub hero_quirks: EnumSet<HeroQuirk>,
}

impl CombatRules {
    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(quirk)
    }

    pub fn hero_has(&self, quirk: HeroQuirk) -> bool {
        self.hero_quirks.contains(quirk)
    }

    /// Priests and the servants of gods have a point of magic cancellation of their own.
    pub fn has_innate_cancellation(&self, species: &Species) -> bool {
        use SpeciesId::*;
        self.cancellation == Cancellation::Tenths
            && (species.has(Flag::Minion) || matches!(species.id, AlignedPriest | HighPriest))
    }
}

/// How much of a monster's special attacks magic cancellation (MC) stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cancellation {
    /// A third for each point, less one time in 50.
    Thirds,
    /// Three tenths for each point, and a source of protection adds a point.
    Tenths,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regeneration {
    /// On turns fixed by the hero's level.
    Scheduled,
    /// On any turn, with a chance from level and Constitution.
    ByChance,
}
