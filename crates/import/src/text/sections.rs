//! Where the lists of Ctrl-X and enlightenment run, so that no line in them is passed over in silence.

use super::{Cell, Findings, cells::Window, listing, powers, states, tables};

const HEADINGS: [&str; 6] =
    ["Background:", "Basics:", "Characteristics:", "Status:", "ttributes:", "Final attributes"];
/// What a dumplog or the end of a game goes on with.
const SEQUELS: [&str; 8] = [
    "Miscellaneous:",
    "Vanquished ",
    "No creatures were",
    "Voluntary challenges",
    "Spells known",
    "Latest messages",
    "Inventory:",
    "Do you want ",
];
const MOST_UNKNOWN: usize = 40;

#[derive(Clone, Debug, Default)]
pub struct Sections {
    is_open: bool,
    window: Option<Window>,
    /// The lines that were not understood, as they stand.
    pub unknown: Vec<String>,
}

impl Sections {
    pub(super) fn has(&self, cell: &Cell) -> bool {
        self.is_open && self.window == cell.window
    }

    pub(super) fn open(&mut self, cell: &Cell) {
        (self.is_open, self.window) = (true, cell.window);
    }

    pub(super) fn close(&mut self) {
        self.is_open = false;
    }

    /// A window can reach below the status lines, and a menu of tty cannot.
    pub(super) fn meet_status(&mut self) {
        self.is_open &= self.window.is_some();
    }

    pub(super) fn note_unknown(&mut self, line: &str) {
        if self.unknown.len() < MOST_UNKNOWN && !self.unknown.iter().any(|known| known == line) {
            self.unknown.push(line.into());
        }
    }
}

pub(super) fn follow(cell: &Cell, findings: &mut Findings) {
    let text = cell.text;
    if HEADINGS.iter().any(|heading| text.ends_with(heading)) {
        findings.sections.open(cell);
        if text.ends_with("Status:") {
            powers::start_status(&mut findings.powers);
            states::start_telling(findings);
        }
    } else if findings.sections.has(cell)
        && (text.ends_with("(end)")
            || text == "--More--"
            || SEQUELS.iter().any(|sequel| text.starts_with(sequel))
            || listing::heading(text).is_some()
            || tables::page_number(text).is_some_and(|(page, of)| page == of))
    {
        findings.sections.close();
    }
}
