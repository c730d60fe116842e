//! The hero's experience levels.

use std::ops::RangeInclusive;

use crate::Version;

pub const TOP_LEVEL: u8 = 30;
pub const HERO_LEVELS: RangeInclusive<u8> = 1..=TOP_LEVEL;

/// The points needed to reach `level`.
pub fn threshold(version: Version, level: u8) -> u64 {
    let thresholds = version.rules().thresholds;
    level.checked_sub(2).map_or(0, |index| thresholds[usize::from(index.min(TOP_LEVEL - 1))].into())
}

/// A hero's experience level and points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub version: Version,
    pub level: u8,
    pub points: u64,
    /// The highest level that restoring can give back.
    pub peak: u8,
}

impl Progress {
    /// A hero who has earned these points in the ordinary way.
    pub fn with_points(version: Version, points: u64) -> Self {
        let level = HERO_LEVELS.rev().find(|level| threshold(version, *level) <= points).unwrap_or(1);
        Self { version, level, points, peak: level }
    }

    /// An award brings one level at most, and points that would bring a second are lost.
    pub fn earn(&mut self, points: u64) {
        self.points += points;
        if self.level < TOP_LEVEL && self.points >= threshold(self.version, self.level + 1) {
            self.step_up();
            self.points = self.points.min(threshold(self.version, self.level + 1) - 1);
        }
    }

    /// A level that comes without points, or a lost one given back.
    pub fn gain_level(&mut self) {
        if self.level < TOP_LEVEL {
            self.step_up();
            self.points = threshold(self.version, self.level);
        }
    }

    /// False at level 1, where a drain kills.
    pub fn drain_level(&mut self) -> bool {
        let survives = self.level > 1;
        if survives {
            self.points = threshold(self.version, self.level) - 1;
            self.level -= 1;
        }
        survives
    }

    fn step_up(&mut self) {
        self.level += 1;
        self.peak = self.peak.max(self.level);
    }
}
