//! The weapons that hurt a monster more than they hurt others.

use farlook_engine::{
    formula::chances::{AXE_AGAINST_WOOD_DIE, BLESSED_DIE, BLESSED_TO_HIT, SILVER_DIE},
    tables::{Species, SpeciesId},
};

/// A sort of weapon that does extra damage to a monster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weakness {
    /// Its word in JSON.
    pub word: &'static str,
    text: String,
}

pub fn of(species: &Species) -> impl Iterator<Item = Weakness> {
    let all = [
        ("silver", format!("silver (+1d{SILVER_DIE} damage)"), species.hates_silver()),
        (
            "blessed",
            format!("blessed weapons (+{BLESSED_TO_HIT} to hit, +1d{BLESSED_DIE} damage)"),
            species.is_unholy(),
        ),
        ("axe", format!("axes (+1d{AXE_AGAINST_WOOD_DIE} damage)"), species.id == SpeciesId::WoodGolem),
    ];
    all.into_iter().filter_map(|(word, text, applies)| applies.then_some(Weakness { word, text }))
}

/// All of them on one line.
pub fn summary(species: &Species) -> String {
    let all = of(species).map(|it| it.text).collect::<Vec<_>>().join(", ");
    match () {
        _ if species.is_incorporeal() => format!("{all}; ordinary weapons do nothing to it"),
        _ if all.is_empty() => "none".into(),
        _ => all,
    }
}
