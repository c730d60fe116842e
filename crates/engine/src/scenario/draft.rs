//! A scenario as it is written. docs/scenarios.md gives each field's meaning and default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a scenario object")]
pub struct Draft {
    pub format: Option<Scalar>,
    pub version: Option<String>,
    pub measure: Option<String>,
    pub depth: Option<Scalar>,
    pub gehennom: Option<bool>,
    pub planes: Option<bool>,
    pub open_level: Option<bool>,
    pub no_teleport: Option<bool>,
    pub hard_floor: Option<bool>,
    pub moon: Option<String>,
    pub variant: Option<bool>,
    pub max_turns: Option<Scalar>,
    pub ground: Option<String>,
    pub trap: Option<TrapDraft>,
    pub stairs: Option<[Scalar; 2]>,
    pub hero: HeroDraft,
    pub monsters: Vec<MonsterDraft>,
    pub commands: Vec<String>,
    /// The arena's link parameters that are no part of the scenario, such as the seed.
    pub arena: BTreeMap<String, Scalar>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a trap such as {\"kind\":\"pit\"}")]
pub struct TrapDraft {
    pub kind: String,
    pub at: Option<[Scalar; 2]>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a hero object")]
pub struct HeroDraft {
    pub role: Option<String>,
    pub race: Option<String>,
    pub gender: Option<String>,
    pub alignment: Option<String>,
    pub level: Option<Scalar>,
    pub hp: Option<Scalar>,
    pub max_hp: Option<Scalar>,
    pub pw: Option<Scalar>,
    pub str: Option<Scalar>,
    pub dex: Option<Scalar>,
    pub con: Option<Scalar>,
    pub int: Option<Scalar>,
    pub wis: Option<Scalar>,
    pub cha: Option<Scalar>,
    pub luck: Option<Scalar>,
    pub protection: Option<Scalar>,
    pub accuracy_bonus: Option<Scalar>,
    pub damage_bonus: Option<Scalar>,
    pub encumbrance: Option<String>,
    pub form: Option<String>,
    pub weapon: Option<String>,
    pub offhand: Option<String>,
    pub worn: Vec<String>,
    pub inventory: Vec<String>,
    pub quiver: Option<String>,
    pub spells: Vec<String>,
    pub skills: BTreeMap<String, String>,
    pub intrinsics: Vec<String>,
    pub lost_intrinsics: Vec<String>,
    pub conditions: Vec<String>,
    pub countdowns: BTreeMap<String, Scalar>,
    pub nutrition: Option<Scalar>,
    pub prayer_timeout: Option<Scalar>,
    pub last_prayed: Option<Scalar>,
    pub alignment_record: Option<Scalar>,
    pub anger: Option<Scalar>,
    pub debt: Option<Scalar>,
    pub standing_on: Option<String>,
    pub action: Option<ActionDraft>,
    pub tactic: Option<String>,
    pub when_hurt: Option<String>,
    pub when_stoning: Option<String>,
    pub when_sliming: Option<String>,
    pub when_ailing: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an action such as {\"kind\":\"melee\"}")]
pub struct ActionDraft {
    pub kind: String,
    pub item: Option<String>,
    pub spell: Option<String>,
    pub melee_when_adjacent: Option<bool>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a monster such as {\"name\":\"newt\"}")]
pub struct MonsterDraft {
    pub name: String,
    pub custom: BTreeMap<String, Scalar>,
    pub label: Option<String>,
    pub level: Option<Scalar>,
    pub hp: Option<Scalar>,
    pub max_hp: Option<Scalar>,
    pub at: Option<[Scalar; 2]>,
    pub attitude: Option<String>,
    pub weapon: Option<String>,
    pub worn: Vec<String>,
    pub inventory: Option<Inventory>,
    pub company: Option<bool>,
    pub conditions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a list of items, or \"generated\"")]
pub enum Inventory {
    Items(Vec<String>),
    Word(String),
}

/// A number or a word, kept as text so that one check serves files and links.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "serde_json::Value", into = "serde_json::Value")]
pub struct Scalar(pub String);

impl From<serde_json::Value> for Scalar {
    fn from(value: serde_json::Value) -> Self {
        match value {
            serde_json::Value::String(text) => Self(text),
            // Some programs write every number with a decimal point.
            other => Self(other.to_string().trim_end_matches(".0").into()),
        }
    }
}

impl From<Scalar> for serde_json::Value {
    fn from(scalar: Scalar) -> Self {
        scalar.0.parse::<i64>().map_or(Self::String(scalar.0), Self::from)
    }
}

impl Scalar {
    pub fn of(value: impl ToString) -> Self {
        Self(value.to_string())
    }
}
