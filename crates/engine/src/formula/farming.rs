//! Killing one kind of monster over and over.

use super::{
    experience::{self, HALVINGS, Kill},
    levels::{Progress, threshold},
};
use crate::{Version, tables::Species};

/// A run of kill counts that each award the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub first: u32,
    /// The last band has no end.
    pub last: Option<u32>,
    pub xp: u32,
}

/// The awards for one kind of kill as its count rises.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Farm(Vec<Band>);

impl Farm {
    /// The awards for `kill` at every count.
    pub fn new(version: Version, species: &Species, kill: Kill) -> Self {
        let mut bands: Vec<Band> = Vec::new();
        for first in [1].into_iter().chain(HALVINGS) {
            let xp =
                experience::award(version, species, Kill { count: first, ..kill }).total().unsigned_abs();
            match bands.last_mut() {
                Some(previous) if previous.xp == xp => continue,
                Some(previous) => previous.last = Some(first - 1),
                None => {}
            }
            bands.push(Band { first, last: None, xp });
        }
        Self(bands)
    }

    pub fn bands(&self) -> &[Band] {
        &self.0
    }

    /// The band that kill number `count` is in.
    pub fn band_of(&self, count: u32) -> Band {
        *self.0.iter().rfind(|band| band.first <= count).unwrap_or(&self.0[0])
    }

    /// The experience from kills 1 to `count`.
    pub fn total(&self, count: u32) -> u64 {
        let kills_in = |band: &Band| (band.last.unwrap_or(count).min(count) + 1).saturating_sub(band.first);
        self.0.iter().map(|band| u64::from(kills_in(band)) * u64::from(band.xp)).sum()
    }

    /// How many kills after number `killed` bring the hero to `target`, at one level an award at most.
    /// `None` if no number does, because a kill is worth nothing.
    pub fn kills_to_reach(&self, mut hero: Progress, killed: u32, target: u8) -> Option<u64> {
        let mut count = u64::from(killed);
        while hero.level < target {
            let band = self.band_of(u32::try_from(count + 1).unwrap_or(u32::MAX));
            let xp = Some(u64::from(band.xp)).filter(|xp| *xp > 0)?;
            let to_next_level =
                threshold(hero.version, hero.level + 1).saturating_sub(hero.points).div_ceil(xp).max(1);
            let kills = band.last.map_or(to_next_level, |last| to_next_level.min(u64::from(last) - count));
            // Only the last of these kills can reach the threshold, so they act as one award.
            hero.earn(kills * xp);
            count += kills;
        }
        Some(count - u64::from(killed))
    }
}
