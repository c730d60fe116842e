//! Lists in a link: entries between commas, or `none`.

pub(super) const NONE: &str = "none";

pub(super) fn read(text: &str) -> Vec<String> {
    if text.trim() == NONE { Vec::new() } else { entries(&with_plus_signs(text)) }
}

pub(super) fn write(list: &[String]) -> String {
    let text = entries(&list.join(",")).join(",");
    // The space comes out as a plus sign, where a true one would come out as %2B.
    let text = if with_plus_signs(&text.replace('+', " ")) == text { text.replace('+', " ") } else { text };
    if text.is_empty() { NONE.into() } else { text }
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
