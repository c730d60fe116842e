//! Every name that a monster has in any version.

use std::sync::OnceLock;

use farlook_engine::{
    Version,
    tables::{Species, SpeciesId},
};

use super::spelling::{letters, plain};

/// A monster, with the names by which it can be found.
pub struct IndexEntry {
    pub species: &'static Species,
    /// In plain spelling. The first is its name in this version.
    pub names: Vec<String>,
    /// The letters in its names and in its class's name, as a set of bits.
    pub letters: u32,
}

pub fn entries(version: Version) -> &'static [IndexEntry] {
    static INDEXES: [OnceLock<Vec<IndexEntry>>; Version::ALL.len()] =
        [const { OnceLock::new() }; Version::ALL.len()];
    INDEXES[version as usize].get_or_init(|| version.bestiary().iter().map(entry).collect())
}

/// What players say.
fn nicknames(id: SpeciesId) -> &'static [&'static str] {
    use SpeciesId::*;
    match id {
        WizardOfYendor => &["Rodney", "WoY"],
        AmorousDemon | Incubus | Succubus => &["foocubus", "foocubi"],
        Cockatrice => &["footrice"],
        MasterMindFlayer => &["MMF"],
        _ => &[],
    }
}

fn entry(species: &'static Species) -> IndexEntry {
    let mut written = vec![species.name];
    for other in Version::ALL.into_iter().filter_map(|version| version.bestiary().counterpart(species.id)) {
        written.push(other.name);
        // A merged monster's gendered names belong to one older monster each.
        written.extend(other.gendered_names.filter(|_| other.id == species.id).into_iter().flatten());
    }
    written.push(species.id.as_str());
    written.extend(nicknames(species.id));
    written.dedup();
    let mut names: Vec<String> = written.into_iter().map(plain).collect();
    if species.id.were_forms().is_some() {
        let form = if species.is_were_human() { "human" } else { "animal" };
        names.extend([format!("{form} {}", species.name), format!("{} {form} form", species.name)]);
    }
    names.dedup();
    let letters = names.iter().fold(letters(species.class.name()), |all, name| all | letters(name));
    IndexEntry { species, names, letters }
}
