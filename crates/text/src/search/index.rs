//! Every name that a monster has in its own game and in the releases.

use std::sync::OnceLock;

use farlook_engine::{
    Version,
    tables::{Species, SpeciesId},
};

use super::spelling::{letters, plain};
use crate::games::DRAGON_NAMES;

/// A monster, with the names by which it can be found.
pub struct IndexEntry {
    pub species: &'static Species,
    /// In plain spelling. The first is its name in this version.
    pub names: Vec<String>,
    pub class: &'static str,
    /// The letters in its names and in its class's name, as a set of bits.
    pub letters: u32,
}

pub fn entries(version: Version) -> &'static [IndexEntry] {
    static INDEXES: [OnceLock<Vec<IndexEntry>>; Version::ALL.len()] =
        [const { OnceLock::new() }; Version::ALL.len()];
    INDEXES[version as usize].get_or_init(|| version.bestiary().iter().map(|it| entry(version, it)).collect())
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

fn entry(version: Version, species: &'static Species) -> IndexEntry {
    let mut written = vec![species.name];
    written.extend(species.gendered_names.into_iter().flatten());
    let released = version.id_in_releases(species.id);
    for other in Version::RELEASES.into_iter().filter_map(|game| game.bestiary().counterpart(released?)) {
        written.push(other.name);
        // A merged monster's gendered names belong to one older monster each.
        written.extend(other.gendered_names.filter(|_| Some(other.id) == released).into_iter().flatten());
    }
    written.push(species.id.as_str());
    written.extend(nicknames(species.id));
    written.dedup();
    let mut names: Vec<String> = written.into_iter().map(plain).collect();
    if species.id.were_forms().is_some() {
        let form = if species.is_were_human() { "human" } else { "animal" };
        names.extend([format!("{form} {}", species.name), format!("{} {form} form", species.name)]);
    }
    if version.shuffles_name_of(species) {
        let age = if species.youth.is_some() { "baby " } else { "" };
        names.extend(DRAGON_NAMES.split(',').map(|name| format!("{age}{name}")));
    }
    names.dedup();
    let class = version.class_name(species.class);
    let letters = names.iter().fold(letters(class), |all, name| all | letters(name));
    IndexEntry { species, names, class, letters }
}
