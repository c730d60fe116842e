//! The stat block, and a monster's speed and company in words.

use farlook_engine::{
    Version,
    formula::{
        experience::{self, Kill},
        generation,
        new_monster::{HitDice, usual_level},
        speed::Pace,
    },
    tables::{Generation, Species},
    words::Word,
};

use crate::{
    attack, habitat,
    labels::{self, Label},
    names,
    numbers::{decimal, grouped, percent, plain, span},
    weakness,
};

/// One entry of the stat block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatLine {
    pub name: &'static str,
    pub value: String,
}

/// What a kill awards at the monster's usual level.
pub fn usual_experience(version: Version, species: &Species) -> u32 {
    experience::award(version, species, Kill::first(usual_level(species))).total().unsigned_abs()
}

/// The figures that matter in a fight.
pub fn chief_figures(version: Version, species: &Species) -> Vec<StatLine> {
    let level = usual_level(species);
    let hp = HitDice::of(version.rules(), species, level);
    stats([
        ("Difficulty", species.difficulty.to_string()),
        ("Level", level.to_string()),
        ("Hit points", span(hp.min(), hp.max())),
        ("Experience", grouped(usual_experience(version, species))),
        ("Speed", species.speed.to_string()),
        ("Armor class (AC)", plain(species.ac)),
        ("Magic resistance (MR)", species.magic_resistance.to_string()),
    ])
}

/// The short entries of the stat block.
pub fn figures(version: Version, species: &Species) -> Vec<StatLine> {
    let others = stats([
        ("Alignment", alignment(species.alignment)),
        ("Frequency", frequency(species)),
        ("Genocidable", if species.is(Generation::Genocidable) { "yes" } else { "no" }.into()),
        ("Weight", species.weight.to_string()),
        ("Nutrition", species.nutrition.to_string()),
        ("Size", species.size.label()),
    ]);
    [chief_figures(version, species), others].concat()
}

/// The entries of the stat block that are lists.
pub fn lists(version: Version, species: &Species) -> Vec<StatLine> {
    [lists_but_traits(version, species), stats([("Traits", labels::all(species.flags))])].concat()
}

pub(crate) fn lists_but_traits(version: Version, species: &Species) -> Vec<StatLine> {
    stats([
        ("Resistances", labels::all(species.resistances)),
        ("Weaknesses", weakness::summary(species)),
        ("Appears at random", habitat::region(version, species).into()),
        ("Generation", generation_rules(species)),
    ])
}

fn generation_rules(species: &Species) -> String {
    let rules = species.generation - Generation::Genocidable;
    if rules.is_empty() { "no other rule".into() } else { labels::all(rules) }
}

fn stats<const N: usize>(pairs: [(&'static str, String); N]) -> Vec<StatLine> {
    pairs.into_iter().map(|(name, value)| StatLine { name, value }).collect()
}

/// All of them on one line, with their dice.
pub fn attacks(species: &Species) -> String {
    let attacks: Vec<_> = species.attacks().map(attack::brief).collect();
    if attacks.is_empty() { "none".into() } else { attacks.join(", ") }
}

/// "blue a".
pub fn glyph(species: &Species) -> String {
    format!("{} {}", species.color.label(), names::symbol(species.class))
}

fn alignment(alignment: i8) -> String {
    match alignment {
        Species::UNALIGNED => "unaligned".into(),
        0 => "0 (neutral)".into(),
        1.. => format!("{alignment} (lawful)"),
        _ => format!("{} (chaotic)", plain(alignment)),
    }
}

fn frequency(species: &Species) -> String {
    if generation::never_random(species) { "never random".into() } else { species.frequency.to_string() }
}

/// How it compares with a hero at each pace.
pub fn speed(species: &Species) -> String {
    let moves = decimal(u32::from(species.speed) * 100 / 12);
    let outpaced = Pace::all().filter(|pace| species.speed > pace.average()).last();
    match (species.speed, outpaced) {
        (0, _) => "It never moves or takes a turn.".into(),
        (12, _) => "As fast as you at normal speed (12).".into(),
        (speed, None) => format!("Slower than you: speed {speed} to your 12, or {moves} moves a turn."),
        (speed, Some(pace)) => {
            let unless = match pace {
                Pace::Normal => "unless you are fast (16)",
                Pace::Fast => "unless you are very fast (20)",
                Pace::VeryFast => "even if you are very fast (20)",
            };
            format!("Faster than you, {unless}: speed {speed}, or {moves} moves a turn.")
        }
    }
}

/// How many come together, for a hero of this level.
pub fn company(species: &Species, hero_level: u8) -> String {
    match generation::company(species, hero_level) {
        None => "It comes alone.".into(),
        Some(company) if company.chance < 1.0 => {
            format!("It comes in a group of up to {}, {} of the time.", company.most, percent(company.chance))
        }
        Some(company) => format!("It comes in a group of up to {}.", company.most),
    }
}
