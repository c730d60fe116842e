//! Status lines and menus, in each layout.

use farlook_engine::{
    Version,
    tables::{Attribute, Property, Role},
    words::Word,
};
use serde_json::json;

use crate::*;

#[test]
fn each_role_is_known_by_its_rank() {
    let ranks = "Field Worker,Conqueress,Nomad,Medica ossium,Dame,Student of Fire,High Priest,Marksman,Pilferer,\
                 Kunoichi,Peregrinatrix,Man-at-arms,Mage";
    for (rank, role) in ranks.split(',').zip(Role::all()) {
        let status = format!("Wizard the Great the {rank} St:9 Dx:9");
        assert_reads(&status, json!({"name": "Wizard the Great", "role": role.word()}));
    }
    assert_reads("Al the Man-at-arms St:9 Dx:9", json!({"gender": "male"}));
    assert_reads("Al the Dame St:9 Dx:9", json!({"gender": "female", "race": "human"}));
    assert_reads("Al the Mage St:9 Dx:9", json!({"gender": null, "race": null}));
}

#[test]
fn every_layout_of_the_status_gives_the_same() {
    let layouts = [
        "Al the Ronin  St:18/** Dx:9 Lawful S:50\nDlvl:3  $:0  HP:7(30) Pw:1(2) AC:-1 Exp:4 T:9  Hungry Conf Stressed",
        "[Al the Ronin     ] St:18/100 Dx:9\nLawful $:0 HP:7(30) Pw:1(2) AC:-1 Xp:4/90 Strs\nDl:3 Cf",
        "│Al the Ronin   │\n│Location   : Dlvl:3│\n│Hitpoints  :  7 (30)│\n│Armor-class: -1│\n│Experience : 4/90│\n\
         │Strength   : 18/**│\n│Dexterity  :  9│\n│Alignment  : Lawful│\n│ Hungry   Stressed│\n│Conf   +│",
        "Al the Ronin Str:18/** Int:8 Dex:9 Lawful\nDlvl:3 $:0 HP:7/30 Pw:1/2 AC:-1 Lvl:4 T:9 Conf Stressed",
        "Al the Ronin Str:18/** Int:8 Dex:9 Lawful\nDlvl:3 $:0 HP:7/30 Pw:1/2 AC:-1 XP:90/4 Conf Stressed",
        "│Al the Ronin │\n│Strength:  18/** │\n│Dexterity: 9 │\n│Alignment: Lawful │\n│Dungeon Level: 3 │\n\
         │Hit Points:  7/30 │\n│Armor Class: -1 │\n│Experience: 90/4 │\n│Conf │\n│Stressed │",
        "Al the Ronin St:18/** Dx:9\nLawful $:0 HP:7(30) Pw:1(2) AC:-1 Xp:4 Stressed\nDlvl:3\nBare Conf",
    ];
    let expected = json!({"name": "Al", "role": "samurai", "str": "18/**", "dex": 9, "alignment": "lawful", "depth": 3,
        "hp": 7, "max_hp": 30, "ac": -1, "level": 4, "encumbrance": "stressed"});
    for layout in layouts {
        assert_reads(layout, expected.clone());
        assert_eq!(hero(layout).hero.entries(HeroField::Conditions), ["confused"]);
    }
}

#[test]
fn a_named_level_is_given_a_depth_and_says_so() {
    for (place, depth) in [("Home 3", 16), ("Fort Ludios", 20), ("End Game", 50), ("Air", 50)] {
        let import = hero(&STATUS.replace("Dlvl:4", place));
        assert_eq!((import.depth, import.surroundings.planes), (Some(depth), depth == 50));
        assert!(import.assumed.iter().any(|it| it.field.word() == "depth" && it.text.contains(place)));
    }
    for row in [
        "Dlvl:End Game $:0 T:5 Blind",
        "Dungeon Level: End Game\nBlind",
        "Astral Plane Sword CAB Floor Blind",
    ] {
        let import = hero(&format!("HP:5(5) AC:3\n{row}"));
        assert_eq!(
            (import.depth, import.hero.entries(HeroField::Conditions)),
            (Some(50), vec!["blind".into()]),
            "{row}"
        );
    }
    assert!(hero("│Gehennom │\n│Dungeon Level: 27 │\n│Hit Points: 5/5 │").gehennom);
    assert!(hero(&format!("{STATUS}\n You are in Gehennom, on level 27.")).gehennom);
    assert_eq!(hero(STATUS).experience_points, Some(200));
}

#[test]
fn a_field_that_a_menu_has_cut_does_not_replace_the_whole_one() {
    assert_reads(&format!("{STATUS}\nDlvl:4 $:0 HP:31(4 a - a mace"), json!({"hp": 31, "max_hp": 40}));
    assert_reads("HP:5(5) AC:10 Xp:12\nHP:5(5) AC:10 Xp:1 a - a mace", json!({"level": 12}));
    assert_reads("Dlvl:1 HP:5(5) Pw:1(1) AC:1 Weapons", json!({"ac": null, "max_pw": 1}));
    // Of "Lawful" and "Stressed", and not lava and stunning.
    let import = hero("Al the Ronin St:9 Ch:9 La Armor\nHP:5(5) AC:3 Xp:1 St a - a mace");
    assert_eq!((import.warnings.len(), import.hero.conditions.len()), (0, 0));
}

#[test]
fn wounds_carry_over_and_the_dead_start_afresh() {
    let state = |text: &str| {
        let import = hero(text);
        let setup = import.hero.check(import.version).unwrap();
        (setup.hp, setup.max_hp, setup.energy, setup.conditions.len(), import.warnings.len())
    };
    let ill = format!("{STATUS} Blind Stun FoodPois Hallu");
    assert_eq!(state(&ill), (31, 40, 3, 3, 0));
    assert_eq!(state(&ill.replace("HP:31", "HP:0")), (40, 40, 9, 0, 0));
    assert!(hero(&format!("{STATUS} Blind\na - a blindfold (being worn)")).hero.conditions.is_empty());
}

#[test]
fn ctrl_x_alone_is_a_hero_in_each_version() {
    let table = "Base Attributes\nStarting\nname  : Al\nrace  : orc\nrole  : Rogue\ngender : male\nalignment : chaotic\n\
                 |..| Current\n|.@| race : troll\nrole (base) : Rogue\nalignment : lawful\nChaotic : Kos (s)";
    assert_reads(table, json!({"race": "orc", "role": "rogue", "alignment": "lawful", "form": "troll"}));
    let sentences = "Al the Cavewoman's attributes:\n You are currently in female gnome queen form.\n\
                     You are actually a Vagrant, a level 10 dwarven Cavewoman.\n You are lawful, on a mission for Anu\n\
                     You are in the Gnomish Mines, on level 7.\n You have 3 out of 20 hit points.\n\
                     You have both energy points (spell power).\n Your armor class is -3.\n\
                     Your strength is 18/100 (current; base:17, limit:18/100).\n You have grand master skill with martial arts.";
    let expected = json!({"race": "dwarf", "gender": "female", "level": 10, "form": "gnome queen", "depth": 7, "hp": 3,
        "max_hp": 20, "max_pw": 2, "ac": -3, "str": "18/**", "skills": {"martial arts": "Grand Master"}});
    assert_reads(sentences, expected);
    assert_eq!(character(&hero(sentences)).ac(), -3);
    assert_reads(
        "HP:5(5) HD:3\nYou are polymorphed into a vampire in fog cloud form.",
        json!({"form": "fog cloud"}),
    );
    assert_reads("│Al the Xorn │\n│Hitpoints : 5 (5) │\n│Hit-dice : 8 │", json!({"form": "xorn"}));
    assert_reads(
        "HP:5(5) AC:3\nYou are skilled in axe and two weapons.\nYou are stressed <80>; movement is slowed.",
        json!({"skills": {"axe": "Skilled", "two weapon combat": "Skilled"}, "encumbrance": "stressed"}),
    );
    assert!(hero("HP:5(5) HD:3").assumed.iter().any(|it| it.field.word() == "form"));
}

#[test]
fn gear_is_not_counted_twice() {
    let import = hero(
        "Al the Mage St:25 Dx:15 Co:9 In:21 Wi:12 Ch:9\nHP:9(9) AC:0 Xp:30\n\
         a - a +3 helm of brilliance (being worn)\nb - a +0 pair of gauntlets of power (being worn)\n\
         c - a +2 ring of protection (on left hand)\nd - a ring of fire resistance (on right hand)\ne - a luckstone\n\
         Your strength is 25 (current; base:11).\nYou are piously aligned.\nYou are fire resistant.\n\
         You are cold resistant.\nYou are warned.\nYou are very lucky.",
    );
    let character = character(&import);
    assert_eq!(character.base_attributes, [11, 15, 9, 18, 9, 9]);
    assert_eq!(character.attribute(Attribute::Intelligence), 21);
    assert_eq!((character.ac(), character.protection), (0, 3));
    assert_eq!((character.luck(), character.base_luck), (5, 2));
    assert_eq!(character.intrinsics, Property::ColdResistance);
    assert!(
        import
            .assumed
            .iter()
            .any(|it| it.field.word() == "protection" && it.text.contains("3 points better"))
    );
}

#[test]
fn messages_and_other_lists_are_not_the_inventory() {
    let text = format!(
        "c - a +0 axe (weapon in hand).\nPick up what?\nd - a katana\n(end)\n{STATUS}\nLatest messages:\n\
         e - a spear\n You are blinded.\nInventory:\n a - a +1 mace (weapon in hand)\n b - a sack\n\
         Contents of the sack:\n a +0 plate mail\n 1 9000 Bo-Pri-Hum-Fem-Neu died on level 5.  - [46]"
    );
    let hero = hero(&text).hero;
    assert_eq!(
        (hero.entries(HeroField::Weapon).concat(), hero.entries(HeroField::Inventory)),
        ("+1 mace".into(), vec!["sack".into()])
    );
    assert!(hero.conditions.is_empty());
}

#[test]
fn curses_windows_are_told_apart() {
    let screen = "lqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqklqqqqqqqqqqqqqqqqqqqqqqqqqk\n\
                  xk - a jade ring (on left hand)    xxa) +0 axe (weapon in rightx\n\
                  x b) an uncursed +1 orcish ring mailxxx) large box             x\n\
                  x    (being worn)                  xxb) uncursed +1 orcish ringx\n\
                  x d) a ring of protectionxxc) blessed +2 cloak of magic resx";
    for screen in [
        screen.into(),
        screen
            .replace("lqqq", "┌───")
            .replace("xx", "││")
            .replace("x\n", "│\n")
            .replace("\nx", "\n│")
            .replace("resx", "res│"),
    ] {
        let import = hero(&screen);
        assert_eq!(import.hero.entries(HeroField::Weapon).pop().as_deref(), Some("+0 axe"));
        assert_eq!(import.hero.entries(HeroField::Worn), ["+1 orcish ring mail"]);
        assert_eq!(
            import.hero.entries(HeroField::Inventory),
            ["large box", "untested ring of protection", "blessed +2 cloak of magic resistance"]
        );
        assert!(character(&answered(&screen, &[("worn-c", "yes")])).has(Property::MagicResistance));
    }
}

#[test]
fn skills_and_spells_are_read_over_the_map() {
    let import = hero(
        "|.%.| a - two-handed sword [Expert]\n  * pick-axe [Basic]\n  bow   Skilled   80( 180)\n\
         |.%.| a - extra healing   3   healing   48%\nb - sleep   1*  enchantment 100%\nc - knock 1 matter 0% (gone)",
    );
    let mut skills = import.hero.entries(HeroField::Skills);
    skills.sort();
    assert_eq!(skills, ["bow:skilled", "dart:basic", "pick_axe:basic", "two_handed_sword:expert"]);
    assert_eq!(import.hero.entries(HeroField::Spells), ["extra healing"]);
}

#[test]
fn spells_that_have_run_into_one_line_are_all_read() {
    let row = "Name Level Category Fail Retention a - force bolt 1 attack 0% 91%-100% b - knock 1 matter 0% (gone) \
               c - extra healing 3 healing 48% 76%-100% (end)";
    assert_eq!(hero(row).hero.entries(HeroField::Spells), ["force bolt", "extra healing"]);
}

#[test]
fn a_level_without_hit_points_asks_how_hurt_the_hero_is() {
    let title = STATUS.lines().next().unwrap();
    let quarters = |answers| {
        let import = answered(title, answers);
        let hero = import.hero.check(import.version).unwrap();
        (4 * hero.hp + 3) / hero.max_hp
    };
    assert_eq!([&[][..], &[("hp", "unhurt")], &[("hp", "nearly dead")]].map(quarters), [2, 4, 1]);
}

#[test]
fn the_version_comes_from_a_banner_a_wording_or_an_item() {
    let cases = [
        ("Unix NetHack Version 3.6.1 - last build", Version::V367),
        ("Unix NetHack Version 3.7.0-90 Work-in-progress", Version::V500),
        ("a - a mace (weapon in right hand)", Version::V500),
        ("a - a mace (weapon in hand)\nb - a dart (at the ready)", Version::V367),
        ("a - a huge chunk of meat\nb - a small glob of gray ooze", Version::V367),
        ("javelin [Basic]", Version::V343),
    ];
    for (line, version) in cases {
        let import = hero(&format!("{STATUS}\n{line}"));
        assert_eq!((import.version, options(&import, "version")), (version, None), "{line}");
    }
}

#[test]
fn a_variant_gives_what_can_be_read_and_a_warning() {
    let texts = [
        STATUS.replace("Skirmisher", "Inmate"),
        format!("Unix EvilHack Version 0.8.4 - last build\n{STATUS}"),
        format!("Ida, lawful female tortle Valkyrie\n{STATUS}"),
        format!("Playing dNetHack v3.21.4 (dNAO)\n{STATUS}"),
        format!("<html><title>UnNetHack 6.0.12: Ida</title><pre>{STATUS}</pre></html>"),
        STATUS.replace("Dlvl", "Gnomish Mines"),
        format!("{STATUS} Wt:310/800"),
        format!("{STATUS}\na - a +0 lightsaber\nb - a potion of amnesia"),
    ];
    for text in texts {
        let import = hero(&text);
        assert!(import.warnings[0].contains("variant"), "{text}");
        assert_eq!((character(&import).ac(), import.depth), (2, Some(4)));
    }
    for line in ["", "a - a +0 mcae", "Welcome to r/nethack", "<title>NetHack 3.6.7</title>"] {
        assert_eq!(hero(&format!("{STATUS}\n{line}")).warnings, [""; 0]);
    }
}

#[test]
fn a_missing_page_is_pointed_out() {
    assert!(hero("a - a mace\n(1 of 2)").warnings[0].contains("page"));
    assert!(hero("a - a mace\n(1 of 2)\nb - a sack\n(2 of 2)").warnings.is_empty());
    let first = "│a) a mace │\n│ (Page 1 of 2) => │";
    assert!(hero(first).warnings[0].contains("page"));
    assert!(hero(&format!("{first}\n│ <= (Page 2 of 2) │")).warnings.is_empty());
}

#[test]
fn text_without_one_hero_is_refused() {
    let refusal = |text: &str| import(text, Version::V500, &Default::default()).unwrap_err().to_string();
    for text in [
        "",
        "Should I a) fight or b) buy a ring",
        "AC: 5",
        "Bob the Hero",
        "{\"monsters\":[]}",
        "You are here.",
    ] {
        assert!(refusal(text).contains("no hero"), "{text}");
    }
    for other in [STATUS.replace("Ida", "Bo"), STATUS.replace("Skirmisher", "Ronin")] {
        assert!(refusal(&format!("{STATUS}\n{other}")).contains("more than one hero"));
    }
    assert!(refusal(&" ".repeat(farlook_import::MOST_BYTES + 1)).contains("2 MB"));
}
