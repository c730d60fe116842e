//! What it costs to take hold of an artifact, a bane or a hated material.

use super::{variants::*, *};

/// Every pair of hit points lost and whether the item is then in hand.
fn wielding(version: &str, mut hero: Value, item: &str) -> Vec<(i32, bool)> {
    hero["inventory"] = json!([item]);
    let start = duel(version, hero, json!({"name": "newt", "at": [5, 0]}));
    let letter = start.pack().carried[0].letter;
    seen(
        &start,
        |it| it.act_alone(Command::Wield(letter)),
        |it| (50 - it.natural_hp(), it.pack().weapon.is_some()),
    )
}

#[test]
fn an_artifact_with_a_will_always_blasts_a_hero_of_another_alignment() {
    for version in VERSIONS {
        assert_eq!(wielding(version, json!({"alignment": "lawful"}), "Excalibur"), [(0, true)]);
        let blasted = wielding(version, json!({"alignment": "neutral"}), "Excalibur");
        assert!(blasted.iter().all(|(lost, is_held)| (4..=40).contains(lost) && *is_held));
        let resistant = json!({"alignment": "neutral", "intrinsics": ["magic_resistance"]});
        assert_eq!(wielding(version, resistant, "Excalibur").last(), Some(&(20, true)));
    }
}

#[test]
fn any_other_blasts_now_and_then_but_never_the_role_whose_gift_it_is() {
    let lawful = |item| wielding("3.6.7", json!({"alignment": "lawful"}), item);
    assert_eq!([lawful("Mjollnir"), lawful("Sting")], [[(0, true)]; 2]);
    let cleaver = lawful("Cleaver");
    assert!(cleaver[0] == (0, true) && cleaver[1..].iter().all(|(lost, _)| (4..=16).contains(lost)));
    assert!(cleaver.len() > 8);
}

#[test]
fn the_quest_artifact_of_another_role_and_alignment_cannot_be_used() {
    let staff = |alignment| wielding("3.4.3", json!({"alignment": alignment}), "Staff of Aesculapius");
    assert!(staff("lawful").iter().all(|(lost, is_held)| *lost >= 4 && !is_held));
    assert!(staff("neutral").iter().all(|(lost, is_held)| *lost >= 4 && *is_held));
    assert_eq!(wielding("3.4.3", json!({"role": "healer"}), "Staff of Aesculapius"), [(0, true)]);
}

#[test]
fn a_bane_repels_its_victim_from_3_6() {
    let is_held = |version| wielding(version, json!({"role": "ranger", "race": "orc"}), "Sting")[0].1;
    assert_eq!(["3.4.3", "3.6.7", "5.0.0", UN, X].map(is_held), [true, false, false, false, false]);
}

#[test]
fn silver_repels_a_lycanthrope_but_not_in_unnethack() {
    let saber = |version| wielding(version, json!({"conditions": ["lycanthropy"]}), "silver saber");
    assert_eq!(saber("3.6.7"), (1..=10).map(|lost| (lost, false)).collect::<Vec<_>>());
    assert_eq!([saber("3.4.3"), saber(UN)], [[(0, true)]; 2]);
}

#[test]
fn iron_hurts_the_bare_hands_of_an_elf_in_xnethack() {
    let elf = |version, worn: &[&str]| {
        wielding(version, json!({"role": "ranger", "race": "elf", "worn": worn}), "long sword")
    };
    assert_eq!(elf(X, &[]), [(1, true), (2, true), (3, true)]);
    assert_eq!([elf(X, &["gauntlets of dexterity"]), elf("5.0.0", &[])], [[(0, true)]; 2]);
}

#[test]
fn a_new_form_lets_go_of_its_bane() {
    let is_armed = |version| {
        let mut fight =
            duel(version, json!({"alignment": "lawful", "weapon": "Sting"}), json!({"name": "newt"}));
        fight.take_form(fight.version.bestiary().get(SpeciesId::OrcCaptain).unwrap());
        fight.pack().weapon.is_some()
    };
    assert_eq!(["3.4.3", "3.6.7"].map(is_armed), [true, false]);
}

#[test]
fn a_bane_gives_no_warning_of_other_monsters() {
    assert!(!hero("3.6.7", json!({"weapon": "Sting"})).has(crate::tables::Property::Warning));
}

#[test]
fn half_physical_damage_halves_the_burn_of_silver_but_not_in_xnethack() {
    let hero = json!({"conditions": ["lycanthropy"], "intrinsics": ["half_physical_damage"]});
    let most = |version| wielding(version, hero.clone(), "silver saber").pop();
    assert_eq!(["3.6.7", X].map(most), [Some((5, false)), Some((10, false))]);
}
