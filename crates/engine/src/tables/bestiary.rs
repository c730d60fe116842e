//! One game's monsters, and finding one by its id or name.

use super::{Species, SpeciesId};
use crate::words::same_word;

/// Lars Huttar's difficulty list (rec.games.roguelike.nethack, August 2001), in its own order.
pub static LIST_2001: &[(SpeciesId, u8)] = include!(concat!(env!("OUT_DIR"), "/list_2001.rs"));

/// Pairs that 5.0.0 makes one monster of.
const MERGERS: [(SpeciesId, [SpeciesId; 2]); 3] = [
    (SpeciesId::AmorousDemon, [SpeciesId::Incubus, SpeciesId::Succubus]),
    (SpeciesId::CaveDweller, [SpeciesId::Caveman, SpeciesId::Cavewoman]),
    (SpeciesId::Cleric, [SpeciesId::Priest, SpeciesId::Priestess]),
];

impl SpeciesId {
    /// This id, and then those that stand for it across a merger.
    pub(crate) fn with_mergers(self) -> impl Iterator<Item = Self> {
        let merger = MERGERS.iter().find(|(merged, pair)| *merged == self || pair.contains(&self));
        [self].into_iter().chain(merger.into_iter().flat_map(|(merged, pair)| [*merged, pair[0]]))
    }
}

/// One game's monsters, in the game's order.
#[derive(Clone, Copy, Debug)]
pub struct Bestiary {
    rows: &'static [Species],
    by_id: &'static [Entry; SpeciesId::COUNT],
}

/// What one game has under an id.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    species: Option<&'static Species>,
    young: Option<&'static Species>,
}

impl Bestiary {
    pub(super) fn new(rows: &'static [Species]) -> Self {
        let by_id = Box::leak(Box::new([Entry::default(); SpeciesId::COUNT]));
        for species in rows {
            by_id[species.id as usize].species = Some(species);
            if let Some(adult) = species.grows_into {
                by_id[adult as usize].young.get_or_insert(species);
            }
        }
        Self { rows, by_id }
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Species> + Clone {
        self.rows.iter()
    }

    /// Those that come before the player monsters and the people of the quests.
    pub(crate) fn ordinary(self) -> impl Iterator<Item = &'static Species> + Clone {
        self.iter().take_while(|it| it.id != SpeciesId::LongWormTail)
    }

    pub fn get(self, id: SpeciesId) -> Option<&'static Species> {
        self.by_id[id as usize].species
    }

    /// The first monster that grows into this one.
    pub(crate) fn young_of(self, id: SpeciesId) -> Option<&'static Species> {
        self.by_id[id as usize].young
    }

    /// The monster `id`, or the one that stands for it across a merger.
    pub fn counterpart(self, id: SpeciesId) -> Option<&'static Species> {
        id.with_mergers().find_map(|id| self.get(id))
    }

    /// The monster with exactly this id or name. A were-creature's bare name means its animal form.
    pub fn named(self, text: &str) -> Option<&'static Species> {
        let by_name = |name: &str| self.iter().find(|species| same_word(species.name, name));
        let human_form = || {
            let (prefix, name) = text.split_at_checked("human ".len())?;
            let [_, human] = by_name(name).filter(|_| same_word(prefix, "human "))?.id.were_forms()?;
            self.get(human)
        };
        SpeciesId::from_id(text)
            .and_then(|id| self.counterpart(id))
            .or_else(|| by_name(text))
            .or_else(human_form)
    }

    /// What a monster turns back into as it dies.
    pub fn true_form(self, species: &Species) -> Species {
        let human =
            species.id.were_forms().filter(|_| !species.custom).and_then(|[_, human]| self.get(human));
        *human.unwrap_or(species)
    }
}
