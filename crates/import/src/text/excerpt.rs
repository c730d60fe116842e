//! Keeping the work on a very long text within what a page can do without stalling.

use std::borrow::Cow;

/// In bytes, with `ROW_COST` for each row. The dumplog of an ascension takes about a fifth of it.
const BUDGET: usize = 200_000;
const ROW_COST: usize = 32;

/// The text itself, or else its start and its end, where a banner and the newest screens are.
pub(super) fn of(text: &str) -> Cow<'_, str> {
    if within(BUDGET, text.bytes()) == text.len() {
        return text.into();
    }
    let head = &text[..text.floor_char_boundary(within(BUDGET / 4, text.bytes()))];
    let tail = &text[text.ceil_char_boundary(text.len() - within(BUDGET * 3 / 4, text.bytes().rev()))..];
    // Half a row could hold half a figure.
    let head = head.rsplit_once('\n').map_or("", |(rows, _)| rows);
    let tail = tail.split_once('\n').map_or("", |(_, rows)| rows);
    [head, "\n", tail].concat().into()
}

/// How many of the bytes the budget pays for. Empty rows are free, and so is most of a run of spaces.
fn within(mut budget: usize, bytes: impl Iterator<Item = u8>) -> usize {
    let mut last = b'\n';
    let is_paid = |byte: &u8| {
        let cost = match (std::mem::replace(&mut last, *byte), *byte) {
            (b'\n', b'\n') | (b' ', b' ') => 0,
            (_, b'\n') => ROW_COST,
            _ => 1,
        };
        budget.checked_sub(cost).map(|left| budget = left).is_some()
    };
    bytes.take_while(is_paid).count()
}
