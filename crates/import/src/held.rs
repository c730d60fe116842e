//! The lines of the inventory, as the text shows them.

use farlook_engine::scenario::Item;

use crate::text::{Entry, heading_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    /// None also for `#`, which is shared by whatever overflows a full pack.
    pub letter: Option<char>,
    /// With its remarks, and without its letter.
    pub line: String,
    /// Its heading, as in `Listed::Part`.
    pub class: Option<&'static str>,
    /// `weapon`, `offhand`, `worn`, `quiver` or `inventory`.
    pub place: &'static str,
}

impl Held {
    /// `candidates` are the items that the line can be.
    pub(crate) fn new(entry: &Entry, candidates: &[Item], place: &'static str) -> Self {
        // Windows side by side mix their headings, so the item's kind is the surer guide.
        let class = candidates.first().map(|item| heading_of(item.kind.class)).or(entry.heading);
        Self { letter: entry.own_letter(), line: entry.text.clone(), class, place }
    }
}
