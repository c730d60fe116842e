//! The weapons that hurt a monster more than they hurt others.

use farlook_engine::tables::{Species, SpeciesId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    /// Its word in JSON.
    pub word: &'static str,
    text: &'static str,
}

pub fn of(species: &Species) -> impl Iterator<Item = Weakness> {
    let all = [
        ("silver", "silver (+1d20 damage)", species.hates_silver()),
        ("blessed", "blessed weapons (+2 to hit, +1d4 damage)", species.is_unholy()),
        ("axe", "axes (+1d4 damage)", species.id == SpeciesId::WoodGolem),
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
