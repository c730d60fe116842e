//! What is dangerous about a monster, and what protects against that.

mod from_attacks;
mod from_nature;
mod from_spells;
mod protection;
mod review;

use std::borrow::Cow;

use farlook_engine::{
    Version,
    formula::{
        chances::{Amount, Chance, DEADLY_POISON_DAMAGE, DEATH_TOUCH_DAMAGE},
        fear::respects_elbereth,
    },
    game::Quirk,
    tables::{Generation, Property, Species},
};

pub use self::protection::{Claim, Protection};
pub(crate) use self::review::Review;
use crate::names::{capital, list, the};

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Can kill a hero at full health, whatever the hit points.
    Deadly,
    Serious,
    Nuisance,
}

/// Where a danger's protection comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// NetHack's rules. In a variant, its source was read and agrees.
    NetHack,
    /// The variant's own source. Its claims name only the properties that stop all the harm.
    Variant,
    /// NetHack's rules, which the variant may have changed. The words say so, and claim nothing.
    Unchecked,
}

/// One way in which a monster can harm the hero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Danger {
    pub severity: Severity,
    /// A few words that fit in "Watch out for …".
    pub name: &'static str,
    pub detail: String,
    /// What to do about it, in words.
    pub protection: String,
    /// What those words claim.
    pub claims: Vec<Claim>,
    pub basis: Basis,
}

impl Danger {
    /// The properties that each keep the hero from all of its harm.
    pub fn prevented_by(&self) -> impl Iterator<Item = Property> {
        self.claims.iter().filter_map(|claim| match claim {
            Claim::Prevents(Protection::Has(property)) => Some(*property),
            _ => None,
        })
    }
}

/// What protects against a danger, in words and as values.
struct Advice {
    text: Cow<'static, str>,
    claims: Cow<'static, [Claim]>,
}

const fn advice(text: &'static str, claims: &'static [Claim]) -> Advice {
    Advice { text: Cow::Borrowed(text), claims: Cow::Borrowed(claims) }
}

/// Advice whose words have figures in them.
fn figured(text: String, claims: &'static [Claim]) -> Advice {
    Advice { text: text.into(), claims: claims.into() }
}

impl Advice {
    fn and(self, more: Self) -> Self {
        Self {
            text: format!("{} {}", self.text, more.text).into(),
            claims: [self.claims, more.claims].concat().into(),
        }
    }
}

fn danger(severity: Severity, name: &'static str, detail: impl Into<String>, advice: Advice) -> Danger {
    Danger {
        severity,
        name,
        detail: detail.into(),
        protection: advice.text.into(),
        claims: advice.claims.into(),
        basis: Basis::NetHack,
    }
}

/// "6 to 15".
fn range(amount: Amount) -> String {
    format!("{} to {}", amount.min(), amount.max())
}

/// "2 times in 3", with `what` for "times".
fn odds(chance: Chance, what: &str) -> String {
    format!("{} {what} in {}", chance.times, chance.out_of)
}

/// Follows "deals", in a game where the touch of death does not kill outright.
fn death_touch_damage() -> String {
    format!("{} damage, half of it off your maximum too", range(DEATH_TOUCH_DAMAGE))
}

/// What the worst roll of a poisoning does.
fn worst_poison(version: Version) -> (Severity, String) {
    if version.has(Quirk::DeadlyPoisonOnlyWounds) {
        (Severity::Serious, format!("deals {} instead", range(DEADLY_POISON_DAMAGE)))
    } else {
        (Severity::Deadly, "kills outright".into())
    }
}

/// Whether to count on Elbereth against it.
fn elbereth(version: Version, species: &Species) -> Advice {
    const SCARES: &[Claim] = &[Claim::Lessens(Protection::Elbereth)];
    const FAILS: &[Claim] = &[Claim::DoesNotHelp(Protection::Elbereth)];
    let (rules, review) = (version.rules(), Review::of(version));
    let usual = match (respects_elbereth(rules, species), rules.has(Quirk::ElberethFailsInGehennom)) {
        (false, _) => advice("It ignores Elbereth.", FAILS),
        (true, false) => advice("Elbereth scares it, unless it is blinded.", SCARES),
        (true, true) if species.is(Generation::OnlyInGehennom) => {
            advice("Elbereth does nothing in Gehennom, where it lives.", FAILS)
        }
        (true, true) => advice(
            "Elbereth scares it, unless it is blinded or you are in Gehennom or on the Planes.",
            SCARES,
        ),
    };
    match review.map(|it| it.elbereth_caveat) {
        Some(caveat) if !caveat.is_empty() && *usual.claims == *SCARES => usual.and(advice(caveat, &[])),
        _ => usual,
    }
}

/// Worst first.
pub fn dangers(version: Version, species: &Species) -> Vec<Danger> {
    let mut dangers: Vec<Danger> = Vec::new();
    let by_attack = species.attacks().filter_map(|attack| from_attacks::danger_of(version, species, attack));
    let mut by_nature = from_nature::dangers_of(version, species);
    if let Some(review) = Review::of(version) {
        by_nature = review.natures(version, species, by_nature);
    }
    for danger in by_attack.chain(by_nature) {
        if dangers.iter().all(|known| known.name != danger.name) {
            dangers.push(danger);
        }
    }
    dangers.sort_by_key(|danger| danger.severity);
    dangers
}

/// The names of its dangers that are just so grave.
pub fn names(version: Version, species: &Species, severity: Severity) -> Vec<&'static str> {
    dangers(version, species).iter().filter(|it| it.severity == severity).map(|it| it.name).collect()
}

/// A sentence on what kills outright in other games and not in this one, for a page that is read by players of all.
pub fn worse_elsewhere(version: Version, species: &Species) -> Option<String> {
    let here = names(version, species, Severity::Deadly);
    let (mut games, mut worse) = (Vec::new(), Vec::new());
    let id = version.id_in_releases(species.id)?;
    for game in Version::RELEASES {
        let there = game.bestiary().counterpart(id).map(|it| names(game, it, Severity::Deadly));
        for name in there.into_iter().flatten().filter(|it| !here.contains(it)) {
            games.extend((!games.contains(&game.name())).then_some(game.name()));
            worse.extend((!worse.contains(&name)).then_some(name));
        }
    }
    (!games.is_empty()).then(|| {
        format!("Deadly whatever your hit points in {}: {}.", list(games, "and"), list(worse, "and"))
    })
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
