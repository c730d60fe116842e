//! All the heroes as one file. Those that cannot be read travel too.

use farlook_ui::heroes::FORMAT;
use serde_json::{Value, json};

use super::record::is_newer;

pub const MOST_MEGABYTES: usize = 16;
const MOST_HEROES: usize = 1000;

/// `stored` holds each hero's text.
pub fn write(stored: impl Iterator<Item = String>) -> String {
    let entry =
        |text: String| serde_json::from_str(&text).ok().filter(Value::is_object).unwrap_or(text.into());
    format!("{:#}\n", json!({ "format": FORMAT, "heroes": stored.map(entry).collect::<Vec<_>>() }))
}

/// Whether it is meant as such a file, sound or not.
pub fn is_one(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"heroes\"")
}

/// Each hero's text.
pub fn read(text: &str) -> Result<Vec<String>, String> {
    let json: Value = serde_json::from_str(text)
        .map_err(|error| format!("The file is damaged, or is not an export of heroes: {error}."))?;
    if is_newer(&json) {
        return Err("The file is from a newer release of Farlook. Reload to update, and try again.".into());
    }
    let heroes = json["heroes"].as_array().filter(|_| json["format"] == FORMAT);
    let heroes = heroes.ok_or("The file is not an export of heroes.")?;
    if heroes.len() > MOST_HEROES {
        return Err(format!("The file has more than the limit of {MOST_HEROES} heroes."));
    }
    Ok(heroes.iter().map(|entry| entry.as_str().map_or_else(|| entry.to_string(), str::to_owned)).collect())
}
