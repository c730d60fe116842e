//! The stat block, and a monster's speed and company in words.

use farlook_engine::{
    Version,
    formula::{
        corpse::{Effect, left_by},
        experience::{self, Kill},
        generation,
        new_monster::{HitDice, usual_level},
        speed::Pace,
    },
    tables::{Flag, Generation, Species, SpeciesId},
    words::Word,
};

use crate::{
    attack,
    corpse::{self, Safety},
    habitat,
    labels::{self, Label},
    names,
    numbers::{decimal, grouped, percent, plain, span},
    weakness,
};

/// A row of the stat block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Difficulty,
    Attacks,
    BaseLevel,
    BaseExperience,
    Speed,
    BaseAc,
    BaseMr,
    Alignment,
    Frequency,
    Genocidable,
    Weight,
    Nutrition,
    Size,
    Resistances,
    Conveyed,
    Attributes,
    HitPoints,
    Weaknesses,
    Region,
    Generation,
    Name,
    Glyph,
    Corpse,
}

impl Stat {
    /// The rows that a wiki's readers know, in their order.
    pub const BLOCK: [Self; 16] = [
        Self::Difficulty,
        Self::Attacks,
        Self::BaseLevel,
        Self::BaseExperience,
        Self::Speed,
        Self::BaseAc,
        Self::BaseMr,
        Self::Alignment,
        Self::Frequency,
        Self::Genocidable,
        Self::Weight,
        Self::Nutrition,
        Self::Size,
        Self::Resistances,
        Self::Conveyed,
        Self::Attributes,
    ];

    /// The rows that Farlook adds below those.
    pub const MORE: [Self; 4] = [Self::HitPoints, Self::Weaknesses, Self::Region, Self::Generation];

    /// The whole stat block.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::BLOCK.into_iter().chain(Self::MORE)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Difficulty => "Difficulty",
            Self::Attacks => "Attacks",
            Self::BaseLevel => "Base level",
            Self::BaseExperience => "Base experience",
            Self::Speed => "Speed",
            Self::BaseAc => "Base AC",
            Self::BaseMr => "Base MR",
            Self::Alignment => "Alignment",
            Self::Frequency => "Frequency",
            Self::Genocidable => "Genocidable",
            Self::Weight => "Weight",
            Self::Nutrition => "Nutrition",
            Self::Size => "Size",
            Self::Resistances => "Resistances",
            Self::Conveyed => "Resistances conveyed",
            Self::Attributes => "Attributes",
            Self::HitPoints => "Hit points",
            Self::Weaknesses => "Weaknesses",
            Self::Region => "Appears at random",
            Self::Generation => "Generation",
            Self::Name => "Name",
            Self::Glyph => "Glyph",
            Self::Corpse => "Corpse",
        }
    }

    /// What an abbreviation in its name stands for.
    pub const fn gloss(self) -> Option<&'static str> {
        match self {
            Self::BaseAc => Some("armor class"),
            Self::BaseMr => Some("magic resistance"),
            _ => None,
        }
    }

    /// Whether its value is a list or a sentence, and so needs a line of its own.
    pub const fn is_long(self) -> bool {
        use Stat::*;
        matches!(
            self,
            Attacks | Resistances | Conveyed | Attributes | Weaknesses | Region | Generation | Corpse
        )
    }

    /// The figure behind a row that is one number, for sorting and for programs.
    pub fn number(self, version: Version, species: &Species) -> Option<i32> {
        Some(match self {
            Self::Difficulty => species.difficulty.into(),
            Self::BaseLevel => usual_level(version, species).into(),
            Self::BaseExperience => usual_experience(version, species) as i32,
            Self::Speed => species.speed.into(),
            Self::BaseAc => species.ac.into(),
            Self::BaseMr => species.magic_resistance.into(),
            Self::Alignment if species.alignment != Species::UNALIGNED => species.alignment.into(),
            Self::Frequency if generation::never_random(species) => 0,
            Self::Frequency => species.frequency.into(),
            Self::Weight => species.weight.into(),
            Self::Nutrition => species.nutrition.into(),
            _ => return None,
        })
    }

    /// The row as people read it.
    pub fn value(self, version: Version, species: &Species) -> String {
        match self {
            Self::Resistances | Self::Attributes | Self::Weaknesses if is_rolled(species) => ROLLED.into(),
            Self::Difficulty
            | Self::BaseLevel
            | Self::Speed
            | Self::BaseAc
            | Self::BaseMr
            | Self::Weight
            | Self::Nutrition => self.number(version, species).map(plain).unwrap_or_default(),
            Self::Attacks => attacks(species),
            Self::BaseExperience => grouped(usual_experience(version, species)),
            Self::Alignment => alignment(species.alignment),
            Self::Frequency => frequency(species),
            Self::Genocidable => if species.is(Generation::Genocidable) { "yes" } else { "no" }.into(),
            Self::Size => species.size.label(),
            Self::Resistances => labels::all(species.resistances),
            Self::Conveyed => conveyed_in_words(version, species),
            Self::Attributes => labels::all(species.flags),
            Self::HitPoints => {
                let hp = HitDice::of(version.rules(), species, usual_level(version, species));
                span(hp.min(), hp.max())
            }
            Self::Weaknesses => weakness::summary(version, species),
            Self::Region => habitat::region(version, species).into(),
            Self::Generation => generation_rules(version, species),
            Self::Name => species.name.into(),
            Self::Glyph => glyph(species),
            Self::Corpse => corpse::verdict(left_by(version, species).as_ref()),
        }
    }
}

const ROLLED: &str = "rolled afresh for each game";

/// Whether its entry is only a template, which the game fills in anew each time it is played.
pub fn is_rolled(species: &Species) -> bool {
    species.id == SpeciesId::ShamblingHorror && !species.custom
}

/// What a kill awards at the monster's usual level.
pub fn usual_experience(version: Version, species: &Species) -> u32 {
    experience::award(version, species, Kill::first(usual_level(version, species))).total().unsigned_abs()
}

/// The resistances and other intrinsics that its corpse gives, each with its chance. The game's table claims more,
/// such as poison resistance from a cockatrice.
pub fn conveyed(version: Version, species: &Species) -> Vec<(Effect, f64)> {
    use Effect::*;
    let mut effects = left_by(version, species).map(|corpse| corpse.effects).unwrap_or_default();
    effects.retain(|(effect, _)| {
        (PoisonResistance..=TeleportControl).contains(effect)
            || matches!(effect, Teleportitis | TemporaryAcidResistance | TemporaryStoningResistance)
    });
    effects
}

/// A gift never stands without the warning that goes with it.
fn conveyed_in_words(version: Version, species: &Species) -> String {
    let Some(remains) = left_by(version, species) else { return "none".into() };
    let gift = |(effect, chance): (Effect, f64)| {
        format!(
            "{} ({})",
            effect.label().trim_end_matches(" resistance"),
            corpse::share(&remains, effect, chance)
        )
    };
    let gifts = conveyed(version, species).into_iter().map(gift).collect::<Vec<_>>().join(", ");
    match (gifts.is_empty(), corpse::safety(Some(&remains))) {
        (true, Safety::Deadly) => "none, and eating it can kill you".into(),
        (true, Safety::Harmful) => "none, and eating it can harm you".into(),
        (true, _) => "none".into(),
        (false, Safety::Deadly) => format!("{gifts}, but eating it can kill you"),
        (false, Safety::Harmful) => format!("{gifts}, but eating it can harm you"),
        (false, _) => gifts,
    }
}

fn generation_rules(version: Version, species: &Species) -> String {
    let mut rules = species.generation - Generation::Genocidable;
    // The game's own flag is also on zombies and puddings, which do leave something to eat.
    if left_by(version, species).is_some() {
        rules -= Generation::NoCorpse;
    }
    if rules.is_empty() { "no other rule".into() } else { labels::all(rules) }
}

/// All of them on one line, with their dice.
pub fn attacks(species: &Species) -> String {
    let attacks: Vec<_> = species.attacks().map(attack::brief).collect();
    match () {
        _ if is_rolled(species) => ROLLED.into(),
        _ if attacks.is_empty() => "none".into(),
        _ => attacks.join(", "),
    }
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
        (speed, _) if species.has(Flag::Stationary) => {
            format!("It never leaves its square, but acts at speed {speed}, or {moves} moves a turn.")
        }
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

/// How many come together, in this place.
pub fn company(version: Version, species: &Species, place: generation::Place) -> String {
    match generation::company(version, species, place) {
        None => "It comes alone.".into(),
        Some(company) if company.chance < 1.0 => {
            format!("It comes in a group of up to {}, {} of the time.", company.most, percent(company.chance))
        }
        Some(company) => format!("It comes in a group of up to {}.", company.most),
    }
}
