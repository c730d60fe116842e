//! From a game's name to its rules and tables.

use std::{error::Error, fmt, str::FromStr, sync::OnceLock};

use enumset::EnumSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{COUNT, Quirk, RULESETS, Ruleset, Support, Version};
use crate::{
    tables::{Armory, Bestiary, Roster, SpeciesId, TableWord, atlas, load},
    words,
};

/// The variants' packed tables, as they are handed in.
static HANDED_IN: [OnceLock<&[u8]>; COUNT] = [const { OnceLock::new() }; COUNT];

impl Version {
    #[inline]
    pub fn rules(self) -> &'static Ruleset {
        &RULESETS[self as usize]
    }

    /// For links, files and the command's flags. `Display` gives the name for a reader.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    #[inline]
    pub fn has(self, quirk: Quirk) -> bool {
        self.rules().has(quirk)
    }

    pub fn supports(self, support: Support) -> bool {
        self.rules().support.contains(support)
    }

    pub fn has_fights(self) -> bool {
        self.supports(Support::Fights)
    }

    /// Whether its odds are only an estimate.
    pub fn has_estimates(self) -> bool {
        self.supports(Support::EstimatedFights)
    }

    /// False for a variant in WebAssembly, until `add_tables`. Nothing may ask for its tables before then.
    pub fn has_tables(self) -> bool {
        self.variant().is_none() || self.packed().is_some()
    }

    /// Takes a variant's tables, as `crates/pack` packed them for this build.
    pub fn add_tables(self, bytes: Vec<u8>) {
        load::learn_ids(HANDED_IN[self as usize].get_or_init(|| bytes.leak()));
    }

    fn packed(self) -> Option<&'static [u8]> {
        HANDED_IN[self as usize].get().copied().or_else(|| load::built_in(self.name()))
    }

    /// Whether it has a monster with this id, or one that stands for it across a merger. It needs no tables.
    pub fn has_monster(self, id: SpeciesId) -> bool {
        match self.variant() {
            Some(_) => id.with_mergers().any(|id| atlas::has_monster(self.name(), id)),
            None => self.bestiary().counterpart(id).is_some(),
        }
    }

    /// The words that its monsters can be given: the releases', and its own. It needs no tables.
    pub fn words<T: TableWord>(self) -> EnumSet<T> {
        atlas::words(self.name())
    }

    /// Its monsters, which are unpacked on the first call.
    pub fn bestiary(self) -> Bestiary {
        static LOADED: [OnceLock<Bestiary>; COUNT] = [const { OnceLock::new() }; COUNT];
        *LOADED[self as usize].get_or_init(|| load::bestiary(self.name(), self.packed()))
    }

    /// Its items and artifacts, or `None` in a game without fights.
    pub fn armory(self) -> Option<&'static Armory> {
        Some(&self.fight_tables()?.0)
    }

    /// Its roles and races, or `None` in a game without fights.
    pub fn roster(self) -> Option<&'static Roster> {
        Some(&self.fight_tables()?.1)
    }

    /// Nothing else leads to these tables, so a page that asks for neither does not download them.
    fn fight_tables(self) -> Option<&'static (Armory, Roster)> {
        static LOADED: [OnceLock<(Armory, Roster)>; COUNT] = [const { OnceLock::new() }; COUNT];
        let load = || load::fight_tables(self.name(), self.packed(), self.has(Quirk::ItemsHaveMaterials));
        self.has_fights().then(|| LOADED[self as usize].get_or_init(load))
    }

    /// The game that is closest to the release or the variant that someone typed, or else the default one.
    pub fn nearest(text: &str) -> Self {
        let typed =
            |is_kept: fn(&char) -> bool| text.chars().filter(is_kept).map(|it| it.to_ascii_lowercase());
        let start: String = typed(char::is_ascii_alphabetic).take(2).collect();
        let series: String = typed(char::is_ascii_digit).take(2).collect();
        let variant = Self::variants().find(|it| start.len() == 2 && it.name().starts_with(&start));
        let release = || Self::RELEASES.into_iter().find(|it| it.rules().series.contains(&series.as_str()));
        variant.or_else(release).unwrap_or_default()
    }

    /// A variant also goes by its name without a number.
    fn is_called(self, text: &str) -> bool {
        let bare = self.name().split('-').next().unwrap_or_default();
        let title = self.variant().map_or(bare, |variant| variant.title);
        [self.name(), bare, title].iter().any(|name| name.eq_ignore_ascii_case(text))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variant() {
            Some(variant) => write!(f, "{} {}", variant.title, variant.release),
            None => f.pad(self.name()),
        }
    }
}

impl FromStr for Version {
    type Err = UnknownVersion;

    fn from_str(text: &str) -> Result<Self, UnknownVersion> {
        Self::ALL
            .into_iter()
            .find(|it| it.is_called(text))
            .ok_or_else(|| UnknownVersion { text: text.into() })
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// A text that is no game's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownVersion {
    pub text: String,
}

impl UnknownVersion {
    pub fn nearest(&self) -> Version {
        Version::nearest(&self.text)
    }
}

impl fmt::Display for UnknownVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [others @ .., last] = Version::ALL.map(Version::name);
        write!(
            f,
            "There is no version {} in Farlook, which has {} and {last}. The nearest is {}.",
            words::quote(&self.text),
            others.join(", "),
            self.nearest().name()
        )
    }
}

impl Error for UnknownVersion {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::{Damage, Listing};

    #[test]
    fn every_game_has_the_tables_that_it_says_it_supports() {
        for version in Version::ALL {
            assert!(version.bestiary().get(SpeciesId::Human).is_some(), "{version}");
            assert_eq!(version.armory().is_some(), version.has_fights(), "{version}");
        }
    }

    #[test]
    fn every_quirk_tells_two_games_apart() {
        for quirk in EnumSet::<Quirk>::all() {
            let having = Version::ALL.into_iter().filter(|it| it.has(quirk)).count();
            assert!((1..COUNT).contains(&having), "{quirk:?}");
        }
    }

    #[test]
    fn a_variant_goes_by_its_folder_its_bare_name_or_its_title() {
        for name in ["slashem-0.0.7", "slashem", "SLASH'EM", "SlashEM"] {
            assert_eq!(name.parse(), Ok(Version::SlashEm));
        }
        assert_eq!("evilhack-0.8.4".parse::<Version>().unwrap_err().nearest(), Version::EvilHack);
        assert_eq!(Version::nearest("NetHack 3.6"), Version::V367);
    }

    #[test]
    fn the_atlas_agrees_with_the_tables() {
        for version in Version::variants() {
            for species in Version::ALL.iter().flat_map(|it| it.bestiary().iter()) {
                let has = version.bestiary().counterpart(species.id).is_some();
                assert_eq!(version.has_monster(species.id), has, "{version} {}", species.name);
            }
            for listing in Listing::all().filter(|it| it.is_in(version.name())) {
                assert_eq!(version.bestiary().named(listing.id).unwrap().name, listing.name);
            }
        }
        let beheading = Version::ALL.into_iter().filter(|it| it.words().contains(Damage::Behead));
        assert_eq!(beheading.collect::<Vec<_>>(), [Version::EvilHack, Version::UnNetHack]);
    }

    #[test]
    fn an_unknown_release_is_named_with_the_games_and_the_nearest_one() {
        let message = "3.6.1".parse::<Version>().unwrap_err().to_string();
        assert!(
            message.starts_with("There is no version \"3.6.1\" in Farlook, which has 5.0.0, "),
            "{message}"
        );
        assert!(message.ends_with("The nearest is 3.6.7."), "{message}");
        assert!(Version::ALL.iter().all(|it| message.contains(it.name())), "{message}");
        assert_eq!(
            ["3.2.2", "3.5", "3.7.0", "x"].map(Version::nearest).map(Version::name),
            ["3.3.1", "3.4.3", "5.0.0", "5.0.0"]
        );
    }
}
