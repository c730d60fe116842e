//! A new monster's level and hit points.

use crate::{
    dice::{Dice, Roll},
    game::{Quirk, Ruleset},
    tables::{Species, SpeciesId},
};

/// A base level above this encodes fixed hit points.
pub const ENCODED_ABOVE: u8 = 49;

fn encoded_hp(species: &Species) -> Option<i32> {
    (species.base_level > ENCODED_ABOVE).then(|| 2 * (i32::from(species.base_level) - 6))
}

/// The level with no adjustment for place, decoded where the table's is not a level.
pub fn usual_level(species: &Species) -> u8 {
    encoded_hp(species).map_or(species.base_level, |hp| (hp / 4) as u8)
}

/// The level of one that is created at this depth, for a hero of this level.
pub fn level(species: &Species, depth: u8, hero_level: u8) -> u8 {
    if species.base_level > ENCODED_ABOVE || species.id == SpeciesId::WizardOfYendor {
        return usual_level(species);
    }
    let [base, depth, hero_level] = [species.base_level, depth, hero_level].map(i32::from);
    let for_depth = if depth < base { -1 } else { (depth - base) / 5 };
    let for_hero = (hero_level - base).max(0) / 4;
    (base + for_depth + for_hero).clamp(0, (3 * base / 2).min(ENCODED_ABOVE.into())) as u8
}

/// How a new monster's hit points are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitDice {
    pub fixed: i32,
    pub roll: Roll,
    least: i32,
}

impl HitDice {
    pub fn of(rules: &Ruleset, species: &Species, level: u8) -> Self {
        let fixed = |fixed| Self { fixed, roll: Roll::default(), least: fixed };
        let rolled = |roll: Roll| Self {
            fixed: 0,
            roll,
            least: roll.min() + i32::from(rules.has(Quirk::LowestHitDiceGainAPoint)),
        };
        if let Some(hp) = species.fixed_hp {
            fixed(hp.into())
        } else if species.is_rider() {
            rolled(Roll::new(10, 8))
        } else if let Some(hp) = encoded_hp(species) {
            fixed(hp)
        } else if level == 0 {
            rolled(Roll::new(1, 4))
        } else if species.is_adult_dragon() {
            Self { fixed: 4 * i32::from(level), roll: Roll::new(level, 4), least: 5 * i32::from(level) }
        } else {
            rolled(Roll::new(level, 8))
        }
    }

    pub fn min(self) -> i32 {
        self.least
    }

    pub fn max(self) -> i32 {
        self.fixed + self.roll.max()
    }

    /// The mean, to the nearest hit point.
    pub fn typical(self) -> i32 {
        self.fixed + (self.roll.min() + self.roll.max() + 1) / 2
    }

    /// Rolls the hit points.
    pub fn throw(self, dice: &mut Dice) -> i32 {
        (self.fixed + dice.roll(self.roll)).max(self.least)
    }
}
