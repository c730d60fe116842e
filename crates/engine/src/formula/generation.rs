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
    /// Where no group is made smaller.
    pub const LATE: Self = Self::keeping_pace(TOP_LEVEL);

    /// As deep as the hero's level.
    pub const fn keeping_pace(hero_level: u8) -> Self {
        Self { depth: hero_level, hero_level, gehennom: false }
    }

    /// The difficulties that can be generated.
    pub fn window(self, version: Version) -> RangeInclusive<u8> {
        let rounding = u8::from(version.has(Quirk::WindowRoundsUp));
        self.depth / 6..=self.depth.midpoint(self.hero_level.saturating_add(rounding))
    }
}

/// The hero's level on first meeting it, had depth and level kept pace.
pub fn usual_hero_level(species: &Species) -> u8 {
    species.difficulty.clamp(1, TOP_LEVEL)
}

/// The window turned around: the least sum of depth and hero level that admits a difficulty, and the greatest depth.
pub fn reach(version: Version, difficulty: u8) -> (u32, u32) {
    let least_sum = (2 * u32::from(difficulty)).saturating_sub(version.has(Quirk::WindowRoundsUp).into());
    (least_sum, 6 * u32::from(difficulty) + 5)
}

/// A monster's share of the lottery here; 0 if it cannot be picked.
pub fn weight(version: Version, species: &Species, place: Place) -> u32 {
    let is_in_window = place.window(version).contains(&species.difficulty);
    if is_in_window { regional_weight(version, species, place.gehennom) } else { 0 }
}

/// Its weight in or out of Gehennom, wherever its difficulty fits.
fn regional_weight(version: Version, species: &Species, gehennom: bool) -> u32 {
    let out_of_place = if gehennom {
        species.is(Generation::NotInGehennom) || species.alignment > 0
    } else {
        species.is(Generation::OnlyInGehennom)
    };
    if out_of_place || never_random(species) || own_branch(species).is_some() {
        return 0;
    }
    let likes_heat =
        gehennom && version.has(Quirk::LevelsHaveTemperature) && species.resists(Resistance::Fire);
    u32::from(species.frequency) + if likes_heat { 3 } else { 0 }
}

/// The mark of the variant's branch to which it keeps, if it is random nowhere else.
pub fn own_branch(species: &Species) -> Option<Generation> {
    if species.is(Generation::InSheol) && !species.is(Generation::OnlyInGehennom) {
        return Some(Generation::InSheol);
    }
    Some(Generation::OnlyInIceQueensRealm).filter(|mark| species.is(*mark))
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

/// A monster that roams joins one pick in this many.
pub const ROAMING_ODDS: u32 = 3;

/// Whether it joins only some of the picks, each by its own roll.
pub fn roams(version: Version, species: &Species) -> bool {
    version.has(Quirk::PlayerMonstersRoam) && species.is_player_monster()
}

/// The monsters that can be picked in one place, each with its weight.
#[derive(Clone, Debug, PartialEq)]
pub struct Lottery {
    version: Version,
    /// Likeliest first.
    pub weights: Vec<(&'static Species, u32)>,
    /// Of those that are in every pick.
    pub total: u32,
    /// How many others there are. Each has a weight of 1.
    pub roamers: u32,
}

impl Lottery {
    pub fn at(version: Version, place: Place) -> Self {
        let mut lottery = Self::unsorted(version, place);
        lottery
            .weights
            .sort_by_key(|(species, weight)| (roams(version, species), std::cmp::Reverse(*weight)));
        lottery
    }

    fn unsorted(version: Version, place: Place) -> Self {
        let mut lottery = Self { version, weights: Vec::new(), total: 0, roamers: 0 };
        for species in version.bestiary().iter() {
            let weight = weight(version, species, place);
            *if roams(version, species) { &mut lottery.roamers } else { &mut lottery.total } += weight;
            lottery.weights.extend((weight > 0).then_some((species, weight)));
        }
        lottery
    }

    /// Its share of a pick, averaged over the number of other roamers that join.
    pub fn probability(&self, species: &Species, weight: u32) -> f64 {
        let (odds, is_roamer) = (f64::from(ROAMING_ODDS), roams(self.version, species));
        let others = self.roamers.saturating_sub(is_roamer.into());
        let total = self.total + u32::from(is_roamer);
        let mut likelihood = (0..others).fold(1.0, |none, _| none * (odds - 1.0) / odds);
        let mut share = 0.0;
        for joined in 0..=others {
            share += likelihood * f64::from(weight) / f64::from((total + joined).max(1));
            likelihood *= f64::from(others - joined) / f64::from(joined + 1) / (odds - 1.0);
        }
        if is_roamer { share / odds } else { share }
    }
}

/// The chance that one random pick here is this monster.
pub fn chance(version: Version, species: &Species, place: Place) -> f64 {
    match weight(version, species, place) {
        0 => 0.0,
        weight => Lottery::unsorted(version, place).probability(species, weight),
    }
}

// The most companions that come with the first of a group.
const SMALL_GROUP: u8 = 3;
const LARGE_GROUP: u8 = 10;
const VERY_LARGE_GROUP: u8 = 20;

/// How a random monster of a sociable kind arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Company {
    pub chance: f64,
    /// The most that come, the first included.
    pub most: u8,
}

/// Returns `None` for a monster that comes alone.
pub fn company(version: Version, species: &Species, place: Place) -> Option<Company> {
    let (chance, companions) = if species.is(Generation::LargeGroups) {
        (1.0, LARGE_GROUP)
    } else if species.is(Generation::VeryLargeGroups) {
        (1.0, VERY_LARGE_GROUP)
    } else if species.is(Generation::SmallGroups) {
        (0.5, SMALL_GROUP)
    } else {
        return None;
    };
    Some(Company { chance, most: 1 + eased_for_novice(version, companions, place) })
}

/// A novice meets smaller groups.
fn eased_for_novice(version: Version, companions: u8, place: Place) -> u8 {
    let goes_by_depth = version.has(Quirk::GroupsGoByDepth);
    let quarters = match if goes_by_depth { place.depth } else { place.hero_level } {
        ..3 if !version.has(Quirk::NovicesGetLessMercy) => 1,
        ..5 => 2,
        ..7 if goes_by_depth => 3,
        _ => 4,
    };
    (companions * quarters / 4).max(1)
}

/// One time in three, a kind that comes in large groups comes in a small one.
pub fn roll_companions(version: Version, species: &Species, place: Place, dice: &mut Dice) -> u8 {
    let most = match () {
        _ if species.is(Generation::SmallGroups) && dice.one_in(2) => SMALL_GROUP,
        _ if !species.is(Generation::LargeGroups) => return 0,
        _ if dice.one_in(3) => SMALL_GROUP,
        _ => LARGE_GROUP,
    };
    eased_for_novice(version, dice.die(most.into()) as u8, place)
}
