//! What is asked when a paste leaves something open.

use farlook_engine::{Version, tables::Property};

use crate::*;

#[test]
fn an_unidentified_item_gives_no_power_and_every_answer_keeps_the_ac() {
    let text = format!("{STATUS}\na - a +1 opera cloak (being worn)\nb - an oval amulet (being worn)");
    let open = hero(&text);
    assert!(character(&open).worn_properties().is_empty());
    assert_eq!(options(&open, "item-a").unwrap().len(), 4);
    for id in ["item-a", "item-b"] {
        assert!(open.assumed.iter().any(|it| it.question.as_deref() == Some(id)));
        for option in options(&open, id).unwrap() {
            let import = answered(&text, &[(id, option)]);
            assert_eq!(character(&import).ac(), 2);
            assert!(import.hero.entries(HeroField::Worn).iter().any(|worn| worn.ends_with(option)));
            assert!(import.assumed.iter().all(|it| it.question.as_deref() != Some(id)));
        }
    }
    assert_eq!(
        answered(&text, &[("item-a", "plate mail")]).hero.entries(HeroField::Worn),
        open.hero.entries(HeroField::Worn)
    );
}

#[test]
fn a_wand_is_asked_for_its_kind_and_then_its_charges() {
    let pack = |answers| {
        answered("a - a wand called vanish\nb - a mace", answers).hero.entries(HeroField::Inventory)
    };
    assert_eq!(pack(&[]), ["+0 mace"]);
    assert_eq!(pack(&[("item-a", "wand of sleep")])[0], "wand of sleep (0:?)");
    assert_eq!(pack(&[("item-a", "wand of sleep"), ("charges-a", "4")])[0], "wand of sleep (0:4)");
}

#[test]
fn an_unknown_enchantment_and_skill_are_asked_for() {
    let hero =
        answered("a - a mace (weapon in hand)", &[("enchantment-a", "-1"), ("skill-mace", "basic")]).hero;
    assert_eq!(
        (
            hero.entries(HeroField::Weapon).concat().as_str(),
            hero.skills.contains(&(Skill::Mace, Rank::Basic))
        ),
        ("-1 mace", true)
    );
}

#[test]
fn intrinsics_are_asked_for_unless_they_are_listed_or_inborn() {
    let open = hero(STATUS);
    assert!(options(&open, "poison_resistance").is_some() && options(&open, "cold_resistance").is_none());
    assert!(character(&open).intrinsics.is_empty());
    assert_eq!(
        character(&answered(STATUS, &[("poison_resistance", "yes")])).intrinsics,
        Property::PoisonResistance
    );
    assert_eq!(options(&hero(&format!("{STATUS}\nYou have sinned.")), "poison_resistance"), None);
}

#[test]
fn the_usual_version_is_assumed_only_if_the_text_allows_it() {
    let text = format!("{STATUS}\na - a mace (weapon in hand)");
    assert_eq!(hero(STATUS).version, Version::V500);
    assert_eq!(options(&hero(&text), "version").unwrap(), ["3.6.7", "3.4.3"]);
    assert_eq!(answered(&text, &[("version", "3.4.3")]).version, Version::V343);
}

#[test]
fn a_line_that_is_not_understood_is_answered_with_a_wish() {
    let text = format!("{STATUS}\na - a +2 lab coat (being worn)");
    let unread = &hero(&text).unread[0];
    assert_eq!(
        (&*unread.id, &*unread.line, unread.place),
        ("item-a", "a +2 lab coat (being worn)", farlook_import::ItemPlace::Worn)
    );
    assert!(answered(&text, &[("item-a", "mace")]).unread[0].reason.contains("cannot be worn"));
    let mended = answered(&text, &[("item-a", "+2 alchemy smock")]);
    assert_eq!((mended.unread.len(), character(&mended).ac()), (0, 2));
    assert_eq!(mended.hero.entries(HeroField::Worn), ["+2 alchemy smock"]);
}
