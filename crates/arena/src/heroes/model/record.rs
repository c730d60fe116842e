//! A hero as it is stored. docs/architecture.md describes the format, which must stay readable.

use farlook_engine::{Version, words::Word};
use farlook_ui::{
    Address,
    heroes::{FORMAT, arena_link},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Paste, Sheet};
use crate::link::{GEHENNOM, habitat};

/// In characters.
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    pub name: String,
    link: String,
    #[serde(default)]
    pub xp: Option<u32>,
    #[serde(default)]
    pub gehennom: bool,
    #[serde(default)]
    properties: String,
    /// Oldest first.
    #[serde(default)]
    pub pastes: Vec<Paste>,
    /// What a later release has added is kept.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub name: Option<String>,
    /// Otherwise it is damaged.
    pub is_newer: bool,
}

impl Record {
    pub fn new(name: &str, sheet: &Sheet) -> Result<Self, String> {
        Self { format: FORMAT, name: tidy_name(name), ..Self::default() }.with_sheet(sheet)
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let json: Value = serde_json::from_str(text).unwrap_or_default();
        let is_sound = |record: &Self| {
            record.format == FORMAT
                && (1..=LONGEST_NAME).contains(&record.name.chars().count())
                && record.link.len() <= Address::LONGEST
                && record.version().combat().is_some()
                && record.link().get("game") == Some(record.version().name())
        };
        Self::deserialize(&json).ok().filter(is_sound).ok_or_else(|| Unreadable {
            name: json["name"].as_str().map(tidy_name),
            is_newer: is_newer(&json),
        })
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }

    pub fn link(&self) -> Address {
        let mut link = arena_link(&self.link);
        let usual = habitat::is_gehennom_by_depth(&link);
        habitat::write_switch(&mut link, GEHENNOM, self.gehennom, usual);
        link
    }

    pub fn version(&self) -> Version {
        self.link().version()
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::of(&self.link(), self.version())
    }

    pub fn with_sheet(&self, sheet: &Sheet) -> Result<Self, String> {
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

    /// The same but for the number that set two names apart.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        stem(&self.name) == stem(&other.name) && self.named(other.name.clone()) == *other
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
    name.rsplit_once(' ').filter(|(_, number)| number.parse::<u16>().is_ok()).map_or(name, |(stem, _)| stem)
}

/// `name`, with a number if it is taken.
pub fn free_name(name: &str, taken: &[String]) -> String {
    let stem: String = stem(name).chars().take(LONGEST_NAME - 5).collect();
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|it| !taken.contains(it)).unwrap_or_default()
}
