//! Saving and naming a hero, and what the other tests share.

mod screens;
mod series;
mod tabs;
mod updates;

use farlook_engine::{
    Version,
    fault::HeroField,
    scenario::{Condition, Wish},
    tables::{Property, Rank, Skill},
};
use farlook_import::Topic;
use farlook_link::Address;

use super::{record::Names, *};

const FORMAT_1: &str = include_str!("../../../../tests/heroes-format-1.json");
const SWORD: &str = "a - a +2 long sword (weapon in hand)\n";
const ARMOR: &str = "c - a +3 small shield (being worn)\nh - a +0 tattered cape (being worn)\n";

fn wish(text: &str) -> Wish {
    Wish::parse(text, Version::default()).unwrap()
}

fn status(strength: &str, hp: u8, ac: i8, states: &str) -> String {
    format!(
        "Sigrid the Fighter  St:{strength} Dx:12 Co:18 In:8 Wi:10 Ch:7 Lawful\nDlvl:7 $:1 HP:{hp}(71) Pw:9(9) AC:{ac} Xp:7/702 {states}\n"
    )
}

/// The whole inventory.
fn menu(lines: &[&str]) -> String {
    format!("{}z - an apple\n(end)\n", lines.concat())
}

fn paste(text: &str) -> Paste {
    Paste::new(text.into(), Version::V367)
}

fn pasted(text: &str) -> Record {
    paste(text).record().unwrap()
}

fn sigrid() -> Record {
    pasted(&format!("{SWORD}{ARMOR}{}", status("17", 48, 1, "Burdened")))
}

fn answer(record: &Record, topic: Topic, words: &str, answer: &str) -> Record {
    let mut questions = Account::of(&record.pastes).questions.into_iter();
    let (paste, question) = questions.find(|(_, it)| it.topic == topic && it.text.contains(words)).unwrap();
    record.answered(paste, &question.id, answer).unwrap()
}

fn edited(record: &Record, edit: impl FnOnce(&mut Sheet)) -> Record {
    let mut sheet = record.sheet();
    edit(&mut sheet);
    record.edited(&sheet).unwrap()
}

fn ac(record: &Record) -> i32 {
    record.sheet().validate().unwrap().character.ac()
}

#[test]
fn format_1_is_read_and_saved_again_unchanged() {
    let records: Vec<_> =
        file::read(FORMAT_1).unwrap().iter().map(|text| Record::parse(text).unwrap()).collect();
    assert_eq!(records.iter().map(ac).collect::<Vec<_>>(), [1, 10]);
    for record in records {
        assert_eq!(record.edited(&record.sheet()), Ok(record));
    }
}

#[test]
fn what_cannot_be_read_is_damaged_or_newer() {
    let sound = sigrid().text();
    for text in [
        "",
        "null",
        "[]",
        "{}",
        &sound[..40],
        &sound.replace("Sigrid", ""),
        &sound.replace("game=3.6.7", "game=x"),
    ] {
        assert!(!Record::parse(text).unwrap_err().is_newer, "{text}");
    }
    let newer = Record::parse(&sound.replace("\"format\":1", "\"format\":2"));
    assert_eq!(newer, Err(Unreadable { name: Some("Sigrid".into()), is_newer: true, awaits: None }));
}

#[test]
fn a_taken_name_gets_the_next_number_and_still_fits() {
    let long = "é".repeat(crate::stored::LONGEST_NAME);
    let free_name = |name| Names::from_iter(["Bo", "Bo 2", &long].map(String::from)).take(name);
    assert_eq!(["Al", "Bo", "Bo 2"].map(free_name), ["Al", "Bo 3", "Bo 3"]);
    assert!(Record::parse(&sigrid().named(free_name(&long)).text()).is_ok());
}

#[test]
fn a_plan_and_the_ground_are_no_part_of_a_hero() {
    let link = |text| Sheet::of(&Address::parse(text), Version::V367).link().unwrap().to_string();
    let fight = "#/arena?monster=mumak&action=zap&action.item=wand+of+fire&standing_on=dust_elbereth&ground=pool&seed=9";
    assert_eq!(link(fight), "#/arena?game=3.6.7&role=valkyrie&race=human&xl=7&depth=7");
}

#[test]
fn an_answer_keeps_the_edits_and_the_ac() {
    let record = edited(&sigrid(), |sheet| sheet.hero.worn.push(wish("+0 elven leather helm")));
    let record = answer(&record, Topic::Equipment, "tattered cape", "cloak of protection");
    let record = answer(&record, Topic::Equipment, "tattered cape", "cloak of magic resistance");
    let character = record.sheet().validate().unwrap().character;
    assert_eq!((character.ac(), character.gear.worn.len()), (0, 3));
    assert!(character.has(Property::MagicResistance) && !character.has(Property::Protection));
}

#[test]
fn a_status_line_changes_what_it_shows_and_nothing_else() {
    let gloved = format!(
        "{SWORD}g - a +0 pair of gauntlets of power (being worn)\n{}",
        status("25", 48, 5, "Burdened Blind")
    );
    let before = edited(&pasted(&gloved), |sheet| sheet.hero.intrinsics.push(Property::FireResistance));
    let after = before.updated(&status("25", 9, 2, "")).unwrap();
    let mut expected = before.link().with("hp", 9).with("protection", 7);
    ["encumbrance", "conditions"].iter().for_each(|key| expected.set(key, None));
    assert_eq!(after.link(), expected);
    assert_eq!(after.updated(&status("25", 8, 2, "")).unwrap().pastes.len(), 2);
}

#[test]
fn only_going_up_leaves_gehennom() {
    let mut record = sigrid();
    record.gehennom = true;
    let at = |depth| record.updated(&status("17", 9, 1, "").replace("Dlvl:7", depth)).unwrap().gehennom;
    assert_eq!([at("Dlvl:6"), at("Dlvl:7"), at("Dlvl:8")], [false, true, true]);
}

#[test]
fn screens_in_any_order_make_the_hero_that_they_make_together() {
    let status = status("17", 48, 1, "Burdened");
    for [first, second, third] in [[&status, SWORD, ARMOR], [SWORD, ARMOR, &status], [SWORD, &status, ARMOR]]
    {
        let record = pasted(first).updated(second).unwrap().updated(third).unwrap();
        assert_eq!(record.link(), sigrid().link(), "{first}{second}");
    }
}

#[test]
fn a_later_inventory_replaces_the_gear_and_remembers_what_was_identified() {
    let record = answer(&sigrid(), Topic::Equipment, "tattered cape", "cloak of protection");
    let record = record
        .updated(&menu(&["a - a +0 katana (weapon in hand)\nj - a +0 tattered cape (being worn)\n"]))
        .unwrap();
    let hero = record.sheet().hero;
    assert!(hero.entries(HeroField::Weapon).concat().contains("katana"));
    assert!(
        matches!(&hero.entries(HeroField::Worn)[..], [cloak] if cloak.contains("cloak of protection")),
        "{:?}",
        hero.entries(HeroField::Worn)
    );
    assert_eq!(record.link().get("hp"), Some("48"));
}

#[test]
fn a_power_that_stood_in_for_unseen_gear_goes_when_the_gear_is_seen() {
    let record = answer(&pasted(&status("17", 48, 1, "")), Topic::Intrinsic, "Reflection", "yes");
    assert_eq!(record.link().get("intrinsics"), Some("reflection"));
    assert_eq!(record.updated(SWORD).unwrap().link().get("intrinsics"), Some("reflection"));
    assert_eq!(record.updated(&menu(&[SWORD, ARMOR])).unwrap().link().get("intrinsics"), None);
}

#[test]
fn another_name_or_role_is_another_hero() {
    let status = status("17", 9, 1, "");
    assert!(sigrid().could_be(&status) && sigrid().could_be(SWORD));
    assert!(!sigrid().could_be(&status.replace("Sigrid", "Freya")));
    assert!(!sigrid().could_be(&status.replace("Fighter", "Conjurer")));
}

fn at(turn: u32, states: &str) -> String {
    status("17", 9, 1, &format!("T:{turn} {states}"))
}

#[test]
fn a_later_status_line_ends_an_emergency() {
    let dying = sigrid().updated(&at(900, "Weak Stone Hallu Lev")).unwrap();
    let hero = dying.sheet().validate().unwrap();
    assert!(hero.countdowns.len() == 1 && hero.nutrition < 50 && hero.character.has(Property::Levitation));
    let cured = dying.updated(&at(902, "")).unwrap();
    let hero = cured.sheet().validate().unwrap();
    assert_eq!((hero.countdowns.len(), hero.conditions.len(), hero.nutrition), (0, 0, 900));
    assert!(!hero.character.has(Property::Levitation));
    assert!(Account::of(&cured.pastes).facts.iter().all(|fact| fact.field != HeroField::Countdowns.into()));
}

#[test]
fn what_is_known_about_prayer_ages_with_the_turn_counter() {
    use farlook_engine::scenario::PrayerTimeout::*;
    let after =
        |record: &Record, text: &str| record.updated(text).unwrap().sheet().validate().unwrap().piety.timeout;
    let prayed = edited(&pasted(&at(900, "")), |it| it.hero.last_prayed = Some(100));
    assert_eq!(after(&prayed, &at(1500, "")), SincePrayer(700));
    assert_eq!(after(&prayed, SWORD), SincePrayer(100));
    assert_eq!(after(&prayed, &format!("{}You can safely pray.", at(950, ""))), Known(0));
    let never = edited(&pasted(&at(150, "")), |it| it.hero.prayer_timeout = Some(151));
    assert_eq!([200, 999].map(|turn| after(&never, &at(turn, ""))), [Known(101), Known(0)]);
    assert_eq!(after(&never, &format!("You finish your prayer.\n{}", at(400, ""))), SincePrayer(0));
    let new = pasted(&at(4, ""));
    assert_eq!([50, 5000].map(|turn| after(&new, &at(turn, ""))), [Known(251), Unstated]);
}

#[test]
fn a_hero_from_the_arena_keeps_her_own_place_and_not_her_foes() {
    let saved = |query: &str| {
        let sheet = Sheet::of(&Address::parse(&format!("#/arena?xl=9&{query}")), Version::V367);
        let sheet = Record::parse(&Record::new("Al", &sheet).unwrap().text()).unwrap().sheet();
        (sheet.gehennom, sheet.surroundings.no_teleport)
    };
    assert_eq!(saved("gehennom=1&no_teleport=1"), (true, true));
    assert_eq!(
        ["depth=28", "depth=28&gehennom=0", "monster=orcus"].map(|it| saved(it).0),
        [true, false, false]
    );
}

#[test]
fn a_hero_moves_to_the_variant_that_its_text_is_from() {
    let text = format!("Unix UnNetHack Version 6.0.4 - last build\n{}", status("17", 50, 6, ""));
    let hero = paste(&text).record().unwrap().updated(&status("17", 41, 6, "")).unwrap();
    assert_eq!(hero.looks_like(), [Version::UnNetHack]);
    assert!(hero.is_as_pasted());

    let moved = hero.read_as(Version::UnNetHack).unwrap();
    let sheet = moved.sheet();
    assert_eq!(
        (sheet.version, sheet.surroundings.variant, sheet.hero.hp),
        (Version::UnNetHack, false, Some(41))
    );
    assert_eq!(moved.looks_like(), []);

    let mut edited = hero.sheet();
    edited.hero.hp = Some(9);
    assert!(!hero.edited(&edited).unwrap().is_as_pasted());
}

#[test]
fn a_withering_hero_has_no_figure_until_that_ends() {
    let mut hero = Paste::new(status("17", 50, 6, ""), Version::XNetHack).record().unwrap();
    for (states, is_barred) in [("Wither", true), ("Wthr Conf", true), ("Conf", false)] {
        hero = hero.updated(&status("17", 40, 6, states)).unwrap();
        assert_eq!(hero.sheet().surroundings.variant, is_barred, "{states}");
    }
}

#[test]
fn a_hero_is_known_to_have_lost_the_amulet_until_she_has_it_again() {
    let is_lost = |record: &Record| record.sheet().surroundings.lost_amulet;
    let with_amulet = menu(&[SWORD, ARMOR, "y - the Amulet of Yendor\n"]);
    let bearer = sigrid().updated(&with_amulet).unwrap();
    let robbed = bearer.updated(&menu(&[SWORD, ARMOR])).unwrap();
    let later = robbed.updated(&status("17", 40, 1, "")).unwrap();
    let again = later.updated(&with_amulet).unwrap();
    assert_eq!([&sigrid(), &bearer, &robbed, &later, &again].map(is_lost), [false, false, true, true, false]);
    let news = format!("The Wizard of Yendor stole the Amulet of Yendor!\n{}", status("17", 40, 1, ""));
    assert!(is_lost(&pasted(&news)) && is_lost(&sigrid().updated(&news).unwrap()));
}
