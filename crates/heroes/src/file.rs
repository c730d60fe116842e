//! All the heroes as one file. Those that cannot be read travel too.

use super::HeroError;
use crate::stored::FORMAT;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::record::is_newer;

/// Both are more than a browser will store, so that every export can be imported.
pub const MOST_MEGABYTES: usize = 64;
pub(crate) const MOST_HEROES: usize = 200_000;

/// `stored` holds each hero's text.
pub fn write(stored: impl Iterator<Item = String>) -> String {
    let entry = |text: String| {
        let is_object = text.starts_with('{') && serde_json::from_str::<IgnoredAny>(&text).is_ok();
        if is_object { text } else { Value::from(text).to_string() }
    };
    format!(
        "{{\"format\": {FORMAT}, \"heroes\": [\n{}\n]}}\n",
        stored.map(entry).collect::<Vec<_>>().join(",\n")
    )
}

/// A record's text as it comes back from a file.
pub fn respaced(text: &str) -> String {
    serde_json::from_str::<Value>(text).map_or_else(|_| text.into(), |json| json.to_string())
}

/// Whether it is meant as such a file, sound or not.
pub fn is_one(text: &str) -> bool {
    text.contains("\"heroes\"") && text.contains("\"format\"")
}

/// Each hero's text.
pub fn read(text: &str) -> Result<Vec<String>, HeroError> {
    let json: Value =
        serde_json::from_str(text).map_err(|error| HeroError::DamagedFile(error.to_string()))?;
    if is_newer(&json) {
        return Err(HeroError::NewerFile);
    }
    let heroes = json["heroes"].as_array().filter(|_| json["format"] == FORMAT);
    let heroes = heroes.ok_or(HeroError::NotAnExport)?;
    if heroes.len() > MOST_HEROES {
        return Err(HeroError::TooManyHeroes);
    }
    Ok(heroes.iter().map(|entry| entry.as_str().map_or_else(|| entry.to_string(), str::to_owned)).collect())
}
