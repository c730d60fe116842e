//! Reading a word or a number that a user wrote. A fault carries the nearest good one.

use std::{num::IntErrorKind, ops::RangeInclusive};

use crate::{
    fault::{Fault, FaultKind, Noun, NumberPart},
    words::{Word, nearest},
};

/// The member of a vocabulary that `text` names.
pub fn word<T: Word>(text: &str, noun: Noun) -> Result<T, Fault> {
    T::from_word(text).ok_or_else(|| unknown(noun, text, &T::all().map(T::word).collect::<Vec<_>>()))
}

/// The fault of a `text` that is none of the `candidates`.
pub fn unknown(noun: Noun, text: &str, candidates: &[&'static str]) -> Fault {
    FaultKind::Unknown { noun, text: text.into(), nearest: nearest(text, candidates) }.into()
}

/// A whole number within `range`.
pub fn number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, Fault>
where
    T: Copy + Into<i64> + TryFrom<i64>,
{
    narrowed(None, text, range)
}

/// The same, for one of several numbers in a value.
pub fn part<T>(part: NumberPart, text: &str, range: RangeInclusive<T>) -> Result<T, Fault>
where
    T: Copy + Into<i64> + TryFrom<i64>,
{
    narrowed(Some(part), text, range)
}

fn narrowed<T>(part: Option<NumberPart>, text: &str, range: RangeInclusive<T>) -> Result<T, Fault>
where
    T: Copy + Into<i64> + TryFrom<i64>,
{
    let number = bounded(part, text, (*range.start()).into(), (*range.end()).into())?;
    Ok(T::try_from(number).ok().expect("it lies between two numbers of its type"))
}

fn bounded(part: Option<NumberPart>, text: &str, least: i64, most: i64) -> Result<i64, Fault> {
    let number = match text.trim().replace('−', "-").parse::<i64>() {
        Ok(number) => Some(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i64::MAX),
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => Some(i64::MIN),
        Err(_) => None,
    };
    let nearest = number.map(|number| number.clamp(least, most));
    number
        .filter(|_| number == nearest)
        .ok_or_else(|| FaultKind::Number { part, text: text.into(), least, most, nearest }.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::Damage;

    #[test]
    fn an_unknown_word_comes_with_the_nearest_one() {
        let fault = word::<Damage>("fier", Noun::DamageType).unwrap_err();
        assert!(matches!(fault.kind, FaultKind::Unknown { nearest: Some("fire"), .. }), "{fault:?}");
    }

    #[test]
    fn a_number_out_of_range_comes_with_the_nearest_one() {
        assert_eq!(number("99999999999999999999", 1..=30u8).unwrap_err().nearest_number(), Some(30));
        assert_eq!(number("2.5", 1..=30u8).unwrap_err().nearest_number::<u8>(), None);
        assert_eq!(number(" −3", -9..=9i8), Ok(-3));
    }
}
