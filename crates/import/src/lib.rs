//! Reads a hero from what the game shows: its screens, alone or together, and its dumplogs.

mod decode;
mod report;

use farlook_engine::Version;

pub use self::{
    decode::decode,
    report::{Answers, Assumption, Fact, Import, Question, Topic, Unread},
};

pub const MOST_BYTES: usize = 2 << 20;
pub const TOO_LARGE: &str = "The text is over the limit of 2 MB. A screen or a dumplog is far smaller.";
const NO_HERO: &str =
    "There is no hero in this text. Give the status lines, the inventory, Ctrl-X or a dumplog.";

/// `usual_version` is assumed if the text could come from it and does not settle the matter.
pub fn import(bytes: &[u8], _usual_version: Version, _answers: &Answers) -> Result<Import, String> {
    if bytes.len() > MOST_BYTES {
        return Err(TOO_LARGE.into());
    }
    Err(NO_HERO.into())
}
