//! Which artifact weapons a monster can bear to touch.

use crate::{
    scenario::Item,
    tables::{Artifact, ArtifactId, Foes, Species},
};

pub fn can_touch(species: &Species, item: &Item) -> bool {
    item.artifact.is_none_or(|artifact| {
        let overrules = species.is_covetous() || species.is_player_monster();
        !is_bane_of(species, artifact) && (overrules || is_willing(species, artifact))
    })
}

fn is_willing(species: &Species, artifact: &Artifact) -> bool {
    match artifact.id {
        // Anyone can make these by naming a blade.
        ArtifactId::Orcrist | ArtifactId::Sting => true,
        // It serves only that quest's role.
        _ if artifact.is_quest_artifact => false,
        _ => is_aligned_with(species, artifact),
    }
}

fn is_bane_of(species: &Species, artifact: &Artifact) -> bool {
    artifact.attack.is_some_and(|attack| match attack.foes {
        Foes::Flag(flag) => species.has(flag),
        Foes::Class(class) => species.class == class,
        Foes::OtherAlignment => !is_aligned_with(species, artifact),
        Foes::All | Foes::NotResistant => false,
    })
}

fn is_aligned_with(species: &Species, artifact: &Artifact) -> bool {
    artifact.alignment.is_none_or(|alignment| alignment.sign() == species.alignment.signum())
}
