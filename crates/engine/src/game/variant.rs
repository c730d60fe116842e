//! What makes a game a variant, and not a release of NetHack.

use super::{Quirk, Version};
use crate::tables::{Class, Flag, Generation, Species, SpeciesId};

/// A variant's origin, and the words in which it differs from its parent.
#[derive(Debug)]
pub struct Variant {
    /// As its authors write it, without a number.
    pub title: &'static str,
    pub release: &'static str,
    pub authors: &'static str,
    /// The release of NetHack that it is closest to.
    pub parent: Version,
    /// Monsters that stand for one of the parent's under another id, or that share an id with another creature.
    pub lineage: &'static [(SpeciesId, Option<SpeciesId>)],
    /// The kinds that its heroes can be and NetHack's cannot, if they mind cannibalism.
    pub more_races: &'static [Flag],
    /// The parent's classes that it has widened.
    pub class_names: &'static [(Class, &'static str)],
}

impl Variant {
    pub fn credit(&self) -> String {
        format!("{} is the work of {}.", self.title, self.authors)
    }
}

impl Version {
    /// `None` for a release of NetHack.
    pub fn variant(self) -> Option<&'static Variant> {
        self.rules().variant
    }

    /// No release's fight could stand in for one of these.
    pub fn is_variant_without_fights(self) -> bool {
        self.variant().is_some() && !self.has_fights()
    }

    pub fn variants() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(|it| it.variant().is_some())
    }

    /// The release of NetHack that this game is, or is closest to.
    pub fn parent(self) -> Self {
        self.variant().map_or(self, |variant| variant.parent)
    }

    /// The id under which the releases would have this game's monster, if it is the same creature.
    pub fn id_in_releases(self, id: SpeciesId) -> Option<SpeciesId> {
        self.lineage().iter().find(|(own, _)| *own == id).map_or(Some(id), |(_, released)| *released)
    }

    /// The id under which this game would have the releases' monster, if it is the same creature.
    pub fn id_from_releases(self, id: SpeciesId) -> Option<SpeciesId> {
        let renamed = self.lineage().iter().find(|(_, released)| *released == Some(id));
        renamed.map(|(own, _)| *own).or_else(|| self.id_in_releases(id).filter(|same| *same == id))
    }

    fn lineage(self) -> &'static [(SpeciesId, Option<SpeciesId>)] {
        self.variant().map_or(&[], |variant| variant.lineage)
    }

    /// The id under which another game has this game's monster, if it has the same creature. It needs no tables.
    pub fn id_in(self, other: Self, id: SpeciesId) -> Option<SpeciesId> {
        let by_lineage = self.id_in_releases(id).and_then(|released| other.id_from_releases(released));
        // Variants have borrowed from each other.
        let is_shared = self == other || Self::RELEASES.iter().all(|it| !it.has_monster(id));
        let has = |id: &SpeciesId| other.has_monster(*id);
        by_lineage.filter(has).or(is_shared.then_some(id).filter(has))
    }

    /// For a text that names no other game: "NetHack 3.6.7", or "EvilHack 0.9.3".
    pub fn in_full(self) -> String {
        format!("{}{self}", if self.variant().is_some() { "" } else { "NetHack " })
    }

    /// Whether the game calls it something else in each game. Its name here is then one for its powers.
    pub fn shuffles_name_of(self, species: &Species) -> bool {
        let is_fixed = species.is(Generation::Unique) || species.id == SpeciesId::ChromaticDragon;
        self.has(Quirk::DragonNamesAreShuffled) && species.class == Class::Dragon && !is_fixed
    }

    pub fn class_name(self, class: Class) -> &'static str {
        let own = self.variant().and_then(|it| it.class_names.iter().find(|(widened, _)| *widened == class));
        own.map_or(class.name(), |(_, name)| name)
    }
}
