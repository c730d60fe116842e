//! What differs between versions for one monster.

use farlook_engine::{
    Version,
    formula::corpse,
    tables::{Species, SpeciesId},
};

use crate::{
    corpse::verdict,
    labels,
    stats::{self, StatLine},
};

/// One entry of the stat block that is not the same in all of the monster's versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub name: &'static str,
    /// Each distinct value, with the versions that have it, newest first.
    pub values: Vec<(Vec<Version>, String)>,
}

/// In the order of the stat block.
pub fn between_versions(id: SpeciesId) -> Vec<Difference> {
    let present: Vec<_> =
        Version::ALL.into_iter().filter_map(|v| Some((v, v.bestiary().counterpart(id)?))).collect();
    let mut rows: Vec<Difference> = Vec::new();
    for &(version, species) in &present {
        let mut entries = entries(version, species);
        let traits = present.iter().fold(species.flags, |shared, (_, other)| shared & other.flags);
        entries.push(StatLine {
            name: "Traits not in every version",
            value: labels::all(species.flags - traits),
        });
        for (index, StatLine { name, value }) in entries.into_iter().enumerate() {
            if index == rows.len() {
                rows.push(Difference { name, values: Vec::new() });
            }
            match rows[index].values.iter_mut().find(|(_, known)| *known == value) {
                Some((versions, _)) => versions.push(version),
                None => rows[index].values.push((vec![version], value)),
            }
        }
    }
    rows.retain(|row| row.values.len() > 1);
    rows
}

/// The versions that do not have this monster.
pub fn missing_from(id: SpeciesId) -> Vec<Version> {
    Version::ALL.into_iter().filter(|version| version.bestiary().counterpart(id).is_none()).collect()
}

fn entries(version: Version, species: &Species) -> Vec<StatLine> {
    let mut entries = vec![
        StatLine { name: "Name", value: species.name.into() },
        StatLine { name: "Glyph", value: stats::glyph(species) },
        StatLine { name: "Attacks", value: stats::attacks(species) },
    ];
    entries.extend(stats::figures(version, species));
    entries.extend(stats::lists_but_traits(version, species));
    entries.push(StatLine { name: "Corpse", value: verdict(corpse::left_by(version, species).as_ref()) });
    entries
}
