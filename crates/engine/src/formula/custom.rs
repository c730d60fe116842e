//! Custom monsters: the fields that can change, and how a link or a scenario file spells each.

use std::ops::RangeInclusive;

use enumset::EnumSet;

use super::difficulty;
use crate::{
    Version,
    dice::Roll,
    fault::{Fault, FaultKind, Noun, NumberPart, Syntax, Things},
    game::Ruleset,
    parse,
    tables::{ATTACK_SLOTS, Attack, Species, TableWord},
    words::{Word, vocabulary},
};

vocabulary! {
    /// What a custom monster can change.
    pub enum CustomField {
        BaseLevel, Speed, Ac, Mr, Alignment, Frequency, Weight, Nutrition,
        Class, Color, Size, Attacks, Resistances, Conveys, Generation, Flags,
    }
}

pub const DICE: RangeInclusive<u8> = 0..=255;

impl CustomField {
    /// The values that a numeric field takes: what the game's own table can hold.
    pub fn range(self) -> Option<RangeInclusive<i32>> {
        match self {
            Self::BaseLevel | Self::Speed | Self::Mr => Some(0..=127),
            Self::Ac | Self::Alignment => Some(-128..=127),
            Self::Frequency => Some(0..=7),
            Self::Weight | Self::Nutrition => Some(0..=65_535),
            _ => None,
        }
    }

    /// The value of a numeric field.
    pub fn number(self, species: &Species) -> Option<i32> {
        Some(match self {
            Self::BaseLevel => species.base_level.into(),
            Self::Speed => species.speed.into(),
            Self::Ac => species.ac.into(),
            Self::Mr => species.magic_resistance.into(),
            Self::Alignment => species.alignment.into(),
            Self::Frequency => species.frequency.into(),
            Self::Weight => species.weight.into(),
            Self::Nutrition => species.nutrition.into(),
            _ => return None,
        })
    }

    /// The field's value as a link or a file has it.
    pub fn get(self, species: &Species) -> String {
        match self {
            Self::Class => species.class.word().into(),
            Self::Color => species.color.word().into(),
            Self::Size => species.size.word().into(),
            Self::Attacks => write_attacks(species.attacks()),
            Self::Resistances => write_set(species.resistances),
            Self::Conveys => write_set(species.conveys),
            Self::Generation => write_set(species.generation),
            Self::Flags => write_set(species.flags),
            _ => self.number(species).unwrap_or_default().to_string(),
        }
    }

    /// Leaves the monster as it was if `text` is no value of this field.
    pub fn set(self, version: Version, species: &mut Species, text: &str) -> Result<(), Fault> {
        let figure = self
            .range()
            .map(|range| parse::part(NumberPart::Key(self.word()), text, range))
            .transpose()?
            .unwrap_or_default();
        match self {
            Self::BaseLevel => species.base_level = figure as u8,
            Self::Speed => species.speed = figure as u8,
            Self::Ac => species.ac = figure as i8,
            Self::Mr => species.magic_resistance = figure as u8,
            Self::Alignment => species.alignment = figure as i8,
            Self::Frequency => species.frequency = figure as u8,
            Self::Weight => species.weight = figure as u16,
            Self::Nutrition => species.nutrition = figure as u16,
            Self::Class => species.class = read_word(version, text, Noun::Class)?,
            Self::Color => species.color = parse::word(text, Noun::Color)?,
            Self::Size => species.size = parse::word(text, Noun::Size)?,
            Self::Attacks => species.attack_slots = read_attacks(version, text)?,
            Self::Resistances => species.resistances = read_set(version, text, Noun::Resistance)?,
            Self::Conveys => species.conveys = read_set(version, text, Noun::Resistance)?,
            Self::Generation => species.generation = read_set(version, text, Noun::GenerationFlag)?,
            Self::Flags => species.flags = read_set(version, text, Noun::Flag)?,
        }
        Ok(())
    }
}

/// `base` with those of the edits that are valid.
pub fn edit(version: Version, base: &Species, edits: &[(CustomField, String)]) -> Species {
    let mut species = *base;
    edits.iter().for_each(|(field, text)| _ = field.set(version, &mut species, text));
    rated(version.rules(), base, species)
}

/// Marks `edited` as custom if it differs from `base`. An edit that the formula counts replaces the stored difficulty.
pub fn rated(rules: &Ruleset, base: &Species, edited: Species) -> Species {
    let mut species = Species { custom: base.custom, difficulty: base.difficulty, ..edited };
    if species != *base {
        species.custom = true;
        let rating = difficulty::rate(rules, &species);
        if rating != difficulty::rate(rules, base) {
            species.difficulty = rating.difficulty.total() as u8;
        }
    }
    species
}

/// The edits that make `edited` of `base`.
pub fn differences(base: &Species, edited: &Species) -> Vec<(CustomField, String)> {
    CustomField::all()
        .map(|field| (field, field.get(edited)))
        .filter(|(field, text)| *text != field.get(base))
        .collect()
}

/// What a monster turns back into as it dies. A custom one's edits hold in that form too.
pub fn true_form(version: Version, species: &Species) -> Species {
    let bestiary = version.bestiary();
    let Some(base) = bestiary.get(species.id).filter(|_| species.custom && species.id.were_forms().is_some())
    else {
        return bestiary.true_form(species);
    };
    let human = bestiary.true_form(base);
    let mut edited = human;
    // Not by way of `differences`, which would put the reader of edits in the download of every page with a kill.
    macro_rules! carry {
        ($($field:ident)*) => {$(
            if species.$field != base.$field {
                edited.$field = species.$field;
            }
        )*};
    }
    carry!(base_level speed ac magic_resistance alignment frequency weight nutrition);
    carry!(class color size attack_slots resistances conveys generation flags);
    rated(version.rules(), &human, edited)
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|entry| !entry.is_empty() && *entry != "none")
}

fn write_list(entries: impl Iterator<Item = String>) -> String {
    let text = entries.collect::<Vec<_>>().join(",");
    if text.is_empty() { "none".into() } else { text }
}

fn write_set<T: Word>(set: EnumSet<T>) -> String {
    write_list(set.iter().map(|member| member.word().into()))
}

fn read_set<T: TableWord>(version: Version, text: &str, noun: Noun) -> Result<EnumSet<T>, Fault> {
    entries(text).map(|word| read_word::<T>(version, word, noun)).collect()
}

/// A word of another game has no rule in this one.
fn read_word<T: TableWord>(version: Version, text: &str, noun: Noun) -> Result<T, Fault> {
    let word: T = parse::word(text, noun)?;
    own_word(version, noun, word.word(), &|game| game.words().contains(word)).map(|()| word)
}

/// Not generic, so that its code is in the download only once.
fn own_word(version: Version, noun: Noun, word: &str, is_in: &dyn Fn(Version) -> bool) -> Result<(), Fault> {
    if is_in(version) {
        return Ok(());
    }
    let games = Version::ALL.into_iter().filter(|game| is_in(*game)).collect();
    Err(FaultKind::OnlyInGames { noun, text: word.into(), games }.into())
}

pub fn write_attacks(attacks: impl Iterator<Item = Attack>) -> String {
    write_list(
        attacks.map(|attack| format!("{}:{}:{}", attack.kind.word(), attack.damage.word(), attack.roll)),
    )
}

fn read_attacks(version: Version, text: &str) -> Result<[Option<Attack>; ATTACK_SLOTS], Fault> {
    let mut slots = [None; ATTACK_SLOTS];
    for (index, entry) in entries(text).enumerate() {
        let too_many = || FaultKind::TooMany {
            things: Things::Attacks,
            most: ATTACK_SLOTS,
            given: entries(text).count(),
        };
        let slot = slots.get_mut(index).ok_or_else(too_many)?;
        *slot = Some(read_attack(version, entry)?);
    }
    Ok(slots)
}

fn read_attack(version: Version, text: &str) -> Result<Attack, Fault> {
    let malformed = || FaultKind::Malformed { syntax: Syntax::Attack, text: text.into() };
    let [kind, damage, roll] = text.split(':').collect::<Vec<_>>()[..] else {
        return Err(malformed().into());
    };
    let (dice, sides) = roll.split_once('d').ok_or_else(malformed)?;
    Ok(Attack {
        kind: read_word(version, kind, Noun::AttackType)?,
        damage: read_word(version, damage, Noun::DamageType)?,
        roll: Roll::new(
            parse::part(NumberPart::Dice, dice, DICE)?,
            parse::part(NumberPart::Sides, sides, DICE)?,
        ),
    })
}
