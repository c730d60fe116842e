//! Which artifact weapons a monster can bear to touch.

use super::mechanics::Mechanic;
use crate::{
    Version,
    scenario::Item,
    tables::{Class, Flag, Species},
};

const LAWFUL: i8 = 1;
const NEUTRAL: i8 = 0;
const CHAOTIC: i8 = -1;

pub fn can_touch(version: Version, species: &Species, item: &Item) -> bool {
    item.artifact.is_none_or(|artifact| {
        let overrules = species.is_covetous() || species.is_player_monster();
        !is_bane_of(version, species, artifact.name) && (overrules || is_willing(species, artifact.name))
    })
}

fn is_willing(species: &Species, artifact: &str) -> bool {
    let demanded = match artifact {
        "Excalibur" | "Demonbane" | "Grayswandir" | "Snickersnee" | "Sunsword" => LAWFUL,
        "Mjollnir" | "Cleaver" | "Magicbane" | "Giantslayer" | "Vorpal Blade" => NEUTRAL,
        "Stormbringer" | "Grimtooth" => CHAOTIC,
        // A quest's artifact, known by its article, serves only that quest's role.
        _ => return !artifact.starts_with("The "),
    };
    species.alignment.signum() == demanded
}

fn is_bane_of(version: Version, species: &Species, artifact: &str) -> bool {
    match artifact {
        "Orcrist" | "Sting" => species.has(Flag::Orc),
        "Grimtooth" => species.has(Flag::Elf) && Mechanic::GrimtoothHatesElves.is_in(version),
        "Demonbane" => species.has(Flag::Demon),
        "Werebane" => species.has(Flag::Lycanthrope),
        "Giantslayer" => species.has(Flag::Giant),
        "Sunsword" => species.has(Flag::Undead),
        "Dragonbane" => species.class == Class::Dragon,
        "Ogresmasher" => species.class == Class::Ogre,
        "Trollsbane" => species.class == Class::Troll,
        "The Sceptre of Might" => species.alignment.signum() != LAWFUL,
        _ => false,
    }
}
