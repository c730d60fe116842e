//! What difficulty decides about a monster's items and its wish to polymorph.

use crate::{
    tables::{AttackKind, Class, Flag, Species},
    words::vocabulary,
};

vocabulary! {
    pub enum AttackWand { Striking, MagicMissile, Sleep, Fire, Cold, Lightning, Death }
}

/// Monsters below this difficulty polymorph themselves on purpose.
pub const CONTENT_FROM_DIFFICULTY: u8 = 6;

pub fn uses_items(species: &Species) -> bool {
    !species.has(Flag::Animal) && !species.has(Flag::Mindless)
}

pub fn seeks_polymorph_trap(species: &Species) -> bool {
    species.difficulty < CONTENT_FROM_DIFFICULTY
        && uses_items(species)
        && species.speed > 0
        && !species.changes_shape()
}

/// The random offensive item comes with a monster's weapons, so only the armed get one.
pub fn can_get_offensive_item(species: &Species) -> bool {
    uses_items(species)
        && species.attacks_by(AttackKind::Weapon)
        && !species.attacks_by(AttackKind::Explode)
        && !matches!(species.class, Class::Ghost | Class::Kop)
}

/// The chance of each wand when a monster of this difficulty is given an offensive item.
/// It wears no hard helmet, so the slot for a scroll of earth gives a wand of striking.
pub fn attack_wands(difficulty: u8) -> Vec<(AttackWand, f64)> {
    use AttackWand::*;
    let (slots, wands): (u8, &[(AttackWand, u8)]) = match difficulty {
        ..=3 => (8, &[(Striking, 2), (MagicMissile, 1)]),
        4..=6 => (9, &[(Striking, 2), (MagicMissile, 2)]),
        7.. => (13, &[(Striking, 2), (MagicMissile, 2), (Sleep, 1), (Fire, 1), (Cold, 1), (Lightning, 1)]),
    };
    let death = (difficulty >= 8).then_some((Death, 1.0 / 35.0));
    let per_slot = (1.0 - death.map_or(0.0, |(_, chance)| chance)) / f64::from(slots);
    wands.iter().map(|(wand, share)| (*wand, per_slot * f64::from(*share))).chain(death).collect()
}
