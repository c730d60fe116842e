//! Who is scared by Elbereth.

use crate::{
    rules::Rules,
    tables::{Class, Flag, Generation, Species, SpeciesId},
};

/// For a hostile monster that can see.
pub fn respects_elbereth(rules: &Rules, species: &Species) -> bool {
    let is_lawful_minion = species.has(Flag::Minion) && species.alignment > 0;
    !(species.class == Class::Human
        || matches!(species.id, SpeciesId::Minotaur | SpeciesId::Angel)
        || species.is_rider()
        || is_lawful_minion
        || (rules.uniques_are_fearless && species.is(Generation::Unique)))
}
