//! Reading a scenario from JSON.

use serde_json::Value;

use super::{Draft, FORMAT};
use crate::words::unknown;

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
            format!("{}: {}", error.path(), unknown_field(&message).unwrap_or(message))
        })
    }
}

/// Serde lists every field that it knows; the nearest is more use.
fn unknown_field(message: &str) -> Option<String> {
    let (field, known) = message.strip_prefix("unknown field `")?.rsplit_once("`, expected ")?;
    Some(unknown("field", field, &known.split('`').skip(1).step_by(2).collect::<Vec<_>>()))
}
