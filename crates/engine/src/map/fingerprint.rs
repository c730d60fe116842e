//! A short stand-in for many facts about squares, so that two situations can be compared at a glance.

use super::Pos;
use crate::dice::mix;

/// Different facts give the same one about once in 2^64 times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fingerprint(pub u64);

impl Fingerprint {
    /// With one more fact. Their order counts.
    pub fn and(self, fact: u64) -> Self {
        Self(mix(self.0.wrapping_add(fact).wrapping_add(1)))
    }

    /// With one more fact, about a square.
    pub fn at(self, at: Pos, fact: u32) -> Self {
        self.and(u64::from(fact) << 32 | u64::from(at.x as u8) << 16 | u64::from(at.y as u8) << 8)
    }

    /// Adds a fact about a square, or takes it away again, in any order.
    pub fn toggle(&mut self, at: Pos, fact: u32) {
        self.0 ^= Self::default().at(at, fact).0;
    }
}
