//! Parting what stands on one row: several messages, or lines whose breaks a web page has dropped.

use super::{
    excerpt::{head, tail},
    inventory, listing, tables,
};

/// As far as a name and its rank can reach.
const LONGEST_TITLE: usize = 64;

/// The lines that the text was made of. It has single spaces between its words.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(first_break(text).unwrap_or(text.len()));
        text = rest.strip_prefix(' ').unwrap_or(rest);
        Some(line).filter(|line| !line.is_empty())
    })
}

fn first_break(text: &str) -> Option<usize> {
    let mut is_item = inventory::is_start(text);
    // What a player or a shirt says can have any punctuation.
    let mut is_free_text = false;
    let mut is_status = false;
    for (count, (at, _)) in text.bytes().enumerate().filter(|(_, byte)| *byte == b' ').enumerate() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let is_capital = after.starts_with(|first: char| first.is_ascii_uppercase());
        if is_status && is_capital && (after.starts_with("Dlvl:") || starts_with_title(after)) {
            return Some(at);
        }
        is_status |= after.starts_with("HP:");
        if starts_an_item(after) {
            if is_item || before.ends_with('?') || listing::heading(before).is_some() || before.ends_with(':')
            {
                return Some(at);
            }
            is_item = true;
        }
        let ends_a_spell = || {
            before.ends_with("(gone)")
                || before.strip_suffix('%').is_some_and(|it| it.ends_with(|it: char| it.is_ascii_digit()))
        };
        if inventory::is_start(after) && ends_a_spell() {
            return Some(at);
        }
        is_free_text |= is_item && ["named ", "called ", "with text "].iter().any(|it| after.starts_with(it));
        let is_over = match before.as_bytes().last() {
            Some(b'.' | b'!') => is_capital && count > 0 && !is_free_text,
            Some(b')') => (is_capital && is_item && !is_free_text) || is_end_mark(before),
            Some(b']') => count > 0 && !before.starts_with('[') && tables::ends_with_rank(before),
            Some(b'?') => !is_item && starts_with_heading(after),
            Some(b':') => after.starts_with("You") || starts_with_heading(after),
            _ => false,
        };
        let is_next = || {
            if is_capital {
                // A wider gap has already parted a heading from its first item.
                let is_lone_heading = !is_free_text && listing::is_heading(after);
                is_lone_heading || starts_with_heading(after) || starts_with_title(after)
            } else {
                starts_with_end_mark(after)
            }
        };
        if is_over || (is_item && count > 1 && is_next()) {
            return Some(at);
        }
    }
    None
}

fn starts_an_item(text: &str) -> bool {
    inventory::is_start(text) && inventory::has_article(text.get(3..).unwrap_or_default().trim_start())
}

fn starts_with_heading(text: &str) -> bool {
    let after_symbol =
        |rest: &'_ str| rest.starts_with("('") || starts_an_item(rest) || starts_with_end_mark(rest);
    listing::after_heading(text).is_some_and(after_symbol)
}

/// "Ida the Skirmisher St:18", or what follows the inventory in a dumplog.
fn starts_with_title(text: &str) -> bool {
    let near = head(text, LONGEST_TITLE);
    let is_rank =
        |rest: &str| rest.starts_with("the ") && (rest.contains(" St:") || rest.contains("'s attributes:"));
    near.split_once(' ').is_some_and(|(_, rest)| is_rank(rest))
        || ["Contents of ", "Final attributes"].iter().any(|title| near.starts_with(title))
}

fn starts_with_end_mark(text: &str) -> bool {
    let near = head(text, "(1 of 2)".len());
    text.starts_with('(') && near.split_inclusive(')').next().is_some_and(is_end_mark)
}

fn is_end_mark(text: &str) -> bool {
    let near = tail(text, "(1 of 2)".len());
    near.ends_with("(end)") || (near.starts_with('(') && tables::page_number(near).is_some())
}
