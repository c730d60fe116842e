//! Custom monsters. An edit is a field and its value as text, the same in a link and in a scenario file.

use std::ops::RangeInclusive;

use enumset::EnumSet;

use crate::{
    Version,
    dice::Roll,
    formula::difficulty,
    game::Ruleset,
    tables::{ATTACK_SLOTS, Attack, Species},
    words::{Word, number, quote, vocabulary},
};

vocabulary! {
    pub enum Field {
        BaseLevel, Speed, Ac, Mr, Alignment, Frequency, Weight, Nutrition,
        Class, Color, Size, Attacks, Resistances, Conveys, Generation, Flags,
    }
}

pub const DICE: RangeInclusive<u8> = 0..=255;

impl Field {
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

    pub fn get(self, species: &Species) -> String {
        match self {
            Self::BaseLevel => species.base_level.to_string(),
            Self::Speed => species.speed.to_string(),
            Self::Ac => species.ac.to_string(),
            Self::Mr => species.magic_resistance.to_string(),
            Self::Alignment => species.alignment.to_string(),
            Self::Frequency => species.frequency.to_string(),
            Self::Weight => species.weight.to_string(),
            Self::Nutrition => species.nutrition.to_string(),
            Self::Class => species.class.word().into(),
            Self::Color => species.color.word().into(),
            Self::Size => species.size.word().into(),
            Self::Attacks => write_attacks(species.attacks()),
            Self::Resistances => write_set(species.resistances),
            Self::Conveys => write_set(species.conveys),
            Self::Generation => write_set(species.generation),
            Self::Flags => write_set(species.flags),
        }
    }

    /// Leaves the monster as it was if `text` is no value of this field.
    pub fn set(self, species: &mut Species, text: &str) -> Result<(), String> {
        let figure =
            self.range().map(|range| number(self.word(), text, range)).transpose()?.unwrap_or_default();
        match self {
            Self::BaseLevel => species.base_level = figure as u8,
            Self::Speed => species.speed = figure as u8,
            Self::Ac => species.ac = figure as i8,
            Self::Mr => species.magic_resistance = figure as u8,
            Self::Alignment => species.alignment = figure as i8,
            Self::Frequency => species.frequency = figure as u8,
            Self::Weight => species.weight = figure as u16,
            Self::Nutrition => species.nutrition = figure as u16,
            Self::Class => species.class = Word::parse(text, "class")?,
            Self::Color => species.color = Word::parse(text, "color")?,
            Self::Size => species.size = Word::parse(text, "size")?,
            Self::Attacks => species.attack_slots = read_attacks(text)?,
            Self::Resistances => species.resistances = read_set(text, "resistance")?,
            Self::Conveys => species.conveys = read_set(text, "resistance")?,
            Self::Generation => species.generation = read_set(text, "generation flag")?,
            Self::Flags => species.flags = read_set(text, "flag")?,
        }
        Ok(())
    }
}

/// `base` with the edits that are valid, and a message for each that is not. An edit that the formula counts
/// replaces its stored difficulty.
pub fn edit<'a>(
    rules: &Ruleset,
    base: &Species,
    edits: impl IntoIterator<Item = (Field, &'a str)>,
) -> (Species, Vec<String>) {
    let mut species = *base;
    let faults = edits.into_iter().filter_map(|(field, text)| field.set(&mut species, text).err()).collect();
    if species != *base {
        species.custom = true;
        let rating = difficulty::rate(rules, &species);
        if rating != difficulty::rate(rules, base) {
            species.difficulty = rating.difficulty.total() as u8;
        }
    }
    (species, faults)
}

/// What a monster turns back into as it dies. A custom one's edits hold in that form too.
pub fn true_form(version: Version, species: &Species) -> Species {
    let bestiary = version.bestiary();
    let Some(base) = bestiary.get(species.id).filter(|_| species.custom && species.id.were_forms().is_some())
    else {
        return bestiary.true_form(species);
    };
    let values = Field::all().map(|field| (field, field.get(species)));
    let edits: Vec<_> = values.filter(|(field, text)| *text != field.get(base)).collect();
    edit(
        version.rules(),
        &bestiary.true_form(base),
        edits.iter().map(|(field, text)| (*field, text.as_str())),
    )
    .0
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

fn read_set<T: Word>(text: &str, what: &str) -> Result<EnumSet<T>, String> {
    entries(text).map(|word| T::parse(word, what)).collect()
}

pub fn write_attacks(attacks: impl Iterator<Item = Attack>) -> String {
    write_list(
        attacks.map(|attack| format!("{}:{}:{}", attack.kind.word(), attack.damage.word(), attack.roll)),
    )
}

fn read_attacks(text: &str) -> Result<[Option<Attack>; ATTACK_SLOTS], String> {
    let mut slots = [None; ATTACK_SLOTS];
    for (index, entry) in entries(text).enumerate() {
        let slot = slots.get_mut(index).ok_or(format!("A monster has at most {ATTACK_SLOTS} attacks."))?;
        *slot = Some(read_attack(entry)?);
    }
    Ok(slots)
}

fn read_attack(text: &str) -> Result<Attack, String> {
    let malformed = || format!("An attack is written like \"bite:physical:2d4\", not {}.", quote(text));
    let [kind, damage, roll] = text.split(':').collect::<Vec<_>>()[..] else { return Err(malformed()) };
    let (dice, sides) = roll.split_once('d').ok_or_else(malformed)?;
    Ok(Attack {
        kind: Word::parse(kind, "attack type")?,
        damage: Word::parse(damage, "damage type")?,
        roll: Roll::new(
            number("The number of dice", dice, DICE)?,
            number("The number of sides", sides, DICE)?,
        ),
    })
}
