//! Which monsters the game picks at random, and how many come together.

use std::ops::RangeInclusive;

use super::levels::TOP_LEVEL;
use crate::{
    Version,
    dice::Dice,
    game::Quirk,
    tables::{Generation, Resistance, Species},
};

/// Level difficulty: the depth in most places, and up to 68 on the Planes.
pub const DEPTHS: RangeInclusive<u8> = 1..=100;

/// An ordinary level with no alignment, where nothing is genocided or extinct.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Place {
    pub depth: u8,
    pub hero_level: u8,
    pub gehennom: bool,
}

impl Place {
    /// The difficulties that can be generated.
    pub fn window(self) -> RangeInclusive<u8> {
        self.depth / 6..=self.depth.midpoint(self.hero_level)
    }
}

/// The hero's level on first meeting it, had depth and level kept pace.
pub fn usual_hero_level(species: &Species) -> u8 {
    species.difficulty.clamp(1, TOP_LEVEL)
}

/// The window turned around: the least sum of depth and hero level that admits a difficulty, and the greatest depth.
pub fn reach(difficulty: u8) -> (u32, u32) {
    (2 * u32::from(difficulty), 6 * u32::from(difficulty) + 5)
}

/// A monster's share of the lottery here; 0 if it cannot be picked.
pub fn weight(version: Version, species: &Species, place: Place) -> u32 {
    let is_in_window = place.window().contains(&species.difficulty);
    if is_in_window { regional_weight(version, species, place.gehennom) } else { 0 }
}

/// Its weight in or out of Gehennom, wherever its difficulty fits.
fn regional_weight(version: Version, species: &Species, gehennom: bool) -> u32 {
    let out_of_place = if gehennom {
        species.is(Generation::NotInGehennom) || species.alignment > 0
    } else {
        species.is(Generation::OnlyInGehennom)
    };
    if out_of_place || never_random(species) {
        return 0;
    }
    let likes_heat =
        gehennom && version.has(Quirk::LevelsHaveTemperature) && species.resists(Resistance::Fire);
    u32::from(species.frequency) + if likes_heat { 3 } else { 0 }
}

/// The ordinary levels on which a species can be generated at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Anywhere,
    OnlyGehennom,
    OutsideGehennom,
    Nowhere,
}

pub fn region(version: Version, species: &Species) -> Region {
    match [false, true].map(|gehennom| regional_weight(version, species, gehennom) > 0) {
        [true, true] => Region::Anywhere,
        [false, true] => Region::OnlyGehennom,
        [true, false] => Region::OutsideGehennom,
        [false, false] => Region::Nowhere,
    }
}

/// Whether no level picks it at random, wherever it is.
pub fn never_random(species: &Species) -> bool {
    species.is(Generation::Unique) || species.is(Generation::NotRandom)
}

/// The monsters that can be picked in one place, each with its weight.
#[derive(Clone, Debug, PartialEq)]
pub struct Lottery {
    /// Likeliest first.
    pub weights: Vec<(&'static Species, u32)>,
    pub total: u32,
}

impl Lottery {
    pub fn at(version: Version, place: Place) -> Self {
        let entries = version.bestiary().iter().map(|species| (species, weight(version, species, place)));
        let mut weights: Vec<_> = entries.filter(|(_, weight)| *weight > 0).collect();
        weights.sort_by_key(|(_, weight)| std::cmp::Reverse(*weight));
        Self { total: weights.iter().map(|(_, weight)| weight).sum(), weights }
    }

    pub fn probability(&self, weight: u32) -> f64 {
        f64::from(weight) / f64::from(self.total.max(1))
    }
}

/// The chance that one random pick here is this monster.
pub fn chance(version: Version, species: &Species, place: Place) -> f64 {
    let total: u32 = version.bestiary().iter().map(|other| weight(version, other, place)).sum();
    f64::from(weight(version, species, place)) / f64::from(total.max(1))
}

// The most companions that come with the first of a group.
const SMALL_GROUP: u8 = 3;
const LARGE_GROUP: u8 = 10;

/// How a random monster of a sociable kind arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Company {
    pub chance: f64,
    /// The most that come, the first included.
    pub most: u8,
}

/// Returns `None` for a monster that comes alone.
pub fn company(species: &Species, hero_level: u8) -> Option<Company> {
    let (chance, companions) = if species.is(Generation::LargeGroups) {
        (1.0, LARGE_GROUP)
    } else if species.is(Generation::SmallGroups) {
        (0.5, SMALL_GROUP)
    } else {
        return None;
    };
    Some(Company { chance, most: 1 + eased_for_novice(companions, hero_level) })
}

/// A novice meets smaller groups.
fn eased_for_novice(companions: u8, hero_level: u8) -> u8 {
    let mercy = match hero_level {
        ..3 => 4,
        3..5 => 2,
        _ => 1,
    };
    (companions / mercy).max(1)
}

/// One time in three, a kind that comes in large groups comes in a small one.
pub fn roll_companions(species: &Species, hero_level: u8, dice: &mut Dice) -> u8 {
    let most = match () {
        _ if species.is(Generation::SmallGroups) && dice.one_in(2) => SMALL_GROUP,
        _ if !species.is(Generation::LargeGroups) => return 0,
        _ if dice.one_in(3) => SMALL_GROUP,
        _ => LARGE_GROUP,
    };
    eased_for_novice(dice.die(most.into()) as u8, hero_level)
}
