//! Reading one JSON scenario, or JSON Lines, however an editor saved it.

use std::path::Path;

use farlook_engine::{
    Version,
    scenario::{Draft, Scenario},
};
use farlook_import::{encoding_fault, json_text};
use serde_json::Value;

use crate::input;

const MOST_MEGABYTES: usize = 16;

/// One scenario's JSON, or why it is not JSON.
struct Document {
    /// How a message says where it is, such as "line 3: ".
    place: String,
    json: Result<Value, String>,
}

/// Each scenario in order, or what is wrong with it.
pub fn scenarios(
    path: &Path,
    game: Option<Version>,
) -> Result<impl Iterator<Item = Result<Scenario, String>> + use<>, String> {
    Ok(read(path)?.into_iter().map(move |Document { place, json }| {
        json.and_then(|json| scenario(&json, game)).map_err(|message| format!("{place}{message}"))
    }))
}

fn scenario(json: &Value, game: Option<Version>) -> Result<Scenario, String> {
    let mut draft = Draft::from_json(json)?;
    if let Some(game) = game {
        let version: Version = draft.version.get_or_insert_with(|| game.name().into()).parse()?;
        if version != game {
            return Err(format!("The scenario is for {version}, but --game says {game}."));
        }
    }
    draft.validate()
}

fn read(path: &Path) -> Result<Vec<Document>, String> {
    let documents = split(&json_text(&input::read(path, MOST_MEGABYTES)?)?);
    if documents.is_empty() {
        Err(format!("{} holds no scenario.", input::name(path)))
    } else {
        Ok(documents)
    }
}

fn split(text: &str) -> Vec<Document> {
    let parse = |text| match encoding_fault(text) {
        Some(fault) => Err(fault),
        None => {
            serde_json::from_str::<Value>(text).map_err(|error| format!("This is not valid JSON: {error}."))
        }
    };
    let lines = || text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let is_scenario = |line| {
        parse(line).is_ok_and(|json| ["monsters", "scenario"].iter().any(|key| json.get(key).is_some()))
    };
    match parse(text) {
        Ok(Value::Array(list)) => list
            .into_iter()
            .zip(1..)
            .map(|(json, n)| Document { place: format!("scenario {n}: "), json: Ok(json) })
            .collect(),
        // A broken document that spans lines gets one error, not one for each line.
        Err(_)
            if lines().all(|(line, _)| line.starts_with('{'))
                || lines().any(|(line, _)| is_scenario(line)) =>
        {
            let parse_line =
                |line| parse(line).map_err(|message: String| message.replace(" line 1 column", " column"));
            lines()
                .map(|(line, n)| Document { place: format!("line {n}: "), json: parse_line(line) })
                .collect()
        }
        json => vec![Document { place: String::new(), json }],
    }
}
