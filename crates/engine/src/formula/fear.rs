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
    use SpeciesId::*;
    let is_undaunted = match rules.has(Quirk::BossesIgnoreElberethButMinotaursDoNot) {
        true => {
            matches!(species.id, VladTheImpaler | WatcherInTheWater)
                || species.has(Flag::WantsQuestArtifact)
                || (species.has(Flag::Demon) && species.is(Generation::Unique))
        }
        false => species.id == Minotaur,
    };
    let is_bold = || {
        species.has(Flag::Mindless)
            || species.is_player_monster()
            || matches!(
                species.id,
                Archangel | HoneyBadger | Wolverine | DireWolverine | Beholder | Neothelid | ElderMinotaur
            )
    };
    !(is_fearless(species)
        || species.id == Cthulhu
        || (rules.has(Quirk::ManyIgnoreElbereth) && (species.is(Generation::Unique) || is_bold()))
        || is_undaunted
        || matches!(species.class, Class::Human | Class::Elf)
        || (species.is_zombie() && rules.has(Quirk::ZombiesAreFearless))
        || (rules.has(Quirk::UniquesAreFearless) && species.is(Generation::Unique)))
}
