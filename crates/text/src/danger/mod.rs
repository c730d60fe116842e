//! What is dangerous about a monster, and what protects against that.

mod from_attacks;
mod from_nature;
mod from_spells;
mod guards;

use farlook_engine::{
    Version,
    formula::fear::respects_elbereth,
    game::Quirk,
    tables::{Generation, Species},
};

use crate::names::{capital, list, the};

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Can kill a hero at full health, whatever the hit points.
    Deadly,
    Serious,
    Nuisance,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Danger {
    pub severity: Severity,
    /// A few words that fit in "Watch out for …".
    pub name: &'static str,
    pub detail: String,
    pub protection: String,
}

fn danger(
    severity: Severity,
    name: &'static str,
    detail: impl Into<String>,
    protection: impl Into<String>,
) -> Danger {
    Danger { severity, name, detail: detail.into(), protection: protection.into() }
}

/// What the worst roll of a poisoning does.
fn worst_poison(version: Version) -> (Severity, &'static str) {
    if version.has(Quirk::DeadlyPoisonOnlyWounds) {
        (Severity::Serious, "deals 10 to 30 instead")
    } else {
        (Severity::Deadly, "kills outright")
    }
}

/// Whether to count on Elbereth against it.
fn elbereth(version: Version, species: &Species) -> &'static str {
    let rules = version.rules();
    match (respects_elbereth(rules, species), rules.has(Quirk::ElberethFailsInGehennom)) {
        (false, _) => "It ignores Elbereth.",
        (true, false) => "Elbereth scares it, unless it is blinded.",
        (true, true) if species.is(Generation::OnlyInGehennom) => {
            "Elbereth does nothing in Gehennom, where it lives."
        }
        (true, true) => "Elbereth scares it, unless it is blinded or you are in Gehennom or on the Planes.",
    }
}

/// Worst first.
pub fn dangers(version: Version, species: &Species) -> Vec<Danger> {
    let mut dangers: Vec<Danger> = Vec::new();
    let by_attack = species.attacks().filter_map(|attack| from_attacks::danger_of(version, species, attack));
    for danger in by_attack.chain(from_nature::dangers_of(version, species)) {
        if dangers.iter().all(|known| known.name != danger.name) {
            dangers.push(danger);
        }
    }
    dangers.sort_by_key(|danger| danger.severity);
    dangers
}

/// One sentence that names the worst.
pub fn summary(species: &Species, dangers: &[Danger]) -> String {
    let (deadly, others): (Vec<_>, Vec<_>) =
        dangers.iter().partition(|danger| danger.severity == Severity::Deadly);
    let names = |dangers: &[&Danger]| list(dangers.iter().take(3).map(|danger| danger.name), "and");
    let subject = capital(&the(species));
    match (deadly.is_empty(), others.is_empty(), from_nature::most_melee_damage(species)) {
        (true, true, 0) => format!("{subject} has no attack that does damage."),
        (true, true, most) => {
            format!("{subject} has no special attack, and deals up to {most} damage a move.")
        }
        (true, false, _) => format!("Watch out for {}.", names(&others)),
        (false, true, _) => format!("Deadly whatever your hit points: {}.", names(&deadly)),
        (false, false, _) => {
            format!(
                "Deadly whatever your hit points: {}. Also watch out for {}.",
                names(&deadly),
                names(&others)
            )
        }
    }
}
