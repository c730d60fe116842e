//! A new monster's level and hit points.

use std::ops::RangeInclusive;

use super::levels::TOP_LEVEL;
use crate::{
    Version,
    dice::{Dice, Roll},
    game::{Quirk, Ruleset},
    tables::{Flag, Species, SpeciesId},
};

/// A base level above this encodes fixed hit points.
pub const ENCODED_ABOVE: u8 = 49;

fn encoded_hp(rules: &Ruleset, species: &Species) -> Option<i32> {
    (species.base_level > ENCODED_ABOVE).then(|| {
        let for_rank = match rules.has(Quirk::DemonRulersAreTougher) && species.has(Flag::Demon) {
            true if species.has(Flag::Prince) => 100,
            true if species.has(Flag::Lord) => 50,
            _ => 0,
        };
        2 * (i32::from(species.base_level) - 6) + for_rank
    })
}

/// The level with no adjustment for place, decoded where the table's is not a level.
pub fn usual_level(version: Version, species: &Species) -> u8 {
    encoded_hp(version.rules(), species).map_or(species.base_level, |hp| (hp / 4) as u8)
}

/// The level of one that is created at this depth, for a hero of this level. Of a rolled level, it is the middle one.
pub fn level(version: Version, species: &Species, depth: u8, hero_level: u8) -> u8 {
    let (lowest, highest) = levels(version, species, depth, hero_level).into_inner();
    lowest.midpoint(highest)
}

/// The levels that it can have. Only some variants' player monsters have more than one.
pub fn levels(version: Version, species: &Species, depth: u8, hero_level: u8) -> RangeInclusive<u8> {
    let level = if species.base_level > ENCODED_ABOVE || species.id == SpeciesId::WizardOfYendor {
        usual_level(version, species)
    } else if version.has(Quirk::PlayerMonstersMatchHero) && species.is_player_monster() {
        return hero_level.saturating_sub(2).clamp(1, TOP_LEVEL)
            ..=hero_level.saturating_add(2).min(TOP_LEVEL);
    } else if version.has(Quirk::PlayerMonstersLevelIsRolled) && species.is_player_monster() {
        return 2..=(hero_level / 2 + depth / 2).saturating_add(2);
    } else {
        let [base, depth, hero_level] = [species.base_level, depth, hero_level].map(i32::from);
        let for_depth = if depth < base { -1 } else { (depth - base) / 5 };
        let for_hero = (hero_level - base).max(0) / 4;
        (base + for_depth + for_hero).clamp(0, (3 * base / 2).min(ENCODED_ABOVE.into())) as u8
    };
    level..=level
}

/// How a new monster's hit points are rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HitDice {
    pub fixed: i32,
    pub roll: Roll,
    /// Its dice have up to this many more sides, at even odds.
    pub more_sides: u8,
    /// The fixed part counts twice, at even odds.
    pub may_double: bool,
    pub gains_a_quarter: bool,
    /// Dice that all come up 1 give a point more.
    spares_ones: bool,
}

impl HitDice {
    pub fn of(rules: &Ruleset, species: &Species, level: u8) -> Self {
        let sum = |fixed: i32, roll| Self {
            fixed,
            roll,
            spares_ones: fixed == 0 && roll.dice > 0 && rules.has(Quirk::LowestHitDiceGainAPoint),
            ..Self::default()
        };
        let table = rules.hit_points;
        if let Some((_, fixed, roll)) = table.exceptions.iter().find(|(ids, ..)| ids.contains(&species.id)) {
            sum(*fixed, *roll)
        } else if let Some(hp) = species.fixed_hp {
            sum(hp.into(), Roll::default())
        } else if species.is_rider() {
            sum(table.riders.0, table.riders.1)
        } else if let Some(hp) = encoded_hp(rules, species) {
            sum(hp, Roll::default())
        } else if level == 0 {
            sum(0, Roll::new(1, 4))
        } else if species.is_adult_dragon() && rules.has(Quirk::DragonsHaveSteadyHitPoints) {
            sum(4 * i32::from(level), Roll::new(level, 4))
        } else {
            let (sides, most_sides) = table.sides[species.size as usize];
            let may_double = rules.has(Quirk::HitDiceAddLevel);
            Self {
                more_sides: most_sides - sides,
                may_double,
                gains_a_quarter: rules.has(Quirk::PlayerMonstersMatchHero) && species.is_player_monster(),
                ..sum(if may_double { level.into() } else { 0 }, Roll::new(level, sides))
            }
        }
    }

    /// Those of a hero who takes this form.
    pub(crate) fn of_form(rules: &Ruleset, form: &Species) -> Self {
        let (own, level) = (Self::of(rules, form, form.base_level), form.base_level);
        let goes_by_size = own.fixed == 0 && level > 0;
        match goes_by_size && rules.has(Quirk::FormsIgnoreSizeForHitPoints) {
            true => Self { roll: Roll::new(level, 8), ..own },
            false => own,
        }
    }

    pub fn min(self) -> i32 {
        self.total(self.roll.min(), false)
    }

    pub fn max(self) -> i32 {
        self.total(self.with_sides(self.more_sides).max(), self.may_double)
    }

    /// The mean, to the nearest hit point.
    pub fn typical(self) -> i32 {
        let rolled = 2 * self.roll.min() + self.roll.max() + self.with_sides(self.more_sides).max();
        let quarters = rolled + self.fixed * if self.may_double { 6 } else { 4 };
        self.scaled((quarters + 2) / 4)
    }

    /// Rolls the hit points.
    pub fn throw(self, dice: &mut Dice) -> i32 {
        let more_sides =
            if self.more_sides > 0 { dice.below(i32::from(self.more_sides) + 1) as u8 } else { 0 };
        self.total(dice.roll(self.with_sides(more_sides)), self.may_double && dice.one_in(2))
    }

    fn with_sides(self, more: u8) -> Roll {
        Roll::new(self.roll.dice, self.roll.sides + more)
    }

    fn total(self, rolled: i32, doubles: bool) -> i32 {
        let rolled = rolled.max(self.roll.min() + i32::from(self.spares_ones));
        self.scaled(rolled + self.fixed * if doubles { 2 } else { 1 })
    }

    fn scaled(self, hp: i32) -> i32 {
        if self.gains_a_quarter { (5 * hp + 1) / 4 } else { hp }
    }
}
