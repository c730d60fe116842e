//! Reads a hero from what the game shows: its screens, alone or together, and its dumplogs.
//!
//! `text` gathers what is said into a `Sheet`, and `hero` makes a hero of that, with an account of each guess.

mod held;
mod hero;
mod item;
mod plain;
mod read;
mod report;
mod stated;
mod terminal;
mod text;

use std::borrow::Cow;

use farlook_engine::{Version, scenario::HeroDraft};

pub use self::{
    held::Held,
    hero::{FROM_GEAR, MOST_IN_THE_PACK},
    plain::{encoding_fault, json_text},
    read::Read,
    report::{Answers, Assumption, Fact, Import, Listed, Question, Topic, Unread},
    stated::Hands,
    text::heading_of,
};

pub const MOST_BYTES: usize = 2 << 20;
pub const TOO_LARGE: &str = "The text is over the limit of 2 MB. A screen or a dumplog is far smaller.";
/// Many times what an HTML dumplog has. Each takes the parser as long as a line of text.
const MOST_TAGS: usize = 100_000;

/// `usual_version` is assumed if the text could come from it and does not settle the matter.
pub fn import(text: &str, usual_version: Version, answers: &Answers) -> Result<Import, String> {
    Scan::of(text)?.import(usual_version, answers, None)
}

/// The text, without a part that would not be read.
pub fn worth_storing(text: &str) -> Cow<'_, str> {
    match text {
        _ if text.len() > MOST_BYTES => text.into(),
        _ if terminal::is_capture(text) => terminal::played_part(text).into(),
        _ => text::excerpt::unless_markup(text),
    }
}

/// What a text says. Scanning is the slow part, and does not depend on the answers.
pub struct Scan {
    sheet: text::Sheet,
    caveats: Vec<String>,
}

impl Scan {
    pub fn of(text: &str) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(TOO_LARGE.into());
        }
        plain::refuse_utf16(text)?;
        let capture = terminal::is_capture(text).then(|| terminal::play(text)).transpose()?;
        let excerpt = text::excerpt::unless_markup(capture.as_ref().map_or(text, |it| &it.text));
        let shown = plain::tidy(&excerpt);
        if shown.bytes().filter(|byte| matches!(byte, b'<' | b'&')).count() > MOST_TAGS {
            return Err(
                "No hero was read: the text is over the limit of 100,000 HTML tags and entities.".into()
            );
        }
        let of_capture = capture.into_iter().flat_map(|it| it.warnings).map(String::from);
        let caveats = encoding_fault(&shown).into_iter().chain(of_capture);
        let sheet = text::scan(&plain::fence_off_losses(shown));
        Ok(Self { sheet, caveats: caveats.collect() })
    }

    /// The figures and powers in the text are worked out for the equipment of the `known` hero, if there is one.
    pub fn import(
        &self,
        usual_version: Version,
        answers: &Answers,
        known: Option<&HeroDraft>,
    ) -> Result<Import, String> {
        match hero::build(self.sheet.clone(), usual_version, answers, known) {
            Ok(mut import) => {
                import.warnings.extend_from_slice(&self.caveats);
                Ok(import)
            }
            Err(fault) => Err(self.caveats.iter().fold(fault, |fault, caveat| format!("{fault} {caveat}"))),
        }
    }
}

/// The rows of a file in `data`: what stands before the colon, and the list after it.
fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    table.lines().filter_map(|row| row.split_once(": ")).map(|(key, list)| (key, list.split(", ")))
}

/// Whether `word` is in a list that is parted by `|`.
fn is_among(list: &str, word: &str) -> bool {
    list.as_bytes().split(|byte| *byte == b'|').any(|member| member == word.as_bytes())
}
