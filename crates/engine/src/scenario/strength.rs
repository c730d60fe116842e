//! Strength, which is written on a scale of its own.

use std::{fmt, str::FromStr};

use crate::fault::{Fault, FaultKind, Syntax};

/// Strength on the game's own scale, where 19 is 18/01, 118 is 18/** and 125 is 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(pub u8);

impl Strength {
    pub const HIGHEST: Self = Self(125);

    /// 18/`percent`.
    pub const fn exceptional(percent: u8) -> Self {
        Self(18 + percent)
    }

    /// On the scale of the other attributes, which ends at 25.
    pub fn plain(self) -> i32 {
        match i32::from(self.0) {
            low @ ..=18 => low,
            exceptional @ 19..=121 => 19 + exceptional / 50,
            high => high - 100,
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..=18 => write!(f, "{}", self.0),
            19..=117 => write!(f, "18/{:02}", self.0 - 18),
            118 => f.write_str("18/**"),
            119.. => write!(f, "{}", self.0 - 100),
        }
    }
}

impl FromStr for Strength {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let strength = match text.trim().strip_prefix("18/") {
            Some("**") => Some(Self::exceptional(100)),
            Some(percent) => {
                percent.parse().ok().filter(|percent| (1..=100).contains(percent)).map(Self::exceptional)
            }
            None => match text.trim().parse() {
                Ok(plain @ 3..=18) => Some(Self(plain)),
                Ok(high @ 19..=25) => Some(Self(high + 100)),
                _ => None,
            },
        };
        strength.ok_or_else(|| FaultKind::Malformed { syntax: Syntax::Strength, text: text.into() }.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_strength_reads_back() {
        for strength in (3..=125).map(Strength) {
            assert_eq!(strength.to_string().parse(), Ok(strength));
        }
        assert!("18/00".parse::<Strength>().is_err());
    }
}
