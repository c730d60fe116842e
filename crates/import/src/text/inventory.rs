//! Finding the lines of an inventory, among messages that look much the same.

use super::{Cell, Findings, listing};
use crate::{
    Listed,
    item::{Description, Usage},
};
use farlook_engine::tables::ItemClass;

/// Beyond those that have letters.
const MOST_UNLETTERED: usize = 20;
/// What else a menu of the items in use has.
const AT_HAND: [&str; 3] = [" (alternate ", " (lit)", " (in use)"];

#[derive(Clone, Debug)]
pub struct Entry {
    pub letter: Option<char>,
    pub text: String,
    /// A window's edge may have cut it short.
    pub is_tight: bool,
    /// Written "a) …", as curses does, and not "a - …".
    pub is_curses: bool,
    pub heading: Option<ItemClass>,
    pub(super) is_in_use: bool,
    /// A menu of what is in use would leave it out.
    pub is_spare: bool,
    /// The last cell that had it.
    pub seen_at: u32,
    /// The number of the last list that had it.
    pub(super) list: u32,
    is_framed: bool,
}

impl Entry {
    /// Whatever overflows a full pack shares `#`.
    pub fn own_letter(&self) -> Option<char> {
        self.letter.filter(|letter| *letter != '#')
    }

    pub(super) fn is_single(&self) -> bool {
        is_single(&self.text)
    }

    /// A permanent inventory leaves out the articles.
    pub(super) fn is_bare(&self) -> bool {
        self.text.len() > "the".len() && !has_article(&self.text)
    }

    /// Curses writes "a - " only in its window of messages.
    fn may_be_a_message(&self) -> bool {
        self.is_framed && !self.is_curses
    }
}

/// Whether the text starts as "a - " or "a) " does. A chosen item has a plus, and 5.0.0 can show its symbol.
pub(super) fn is_start(text: &str) -> bool {
    match text.as_bytes() {
        [letter, b')', b' ', ..] | [letter, b' ', b'-' | b'+', b' ', ..] => {
            letter.is_ascii_alphabetic() || b"$#".contains(letter)
        }
        [letter, b' ', symbol, b' ', b'a' | b't' | b'1'..=b'9', ..] => {
            letter.is_ascii_alphabetic() && b")[=\"(%!?/*".contains(symbol)
        }
        _ => false,
    }
}

pub(super) fn start(text: &str) -> Option<usize> {
    let follows_a_gap = |at: usize| at == 0 || text[..at].ends_with([' ', '.', '#', '·']);
    text.char_indices().map(|(at, _)| at).find(|at| is_start(&text[*at..]) && follows_a_gap(*at))
}

/// Whether a line follows these words, as in "You have a little trouble lifting f - a chest."
pub(super) fn is_being_lifted(before: &str) -> bool {
    before.ends_with(" lifting ")
}

pub(super) fn read(cell: &Cell, start: Option<usize>, findings: &mut Findings) {
    let (letter, is_curses, text) = match start.map(|start| &cell.text[start..]) {
        Some(line) if line[1..].starts_with(')') => (line.chars().next(), true, &line[3..]),
        Some(line) => (line.chars().next(), false, &line[4..]),
        None => (None, false, cell.text),
    };
    if letter.is_none() {
        findings.heading = listing::heading(text).or(findings.heading);
        rejoin(text, findings);
    }
    let text = without_slogan(without_symbol(text));
    // On tty, a message about one item is as new as the screen. A window of messages keeps old ones.
    let sentence = text.split(". ").next().unwrap_or_default().trim_end_matches("--More--");
    let is_news = start.is_some_and(|at| at == 0 || is_being_lifted(&cell.text[..at]))
        && !(cell.is_framed || is_curses || findings.listing.is_open())
        && (sentence.ends_with('.') || text.contains(". "))
        && has_article(&text);
    let text = if is_news { sentence.trim_end_matches('.').into() } else { text };
    // Curses has ">>" for "--More--".
    let is_message = text.trim_end_matches([' ', '>']).ends_with(['.', '?', '!'])
        || text.contains("--More--")
        || text.contains(". ");
    let is_in_use = || text.contains(" (") && Description::of(&text).usage != Usage::Carried;
    let (is_single, has_article) = (is_single(&text), has_article(&text));
    let is_listed = match letter {
        Some(_) if is_curses => cell.is_framed || findings.heading.is_some() || is_in_use(),
        Some(_) if cell.is_framed && start == Some(0) => true,
        Some(_) => has_article || is_in_use() || text.contains("'s corpse"),
        None => has_article && text.ends_with(')') && is_in_use(),
    };
    // An item's own name may have any punctuation.
    let is_named = (text.contains(" named ") || text.contains(" called "))
        && !text.trim_end_matches("--More--").trim_end_matches([' ', '>']).ends_with('.');
    // What the hero carries is "unpaid".
    let is_on_the_floor = text.contains(" (for sale") || text.contains(" (no charge");
    if is_listed && (!is_message || is_named) && !is_on_the_floor {
        // Only the permanent inventory cuts its lines, and it has no articles. A menu wraps them.
        let is_tight = cell.is_tight && !is_single;
        findings.may_wrap =
            letter.filter(|_| is_single).or(findings.may_wrap.filter(|_| is_curses && !has_article));
        let (heading, is_in_use) = (findings.heading.filter(|_| !is_news), is_in_use());
        let is_framed = cell.is_framed;
        let is_spare = !is_in_use && !AT_HAND.iter().any(|remark| text.contains(remark));
        let seen_at = findings.cells_read;
        let mut entry = Entry {
            letter,
            text,
            is_tight,
            is_curses,
            heading,
            is_in_use,
            is_spare,
            seen_at,
            list: 0,
            is_framed,
        };
        if entry.may_be_a_message() && findings.entries.iter().any(|old| old.is_curses && old.is_framed) {
            return;
        }
        if is_news {
            // It belongs to no list, so any later one replaces it.
            entry.list = u32::MAX;
            if findings.listed == Listed::Nothing {
                findings.listed = Listed::Part { classes: Vec::new() };
            }
        } else {
            listing::note_entry(&entry, cell, findings);
            entry.list = findings.listing.number;
        }
        add(entry, findings);
    }
}

fn is_single(text: &str) -> bool {
    ["a ", "an ", "the "].iter().any(|article| text.starts_with(article))
}

pub(super) fn has_article(text: &str) -> bool {
    is_single(text) || text.starts_with("some ") || text.starts_with(|first: char| first.is_ascii_digit())
}

/// A message that is wrapped, or half covered by a menu, has lost its full stop. In a frame, tty's menu is known by its
/// headings, and its permanent inventory by having no articles.
pub(super) fn drop_messages(findings: &mut Findings) {
    if findings.heading.is_none()
        && !findings.entries.iter().any(|it| it.may_be_a_message() && (it.is_bare() || it.heading.is_some()))
    {
        findings.entries.retain(|entry| !entry.may_be_a_message());
        if findings.entries.is_empty() && findings.listed != Listed::Whole {
            findings.listed = Listed::Nothing;
        }
    }
}

/// Gives a remark such as "(being worn)" back to the line that it was wrapped from.
fn rejoin(text: &str, findings: &mut Findings) {
    if !(text.starts_with('(') && text.ends_with(')'))
        || Description::of(&format!(" {text}")).usage == Usage::Carried
    {
        return;
    }
    let letter = findings.may_wrap.take();
    if let Some(entry) = findings
        .entries
        .iter_mut()
        .find(|it| letter.is_some() && it.letter == letter && !it.text.contains(text))
    {
        entry.text.extend([" ", text]);
    }
}

/// Public servers can show an item's symbol, as in "a - ) a mace".
fn without_symbol(text: &str) -> &str {
    text.split_once(' ')
        .filter(|(first, _)| matches!(first.as_bytes(), [only] if only.is_ascii_punctuation()))
        .map_or(text, |(_, rest)| rest)
}

/// At the end of a game, a shirt shows what is written on it.
fn without_slogan(text: &str) -> String {
    match text.split_once(" with text \"") {
        Some((shirt, rest)) => [shirt, rest.rsplit_once('"').map_or("", |(_, rest)| rest)].concat(),
        None => text.into(),
    }
}

fn add(entry: Entry, findings: &mut Findings) {
    let entries = &mut findings.entries;
    if entry.is_curses && entry.is_framed {
        entries.retain(|old| !old.may_be_a_message());
    }
    let is_same =
        |old: &Entry| old.letter == entry.letter && (old.own_letter().is_some() || old.text == entry.text);
    // The permanent inventory repeats a menu's line, without its article and often without its end.
    let is_repeated = |old: &str| {
        let may_be_cut = entry.is_tight || !entry.is_framed;
        (entry.is_curses || entry.is_framed)
            && if may_be_cut { old.contains(&entry.text) } else { old.ends_with(&entry.text) }
    };
    let unlettered = entries.iter().filter(|old| old.own_letter().is_none()).count();
    match entries.iter().position(is_same) {
        Some(old) if is_repeated(&entries[old].text) => {
            (entries[old].list, entries[old].seen_at) = (entry.list, entry.seen_at)
        }
        Some(old) => entries[old] = entry,
        None if entry.own_letter().is_none() && unlettered >= MOST_UNLETTERED => {}
        None => entries.push(entry),
    }
}
