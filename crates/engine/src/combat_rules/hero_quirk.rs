//! How the versions differ in the hero's own body, belongings and god.

use enumset::{EnumSet, enum_set};

use crate::words::vocabulary;

vocabulary! {
    pub enum HeroQuirk {
        /// A lizard corpse in the pack undoes what the new moon adds to a cockatrice's hiss.
        LizardsWardOffNewMoon,
        /// An Archeologist has a point of Luck from a worn fedora.
        FedorasAreLucky,
    }
}

use HeroQuirk::*;

pub(super) const HERO_343: EnumSet<HeroQuirk> = enum_set!(LizardsWardOffNewMoon);

pub(super) const HERO_367: EnumSet<HeroQuirk> = enum_set!(LizardsWardOffNewMoon);

pub(super) const HERO_500: EnumSet<HeroQuirk> = enum_set!(FedorasAreLucky);
