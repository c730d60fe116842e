//! The stat block.

use farlook_engine::{Version::V367, tables::SpeciesId};
use farlook_text::stats::Stat;

fn value(stat: Stat, id: SpeciesId) -> String {
    stat.value(V367, V367.bestiary().get(id).unwrap())
}

#[test]
fn the_block_has_a_wikis_rows_in_their_order() {
    let rows = Stat::BLOCK.map(|stat| format!("{}: {}", stat.name(), value(stat, SpeciesId::SoldierAnt)));
    assert_eq!(
        rows[..15],
        [
            "Difficulty: 6",
            "Attacks: bite 2d4, poison sting 3d4",
            "Base level: 3",
            "Base experience: 22",
            "Speed: 18",
            "Base AC: 3",
            "Base MR: 0",
            "Alignment: 0 (neutral)",
            "Frequency: 2",
            "Genocidable: yes",
            "Weight: 20",
            "Nutrition: 5",
            "Size: tiny",
            "Resistances: poison",
            "Resistances conveyed: poison (20%), but eating it can harm you",
        ]
    );
    assert!(rows[15].starts_with("Attributes: "));
}

#[test]
fn what_is_conveyed_is_what_eating_gives() {
    assert_eq!(value(Stat::Conveyed, SpeciesId::Cockatrice), "none, and eating it can kill you");
    assert_eq!(value(Stat::Conveyed, SpeciesId::FloatingEye), "telepathy (100%)");
    assert_eq!(value(Stat::Conveyed, SpeciesId::FireElemental), "none");
}

#[test]
fn an_encoded_level_is_decoded() {
    assert_eq!([Stat::BaseLevel, Stat::HitPoints].map(|stat| value(stat, SpeciesId::Geryon)), ["33", "132"]);
}
