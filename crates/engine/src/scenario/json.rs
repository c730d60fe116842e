//! A scenario as JSON.

use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use super::{Draft, FORMAT};
use crate::words::{quote, unknown};

impl Draft {
    /// Takes a scenario, or a row of measurements with one in its `scenario` field.
    pub fn from_json(value: &Value) -> Result<Self, String> {
        let scenario = value.get("scenario").unwrap_or(value);
        if !scenario.is_object() {
            return Err("A scenario is a JSON object, such as {\"monsters\":[{\"name\":\"newt\"}]}.".into());
        }
        // A newer file has unknown fields, and the format number is the better explanation of them.
        if let Some(format) =
            scenario.get("format").and_then(Value::as_u64).filter(|format| *format > FORMAT.into())
        {
            return Err(format!(
                "The scenario is in format {format}, and this release reads up to {FORMAT}. Update Farlook."
            ));
        }
        serde_path_to_error::deserialize(scenario).map_err(|error| {
            let message = error.inner().to_string();
            let fault = unknown_field(&message).or_else(|| wrong_type(&message)).unwrap_or(message);
            format!("{}: {fault}", place(error.path()))
        })
    }

    /// Without the fields that say nothing.
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).unwrap_or_default();
        drop_empty_fields(&mut json);
        json
    }
}

fn drop_empty_fields(json: &mut Value) {
    match json {
        Value::Array(list) => list.iter_mut().for_each(drop_empty_fields),
        Value::Object(fields) => fields.retain(|_, value| {
            drop_empty_fields(value);
            !(value.is_null()
                || value.as_array().is_some_and(Vec::is_empty)
                || value.as_object().is_some_and(|it| it.is_empty()))
        }),
        _ => {}
    }
}

/// Such as `monsters[0].name`. A key that could be no field's is quoted, which cleans and shortens it.
fn place(path: &Path) -> String {
    let step = |segment: &Segment| match segment {
        Segment::Seq { index } => format!("[{index}]"),
        Segment::Map { key } if quote(key) != format!("\"{key}\"") => format!(".{}", quote(key)),
        other => format!(".{other}"),
    };
    path.iter().map(step).collect::<String>().trim_start_matches('.').into()
}

/// Serde quotes the whole of a string that stands where something else should.
fn wrong_type(message: &str) -> Option<String> {
    let (text, expected) = message.strip_prefix("invalid type: string \"")?.rsplit_once("\", expected ")?;
    Some(format!("invalid type: string {}, expected {expected}", quote(text)))
}

/// Serde lists every field that it knows; the nearest is more use.
fn unknown_field(message: &str) -> Option<String> {
    let (field, known) = message.strip_prefix("unknown field `")?.rsplit_once("`, expected ")?;
    Some(unknown("field", field, &known.split('`').skip(1).step_by(2).collect::<Vec<_>>()))
}
