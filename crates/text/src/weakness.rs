//! The weapons and elements that hurt a monster more than they hurt others.

use farlook_engine::{
    Version,
    formula::chances::{AXE_AGAINST_WOOD_DIE, BLESSED_DIE, BLESSED_TO_HIT, SILVER_DIE},
    tables::{Flag, Species, SpeciesId},
};

use crate::danger::Review;

/// A sort of weapon, or an element, that does extra damage to a monster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weakness {
    /// Its word in JSON.
    pub word: &'static str,
    text: String,
}

const VULNERABILITIES: [(Flag, &str); 4] = [
    (Flag::VulnerableToFire, "fire"),
    (Flag::VulnerableToCold, "cold"),
    (Flag::VulnerableToShock, "shock"),
    (Flag::VulnerableToAcid, "acid"),
];

const NEEDS: [Flag; 4] = [Flag::NeedsPlusOne, Flag::NeedsPlusTwo, Flag::NeedsPlusThree, Flag::NeedsPlusFour];

pub fn of(version: Version, species: &Species) -> impl Iterator<Item = Weakness> {
    let all = [
        (
            "silver",
            format!("silver (+1d{SILVER_DIE} damage)"),
            species.hates_silver() || species.has(Flag::Vampire),
        ),
        (
            "blessed",
            format!("blessed weapons (+{BLESSED_TO_HIT} to hit, +1d{BLESSED_DIE} damage)"),
            species.is_unholy(),
        ),
        ("axe", format!("axes (+1d{AXE_AGAINST_WOOD_DIE} damage)"), species.id == SpeciesId::WoodGolem),
    ];
    let banes = Review::of(version).map_or(&[][..], |review| review.banes);
    let banes = banes.iter().map(|(applies, word, text)| (*word, text.to_string(), applies(species)));
    let elements =
        VULNERABILITIES.map(|(flag, word)| (word, format!("{word} (+50% damage)"), species.has(flag)));
    let mut found: Vec<Weakness> = Vec::new();
    for (word, text, applies) in all.into_iter().chain(banes).chain(elements) {
        if applies && found.iter().all(|known| known.word != word) {
            found.push(Weakness { word, text });
        }
    }
    found.into_iter()
}

/// All of them on one line.
pub fn summary(version: Version, species: &Species) -> String {
    let all = of(version, species).map(|it| it.text).collect::<Vec<_>>().join(", ");
    let all = if all.is_empty() { "none".into() } else { all };
    let is_bodiless =
        species.is_incorporeal() || Review::of(version).is_some_and(|it| (it.is_bodiless)(species));
    match NEEDS.iter().rposition(|flag| species.has(*flag)) {
        _ if is_bodiless => format!("{all}; ordinary weapons do nothing to it"),
        Some(index) => format!("{all}; a weapon below +{} does nothing to it", index + 1),
        None => all,
    }
}
