//! What differs between versions for one monster.

use farlook_engine::{
    Version,
    tables::{Species, SpeciesId},
};

use crate::{
    comparison::{DANGER_RANKS, Subject},
    games::listed,
    labels,
    stats::Stat,
};

/// One entry of the stat block that is not the same in all of the monster's versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub name: &'static str,
    /// Each distinct value, with the versions that have it, newest first.
    pub values: Vec<(Vec<Version>, String)>,
}

/// The monster in each game that it is compared across. A release's is set beside the other releases'. A variant's is
/// set beside its parent's, or beside the other releases' if the parent lacks it.
pub fn compared(version: Version, id: SpeciesId) -> Vec<Subject> {
    let subject = |game: Version| Some((game, game.bestiary().counterpart(version.id_in(game, id)?)?));
    let releases = Version::RELEASES.into_iter().filter_map(subject);
    match version.variant().map(|it| subject(it.parent)) {
        None => releases.collect(),
        Some(None) => subject(version).into_iter().chain(releases).collect(),
        Some(parent) => subject(version).into_iter().chain(parent).collect(),
    }
}

/// The dangers, and then the stat block in its order.
pub fn between(present: &[Subject]) -> Vec<Difference> {
    let mut rows: Vec<Difference> = Vec::new();
    for &(version, species) in present {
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

/// The games that have the same creature. It needs no tables.
pub fn found_in(version: Version, id: SpeciesId) -> Vec<Version> {
    Version::ALL.into_iter().filter(|game| version.id_in(*game, id).is_some()).collect()
}

/// Says which releases lack a release's monster, or that its parent lacks a variant's.
pub fn absence(version: Version, id: SpeciesId) -> Option<String> {
    let lacks = |game: &Version| version.id_in(*game, id).is_none();
    let Some(variant) = version.variant() else {
        let missing: Vec<_> = Version::RELEASES.into_iter().filter(lacks).collect();
        return (!missing.is_empty()).then(|| format!("It is not in {}.", listed(&missing, "or")));
    };
    let namesake = if variant.parent.has_monster(id) {
        " The monster of this name there is another creature."
    } else {
        ""
    };
    lacks(&variant.parent)
        .then(|| format!("It is not in NetHack {}, {}'s parent.{namesake}", variant.parent, variant.title))
}

/// Attributes are left out, since only those that differ are named.
fn entries(version: Version, species: &'static Species) -> Vec<(&'static str, String)> {
    let block = Stat::all().filter(|stat| *stat != Stat::Attributes);
    let stats = [Stat::Name, Stat::Glyph].into_iter().chain(block).chain([Stat::Corpse]);
    let dangers = DANGER_RANKS.iter().map(|rank| (rank.name, rank.entries((version, species)).join(", ")));
    dangers.chain(stats.map(|stat| (stat.name(), stat.value(version, species)))).collect()
}
