//! Each line of enlightenment is used, or shown as not understood.

use farlook_engine::tables::Property::{self, *};

use crate::*;

fn listing(lines: &str) -> String {
    format!(
        "{STATUS}\nAttributes:\n You are piously aligned.\n You are cold resistant.\n You are stealthy.\n{lines}"
    )
}

fn not_understood(text: &str) -> Vec<String> {
    let warnings = hero(text).warnings;
    warnings
        .iter()
        .filter_map(|it| Some(it.strip_prefix("Not understood: ")?.split('"').nth(1)?.into()))
        .collect()
}

#[test]
fn a_power_is_read_in_each_of_its_wordings() {
    let cases: [(&str, Property); 6] = [
        ("take reduced physical damage|took half physical damage", HalfPhysicalDamage),
        ("take reduced spell damage|take half spell damage because of your orb", HalfSpellDamage),
        (
            "can't change from your current form|couldn't change from your current form|can not change from your current form",
            Unchanging,
        ),
        ("are polymorphing|were polymorphing periodically", Polymorphitis),
        ("fall asleep|fell asleep|fall asleep uncontrollably|fell asleep uncontrollably", RestfulSleep),
        ("hunger rapidly|hungered rapidly", Hunger),
    ];
    for (wordings, property) in cases {
        for wording in wordings.split('|') {
            let import = hero(&listing(&format!(" You {wording}.")));
            assert_eq!(
                (character(&import).intrinsics, import.warnings.len()),
                (property.into(), 0),
                "{wording}"
            );
        }
    }
    assert!(character(&hero(&format!("You fall asleep.\n{STATUS}"))).intrinsics.is_empty());
}

#[test]
fn eaten_rings_are_what_the_worn_ones_do_not_explain() {
    let ring = "a - a +2 ring of increase damage (on left hand)";
    let cases = [
        ("You had a moderate bonus to hit (+5).\nYou had a large damage bonus (+9).".into(), (5, 9)),
        ("You had a +5 bonus to hit.\nYou had a -2 damage penalty.".into(), (5, -2)),
        ("You have a moderate damage penalty.\nYou have a large bonus to hit.".into(), (7, -6)),
        (format!("You have a small damage bonus.\n{ring}"), (0, 0)),
        (format!("You have a large damage bonus.\n{ring}"), (0, 5)),
        ("You have a huge penalty to hit due to your mail.".into(), (0, 0)),
        ("You have a small bonus to hit partly offsetting your suit's penalty.".to_owned(), (1, 0)),
    ];
    for (lines, expected) in cases {
        let import = hero(&listing(&lines));
        let character = character(&import);
        assert_eq!(
            ((character.accuracy_bonus, character.damage_bonus), import.warnings.len()),
            (expected, 0),
            "{lines}"
        );
    }
    assert_eq!(
        character(&hero(&listing(&format!("You have a large damage bonus.\n{ring}")))).damage_from_rings(),
        7
    );
}

#[test]
fn a_full_list_that_lacks_an_inborn_power_ends_it() {
    let has_cold = |text: &str| character(&hero(&format!("{STATUS}\n{text}"))).has(ColdResistance);
    assert!(!has_cold("You are piously aligned.\nYou can safely pray."));
    assert!(has_cold("You are piously aligned.\n(1 of 2)"));
    assert!(has_cold("You are piously aligned.\nYou are cold resistant.\nYou can safely pray."));
    assert!(!has_cold(
        "You are aligned.\nYou are cold resistant.\nYou can safely pray.\nYou are aligned.\n(end)"
    ));
}

#[test]
fn divine_protection_gives_mc_1_from_3_6() {
    let mc =
        |version, line| character(&answered(&listing(line), &[("version", version)])).magic_cancellation();
    assert_eq!([mc("3.6.7", "You are warded."), mc("5.0.0", "You are warded."), mc("5.0.0", "")], [1, 1, 0]);
    assert_eq!(mc("3.4.3", "You are protected."), 0);
}

#[test]
fn a_line_of_the_list_that_is_not_used_is_quoted() {
    let lines = [
        "You are invulnerable.",
        "You are temporarily petrification resistant.",
        "Your items are protected from fire.",
        "You are the Envoy of Balance.",
        "You can bend spoons.",
        "It is the midnight hour.",
    ];
    assert_eq!(not_understood(&listing(&lines.join("\n "))), lines);
    assert_eq!(not_understood(&format!("{STATUS}\nYou are fast.\nYou can bend spoons.")), [lines[4]]);
    assert!(hero(&listing("You are nauseated.")).warnings[0].contains("nauseated"));
    let idle = "You aren't hungry.\nYou have extra luck.\nYour wallet is empty.\nYou have a small defense bonus.\n\
                You can safely pray.\nYou hear a door open.\nVoluntary challenges:\nYou were illiterate.";
    assert_eq!(hero(&listing(idle)).warnings, [""; 0]);
}

#[test]
fn the_remarks_on_an_item_are_used_or_quoted() {
    let gear =
        "a - a +0 pair of leather gloves (being worn; slippery)\nb - a heavy iron ball (chained to you)";
    assert_eq!(hero(gear).hero.entries(HeroField::Conditions), ["slippery", "punished"]);
    assert_eq!(not_understood("a - a +0 mace (weapon in hand) (on fire)\nb - an oil lamp (lit)").len(), 1);
}

#[test]
fn a_message_about_a_new_rank_names_none() {
    assert_eq!(
        hero(&format!("You are now more skilled in axe.\n{STATUS}"))
            .hero
            .skills
            .iter()
            .find(|it| it.0 == Skill::Axe),
        None
    );
}

#[test]
fn an_ordinary_ctrl_x_has_no_line_that_is_not_understood() {
    let lines = "You are a Skirmisher, a level 5 human Valkyrie.|You are lawful, on a mission for Tyr|You started out neutral.|\
        You are normally left-handed.|You are in the Dungeons of Doom, on level 4, a very big room.|\
        You entered the dungeon 900 turns ago.|You have just started your adventure.|You have 1 experience point.|\
        You had 200 experience points, 120 more were needed to attain level 6.|Your score is 40.|You have 1 hit point (max:40).|\
        You have no energy points (spell power).|Your armor class is 2.|Your wallet contains 5 zorkmids, and|\
        Your strength is 18/02 (current; limit:18/50).|You are levitating, at will.|You have a wounded left leg.|\
        You are weak from severe hunger.|You are fainting due to starvation.|You are burdened; movement is slightly slowed.|\
        You are bare handed.|You are wielding two weapons at once.|You have no skill with bare handed combat.|\
        You are unskilled in polearms and can enhance that.|You also have basic skill with saber and two weapons.|\
        Your skill in long sword is limited by being restricted with two weapons.|\
        Your two weapon skill is also limited by having no skill with axe.|You can enhance skills with axe and also with bow.|\
        You aren't wearing any armor.|You weren't wielding anything.|Your alignment is 20.|Your luck is zero.|\
        You would fly if you weren't levitating.|Your spell casting is impaired by metallic armor.|\
        You are a werewolf.|You are harmed by silver.|You have been killed twice.|You survived after being killed once.";
    assert_eq!(not_understood(&format!("{STATUS}\nBackground:\n{}", lines.replace('|', "\n"))), [""; 0]);
}
