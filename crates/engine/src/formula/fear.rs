//! Who is scared by Elbereth.

use crate::{
    game::{Quirk, Ruleset},
    tables::{Class, Flag, Generation, Species, SpeciesId},
};

/// Nothing scares it: no word, scroll or noise.
pub fn is_fearless(species: &Species) -> bool {
    let is_lawful_minion = species.has(Flag::Minion) && species.alignment > 0;
    is_lawful_minion
        || species.is_rider()
        || matches!(species.id, SpeciesId::Angel | SpeciesId::WizardOfYendor)
}

/// For a hostile monster that can see.
pub fn respects_elbereth(rules: &Ruleset, species: &Species) -> bool {
    !(is_fearless(species)
        || species.class == Class::Human
        || species.id == SpeciesId::Minotaur
        || (rules.has(Quirk::UniquesAreFearless) && species.is(Generation::Unique)))
}
