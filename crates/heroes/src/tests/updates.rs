//! What a later paste keeps, and what it changes.

use super::*;

const PLAIN_SWORD: &str = "a - a long sword (weapon in hand)\n";
const SHIELD: &str = "c - a +3 small shield (being worn)\n";
const MITHRIL: &str = "m - an uncursed +0 elven mithril-coat (being worn)\n";

fn with_pack(lines: &[&str], ac: i8) -> Record {
    pasted(&format!("{}{}", menu(lines), status("17", 48, ac, "")))
}

fn after(record: &Record, texts: &[&str]) -> Record {
    texts
        .iter()
        .fold(record.clone(), |record, text| Record::parse(&record.updated(text).unwrap().text()).unwrap())
}

fn pack(record: &Record) -> Vec<String> {
    record.sheet().hero.entries(HeroField::Inventory).into_iter().filter(|it| it != "apple").collect()
}

fn weapon(record: &Record) -> String {
    record.sheet().hero.entries(HeroField::Weapon).concat()
}

#[test]
fn an_enchantment_that_was_answered_stays_until_the_game_shows_one() {
    let told = answer(&with_pack(&[PLAIN_SWORD], 10), Topic::Figure, "enchantment", "+5");
    let rusty = after(&told, &[&menu(&["a - a rusty long sword (weapon in hand)\n"])]);
    assert_eq!(weapon(&rusty), "rusty +5 long sword");
    let put_away =
        after(&told, &[&menu(&["a - a long sword\n"]), &menu(&["q - a long sword (weapon in hand)\n"])]);
    assert_eq!(weapon(&put_away), "+5 long sword");
    assert_eq!(weapon(&after(&told, &[&menu(&[SWORD])])), "+2 long sword");
    assert_eq!(weapon(&after(&told, &[&menu(&["a - a katana (weapon in hand)\n"])])), "+0 katana");
}

#[test]
fn an_empty_wand_stays_empty() {
    let wand = "w - a wand of digging\n";
    let told = answer(&with_pack(&[SWORD, wand], 10), Topic::Figure, "charges", "0");
    let later = after(&told, &[&menu(&[SWORD, wand])]);
    assert_eq!(pack(&later), ["wand of digging (0:0)"]);
    assert!(Account::of(&later.pastes).questions.iter().any(|(_, it)| it.answer.as_deref() == Some("0")));
    assert_eq!(
        pack(&after(&told, &[&menu(&[SWORD, "w - a wand of digging (1:5)\n"])])),
        ["wand of digging (0:5)"]
    );
}

#[test]
fn a_weapon_that_was_edited_by_hand_stays() {
    for (line, edit) in [
        (PLAIN_SWORD, "blessed erodeproof +9 Excalibur"),
        ("a - a runed broadsword (weapon in hand)\n", "+1 Stormbringer"),
        ("a - a frobnicator (weapon in hand)\n", "+3 katana"),
    ] {
        let record = edited(&with_pack(&[line], 10), |it| it.hero.weapon = Some(wish(edit)));
        assert_eq!(weapon(&after(&record, &[&menu(&[line]), &menu(&[line])])), edit);
    }
    let typed = edited(&pasted(&status("17", 48, 10, "")), |it| it.hero.weapon = Some(wish("+4 long sword")));
    assert_eq!(weapon(&after(&typed, &[&menu(&[PLAIN_SWORD])])), "+4 long sword");
}

#[test]
fn an_appearance_is_known_for_the_whole_game() {
    let record = with_pack(&[SWORD, "f - 2 bubbly potions\n", "h - a tattered cape (being worn)\n"], 9);
    let record = answer(&record, Topic::Pack, "bubbly", "potion of full healing");
    let record = answer(&record, Topic::Equipment, "tattered", "cloak of magic resistance");
    let used = after(
        &record,
        &[&menu(&[SWORD, "f - a bubbly potion\n", "h - a burnt tattered cape (being worn)\n"])],
    );
    assert_eq!(pack(&used), ["untested potion of full healing"]);
    assert!(used.sheet().validate().unwrap().character.has(Property::MagicResistance));
    assert_eq!(ac(&used), 10);
    let found = after(
        &used,
        &[&menu(&[SWORD]), &menu(&[SWORD, "f - a smoky potion\n", "t - 3 blessed bubbly potions\n"])],
    );
    assert_eq!(pack(&found), ["3 blessed potion of full healing"]);
    let disproved = after(
        &found,
        &[&menu(&[SWORD, "t - a bubbly potion\n", "u - an uncursed potion of full healing\n"])],
    );
    assert_eq!(pack(&disproved), ["potion of full healing"]);
}

#[test]
fn one_answer_names_every_stack_of_a_look_but_not_every_gray_stone() {
    let record =
        with_pack(&[SWORD, "f - a pink potion\n", "g - a cursed pink potion\n", "s - a gray stone\n"], 10);
    let record =
        answer(&answer(&record, Topic::Pack, "pink", "potion of speed"), Topic::Pack, "gray", "luckstone");
    assert_eq!(pack(&record), ["untested potion of speed", "cursed potion of speed", "luckstone"]);
    assert_eq!(
        pack(&after(&record, &[&menu(&[SWORD, "s - a gray stone\n", "t - a gray stone\n"])])),
        ["luckstone"]
    );
}

#[test]
fn a_menu_of_one_class_says_nothing_of_the_rest() {
    let record =
        with_pack(&[SWORD, ARMOR, "f - an uncursed potion of healing\n", "w - a wand of sleep (0:4)\n"], 5);
    let later = after(&record, &["Potions\ng - an uncursed potion of speed\n(end)\n"]);
    assert_eq!(pack(&later), ["potion of speed", "wand of sleep (0:4)"]);
    assert_eq!((weapon(&later), later.sheet().hero.worn.len(), ac(&later)), ("+2 long sword".into(), 2, 5));
    let named = answer(&later, Topic::Equipment, "tattered", "cloak of magic resistance");
    assert!(named.sheet().validate().unwrap().character.has(Property::MagicResistance));
    let swapped = after(&later, &["q - a +1 mace (weapon in hand).\n"]);
    assert!(weapon(&swapped) == "+1 mace" && pack(&swapped).contains(&"+2 long sword".into()));
}

#[test]
fn new_armor_counts_once_whenever_the_status_line_came() {
    let (coat, same, newer) =
        (menu(&[SWORD, SHIELD, MITHRIL]), status("17", 48, 4, ""), status("17", 48, -1, ""));
    // Two points are a god's.
    let record = with_pack(&[SWORD, SHIELD], 4);
    for texts in [
        &[&*coat][..],
        &[&same, &coat],
        &[&newer, &coat],
        &[&coat, &newer],
        &[MITHRIL],
        &[&newer, MITHRIL, &coat],
    ] {
        assert_eq!(ac(&after(&record, texts)), -1, "{texts:?}");
    }
    assert_eq!(ac(&after(&record, &[&menu(&[SWORD])])), 8);
    assert_eq!(ac(&after(&pasted(&status("17", 48, 6, "")), &[&coat])), 1);
}

#[test]
fn hidden_points_of_ac_stay_with_their_armor() {
    let record = with_pack(&[SWORD, "b - a ring mail (being worn)\n"], 5);
    assert_eq!(ac(&after(&record, &[&menu(&[SWORD, "b - a +2 ring mail (being worn)\n"])])), 5);
    assert_eq!(ac(&after(&record, &[&menu(&[SWORD, "b - a ring mail\n"])])), 10);
    let cursed =
        after(&pasted(&status("17", 48, 9, "")), &[&menu(&[SWORD, "b - a ring mail (being worn)\n"])]);
    assert_eq!(ac(&cursed), 9);
}

#[test]
fn two_pages_are_one_inventory() {
    let record = with_pack(&[SWORD, "k - an amulet of life saving (being worn)\n"], 10);
    let later = after(
        &record,
        &[
            &format!("Weapons\n{SWORD}(1 of 2)\n"),
            "Comestibles\nz - an apple\nWands\nw - a wand of sleep (0:4)\n(2 of 2)\n",
        ],
    );
    assert_eq!((later.sheet().hero.worn.len(), pack(&later)), (0, vec!["wand of sleep (0:4)".into()]));
}

#[test]
fn a_skill_or_a_power_is_kept_until_a_text_gives_it() {
    let record = edited(&with_pack(&[SWORD], 10), |it| {
        it.hero.set_skill(Skill::Dagger, Rank::Expert);
        it.hero.intrinsics.push(Property::FireResistance);
        it.hero.conditions.push(Condition::Lycanthropy);
    });
    let line = status("17", 9, 10, "");
    let hero = after(
        &record,
        &[&format!("{line}You have skilled skill with long sword.\nYou are poison resistant.\n")],
    )
    .sheet()
    .hero;
    assert!(
        [(Skill::Dagger, Rank::Expert), (Skill::LongSword, Rank::Skilled)]
            .iter()
            .all(|it| hero.skills.contains(it))
    );
    assert_eq!(hero.entries(HeroField::Intrinsics), ["fire_resistance", "poison_resistance"]);
    assert_eq!(hero.entries(HeroField::Conditions), ["lycanthropy"]);
}

#[test]
fn a_power_of_gear_that_was_pasted_earlier_goes_with_the_gear() {
    let record = with_pack(&[SWORD, "r - a ring of fire resistance (on left hand)\n"], 10);
    let listed = "Current Attributes:\nYou are piously aligned.\nYou are fire resistant.\nYou are cold resistant.\nYou are stealthy.\nYou are fast.\nYou can safely pray.\n";
    let bare = after(&record, &[listed, &menu(&[SWORD])]).sheet().validate().unwrap().character;
    assert!(!bare.has(Property::FireResistance) && bare.has(Property::ColdResistance));
}

#[test]
fn another_game_under_the_same_name_is_another_hero() {
    let record = pasted(&at(900, ""));
    assert!(record.could_be(&at(900, "")) && !record.could_be(&at(3, "")));
    assert!(
        !sigrid()
            .could_be(&status("17", 9, 1, "").replace("Fighter", "Stripling").replace("Xp:7/702", "Xp:1/0"))
    );
    let start = menu(&[
        "a - a +1 quarterstaff (weapon in hands)\nb - a +0 robe (being worn)\nc - a wand of sleep (0:4)\n",
    ]);
    assert!(!with_pack(&[SWORD, ARMOR], 5).could_be(&start.replace("z -", "d -")));
}

#[test]
fn a_hero_takes_the_first_name_that_the_game_gives_unless_renamed() {
    let line = status("17", 9, 1, "");
    assert_eq!(pasted(SWORD).updated(&line).unwrap().name, "Sigrid");
    let renamed = sigrid().named("My best run".into());
    assert!(renamed.could_be(&line) && renamed.updated(&line).unwrap().name == "My best run");
}

#[test]
fn the_account_of_an_update_names_what_changed() {
    let record = with_pack(&[SWORD, SHIELD, "f - a potion of healing\n"], 6);
    let later =
        after(&record, &[&format!("{}{}", menu(&[SWORD, SHIELD, MITHRIL]), status("17", 9, 1, "Blind"))]);
    assert_eq!(
        changes(&record.sheet(), &later.sheet()),
        "HP 48(71) → 9(71), AC 6 → 1. Now blind. Put on: elven mithril-coat. Gone from the pack: potion of healing."
    );
    assert_eq!(changes(&record.sheet(), &record.sheet()), "Nothing has changed.");
}

#[test]
fn a_hero_of_format_1_opens_with_its_answers_and_keeps_them_through_an_update() {
    let stored = serde_json::json!({
        "format": 1, "name": "Sigrid", "xp": 702, "gehennom": false, "properties": "magic_resistance",
        "link": "#/arena?game=3.6.7&role=valkyrie&race=dwarf&xl=7&hp=48&max_hp=71&weapon=+5+long+sword\
                 &worn=+0+cloak+of+magic+resistance&inventory=wand+of+digging+%280:0%29,2+potion+of+speed\
                 &intrinsics=poison_resistance&depth=7",
        "pastes": [{
            "text": format!(
                "{PLAIN_SWORD}h - a tattered cape (being worn)\nw - an oak wand\nf - 2 bubbly potions\n{}",
                status("17", 48, 9, "")
            ),
            "game": "3.6.7",
            "answers": {
                "race": "dwarf", "enchantment-a": "+5", "item-h": "cloak of magic resistance", "poison_resistance": "yes",
                "item-w": "wand of digging", "charges-w": "0", "item-f": "potion of speed",
            },
        }],
    });
    let old = Record::parse(&stored.to_string()).unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&old.text()).unwrap(), stored);
    let answers = |record: &Record| {
        Account::of(&record.pastes).questions.into_iter().filter(|(_, it)| it.answer.is_some()).count()
    };
    let lines = [PLAIN_SWORD, "h - a tattered cape (being worn)\nw - an oak wand\nf - a bubbly potion\n"];
    let later = after(&old, &[&format!("{}{}", menu(&lines), status("17", 9, 9, ""))]);
    assert_eq!((answers(&old), answers(&later)), (7, 7));
    assert_eq!(weapon(&later), "+5 long sword");
    assert_eq!(pack(&later), ["wand of digging (0:0)", "potion of speed"]);
    let powers = |record: &Record| record.sheet().validate().unwrap().character.properties();
    assert_eq!(powers(&later), powers(&old));
}

#[test]
fn an_answer_about_gehennom_holds_until_the_hero_goes_deeper() {
    let at = |depth: &str| status("17", 9, 1, "").replace("Dlvl:7", depth);
    let above = answer(&pasted(&at("Dlvl:27")), Topic::Place, "Gehennom", "no");
    let in_gehennom = |depth| after(&above, &[&at(depth)]).gehennom;
    assert_eq!(["Dlvl:26", "Dlvl:27", "Dlvl:28"].map(in_gehennom), [false, false, true]);
}

#[test]
fn gear_that_enlightenment_counted_is_not_counted_again() {
    let listed =
        "Current Attributes:\nYou are piously aligned.\nYou have a damage bonus (+3).\nYou are lucky.\n";
    let first = pasted(&format!("{}{listed}", status("17", 9, 10, "")));
    let gear = menu(&[SWORD, "r - a +3 ring of increase damage (on left hand)\ns - an uncursed luckstone\n"]);
    let hero = after(&first, &[&gear]).sheet().validate().unwrap().character;
    assert_eq!((hero.damage_from_rings(), hero.luck()), (3, 3));
}

#[test]
fn of_a_very_long_text_only_what_is_read_is_stored() {
    let text = format!("{}{}", "x\n".repeat(220_000), status("17", 9, 10, ""));
    let record = pasted(&farlook_import::worth_storing(&text));
    assert!(record.text().len() < 40_000 && record.link() == pasted(&text).link());
    assert_eq!(Account::of(&record.pastes).warnings, Account::of(&pasted(&text).pastes).warnings);
}

const ATTRIBUTES: &str = "Current Attributes:\nYou are piously aligned.\n";

#[test]
fn what_an_unknown_ring_may_have_given_goes_with_it() {
    let listed = format!("{ATTRIBUTES}You regenerate.\nYou have a damage bonus (+5).\n");
    let unknown = "p - a ruby ring (on left hand)\nq - a jade ring (on right hand)\n";
    let known = menu(&[
        SWORD,
        "p - a ring of regeneration (on left hand)\nq - a +5 ring of increase damage (on right hand)\n",
    ]);
    let powers = |record: &Record| {
        let hero = record.sheet().validate().unwrap().character;
        (hero.has(Property::Regeneration), hero.damage_from_rings())
    };
    for start in [with_pack(&[SWORD, unknown], 10), pasted(&status("17", 9, 10, ""))] {
        let identified = after(&start, &[&listed, &known]);
        assert_eq!(
            [powers(&identified), powers(&after(&identified, &[&menu(&[SWORD])]))],
            [(true, 5), (false, 0)]
        );
    }
    assert_eq!(powers(&after(&with_pack(&[SWORD, unknown], 10), &[&listed, &menu(&[SWORD])])), (false, 0));
}

#[test]
fn ctrl_x_empties_a_hand() {
    let record = with_pack(&[SWORD, "b - a +5 silver saber (wielded in other hand)\n"], 10);
    let hands = |line: &str| {
        let hero = after(&record, &[&format!("{}{line}\n", status("17", 9, 10, ""))]).sheet().hero;
        (hero.weapon.is_some(), hero.offhand.is_some(), hero.inventory.len())
    };
    let lines =
        ["You are wielding two weapons at once.", "You are wielding a long sword.", "You are empty handed."];
    assert_eq!(lines.map(hands), [(true, true, 1), (true, false, 2), (false, false, 3)]);
}

#[test]
fn a_first_page_that_comes_again_starts_another_inventory() {
    let page = |lines: &str| format!("{lines}Weapons\n{SWORD}(1 of 2)\n");
    let pages = [
        &*page("Amulets\nf - an amulet of life saving (being worn)\n"),
        &page("Amulets\ng - an amulet of ESP\n"),
        "Comestibles\nz - an apple\n(2 of 2)\n",
    ];
    assert_eq!(after(&with_pack(&[SWORD], 10), &pages).sheet().hero.entries(HeroField::Worn), [""; 0]);
}

#[test]
fn an_answer_follows_its_item_and_no_other() {
    let record = with_pack(&["b - 10 daggers (in quiver)\n", "k - 2 bubbly potions\n"], 10);
    let record =
        answer(&answer(&record, Topic::Figure, "daggers", "+4"), Topic::Pack, "bubbly", "potion of speed");
    let with = |texts: &[&str]| {
        texts.iter().fold(record.clone(), |record, text| after(&record, &[&menu(&[SHIELD, text])]))
    };
    assert_eq!(weapon(&with(&["b - 9 daggers (in quiver)\nn - a dagger (weapon in hand)\n"])), "+4 dagger");
    assert_eq!(pack(&with(&["", "b - 8 daggers\n", "b - 8 daggers\n"])), ["8 +4 dagger"]);
    assert_eq!(weapon(&with(&["t - a cursed rusty dagger (weapon in hand)\n"])), "cursed rusty +0 dagger");
    assert_eq!(
        pack(&with(&["k - a potion called foul\nq - a bubbly potion\n"])),
        ["untested potion of speed"]
    );
    assert_eq!(
        pack(&with(&["k - 2 potions called fast\n", "", "q - a potion called fast\n"])),
        ["untested potion of speed"]
    );
}

#[test]
fn a_menu_of_some_items_loses_none_and_a_new_letter_doubles_none() {
    let record = with_pack(&[SWORD, SHIELD, "e - a +0 silver saber\nk - an uncursed potion of healing\n"], 6);
    for text in [
        &format!("Weapons\n{SWORD}Armor\n{SHIELD}(end)\n"),
        "Moving: q - an uncursed potion of healing.\n",
        "Potions\nq - an uncursed potion of oil\nTools\nn - a +0 pick-axe\n(end)\n",
    ] {
        let pack = pack(&after(&record, &[text]));
        assert_eq!(
            pack.iter().filter(|it| it.contains("saber") || it.contains("healing")).count(),
            2,
            "{text}"
        );
    }
}

#[test]
fn an_inventory_that_was_copied_short_of_its_end_is_whole() {
    let record = with_pack(&[SWORD, "f - an amulet of life saving (being worn)\n"], 10);
    let short = format!(
        "Weapons\n{SWORD}Armor\n{SHIELD}Comestibles\nz - an apple\nWands\nw - a wand of sleep (0:4)\n"
    );
    assert_eq!(after(&record, &[&short]).sheet().hero.entries(HeroField::Worn), ["+3 small shield"]);
}

#[test]
fn a_new_game_is_told_by_its_starting_pack_its_level_or_a_death() {
    let old = with_pack(&[SWORD, ARMOR, MITHRIL, "k - a potion of healing\nw - a wand of sleep (0:4)\n"], 0);
    let start =
        format!("a - a +1 long sword (weapon in hand)\nb - a +0 dagger\n{SHIELD}d - a food ration\n(end)\n");
    assert!(!old.could_be(&start) && old.could_be(&menu(&[SWORD, ARMOR, MITHRIL])));
    assert!(
        !pasted(&at(900, ""))
            .could_be(&at(950, "").replace("Fighter", "Stripling").replace("Xp:7/702", "Xp:2/30"))
    );
    assert!(!pasted(&at(900, "").replace("HP:9", "HP:0")).could_be(&at(950, "")));
}

#[test]
fn a_power_that_the_player_gave_outlasts_a_ring_that_could_have_given_it() {
    let ringed = with_pack(&[SWORD, "p - a ruby ring (on left hand)\n"], 10);
    let listed = format!("{ATTRIBUTES}You are poison resistant.\n");
    let is_resistant =
        |record: &Record| record.sheet().validate().unwrap().character.has(Property::PoisonResistance);
    let ticked = edited(&ringed, |it| it.hero.intrinsics.push(Property::PoisonResistance));
    for told in [ticked, answer(&ringed, Topic::Intrinsic, "Poison", "yes")] {
        assert!(is_resistant(&after(&told, &[&listed, &listed, &menu(&[SWORD])])));
        let named = answer(&after(&told, &[&listed]), Topic::Equipment, "ruby", "ring of poison resistance");
        assert!(is_resistant(&after(&named, &[&menu(&[SWORD])])));
        assert!(!is_resistant(&after(&told, &[&listed, &format!("{ATTRIBUTES}You are fast.\n")])));
    }
    assert!(!is_resistant(&after(&ringed, &[&listed, &listed, &menu(&[SWORD])])));
}

#[test]
fn typed_points_of_ac_stay_when_unknown_armor_comes_off_and_its_own_do_not() {
    let armored = with_pack(&[SWORD, "m - an elven mithril-coat (being worn)\n"], 3);
    let typed = edited(&armored, |it| it.hero.protection = Some(2 + 4));
    assert_eq!([&armored, &typed].map(|it| ac(&after(it, &[&menu(&[SWORD])]))), [10, 6]);
    let disproved = after(&typed, &[&status("17", 48, 5, ""), &status("17", 48, 0, "")]);
    assert_eq!(disproved.typed_protection, None);
}

#[test]
fn a_text_that_would_overfill_the_pack_is_refused_and_drops_nothing() {
    let full = edited(&with_pack(&[SWORD], 10), |it| it.hero.inventory = vec![wish("food ration"); 52]);
    let refusal = full.updated("Potions\nf - an uncursed potion of healing\n(end)\n").unwrap_err();
    assert_eq!(refusal, HeroError::PackFull);
}

#[test]
fn the_account_of_an_update_names_a_second_weapon_and_a_used_up_twin() {
    let wands = "v - a wand of digging (0:1)\nw - a wand of digging (0:2)\n";
    let before = with_pack(&[SWORD, "b - a +0 dagger\n", wands], 10);
    let now = after(
        &before,
        &[&menu(&[SWORD, "b - a +0 dagger (wielded in other hand)\nw - a wand of digging (0:2)\n"])],
    );
    assert_eq!(
        changes(&before.sheet(), &now.sheet()),
        "Second weapon: +0 dagger. Gone from the pack: wand of digging."
    );
}

#[test]
fn a_screen_that_tells_of_a_theft_takes_the_item() {
    let amulet = "d - an amulet of reflection (being worn)\n";
    let record = with_pack(&[SWORD, SHIELD, amulet], 6);
    let screen = |message: &str| format!("{message}\n{}", status("17", 40, 6, ""));
    let worn = |record: &Record| record.sheet().hero.worn.len();

    let robbed = after(&record, &[&screen("The water nymph stole an amulet of reflection.")]);
    assert_eq!((worn(&robbed), pack(&robbed).len()), (1, 0));
    assert_eq!(worn(&after(&robbed, &[&screen("")])), 1);
    assert_eq!(worn(&after(&robbed, &[&menu(&[SWORD, SHIELD, amulet])])), 2);

    let undressed = after(&record, &[&screen("You were wearing an amulet of reflection.")]);
    assert_eq!((worn(&undressed), pack(&undressed).len()), (1, 1));
}

#[test]
fn an_old_message_in_a_window_takes_no_newer_item() {
    let amulet = "d - an amulet of life saving (being worn)\n";
    let screen = |last: &str| format!("Your medallion begins to glow!\n{last}\n{}", status("17", 40, 6, ""));
    let worn = |record: &Record| record.sheet().hero.worn.len();
    let saved = after(&with_pack(&[SWORD, SHIELD, amulet], 6), &[&screen("You feel much better!")]);
    assert_eq!(worn(&saved), 1);

    let again =
        after(&saved, &[&menu(&[SWORD, SHIELD, amulet]), &screen("The newt bites!"), &screen("It hits!")]);
    assert_eq!(worn(&again), 2);
    // The top line of tty is always new, and so is a message that had scrolled away.
    assert_eq!(worn(&after(&again, &[&screen("")])), 1);
    assert_eq!(worn(&after(&again, &[&status("17", 40, 6, ""), &screen("It hits!")])), 1);
}

#[test]
fn a_drink_that_is_not_named_takes_one_of_each_potion() {
    let record = with_pack(&[SWORD, "f - 3 uncursed potions of healing\n", "g - a potion of speed\n"], 10);
    let drunk =
        format!("What do you want to drink? [fg or ?*]\nYou feel better.\n{}", status("17", 40, 10, ""));
    assert_eq!(pack(&after(&record, &[&drunk])), ["2 potion of healing"]);
}

#[test]
fn a_list_with_nothing_in_use_replaces_the_pack_only_if_the_player_says_so() {
    let record = with_pack(&[SWORD, SHIELD], 6);
    let pile = "Weapons\na - an axe\nArmor\nb - a plate mail\nPotions\nc - 3 potions of full healing\n(end)";
    let asked = after(&record, &[pile]);
    assert_eq!(asked.sheet().hero, record.sheet().hero);

    let denied = answer(&asked, Topic::Equipment, "your own inventory", "no");
    assert_eq!(denied.sheet().hero, record.sheet().hero);
    let naked = answer(&denied, Topic::Equipment, "your own inventory", "yes");
    assert_eq!((weapon(&naked), naked.sheet().hero.worn.len(), pack(&naked).len()), (String::new(), 0, 3));
}

#[test]
fn an_edit_outlasts_the_answer_that_a_list_is_the_pack() {
    let text = format!("{}\nWeapons\na - an axe\n(end)", status("17", 40, 10, ""));
    let asked = after(&with_pack(&[SWORD, SHIELD], 6), &[&text]);
    let mut sheet = asked.sheet();
    sheet.hero.hp = Some(7);
    let naked = answer(&asked.with_sheet(&sheet).unwrap(), Topic::Equipment, "your own inventory", "yes");
    assert_eq!((naked.sheet().hero.hp, pack(&naked)), (Some(7), vec!["+0 axe".into()]));
    assert_eq!(naked.sheet().validate().unwrap().character.ac(), 10);
}

#[test]
fn what_was_said_of_an_item_outlasts_its_theft() {
    let told = answer(&with_pack(&[PLAIN_SWORD], 10), Topic::Figure, "enchantment", "+5");
    let robbed = after(&told, &[&format!("The nymph stole a long sword.\n{}", status("17", 40, 10, ""))]);
    assert_eq!(weapon(&robbed), "");
    assert_eq!(weapon(&after(&robbed, &[&menu(&[PLAIN_SWORD])])), "+5 long sword");
}

#[test]
fn a_spent_amulet_is_no_longer_asked_about_and_a_spare_can_follow_it() {
    let lines = [SWORD, "e - an oval amulet (being worn)\n", "f - an amulet of reflection\n"];
    let saved = |more: &str| {
        after(
            &with_pack(&lines, 10),
            &[&format!("Your medallion begins to glow!\n{more}{}", status("17", 40, 10, ""))],
        )
    };
    let is_asked =
        |record: &Record| Account::of(&record.pastes).questions.iter().any(|(_, it)| it.id == "item-e");
    assert!(is_asked(&with_pack(&lines, 10)) && !is_asked(&saved("")));

    let spare = saved("f - an amulet of reflection (being worn).\n");
    assert_eq!(spare.sheet().hero.entries(HeroField::Worn), ["untested amulet of reflection"]);
    assert!(pack(&spare).is_empty());
}

#[test]
fn a_first_paste_with_no_depth_asks_about_gehennom() {
    let record = pasted(&status("17", 40, 10, "").replace("Dlvl:7 ", "").replace("Xp:7/702", "Xp:17"));
    assert!(record.gehennom && !answer(&record, Topic::Place, "Gehennom", "no").gehennom);
}
