//! The formula behind a monster's difficulty.

use super::new_monster::ENCODED_ABOVE;
use crate::{
    game::{Quirk, Ruleset},
    tables::{Attack, AttackKind, Damage, Flag, Generation, Species, SpeciesId},
    tally::Tally,
};

/// A feature that earns points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifficultyFeature {
    SmallGroups,
    LargeGroups,
    VeryLargeGroups,
    Ranged,
    GoodArmor,
    NegativeArmor,
    Fast,
    Attack(Attack),
    Spellcasting,
    StrongWeapon,
    DeadlyDamage(Attack),
    SpecialDamage(Attack),
    HeavyDamage(Attack),
    Explosion(Attack),
    Nasty,
    Leprechaun,
    Underrated,
}

/// How the level and the points become the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifficultyTerm {
    BaseLevel,
    /// The level that a table entry above 49 stands for.
    DecodedLevel(u8),
    NoPoints,
    FewPoints(i32),
    ManyPoints(i32),
    NeverNegative,
}

/// Both steps of the formula, with their working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: Tally<DifficultyFeature>,
    pub difficulty: Tally<DifficultyTerm>,
}

/// The difficulty by the game's formula, which can differ from the stored one.
pub fn rate(rules: &Ruleset, species: &Species) -> Rating {
    let points = points(rules, species);
    let mut difficulty = Tally::shown();
    match species.base_level {
        encoded if encoded > ENCODED_ABOVE => {
            difficulty.show(DifficultyTerm::DecodedLevel(encoded), (i32::from(encoded) - 6) / 2)
        }
        level => difficulty.show(DifficultyTerm::BaseLevel, level.into()),
    }
    match points.total() {
        0 => difficulty.show(DifficultyTerm::NoPoints, -1),
        n @ 6.. => difficulty.show(DifficultyTerm::ManyPoints(n), n / 2),
        n => difficulty.show(DifficultyTerm::FewPoints(n), n / 3 + 1),
    }
    difficulty.at_least(DifficultyTerm::NeverNegative, 0);
    Rating { points, difficulty }
}

fn points(rules: &Ruleset, species: &Species) -> Tally<DifficultyFeature> {
    let mut points = Tally::shown();
    points.add_if(species.is(Generation::SmallGroups), DifficultyFeature::SmallGroups, 1);
    points.add_if(species.is(Generation::LargeGroups), DifficultyFeature::LargeGroups, 2);
    points.add_if(species.is(Generation::VeryLargeGroups), DifficultyFeature::VeryLargeGroups, 4);
    points.add_if(species.attacks().any(|attack| attack.kind.reaches_far()), DifficultyFeature::Ranged, 1);
    points.add_if(species.ac < 4, DifficultyFeature::GoodArmor, 1);
    points.add_if(species.ac < 0, DifficultyFeature::NegativeArmor, 1);
    points.add_if(species.speed >= 18, DifficultyFeature::Fast, 1);
    for attack in species.attacks() {
        points.add_if(attack.kind != AttackKind::Passive, DifficultyFeature::Attack(attack), 1);
        points.add_if(attack.kind == AttackKind::Spell, DifficultyFeature::Spellcasting, 1);
        points.add_if(
            attack.kind == AttackKind::Weapon && species.has(Flag::Strong),
            DifficultyFeature::StrongWeapon,
            1,
        );
        if attack.damage.is_poison()
            || matches!(attack.damage, Damage::DrainLife | Damage::Petrify | Damage::Lycanthropy)
        {
            points.add(DifficultyFeature::DeadlyDamage(attack), 2);
        } else if attack.damage != Damage::Physical && species.id != SpeciesId::GridBug {
            points.add(DifficultyFeature::SpecialDamage(attack), 1);
        }
        points.add_if(attack.is_heavy(), DifficultyFeature::HeavyDamage(attack), 1);
        points.add_if(
            rules.has(Quirk::ExplosionsAddDifficulty),
            DifficultyFeature::Explosion(attack),
            explosion_points(attack),
        );
    }
    points.add_if(
        rules.has(Quirk::NastinessAddsDifficulty) && species.has(Flag::Nasty),
        DifficultyFeature::Nasty,
        5,
    );
    points.add_if(species.id == SpeciesId::Leprechaun, DifficultyFeature::Leprechaun, -2);
    let underrated = matches!(species.id, SpeciesId::KillerBee | SpeciesId::SoldierAnt);
    points.add_if(
        rules.has(Quirk::BeesAndSoldierAntsAreUprated) && underrated,
        DifficultyFeature::Underrated,
        2,
    );
    points
}

fn explosion_points(attack: Attack) -> i32 {
    match (attack.kind, attack.damage) {
        (AttackKind::Explode, Damage::Fire | Damage::Cold) => 3,
        (AttackKind::Explode, Damage::Shock) => 5,
        _ => 0,
    }
}
