//! Which of a version's items a name or an appearance stands for.

use farlook_engine::fault::Fault;
use farlook_engine::{
    Version,
    scenario::Item,
    tables::{Armory, Bestiary, ItemClass, ItemId, ItemType, Material, Roster, Slot, Species},
    words::same_word,
};

use super::Description;
use crate::{is_among, rows, text::Entry};

const APPEARANCES: &str = include_str!("../../data/appearances.txt");
const JAPANESE: &str = include_str!("../../data/japanese.txt");

const PLURALS: [(&str, &str); 7] =
    [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ives", "ife"), ("aves", "af"), ("teeth", "tooth")];

/// The last word of an appearance that is shuffled in each game.
const CLASSES: [(&str, ItemClass); 7] = [
    ("amulet", ItemClass::Amulet),
    ("ring", ItemClass::Ring),
    ("wand", ItemClass::Wand),
    ("potion", ItemClass::Potion),
    ("scroll", ItemClass::Scroll),
    ("spellbook", ItemClass::Spellbook),
    ("gem", ItemClass::Gem),
];

/// What armor is shown as once its type has been called something.
const SLOTS: [(&str, Slot); 6] = [
    ("helmet|helm|hat", Slot::Helmet),
    ("cloak", Slot::Cloak),
    ("gloves|gauntlets", Slot::Gloves),
    ("boots|shoes", Slot::Boots),
    ("shield|light shield|heavy shield", Slot::Shield),
    ("armor|mail|suit", Slot::Body),
];

/// A cut name this short could be too many things.
const SHORTEST_STUMP: usize = 4;
/// No item's name has more, and each word costs a search.
const MOST_WORDS: usize = 8;

pub fn is_japanese(noun: &str) -> bool {
    rows(JAPANESE).any(|(name, _)| name == noun.trim_start_matches("pair of "))
}

#[derive(Clone, Copy)]
pub struct Catalog {
    pub armory: &'static Armory,
    pub roster: &'static Roster,
    bestiary: Bestiary,
}

impl Catalog {
    pub fn of(version: Version) -> Option<Self> {
        let (armory, roster) = (version.armory()?, version.roster()?);
        Some(Self { armory, roster, bestiary: version.bestiary() })
    }

    pub fn wish(self, text: &str) -> Result<Item, Fault> {
        Item::parse(text, self.armory, self.bestiary)
    }

    pub fn species(self, name: &str) -> Option<&'static Species> {
        let is_gendered =
            |it: &&Species| it.gendered_names.into_iter().flatten().any(|it| same_word(it, name));
        self.bestiary.named(name).or_else(|| self.bestiary.iter().find(is_gendered))
    }

    pub fn species_starting(self, start: &str) -> impl Iterator<Item = &'static Species> {
        let begins = move |name: &str| name.get(..start.len()).is_some_and(|it| same_word(it, start));
        self.bestiary
            .iter()
            .filter(move |it| begins(it.name) || it.gendered_names.into_iter().flatten().any(|it| begins(it)))
    }

    /// Plain items: none if the line is not understood, and several if it is unidentified.
    pub fn candidates(self, entry: &Entry, description: &Description) -> Vec<Item> {
        let noun = ["pair of ", "pairs of ", "set of "]
            .iter()
            .fold(&*description.noun, |it, set| it.trim_start_matches(set));
        let is_called = description.is_called;
        let mut found = singulars(noun).map(|noun| self.find(&noun, is_called));
        let mut items = found.find(|items| !items.is_empty()).unwrap_or_default();
        let is_whole = description.has_remark || description.name.is_some() || is_called;
        let may_be_cut = !is_whole && !noun.is_empty() && description.noun.len() >= SHORTEST_STUMP;
        // A cut can also leave a whole name, as "ring of protection" is of a longer one.
        if may_be_cut && (entry.is_tight || (entry.is_curses && items.is_empty())) {
            let looks = rows(APPEARANCES).flat_map(|(looks, _)| looks.split(", "));
            let by_look =
                looks.filter(|look| look.starts_with(noun)).flat_map(|look| self.find(look, is_called));
            let by_look: Vec<Item> = if items.is_empty() { by_look.collect() } else { Vec::new() };
            let is_pair = description.noun.starts_with("pair");
            for item in self.every().filter(|it| bare(it.name()).starts_with(noun)).chain(by_look) {
                if !items.contains(&item) && (!is_pair || comes_in_pairs(item.kind)) {
                    items.push(item);
                }
            }
        }
        // The player may call a slime mold anything.
        if items.is_empty() && entry.heading == Some(ItemClass::Food) {
            items = self.kinds(|kind| kind.id == ItemId::SlimeMold);
        }
        let artifact = description.name.as_deref().and_then(|name| self.artifact(name));
        match artifact.filter(|artifact| items.iter().any(|item| item.kind.id == artifact.kind.id)) {
            Some(artifact) => vec![artifact],
            None => items,
        }
    }

    fn find(self, noun: &str, is_called: bool) -> Vec<Item> {
        let slot = SLOTS.iter().find(|(nouns, _)| is_among(nouns, noun)).map(|(_, slot)| *slot);
        if let Some(item) = self.by_name(noun).filter(|_| !(is_called && slot.is_some())) {
            return vec![item];
        }
        let is_row = |(looks, _): &(&str, _)| looks.split(", ").any(|look| look == noun);
        if let Some((_, names)) = rows(APPEARANCES).chain(rows(JAPANESE)).find(is_row) {
            let mut items: Vec<Item> = names.filter_map(|name| self.by_name(name)).collect();
            // Where the helm of caution has taken its place among the four, it has a look of its own.
            if items.iter().any(|item| item.kind.id == ItemId::HelmOfCaution) {
                items.retain(|item| item.kind.id != ItemId::HelmOfBrilliance);
            }
            return items;
        }
        if let Some(items) = self.of_other_make(noun, is_called).filter(|it| !it.is_empty()) {
            return items;
        }
        if slot.is_some() {
            return self.kinds(|kind| kind.armor.map(|armor| armor.slot) == slot);
        }
        let look = if noun.starts_with("scroll labeled ") { "scroll" } else { noun };
        let last_word =
            look.rsplit(' ').next().filter(|_| look.split(' ').count() <= 3 && !look.contains(" of "));
        let class = CLASSES.iter().find(|(word, _)| Some(*word) == last_word).map(|(_, class)| *class);
        self.kinds(|kind| Some(kind.class) == class && has_a_shuffled_look(kind))
    }

    /// "mithril long sword" or "red-scaled chain mail", in a game that has such things.
    fn of_other_make(self, noun: &str, is_called: bool) -> Option<Vec<Item>> {
        let (word, rest) = noun.split_once(' ').filter(|_| noun.split(' ').nth(MOST_WORDS).is_none())?;
        let (color, material) = (word.strip_suffix("-scaled"), Material::named(word));
        if color.is_none() && material.is_none() {
            return None;
        }
        let remade = |item: Item| {
            let kind = match color {
                Some(color) => self.armory.scaled(item.kind, color),
                None => self.armory.made_of(item.kind, material?),
            };
            Some(Item { kind: kind?, ..item })
        };
        Some(self.find(rest, is_called).into_iter().filter_map(remade).collect())
    }

    fn by_name(self, noun: &str) -> Option<Item> {
        let exact =
            |name: &str| self.armory.types.iter().find(|kind| same_word(kind.name, name)).map(Item::new);
        let remains = || {
            let (owner, part) = noun.rsplit_once(' ').filter(|(_, part)| is_among("corpse|egg", part))?;
            let species = self.species(owner.trim_end_matches("'s").trim_end_matches('\''));
            Some(Item { species: Some(species?), ..exact(part)? })
        };
        // A tin of anything, a statue of anyone, a small glob, or a "jade stone".
        let in_general = || {
            let holder = noun
                .split(" of ")
                .next()?
                .rsplit(' ')
                .next()
                .filter(|it| is_among("tin|statue|figurine", it));
            exact(holder.or(noun.find("glob of ").map(|at| &noun[at..])).or(noun.strip_suffix(" stone"))?)
        };
        exact(noun).or_else(|| self.artifact(noun)).or_else(remains).or_else(in_general)
    }

    fn artifact(self, name: &str) -> Option<Item> {
        let artifact = self.armory.artifacts.iter().find(|it| same_word(bare(it.name), bare(name)))?;
        Item::of_artifact(artifact, self.armory)
    }

    pub fn every(self) -> impl Iterator<Item = Item> {
        self.kinds(|_| true)
            .into_iter()
            .chain(self.armory.artifacts.iter().filter_map(move |it| Item::of_artifact(it, self.armory)))
    }

    pub fn kinds(self, is_wanted: impl Fn(&ItemType) -> bool) -> Vec<Item> {
        self.armory.types.iter().filter(|kind| is_wanted(kind)).map(Item::new).collect()
    }
}

fn bare(name: &str) -> &str {
    name.trim_start_matches("The ").trim_start_matches("the ")
}

fn comes_in_pairs(kind: &ItemType) -> bool {
    kind.id == ItemId::Lenses || kind.armor.is_some_and(|it| matches!(it.slot, Slot::Gloves | Slot::Boots))
}

fn has_a_shuffled_look(kind: &ItemType) -> bool {
    match kind.class {
        ItemClass::Gem => kind.material != Some(Material::Mineral),
        ItemClass::Spellbook => kind.spell.is_some(),
        _ => !matches!(kind.id, ItemId::AmuletOfYendor | ItemId::CheapPlasticImitationOfTheAmuletOfYendor),
    }
}

/// The noun as it stands, then what it may be the plural of.
fn singulars(noun: &str) -> impl Iterator<Item = String> {
    let (head, tail) = noun.split_at(noun.find(" of ").or(noun.find(" labeled ")).unwrap_or(noun.len()));
    PLURALS
        .into_iter()
        .filter_map(move |(plural, singular)| Some([head.strip_suffix(plural)?, singular, tail].concat()))
}
