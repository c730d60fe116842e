//! JSON that is measured before it is built, as a value takes a hundred times the memory of its text.

use std::{cell::Cell, fmt};

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::failure::Failure;

/// Several times what the fullest scenario has.
const MOST_VALUES: usize = 20_000;

/// One scenario's value, unless it is too large to be one.
pub fn parse(text: &str) -> Result<Value, Failure> {
    let count = Cell::new(0);
    // Any other fault is met again below.
    let _ = Counter(&count).deserialize(&mut serde_json::Deserializer::from_str(text));
    if count.get() > MOST_VALUES {
        return Err(Failure::TooManyValues { most: MOST_VALUES });
    }
    serde_json::from_str(text).map_err(Failure::NotJson)
}

/// Splits off the first value of what follows a valid list's opening bracket. Returns `None` at the list's end.
pub fn next_in_list(rest: &str) -> Option<(&str, &str)> {
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let (value, rest) = rest.split_at(values.byte_offset());
    Some((value, rest.trim_start().trim_start_matches(',')))
}

/// Counts values and keeps none, stopping at the limit.
#[derive(Clone, Copy)]
struct Counter<'a>(&'a Cell<usize>);

impl<'de> DeserializeSeed<'de> for Counter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        self.0.set(self.0.get() + 1);
        if self.0.get() > MOST_VALUES {
            Err(de::Error::custom("too many values"))
        } else {
            source.deserialize_any(self)
        }
    }
}

impl<'de> Visitor<'de> for Counter<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any JSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while map.next_key::<IgnoredAny>()?.is_some() {
            map.next_value_seed(self)?;
        }
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }
}
