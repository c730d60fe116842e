//! Texts from the four variants, and from others.

use farlook_engine::Version::*;
use farlook_import::Answers;

use super::*;

fn read_in(game: Version, text: &str) -> Import {
    import(text, game, &Answers::new()).unwrap()
}

#[test]
fn a_text_that_shows_its_variant_is_recognised() {
    let cases: [(String, &[Version]); 13] = [
        (format!("Unix EvilHack Version 0.8.4 - last build\n{STATUS}"), &[EvilHack]),
        (STATUS.replace("AC:2", "AC:2 MC:0 TH:4"), &[EvilHack]),
        (STATUS.replace("Skirmisher", "Heretic"), &[EvilHack]),
        (
            format!("Velkommen Ida, welcome to xNetHack!  You are a lawful human Valkyrie.\n{STATUS}"),
            &[XNetHack],
        ),
        (format!("Unix Slash'EM Version 0.0.7E7F3 - last build\n{STATUS}"), &[SlashEm]),
        (
            format!("Hello Ida, welcome to SlashEM!  You are a neutral female human Flame Mage.\n{STATUS}"),
            &[SlashEm],
        ),
        (STATUS.replace("Skirmisher", "Zombie Lord"), &[SlashEm]),
        (format!("<html><title>UnNetHack 6.0.12: Ida</title><pre>{STATUS}</pre></html>"), &[UnNetHack]),
        (STATUS.replace("Dlvl", "Gnomish Mines"), &[UnNetHack]),
        (STATUS.replace("Skirmisher", "Inmate"), &[EvilHack, UnNetHack]),
        (format!("{STATUS} Wt:310/800"), &[SlashEm, UnNetHack]),
        (format!("Playing dNetHack v3.21.4 (dNAO)\n{STATUS} Wt:310/800"), &[]),
        (format!("Hello Ida, welcome to Slash'EM Extended!\n{STATUS}"), &[]),
    ];
    for (text, games) in cases {
        let import = hero(&text);
        assert_eq!((&import.looks_like[..], import.surroundings.variant), (games, true), "{text}");
        assert!(games.iter().all(|it| import.warnings[0].contains(&it.to_string())), "{text}");
    }
    assert_eq!(hero(STATUS).looks_like, []);
}

#[test]
fn a_chosen_variant_with_fights_reads_a_text_that_could_be_its_own() {
    for (game, text) in [(XNetHack, STATUS.into()), (UnNetHack, format!("{STATUS} Wt:310/800"))] {
        let import = read_in(game, &text);
        assert_eq!((import.version, import.surroundings.variant), (game, false));
        assert_eq!(character(&import).ac(), 2);
    }
}

#[test]
fn a_chosen_variant_gives_way_to_what_the_text_says() {
    let import = read_in(XNetHack, &format!("Unix NetHack Version 3.6.7 - last build\n{STATUS}"));
    assert_eq!((import.version, import.surroundings.variant), (V367, false));
    let import = read_in(XNetHack, &STATUS.replace("AC:2", "AC:2 MC:0 TH:4"));
    assert_eq!((&import.looks_like[..], import.surroundings.variant), (&[EvilHack][..], true));
}

#[test]
fn there_is_no_figure_for_a_game_without_fights_or_a_role_without_rules() {
    assert!(read_in(SlashEm, STATUS).surroundings.variant);
    assert!(read_in(UnNetHack, &STATUS.replace("Skirmisher", "Inmate")).surroundings.variant);
}

#[test]
fn an_items_material_and_scales_are_read_where_the_game_has_them() {
    let pack = "a - a +1 mithril long sword (weapon in right hand)\n\
                b - an uncursed +0 red-scaled chain mail (being worn)\nc - 3 silver crude daggers\n(end)";
    let text = format!("{STATUS}\n{pack}");
    let import = read_in(XNetHack, &text);
    assert_eq!(import.unread, []);
    let hero = import.hero.to_json(XNetHack).to_string();
    for name in ["mithril long sword", "red-scaled chain mail", "silver orcish dagger"] {
        assert!(hero.contains(name), "{name} in {hero}");
    }
    assert_eq!(read_in(V500, &text).unread.len(), 3);
}

#[test]
fn nobody_is_taken_to_teleport_in_xnethacks_quest() {
    let in_quest = STATUS.replace("Dlvl:4", "Home 3");
    assert_eq!([XNetHack, V500].map(|it| read_in(it, &in_quest).surroundings.no_teleport), [true, false]);
}
