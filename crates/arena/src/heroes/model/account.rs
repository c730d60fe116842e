//! What a hero's pastes say together: each thing from the latest paste that gives it.

use farlook_import::{Assumption, Fact, Question, Topic, Unread};
use serde_json::Value;

use super::{
    Paste, Sheet,
    paste::{AC, EQUIPMENT, Reading, STATUS},
};

/// A number beside a question or a line is its paste's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub facts: Vec<Fact>,
    /// Each with the value that it gave its field.
    assumed: Vec<(Assumption, Value)>,
    pub unread: Vec<(usize, Unread)>,
    pub questions: Vec<(usize, Question)>,
    pub warnings: Vec<String>,
    /// The AC that the game showed.
    pub ac: Option<i32>,
}

impl Account {
    pub fn of(pastes: &[Paste]) -> Self {
        let readings: Vec<(usize, Reading)> = pastes
            .iter()
            .enumerate()
            .filter_map(|(index, paste)| Some((index, paste.read().ok()?)))
            .collect();
        let latest =
            |test: &dyn Fn(&Reading) -> bool| readings.iter().rev().find(|(_, it)| test(it)).map(|it| it.0);
        let first = readings.first().map(|(index, _)| *index);
        let for_items = latest(&Reading::gives_equipment).or(first);
        let source = |field: &str| {
            let field = if field == "gehennom" { "depth" } else { field };
            let gives = |it: &Reading| it.gives(field) || (STATUS.contains(&field) && it.gives_status());
            if EQUIPMENT.contains(&field) { for_items } else { latest(&gives).or(first) }
        };
        let mut account = Self::default();
        for (index, reading) in &readings {
            let (import, is_source) = (&reading.0, |field: &str| source(field) == Some(*index));
            let is_asked = |question: &&Question| match question.topic {
                Topic::Version => is_source("version"),
                Topic::Character if ["role", "race"].contains(&question.id.as_str()) => {
                    is_source(&question.id)
                }
                Topic::Place => is_source("depth"),
                Topic::Prayer => is_source("hp"),
                Topic::Intrinsic => is_source("intrinsics"),
                Topic::Figure
                    if question.id.starts_with("skill-")
                        && readings.iter().any(|it| it.1.gives("skills")) =>
                {
                    false
                }
                Topic::Character | Topic::Equipment | Topic::Figure | Topic::Pack => is_source("worn"),
            };
            account.facts.extend(import.facts.iter().filter(|it| is_source(it.field)).cloned());
            let values = reading.sheet().map(|sheet| sheet.fields()).unwrap_or_default();
            let assumed = import.assumed.iter().filter(|it| is_source(it.field));
            account.assumed.extend(assumed.map(|it| (it.clone(), values[it.field].clone())));
            account.questions.extend(import.questions.iter().filter(is_asked).map(|it| (*index, it.clone())));
            account
                .unread
                .extend(import.unread.iter().filter(|_| is_source("worn")).map(|it| (*index, it.clone())));
            let when = if index + 1 < pastes.len() { "In an earlier paste: " } else { "" };
            account.warnings.extend(import.warnings.iter().map(|text| format!("{when}{text}")));
            if reading.gives(AC) {
                account.ac = import.hero.validate(import.version).ok().map(|hero| hero.character.ac());
            }
        }
        account
    }

    /// Those that still hold for `sheet`, and that no question states already.
    pub fn assumed(&self, sheet: &Sheet) -> Vec<Assumption> {
        let values = sheet.fields();
        let is_asked =
            |id: &String| self.questions.iter().any(|(_, it)| it.id == *id && it.topic != Topic::Pack);
        // One change to a list leaves the rest of it as it was assumed.
        let holds = |field: &str, value: &Value| {
            values[field] == *value
                || field == "skills"
                || value.as_array().is_some_and(|list| !list.is_empty())
        };
        let open = self
            .assumed
            .iter()
            .filter(|(it, value)| holds(it.field, value) && !it.question.as_ref().is_some_and(is_asked));
        open.map(|(it, _)| it.clone()).collect()
    }
}
