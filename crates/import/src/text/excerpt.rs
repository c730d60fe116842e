//! Keeping the work on a very long text within what a page can do without stalling.

use std::borrow::Cow;

/// In bytes, with more for those that start some work. The dumplog of an ascension takes about a quarter of it.
const BUDGET: usize = 200_000;
/// Stands for what is left out, so that an excerpt that is stored still says so.
pub const CUT: &str = "\n[cut]\n";
const ROW_COST: usize = 32;
/// Of a status field, a window or a sentence, any number of which can share a row.
const PART_COST: usize = 16;

/// Tags take room that their text does not, so a page is cut only once it has been parsed.
pub fn unless_markup(text: &str) -> Cow<'_, str> {
    let has_tags = text.contains('<') && ["</", "<br", "<BR"].iter().any(|tag| text.contains(tag));
    if has_tags { text.into() } else { of(text) }
}

/// The text itself, or else its start and its end, where a banner and the newest screens are.
pub(super) fn of(text: &str) -> Cow<'_, str> {
    if within(BUDGET, text.bytes()) == text.len() {
        return text.into();
    }
    let start = head(text, within(BUDGET / 4, text.bytes()));
    let end = tail(text, within(BUDGET * 3 / 4, text.bytes().rev()));
    // Half a row could hold half a figure.
    let start = start.rsplit_once(['\n', '\r']).map_or("", |(rows, _)| rows);
    let end = end.split_once(['\n', '\r']).map_or("", |(_, rows)| rows);
    [start, CUT, end].concat().into()
}

/// The whole letters within the first so many bytes.
pub fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

pub fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..text.len()).find_map(|start| text.get(start..)).unwrap_or_default()
}

/// How many of the bytes the budget pays for.
fn within(mut budget: usize, bytes: impl Iterator<Item = u8>) -> usize {
    let mut last = 0;
    let is_paid = |byte: &u8| {
        let cost = match (std::mem::replace(&mut last, *byte), *byte) {
            (_, b'\n') => ROW_COST,
            (_, b':' | b')')
            | (b'.' | b'!' | b'|', b' ' | b'A'..=b'Z')
            | (b' ' | b'A'..=b'Z', b'.' | b'!' | b'|') => PART_COST,
            _ => 1,
        };
        budget.checked_sub(cost).map(|left| budget = left).is_some()
    };
    bytes.take_while(is_paid).count()
}
