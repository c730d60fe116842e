//! What the hero's attributes, Luck and skill are worth.

use crate::{
    game::{Quirk, Ruleset},
    scenario::Strength,
    tables::Rank,
};

pub fn strength_to_hit(rules: &Ruleset, strength: Strength) -> i32 {
    let second_step = Strength::exceptional(if rules.has(Quirk::StrengthToHitStepsEarly) { 50 } else { 51 });
    match strength.0 {
        ..6 => -2,
        6..8 => -1,
        8..17 => 0,
        _ if strength < second_step => 1,
        _ if strength < Strength::exceptional(100) => 2,
        _ => 3,
    }
}

pub fn strength_damage(rules: &Ruleset, strength: Strength) -> i32 {
    let steps = [Strength(6), Strength(16), Strength(18)]
        .into_iter()
        .chain([1, 76, 91, 100].map(Strength::exceptional));
    let is_mighty = rules.has(Quirk::StrengthDamageReachesSeven) && strength > Strength::exceptional(100);
    steps.filter(|step| strength >= *step).count() as i32 - 1 + i32::from(is_mighty)
}

/// `bonus` × `quarters` / 4, rounded half away from zero.
pub fn scaled(bonus: i32, quarters: i32) -> i32 {
    (bonus.abs() * quarters + 2) / 4 * bonus.signum()
}

pub fn dexterity_to_hit(dexterity: i32) -> i32 {
    match dexterity {
        ..4 => -3,
        4..6 => -2,
        6..8 => -1,
        8..14 => 0,
        14.. => dexterity - 14,
    }
}

pub fn luck_to_hit(rules: &Ruleset, luck: i32) -> i32 {
    if rules.has(Quirk::LuckIsScaled) { (luck.abs() + 2) / 3 * luck.signum() } else { luck }
}

/// To hit, then to damage.
pub fn weapon_skill(rank: Rank) -> (i32, i32) {
    match rank {
        Rank::Unskilled => (-4, -2),
        Rank::Basic => (0, 0),
        Rank::Skilled => (2, 1),
        Rank::Expert | Rank::Master | Rank::GrandMaster => (3, 2),
    }
}

/// To hit, then to damage.
pub fn bare_hand_skill(rank: Rank, martial_arts: bool) -> (i32, i32) {
    let rank = rank as i32;
    if martial_arts { (rank + 2, (rank + 1) * 3 / 2) } else { ((rank + 2) / 2, (rank + 1) / 2) }
}

/// To hit, then to damage.
pub fn two_weapon_skill(rank: Rank) -> (i32, i32) {
    [(-9, -3), (-7, -1), (-5, 0), (-3, 1)][rank.min(Rank::Expert) as usize]
}
