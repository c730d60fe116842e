//! The words by which links, files and the command line name things.

use enumset::{EnumSet, EnumSetType};

/// A closed vocabulary: an enum whose variants each have a `snake_case` word.
pub trait Word: EnumSetType + Into<&'static str> {
    fn word(self) -> &'static str {
        self.into()
    }

    fn all() -> impl Iterator<Item = Self> {
        EnumSet::<Self>::all().iter()
    }

    fn from_word(word: &str) -> Option<Self> {
        Self::all().find(|member| same_word(member.word(), word))
    }
}

impl<T: EnumSetType + Into<&'static str>> Word for T {}

/// Declares a vocabulary.
macro_rules! vocabulary {
    ($($(#[$meta:meta])* pub enum $name:ident $body:tt)*) => {$(
        $(#[$meta])*
        #[derive(Debug, Hash, PartialOrd, Ord, enumset::EnumSetType, strum::IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum $name $body
    )*};
}
pub(crate) use vocabulary;

/// Equality that overlooks case, and takes a space, a hyphen and an underscore as the same.
pub fn same_word(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().map(level_out).eq(b.bytes().map(level_out))
}

fn level_out(byte: u8) -> u8 {
    if matches!(byte, b'-' | b'_') { b' ' } else { byte.to_ascii_lowercase() }
}

/// Longer text is no misspelling of anything, and would be slow to compare and to read in a message.
const LONGEST_QUOTE: usize = 60;

/// How many mistakes of typing a text of this length may have, and still be taken for what was meant.
pub fn slips_allowed(length: usize) -> usize {
    match length {
        ..4 => 0,
        4..8 => 1,
        8..13 => 2,
        _ => 3,
    }
}

/// The length by which to allow slips. Words that are right excuse no more than one in the others, or a long sword
/// would be a long worm.
pub fn length_in_doubt(text: &str, candidate: &str) -> usize {
    let is_wrong = |word: &&str| candidate.split(' ').all(|other| other != *word);
    text.split(' ').filter(is_wrong).map(str::len).sum::<usize>().max(text.len().min(4))
}

/// The candidate that `text` may have meant, if any is like it. One that the text begins comes first, and then the one
/// that takes the fewest edits to reach.
pub fn nearest<'a>(text: &str, candidates: &[&'a str]) -> Option<&'a str> {
    if let Some(word) = candidates.iter().find(|word| same_word(word, text)) {
        return Some(word);
    }
    let plain =
        |text: &str| -> String { text.bytes().take(LONGEST_QUOTE).map(|b| level_out(b) as char).collect() };
    let text = plain(text);
    let mut best = None;
    for word in candidates {
        if let Some(rank) = unlikeness(&text, &plain(word))
            && best.is_none_or(|(least, _)| rank < least)
        {
            best = Some((rank, *word));
        }
    }
    best.map(|(_, word)| word)
}

/// Less for a likelier candidate, and `None` for one that nobody would have meant.
fn unlikeness(text: &str, candidate: &str) -> Option<usize> {
    let gap = text.len().abs_diff(candidate.len());
    if text.len() >= 3 && candidate.starts_with(text) {
        return Some(gap);
    }
    // "whip" is a part of "bullwhip", and "poison" of "poison resistance".
    let is_part = (text.len() >= 4 && candidate.ends_with(text))
        || text.strip_prefix(candidate).is_some_and(|rest| rest.starts_with(' '));
    // People seldom get the first letter wrong.
    let begins_alike = text.bytes().next() == candidate.bytes().next();
    let allowed = slips_allowed(length_in_doubt(text, candidate) + usize::from(begins_alike));
    // Counting the edits is slow, and there are at least as many as the lengths differ.
    let edits = if is_part || gap > allowed { gap } else { strsim::osa_distance(text, candidate) };
    (is_part || edits <= allowed).then_some(LONGEST_QUOTE + edits)
}

/// Users' text in quotation marks, on one line that cannot steer a terminal, and cut short if it is long.
pub fn quote(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    let start: String = letters.by_ref().take(LONGEST_QUOTE).collect();
    format!("\"{start}{}\"", if letters.next().is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::Damage;

    #[test]
    fn a_word_may_be_written_with_spaces_hyphens_or_capitals() {
        assert_eq!(Damage::from_word("Drain-Life"), Some(Damage::DrainLife));
        assert_eq!(Damage::from_word("drain life"), Some(Damage::DrainLife));
    }

    #[test]
    fn the_start_of_a_word_is_nearest_to_that_word() {
        assert_eq!(nearest("Valk", &["monk", "valkyrie"]), Some("valkyrie"));
    }

    #[test]
    fn a_slip_or_a_part_is_mended_and_anything_else_gets_no_offer() {
        let items = ["tin", "axe", "katana", "bullwhip", "long sword", "wand of cold", "poison"];
        let cases = [
            ("axx", Some("axe")),
            ("katnaa", Some("katana")),
            ("longsword", Some("long sword")),
            ("wand of clod", Some("wand of cold")),
            ("whip", Some("bullwhip")),
            ("poison_resistance", Some("poison")),
            ("win", None),
            ("banana", None),
            ("wand of joy", None),
            ("lightsaber", None),
            ("", None),
        ];
        for (text, meant) in cases {
            assert_eq!(nearest(text, &items), meant, "{text}");
        }
    }

    #[test]
    fn control_characters_are_not_echoed() {
        assert_eq!(quote("a\n\u{1b}[2J"), "\"a\u{fffd}\u{fffd}[2J\"");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(quote(&"é".repeat(100)), format!("\"{}…\"", "é".repeat(60)));
    }
}
