use std::sync::OnceLock;

use enumset::enum_set;

use super::*;
use crate::{Version, dice::Roll, words::same_word};

include!(concat!(env!("OUT_DIR"), "/bestiaries.rs"));

/// Lars Huttar's difficulty list (rec.games.roguelike.nethack, August 2001), in its own order.
pub static LIST_2001: &[(SpeciesId, u8)] = include!(concat!(env!("OUT_DIR"), "/list_2001.rs"));

/// Pairs that 5.0.0 makes one monster of.
const MERGERS: [(SpeciesId, [SpeciesId; 2]); 3] = [
    (SpeciesId::AmorousDemon, [SpeciesId::Incubus, SpeciesId::Succubus]),
    (SpeciesId::CaveDweller, [SpeciesId::Caveman, SpeciesId::Cavewoman]),
    (SpeciesId::Cleric, [SpeciesId::Priest, SpeciesId::Priestess]),
];

/// One version's monsters, in the game's order.
#[derive(Clone, Copy, Debug)]
pub struct Bestiary(Version);

pub(crate) fn bestiary(version: Version) -> Bestiary {
    Bestiary(version)
}

/// What one version has under an id.
#[derive(Clone, Copy, Default)]
struct Entry {
    species: Option<&'static Species>,
    young: Option<&'static Species>,
}

impl Bestiary {
    pub fn iter(self) -> impl Iterator<Item = &'static Species> + Clone {
        let rows = match self.0 {
            Version::V331 => SPECIES_331,
            Version::V343 => SPECIES_343,
            Version::V367 => SPECIES_367,
            Version::V500 => SPECIES_500,
        };
        rows.iter().copied()
    }

    /// Those that come before the player monsters and the people of the quests.
    pub(crate) fn ordinary(self) -> impl Iterator<Item = &'static Species> + Clone {
        self.iter().take_while(|it| it.id != SpeciesId::LongWormTail)
    }

    pub fn get(self, id: SpeciesId) -> Option<&'static Species> {
        self.entry(id).species
    }

    /// The first monster that grows into this one.
    pub(crate) fn young_of(self, id: SpeciesId) -> Option<&'static Species> {
        self.entry(id).young
    }

    fn entry(self, id: SpeciesId) -> Entry {
        static INDEXES: [OnceLock<Vec<Entry>>; Version::ALL.len()] =
            [const { OnceLock::new() }; Version::ALL.len()];
        let index = INDEXES[self.0 as usize].get_or_init(|| {
            let mut index = vec![Entry::default(); SpeciesId::COUNT];
            for species in self.iter() {
                index[species.id as usize].species.get_or_insert(species);
                if let Some(adult) = species.grows_into {
                    index[adult as usize].young.get_or_insert(species);
                }
            }
            index
        });
        index[id as usize]
    }

    /// The monster `id`, or the one that stands for it across a merger.
    pub fn counterpart(self, id: SpeciesId) -> Option<&'static Species> {
        self.get(id).or_else(|| {
            let (merged, pair) = MERGERS.iter().find(|(merged, pair)| *merged == id || pair.contains(&id))?;
            self.get(*merged).or(self.get(pair[0]))
        })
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
