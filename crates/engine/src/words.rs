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

/// The candidate that takes the fewest edits to reach, among those that the text begins if there are any.
pub fn nearest<'a>(text: &str, candidates: &[&'a str]) -> Option<&'a str> {
    if let Some(word) = candidates.iter().find(|word| same_word(word, text)) {
        return Some(word);
    }
    let plain =
        |text: &str| -> String { text.bytes().take(LONGEST_QUOTE).map(|b| level_out(b) as char).collect() };
    let text = plain(text);
    let mut best: Option<((bool, usize), &str)> = None;
    for word in candidates {
        let candidate = plain(word);
        let is_not_begun = text.len() < 3 || !candidate.starts_with(&text);
        let may_win = |edits| best.is_none_or(|(rank, _)| (is_not_begun, edits) < rank);
        // Counting the edits is slow, and there are at least as many as the lengths differ.
        let edits = may_win(text.chars().count().abs_diff(candidate.chars().count()))
            .then(|| strsim::osa_distance(&text, &candidate));
        if let Some(edits) = edits.filter(|edits| may_win(*edits)) {
            best = Some(((is_not_begun, edits), word));
        }
    }
    best.map(|(_, word)| word)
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
    fn control_characters_are_not_echoed() {
        assert_eq!(quote("a\n\u{1b}[2J"), "\"a\u{fffd}\u{fffd}[2J\"");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(quote(&"é".repeat(100)), format!("\"{}…\"", "é".repeat(60)));
    }
}
