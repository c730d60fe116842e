//! Whether a new monster is hostile.

use enumset::EnumSet;

use crate::tables::{Alignment, Flag, Race, Species, SpeciesId};

/// How a species takes to a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    Hostile,
    Peaceful,
    /// It is hostile if either of two chances comes up.
    HostileOneIn(i32, i32),
}

impl Temper {
    pub fn of(species: &Species, race: Race, alignment: Alignment, alignment_record: i32) -> Self {
        let (friends, enemies) = match race {
            Race::Human => (EnumSet::new(), Flag::Gnome | Flag::Orc),
            Race::Elf => (Flag::Elf.into(), Flag::Orc.into()),
            Race::Dwarf => (Flag::Dwarf | Flag::Gnome, Flag::Orc.into()),
            Race::Gnome => (Flag::Dwarf | Flag::Gnome, Flag::Human.into()),
            Race::Orc => (EnumSet::new(), Flag::Human | Flag::Elf | Flag::Dwarf),
        };
        match species.id {
            _ if species.has(Flag::AlwaysHostile) => Self::Hostile,
            _ if species.has(Flag::AlwaysPeaceful) => Self::Peaceful,
            // Where it is not always hostile, it hunts only those who have abused their alignment.
            SpeciesId::Erinys => Self::Peaceful,
            _ if !species.flags.is_disjoint(friends) => Self::Peaceful,
            _ if !species.flags.is_disjoint(enemies) => Self::Hostile,
            _ if species.alignment.signum() != alignment.sign() => Self::Hostile,
            _ => Self::HostileOneIn(16 + alignment_record.max(-15), 2 + i32::from(species.alignment).abs()),
        }
    }

    pub fn chance_of_hostility(self) -> f64 {
        let misses = |one_in: i32| 1.0 - 1.0 / f64::from(one_in);
        match self {
            Self::Hostile => 1.0,
            Self::Peaceful => 0.0,
            Self::HostileOneIn(first, second) => 1.0 - misses(first) * misses(second),
        }
    }
}
