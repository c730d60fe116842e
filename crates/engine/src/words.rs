//! The words and numbers by which links, files and the command line name things.

use std::{num::IntErrorKind, ops::RangeInclusive};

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

    /// The member that `word` names, or a message that names the fault and the nearest word.
    fn parse(word: &str, what: &str) -> Result<Self, String> {
        Self::from_word(word)
            .ok_or_else(|| unknown(what, word, &Self::all().map(Self::word).collect::<Vec<_>>()))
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

pub fn unknown(what: &str, text: &str, candidates: &[&str]) -> String {
    let fault = format!("There is no {what} {}.", quote(text));
    match nearest(text, candidates) {
        Some(near) => format!("{fault} Did you mean \"{near}\"?"),
        None => fault,
    }
}

/// A whole number within `range`, or a message that names the fault and the nearest value.
pub fn number<T>(what: &str, text: &str, range: RangeInclusive<T>) -> Result<T, OutOfRange<T>>
where
    T: Copy + Into<i64> + TryFrom<i64>,
{
    let (number, fault) = bounded(what, text, (*range.start()).into(), (*range.end()).into());
    let nearest = number.and_then(|number| T::try_from(number).ok());
    match (nearest, fault) {
        (Some(number), None) => Ok(number),
        (_, fault) => Err(OutOfRange { message: fault.unwrap_or_default(), nearest }),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange<T> {
    pub message: String,
    /// None if the text is no number at all.
    pub nearest: Option<T>,
}

impl<T> From<OutOfRange<T>> for String {
    fn from(fault: OutOfRange<T>) -> Self {
        fault.message
    }
}

fn bounded(what: &str, text: &str, least: i64, most: i64) -> (Option<i64>, Option<String>) {
    let number = match text.trim().replace('−', "-").parse::<i64>() {
        Ok(number) => number,
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => i64::MAX,
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => i64::MIN,
        Err(_) => {
            return (
                None,
                Some(format!("{what} must be a whole number from {least} to {most}, not {}.", quote(text))),
            );
        }
    };
    let nearest = number.clamp(least, most);
    let fault =
        || format!("{what} must be from {least} to {most}, not {}. The nearest is {nearest}.", quote(text));
    (Some(nearest), (nearest != number).then(fault))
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
    fn an_unknown_word_is_named_with_the_nearest_one() {
        let error = Damage::parse("fier", "damage type").unwrap_err();
        assert_eq!(error, "There is no damage type \"fier\". Did you mean \"fire\"?");
    }

    #[test]
    fn the_start_of_a_word_is_nearest_to_that_word() {
        assert_eq!(nearest("Valk", &["monk", "valkyrie"]), Some("valkyrie"));
    }

    #[test]
    fn a_number_out_of_range_is_named_with_the_nearest_one() {
        let fault = number("Level", "99999999999999999999", 1..=30u8).unwrap_err();
        assert_eq!(
            fault.message,
            "Level must be from 1 to 30, not \"99999999999999999999\". The nearest is 30."
        );
        assert_eq!(fault.nearest, Some(30));
        assert_eq!(number("Level", "2.5", 1..=30u8).unwrap_err().nearest, None);
        assert_eq!(number("AC", " −3", -9..=9i8), Ok(-3));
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
