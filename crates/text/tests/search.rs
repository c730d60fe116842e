//! Finding monsters from what players type and paste.

use farlook_engine::{
    Version::{self, *},
    words::Word,
};
use farlook_text::{
    names::title,
    search::{LONGEST_QUERY, certain, likeliest, search},
    stats,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn ids(version: Version, text: &str) -> Vec<&'static str> {
    search(version, text).unwrap().iter().map(|species| species.id.as_str()).collect()
}

fn assert_finds(cases: &[(&str, &str)]) {
    for (version, (text, id)) in
        Version::RELEASES.into_iter().flat_map(|version| cases.iter().map(move |case| (version, case)))
    {
        assert_eq!(ids(version, text).first(), Some(id), "{text} in {version}");
        assert_eq!(
            likeliest(version, text).map(|species| species.id.as_str()),
            Ok(*id),
            "{text} in {version}"
        );
    }
}

#[test]
fn every_monster_is_found_first_by_its_id_and_its_title() {
    for (version, species) in
        Version::ALL.into_iter().flat_map(|v| v.bestiary().iter().map(move |species| (v, species)))
    {
        assert_eq!(certain(version, species.id.as_str()), Ok(species));
        assert_eq!(certain(version, &title(species)), Ok(species));
    }
}

#[test]
fn gendered_and_former_names_work_in_every_version() {
    assert_finds(&[
        ("dwarf queen", "dwarf-king"),
        ("dwarf ruler", "dwarf-king"),
        ("dwarf king", "dwarf-king"),
        ("gnome lady", "gnome-lord"),
        ("Wizard of Balance", "neferet-the-green"),
    ]);
    assert_eq!(ids(V500, "succubus"), ["amorous-demon"]);
    assert_eq!(ids(V367, "succubus"), ["succubus"]);
    assert_eq!(ids(V367, "amorous demon"), ["succubus", "incubus"]);
}

#[test]
fn plurals_case_accents_and_slips_are_forgiven() {
    assert_finds(&[
        ("watchmen", "watchman"),
        ("homunculi", "homunculus"),
        ("Aleaxes", "aleax"),
        ("zruties", "zruty"),
        ("erinyes", "erinys"),
        ("manes", "manes"),
        ("Woodland-elves", "woodland-elf"),
        ("uRUK-HAI", "uruk-hai"),
        ("grey ooze", "gray-ooze"),
        ("cocatrice", "cockatrice"),
        ("mumakil", "mumak"),
        ("fire vortices", "fire-vortex"),
        ("Nazgûl", "nazgul"),
        ("Nazgu\u{302}l", "nazgul"),
        ("Black_pudding", "black-pudding"),
        ("  the\u{a0}Oracle ", "oracle"),
        ("mindflayer", "mind-flayer"),
        ("soldeir ants", "soldier-ant"),
        ("giant batt", "giant-bat"),
        ("Wizard (player monster)", "wizard"),
    ]);
}

#[test]
fn pasted_game_text_gives_the_monster_in_it() {
    assert_finds(&[
        ("a peaceful wood nymph, asleep--More--", "wood-nymph"),
        ("a peaceful wood nymph, asleep\r\n--More--", "wood-nymph"),
        ("d   a dog or other canine (tame little dog called Medusa) [seen: normal vision]", "little-dog"),
        ("The soldier ant stings!  The soldier ant's sting was poisoned!", "soldier-ant"),
        ("You see here a floating eye corpse.", "floating-eye"),
    ]);
}

#[test]
fn a_were_creature_has_two_entries_and_its_bare_name_is_the_animal() {
    assert_eq!(ids(V500, "werejackal"), ["werejackal-animal", "werejackal-human"]);
    assert_finds(&[("werewolves", "werewolf-animal"), ("human werewolf", "werewolf-human")]);
}

#[test]
fn a_symbol_gives_its_class_and_a_color_narrows_it() {
    for symbol in ['@', '&', '\'', ';', 'D', 'd'] {
        let class: Vec<_> =
            V367.bestiary().iter().filter(|species| species.class.symbol() == symbol).collect();
        assert!(class.len() > 5);
        assert_eq!(search(V367, &symbol.to_string()), Ok(class));
    }
    assert_eq!(ids(V367, "’"), ids(V367, "'"));
    for version in Version::RELEASES {
        assert_eq!(ids(version, "purple h"), ["dwarf-king", "mind-flayer", "master-mind-flayer"]);
    }
    assert_eq!(ids(V367, "a Blue e"), ["floating-eye", "shocking-sphere"]);
}

#[test]
fn a_color_and_a_symbol_come_in_either_order_and_in_players_words() {
    for version in Version::RELEASES {
        for text in ["pink h", "h pink", "a pink h", "Violet h?", "magenta 'h'", "light purple h"] {
            let mut found = ids(version, text);
            found.sort_unstable();
            assert_eq!(found, ["dwarf-king", "master-mind-flayer", "mind-flayer"], "{text} in {version}");
        }
        assert!(certain(version, "purple h").is_err(), "a shade must not choose between them");
    }
    for (text, first, also) in [
        ("purple L", "master-lich", "arch-lich"),
        ("light blue e", "shocking-sphere", "floating-eye"),
        ("dark grey D", "baby-black-dragon", "gray-dragon"),
        ("bright red &", "erinys", "balrog"),
        ("yellow c", "cockatrice", "chickatrice"),
        ("brown dog", "jackal", "coyote"),
        ("red ants", "fire-ant", "fire-ant"),
        ("a red D", "baby-red-dragon", "red-dragon"),
        ("a red a", "fire-ant", "fire-ant"),
        ("; sky-blue", "electric-eel", "giant-eel"),
    ] {
        let found = ids(V367, text);
        assert!(found.contains(&also) && found[0] == first, "{text}: {found:?}");
    }
    let teal = search(V367, "teal").unwrap();
    assert!(teal.len() > 20 && teal.iter().all(|it| it.color.word().ends_with("cyan")));
}

#[test]
fn every_monster_is_found_by_the_games_own_name_for_its_glyph() {
    for version in Version::ALL {
        for species in version.bestiary().iter() {
            let text = stats::glyph(species);
            let found = search(version, &text).unwrap();
            assert!(found.contains(&species) && found[0].color == species.color, "{text} in {version}");
        }
    }
}

#[test]
fn a_name_with_a_color_in_it_stays_a_name() {
    assert_eq!(ids(V367, "red dragon"), ["red-dragon", "baby-red-dragon"]);
    assert_eq!(ids(V367, "yellow light"), ["yellow-light"]);
    assert_eq!(ids(V367, "purple")[..2], ["baby-purple-worm", "purple-worm"]);
}

#[test]
fn what_is_no_monster_gets_no_offer() {
    for text in [
        "whip",
        "ring",
        "helm",
        "food",
        "long sword",
        "lance",
        "whistle",
        "leather gloves",
        "wand of wishing",
        "xyzzy",
        "pink z",
        "pikachu",
    ] {
        assert_eq!(ids(V367, text), [""; 0], "{text}");
        let failure = likeliest(V367, text).unwrap_err().to_string();
        assert_eq!(failure, format!("There is no monster \"{text}\" in 3.6.7."));
    }
}

#[test]
fn a_failure_names_the_text_and_offers_the_nearest() {
    let failure = |version, text| certain(version, text).unwrap_err().to_string();
    assert_eq!(
        failure(V367, "cocatrice"),
        "There is no monster \"cocatrice\" in 3.6.7. Did you mean cockatrice?"
    );
    assert_eq!(
        failure(V367, "gold dragon"),
        "3.6.7 has no gold dragon, but 5.0.0, EvilHack 0.9.3 and xNetHack 9.1 do."
    );
    assert!(failure(V367, "nymph").starts_with("\"nymph\" matches 3 monsters"));
    assert!(search(V367, &"x".repeat(LONGEST_QUERY + 1)).unwrap_err().to_string().contains("limit is 2000"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1987), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_distinct_monsters_and_no_offer_that_the_search_would_not_list(text in "\\PC{0,12}|[a-z (),]{0,30}") {
        let mut found = ids(V500, &text);
        let count = found.len();
        found.sort_unstable();
        found.dedup();
        prop_assert_eq!(found.len(), count);
        if let Err(failure) = likeliest(V500, &text) && failure.elsewhere.is_empty() {
            prop_assert_eq!(failure.nearest.is_empty(), found.is_empty() || text.trim().is_empty());
            prop_assert!(failure.nearest.iter().all(|it| found.contains(&it.id.as_str())));
        }
    }
}

#[test]
fn a_wiki_pages_title_names_its_monster() {
    for (version, title, id) in [
        (V367, "Black_pudding", "black-pudding"),
        (V367, "Wizard (player monster)", "wizard"),
        (V343, "Elf_(monster)", "elf"),
        (V367, "Priest_(player_monster)", "priest"),
        (V500, "Priest (player monster)", "cleric"),
        (V500, "Priestess (player monster)", "cleric"),
        (V500, "Aligned_priest", "aligned-priest"),
    ] {
        assert_eq!(certain(version, title).map(|it| it.id.as_str()), Ok(id), "{title}");
    }
    assert!(certain(V367, "Dwarf (starting race)").is_err());
}

#[test]
fn the_title_that_farlook_gives_a_monster_names_it() {
    for version in Version::ALL {
        for species in version.bestiary().iter() {
            let title = title(species);
            assert_eq!(certain(version, &title).map(|it| it.id), Ok(species.id), "{title}");
        }
    }
}
