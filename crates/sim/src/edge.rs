//! How one way to fight stands against another that met the same dice.

use crate::block::Metric;

/// Deaths decide. Only where they are within the noise do the hit points lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Safer,
    Cheaper,
    /// Both are within the noise.
    Level,
    Dearer,
    Riskier,
}

impl Edge {
    /// `is_below` says whether the first's figure is lower than the second's, beyond the noise.
    pub(crate) fn of<T>(own: &T, other: &T, is_below: fn(&T, &T, Metric) -> bool) -> Self {
        match () {
            _ if is_below(own, other, Metric::Deaths) => Self::Safer,
            _ if is_below(other, own, Metric::Deaths) => Self::Riskier,
            _ if is_below(own, other, Metric::HpLost) => Self::Cheaper,
            _ if is_below(other, own, Metric::HpLost) => Self::Dearer,
            _ => Self::Level,
        }
    }

    pub fn is_better(self) -> bool {
        self < Self::Level
    }

    pub fn is_worse(self) -> bool {
        self > Self::Level
    }
}
