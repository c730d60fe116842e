//! A hero as it is stored. docs/architecture.md describes the format, which must stay readable.

use std::collections::{HashMap, HashSet};

use farlook_engine::{Version, words::Word};
use farlook_link::{
    Address,
    arena::{GEHENNOM, is_gehennom_by_depth},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{HeroError, Paste, Sheet, appearances::Appearances, said::Away};
use crate::stored::{FORMAT, LONGEST_NAME, arena_link, is_sound};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) format: u32,
    pub name: String,
    pub(super) link: String,
    #[serde(default)]
    pub xp: Option<u32>,
    #[serde(default)]
    pub gehennom: bool,
    #[serde(default)]
    pub(super) properties: String,
    /// Oldest first.
    #[serde(default)]
    pub pastes: Vec<Paste>,
    #[serde(default, skip_serializing_if = "Appearances::is_empty")]
    pub(super) appearances: Appearances,
    #[serde(default, skip_serializing_if = "Away::is_empty")]
    pub(super) away: Away,
    /// The unexplained AC when all the gear was last seen, if a text has come since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) protection_with_gear: Option<i32>,
    /// The points of unexplained AC that the player has typed, and no text has disproved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) typed_protection: Option<i32>,
    /// The intrinsics that a text lists and the hero had before it, so that they are not the gear's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) own_intrinsics: Vec<String>,
    /// What a later release has added is kept.
    #[serde(flatten)]
    pub(super) unknown: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub name: Option<String>,
    pub is_newer: bool,
    /// The variant whose tables it needs. With neither this nor `is_newer`, it is damaged.
    pub awaits: Option<Version>,
}

impl Record {
    /// A hero that was made by hand.
    pub fn new(name: &str, sheet: &Sheet) -> Result<Self, HeroError> {
        Self::blank(name).edited(sheet)
    }

    pub(super) fn blank(name: &str) -> Self {
        Self { format: FORMAT, name: tidy_name(name), ..Self::default() }
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let json: Value = serde_json::from_str(text).unwrap_or_default();
        let awaits = crate::stored::awaited(text).next();
        let is_sound = |record: &Self| {
            awaits.is_none() && record.format == FORMAT && is_sound(&record.name, &record.link)
        };
        Self::deserialize(&json).ok().filter(is_sound).ok_or_else(|| Unreadable {
            name: json["name"].as_str().map(tidy_name),
            is_newer: is_newer(&json),
            awaits,
        })
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }

    pub fn link(&self) -> Address {
        let mut link = arena_link(&self.link);
        let is_unusual = self.gehennom != is_gehennom_by_depth(&link);
        link.set(GEHENNOM, is_unusual.then(|| u8::from(self.gehennom).to_string()));
        link
    }

    pub fn version(&self) -> Version {
        self.link().version()
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::of(&self.link(), self.version())
    }

    /// The hero after the player has changed it by hand.
    pub fn edited(&self, sheet: &Sheet) -> Result<Self, HeroError> {
        let mut edited = self.corrected(sheet)?;
        edited.keep_typed_protection(
            self.typed_protection.unwrap_or(0) + edited.protection() - self.protection(),
        );
        Ok(edited)
    }

    /// With a sheet that puts right what was so all along, and so also when the gear was last seen.
    pub(super) fn corrected(&self, sheet: &Sheet) -> Result<Self, HeroError> {
        let record = self.with_sheet(sheet)?;
        let shift = record.protection() - self.protection();
        Ok(Self { protection_with_gear: self.protection_with_gear.map(|points| points + shift), ..record })
    }

    fn protection(&self) -> i32 {
        self.sheet().hero.protection.unwrap_or(0)
    }

    /// Keeps as many of those points as the hero's unexplained AC has room for.
    pub(super) fn keep_typed_protection(&mut self, points: i32) {
        self.typed_protection = Some(points.min(self.protection())).filter(|points| *points > 0);
    }

    pub(super) fn with_sheet(&self, sheet: &Sheet) -> Result<Self, HeroError> {
        let (old, mut link) = (arena_link(&self.link), sheet.link()?);
        for key in old.keys().filter(|key| *key != "game" && Sheet::keys().all(|own| own != *key)) {
            link.set(key, old.get(key).map(str::to_owned));
        }
        let character = sheet.validate()?.character;
        let properties: Vec<_> = character.properties().iter().map(Word::word).collect();
        let keeps_level = old.get("xl") == link.get("xl");
        Ok(Self {
            link: link.to_string(),
            gehennom: sheet.gehennom,
            properties: properties.join(","),
            xp: self.xp.filter(|_| keeps_level),
            ..self.clone()
        })
    }

    pub fn named(&self, name: String) -> Self {
        Self { name, ..self.clone() }
    }

    /// Without the number that sets two names apart.
    pub fn unnumbered(&self) -> Self {
        self.named(stem(&self.name).into())
    }
}

pub(super) fn is_newer(json: &Value) -> bool {
    json["format"].as_u64().is_some_and(|format| format > FORMAT.into())
}

pub fn tidy_name(name: &str) -> String {
    let words: Vec<_> =
        name.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty()).collect();
    words.join(" ").chars().take(LONGEST_NAME).collect::<String>().trim_end().into()
}

pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(stem, _)| stem)
}

/// The names that are taken.
#[derive(Default)]
pub(super) struct Names {
    taken: HashSet<String>,
    /// For each stem, the last number that was tried.
    numbers: HashMap<String, u32>,
}

impl Names {
    /// `name`, with a number if it is taken.
    pub fn take(&mut self, name: &str) -> String {
        let stem: String = stem(name).chars().take(LONGEST_NAME - 7).collect();
        let mut free = name.to_owned();
        while !self.taken.insert(free.clone()) {
            let number = self.numbers.entry(stem.clone()).or_insert(1);
            *number += 1;
            free = format!("{stem} {number}");
        }
        free
    }
}

impl Extend<String> for Names {
    fn extend<T: IntoIterator<Item = String>>(&mut self, names: T) {
        self.taken.extend(names);
    }
}

impl FromIterator<String> for Names {
    fn from_iter<T: IntoIterator<Item = String>>(names: T) -> Self {
        Self { taken: names.into_iter().collect(), ..Self::default() }
    }
}
