//! Reading one JSON scenario, a list of them, or JSON Lines. Only one scenario at a time is built.

use std::{
    iter::{once, successors},
    path::Path,
};

use farlook_engine::{
    Version,
    scenario::{Draft, Scenario},
};
use farlook_import::{encoding_fault, json_text};
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::{
    failure::{Failure, FileLocation},
    input, json,
};

const MOST_MEGABYTES: usize = 16;

/// One scenario of a file.
pub struct Entry {
    /// As it was written, with its version.
    pub json: Value,
    pub draft: Draft,
    pub scenario: Scenario,
}

/// The JSON of a file that is not blank.
pub fn read(path: &Path) -> Result<String, Failure> {
    let text = json_text(&input::read(path, MOST_MEGABYTES)?)?;
    if documents(&text).next().is_none() {
        return Err(Failure::NoScenario { file: input::name(path) });
    }
    Ok(text)
}

/// Each scenario in order, or what is wrong with it.
pub fn scenarios(text: &str, game: Option<Version>) -> impl Iterator<Item = Result<Entry, Failure>> {
    documents(text).map(move |(place, text)| {
        let json = encoding_fault(text).map_or_else(|| json::parse(text), |it| Err(Failure::Import(it)));
        json.and_then(|json| scenario(&json, game)).map_err(|failure| Failure::At(place, Box::new(failure)))
    })
}

fn scenario(json: &Value, game: Option<Version>) -> Result<Entry, Failure> {
    let draft = Draft::from_json_assuming(json, game.unwrap_or_default())?;
    if let Some(game) = game.filter(|game| *game != draft.version) {
        return Err(Failure::ScenarioIsFor { version: draft.version, asked: game });
    }
    let scenario = draft.check()?;
    let mut json = json.get("scenario").unwrap_or(json).clone();
    if game.is_some() {
        json["version"] = draft.version.name().into();
    }
    Ok(Entry { json, draft, scenario })
}

/// The text of each scenario.
fn documents(text: &str) -> Box<dyn Iterator<Item = (FileLocation, &str)> + '_> {
    let lines = move || text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let is_scenario = |line: &str| {
        line.trim_start().starts_with('{')
            && json::parse(line)
                .is_ok_and(|json| ["monsters", "scenario"].iter().any(|key| json.get(key).is_some()))
    };
    let is_one_value = serde_json::from_str::<IgnoredAny>(text).is_ok();
    match text.trim_start().strip_prefix('[') {
        Some(list) if is_one_value => {
            let values = successors(json::next_in_list(list), |(_, rest)| json::next_in_list(rest));
            Box::new(values.zip(1..).map(|((value, _), number)| (FileLocation::InList(number), value)))
        }
        // A broken document that spans lines gets one error, not one for each line.
        _ if !is_one_value
            && (lines().all(|(line, _)| line.starts_with('{'))
                || lines().any(|(line, _)| is_scenario(line))) =>
        {
            Box::new(lines().map(|(line, number)| (FileLocation::Line(number), line)))
        }
        _ => Box::new(once((FileLocation::Whole, text))),
    }
}
