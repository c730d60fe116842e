//! Reads a hero from what the game shows: its screens, alone or together, and its dumplogs.
//!
//! `text` gathers what is said into a `Sheet`, and `hero` makes a hero of that, with an account of each guess.

mod decode;
mod held;
mod hero;
mod item;
mod read;
mod report;
mod text;

use farlook_engine::Version;

pub use self::{
    decode::decode,
    held::Held,
    read::Read,
    report::{Answers, Assumption, Fact, Import, Listed, Question, Topic, Unread},
};

pub const MOST_BYTES: usize = 2 << 20;
pub const TOO_LARGE: &str = "The text is over the limit of 2 MB. A screen or a dumplog is far smaller.";

/// `usual_version` is assumed if the text could come from it and does not settle the matter.
pub fn import(bytes: &[u8], usual_version: Version, answers: &Answers) -> Result<Import, String> {
    if bytes.len() > MOST_BYTES {
        return Err(TOO_LARGE.into());
    }
    hero::build(text::scan(&decode(bytes)), usual_version, answers)
}

/// The rows of a file in `data`: what stands before the colon, and the list after it.
fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    table.lines().filter_map(|row| row.split_once(": ")).map(|(key, list)| (key, list.split(", ")))
}

/// Whether `word` is in a list that is parted by `|`.
fn is_among(list: &str, word: &str) -> bool {
    list.as_bytes().split(|byte| *byte == b'|').any(|member| member == word.as_bytes())
}
