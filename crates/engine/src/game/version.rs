//! From a game's name to its rules and tables.

use std::{error::Error, fmt, str::FromStr, sync::OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{COUNT, Quirk, RULESETS, Ruleset, Support, Version};
use crate::{
    tables::{Armory, Bestiary, Roster, load},
    words,
};

impl Version {
    #[inline]
    pub fn rules(self) -> &'static Ruleset {
        &RULESETS[self as usize]
    }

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

    /// Its monsters, which are unpacked on the first call.
    pub fn bestiary(self) -> Bestiary {
        static LOADED: [OnceLock<Bestiary>; COUNT] = [const { OnceLock::new() }; COUNT];
        *LOADED[self as usize].get_or_init(|| load::bestiary(self.name()))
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
        self.has_fights().then(|| LOADED[self as usize].get_or_init(|| load::fight_tables(self.name())))
    }

    /// The game that is closest to the release that someone typed, or else the default one.
    pub fn nearest(text: &str) -> Self {
        let series: String = text.chars().filter(char::is_ascii_digit).take(2).collect();
        Self::ALL.into_iter().find(|it| it.rules().series.contains(&series.as_str())).unwrap_or_default()
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Version {
    type Err = UnknownVersion;

    fn from_str(text: &str) -> Result<Self, UnknownVersion> {
        Self::ALL.into_iter().find(|it| it.name() == text).ok_or_else(|| UnknownVersion { text: text.into() })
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
            self.nearest()
        )
    }
}

impl Error for UnknownVersion {}

#[cfg(test)]
mod tests {
    use enumset::EnumSet;

    use super::*;
    use crate::tables::SpeciesId;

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
