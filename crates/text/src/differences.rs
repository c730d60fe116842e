//! What differs between versions for one monster.

use farlook_engine::{
    Version,
    tables::{Species, SpeciesId},
};

use crate::{comparison::DANGER_RANKS, labels, stats::Stat};

/// One entry of the stat block that is not the same in all of the monster's versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub name: &'static str,
    /// Each distinct value, with the versions that have it, newest first.
    pub values: Vec<(Vec<Version>, String)>,
}

/// The dangers, and then the stat block in its order.
pub fn between_versions(id: SpeciesId) -> Vec<Difference> {
    let present: Vec<_> =
        Version::ALL.into_iter().filter_map(|v| Some((v, v.bestiary().counterpart(id)?))).collect();
    let mut rows: Vec<Difference> = Vec::new();
    for &(version, species) in &present {
        let mut entries = entries(version, species);
        let traits = present.iter().fold(species.flags, |shared, (_, other)| shared & other.flags);
        entries.push(("Attributes not in every version", labels::all(species.flags - traits)));
        for (index, (name, value)) in entries.into_iter().enumerate() {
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

/// Attributes are left out, since only those that differ are named.
fn entries(version: Version, species: &'static Species) -> Vec<(&'static str, String)> {
    let block = Stat::all().filter(|stat| *stat != Stat::Attributes);
    let stats = [Stat::Name, Stat::Glyph].into_iter().chain(block).chain([Stat::Corpse]);
    let dangers = DANGER_RANKS.iter().map(|rank| (rank.name, rank.entries((version, species)).join(", ")));
    dangers.chain(stats.map(|stat| (stat.name(), stat.value(version, species)))).collect()
}
