//! Reading one JSON scenario, or JSON Lines, however an editor saved it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use farlook_engine::{
    Version,
    scenario::{Draft, Scenario},
};
use farlook_import::decode;
use serde_json::Value;

const MOST_MEGABYTES: u64 = 16;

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
    let from_input = path == Path::new("-");
    let name = if from_input { "standard input".into() } else { path.display().to_string() };
    let most_bytes = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let mut take = |source: &mut dyn Read| source.take(most_bytes + 1).read_to_end(&mut bytes);
    let size = if from_input {
        take(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| take(&mut file))
    };
    if size.map_err(|error| format!("Cannot read {name}: {error}."))? as u64 > most_bytes {
        return Err(format!("{name} is over the limit of {MOST_MEGABYTES} MB."));
    }
    let documents = split(&decode(&bytes));
    if documents.is_empty() { Err(format!("{name} holds no scenario.")) } else { Ok(documents) }
}

fn split(text: &str) -> Vec<Document> {
    let parse = |text| {
        serde_json::from_str::<Value>(text).map_err(|error| format!("This is not valid JSON: {error}."))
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
