//! Finding and comparing monsters across NetHack and its variants.

use farlook_engine::{
    Version::{self, *},
    scenario::Draft,
    tables::SpeciesId,
};
use farlook_text::{
    differences::{absence, between, compared, found_in},
    fault,
    games::link_name,
    search::{certain, likeliest, search},
};

fn id(version: Version, text: &str) -> &'static str {
    likeliest(version, text).unwrap().id.as_str()
}

fn failure(version: Version, text: &str) -> String {
    likeliest(version, text).unwrap_err().to_string()
}

#[test]
fn a_link_to_another_game_finds_the_same_creature_or_says_who_has_it() {
    for (from, to) in Version::ALL.into_iter().flat_map(|from| Version::ALL.map(|to| (from, to))) {
        for species in from.bestiary().iter() {
            let there = from.id_in(to, species.id).and_then(|id| to.bestiary().counterpart(id));
            let found = certain(to, &link_name(from, species.id, to)).ok();
            assert_eq!(found, there, "{} from {from} to {to}", species.name);
        }
    }
    assert_eq!(id(EvilHack, &link_name(V367, SpeciesId::Dwarf, EvilHack)), "mountain-dwarf");
    assert_eq!(link_name(XNetHack, SpeciesId::Tiamat, V500), "chromatic-dragon");
    let nemesis = failure(EvilHack, &link_name(V367, SpeciesId::ChromaticDragon, EvilHack));
    assert!(nemesis.starts_with("EvilHack 0.9.3 has no Chromatic Dragon, but 5.0.0, "), "{nemesis}");
    let ordinary = link_name(UnNetHack, SpeciesId::ChromaticDragon, V367);
    assert!(failure(V367, &ordinary).starts_with("The chromatic dragon of UnNetHack 6.0 is not in 3.6.7."));
    assert_eq!(id(UnNetHack, &ordinary), "chromatic-dragon");
}

#[test]
fn a_name_from_the_wrong_game_names_every_game_that_has_it() {
    for text in ["mind flayer larva", "mind-flayer-larva", "Mind flayer larvae"] {
        assert_eq!(failure(V367, text), "3.6.7 has no mind flayer larva, but EvilHack 0.9.3 does.");
        assert_eq!(search(V367, text), Ok(Vec::new()));
    }
    assert_eq!(failure(V500, "snow ant"), "5.0.0 has no snow ant, but SLASH'EM 0.0.7 and UnNetHack 6.0 do.");
    assert!(failure(UnNetHack, "displacer beast").contains("but 5.0.0"));
    assert!(failure(V367, "wolf cub").starts_with("3.6.7 has no wolf cub"), "it is no winter wolf cub");
}

#[test]
fn a_loosely_spelt_one_is_offered_too_and_is_not_taken_for_another() {
    for text in ["mind flayer lrava", "mind flayer lar", "The mind flayer larva bites!"] {
        let message = failure(V367, text);
        assert!(message.ends_with("Mind flayer larva is in EvilHack 0.9.3."), "{message}");
    }
}

#[test]
fn a_creature_is_found_by_the_name_that_either_game_gives_it() {
    assert_eq!(id(EvilHack, "Grand Master"), "master-po");
    assert_eq!(id(UnNetHack, "gray dragon"), "gray-dragon");
    assert_eq!(id(V367, "dwarf noble"), "dwarf-lord");
}

#[test]
fn a_shuffled_name_stands_for_no_one_dragon() {
    for name in ["tatzelworm", "Drakens", "baby sirrush", "glowing dragon"] {
        let failure = likeliest(UnNetHack, name).unwrap_err();
        assert!(failure.fault.contains("shuffles") && failure.nearest.len() == 10, "{name}: {failure}");
    }
    let json = r#"{"version": "unnethack", "monsters": [{"name": "draken"}]}"#;
    let message = fault::message(Draft::from_json(&json.parse().unwrap()).unwrap().check().unwrap_err());
    assert!(message.contains("shuffles") && !message.contains("kraken"), "{message}");
    assert_eq!(id(UnNetHack, "disintegration dragon"), "black-dragon");
    assert_eq!(id(SlashEm, "wyvern"), "wyvern");
}

#[test]
fn a_symbol_means_the_class_that_has_it_in_that_game() {
    let symbols = [(EvilHack, "z#{8"), (XNetHack, "QU"), (SlashEm, "z%$"), (UnNetHack, "`z")];
    for (version, symbol) in symbols.into_iter().flat_map(|(game, all)| all.chars().map(move |it| (game, it)))
    {
        let class: Vec<_> = version.bestiary().iter().filter(|it| it.class.symbol() == symbol).collect();
        assert!(!class.is_empty(), "{symbol} in {version}");
        assert_eq!(search(version, &symbol.to_string()), Ok(class));
    }
}

#[test]
fn a_variants_monster_is_compared_with_its_parents() {
    let dwarves = compared(EvilHack, SpeciesId::MountainDwarf);
    let ids: Vec<_> = dwarves.iter().map(|(game, it)| (*game, it.id)).collect();
    assert_eq!(ids, [(EvilHack, SpeciesId::MountainDwarf), (V367, SpeciesId::Dwarf)]);
    assert!(between(&dwarves).iter().any(|row| row.name == "Name"));
    assert_eq!(found_in(V367, SpeciesId::Dwarf), Version::ALL);
    assert_eq!(found_in(EvilHack, SpeciesId::Dwarf), [EvilHack]);
    assert_eq!(absence(EvilHack, SpeciesId::MountainDwarf), None);
    assert!(absence(UnNetHack, SpeciesId::ChromaticDragon).unwrap().ends_with("is another creature."));
}

#[test]
fn a_scenario_says_which_games_have_its_monster_and_why_a_variant_has_no_fights() {
    let message = |version: &str| {
        let json = format!(r#"{{"version": "{version}", "monsters": [{{"name": "mind flayer larva"}}]}}"#);
        fault::message(Draft::from_json(&json.parse().unwrap()).unwrap().check().unwrap_err())
    };
    assert_eq!(
        message("3.6.7"),
        "monsters[0].name: The monster \"mind flayer larva\" is only in EvilHack 0.9.3."
    );
    assert!(message("evilhack").contains("differ from NetHack's throughout"));
}
