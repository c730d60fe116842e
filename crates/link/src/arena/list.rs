//! Lists in a link: entries between commas, or `none`.

use crate::Address;

const NONE: &str = "none";

/// None if the link leaves the list to its default.
pub fn read(address: &Address, key: &str) -> Option<Vec<String>> {
    let text = address.get(key)?;
    Some(if text.trim() == NONE { Vec::new() } else { entries(&with_plus_signs(text)) })
}

pub fn write(address: &mut Address, key: &str, list: &[String]) {
    let text = entries(&list.join(",")).join(",");
    // The space comes out as a plus sign, where a true one would come out as %2B.
    let text = if with_plus_signs(&text.replace('+', " ")) == text { text.replace('+', " ") } else { text };
    address.set(key, Some(if text.is_empty() { NONE.into() } else { text }));
}

fn entries(text: &str) -> Vec<String> {
    let tidy = |entry: &str| entry.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split(',').map(tidy).filter(|entry| !entry.is_empty()).collect()
}

/// In a link a plus sign means a space, so `+2+axe` would be two axes. A spare space before a digit was a sign.
fn with_plus_signs(text: &str) -> String {
    let restore = |(at, letter): (usize, char)| {
        let is_spare = letter == ' ' && (at == 0 || text[..at].ends_with([' ', ',']));
        if is_spare && text[at + 1..].starts_with(|next: char| next.is_ascii_digit()) { '+' } else { letter }
    };
    text.char_indices().map(restore).collect()
}

/// Entries such as `axe:expert`, cut in two.
pub fn pairs(list: &[String]) -> impl Iterator<Item = (String, String)> {
    list.iter().map(|entry| entry.split_once(':').unwrap_or((entry, ""))).map(|(a, b)| (a.into(), b.into()))
}

/// For a parameter that holds one item. Several stay together, to be refused as no item at all.
pub fn only(list: Vec<String>) -> Option<String> {
    (!list.is_empty()).then(|| list.join(", "))
}
