//! What the messages say of the hero's own square.

use farlook_engine::{
    map::Tile,
    scenario::{
        Condition, Draft,
        Underfoot::{self, *},
    },
};
use farlook_import::STILL_THERE;

use super::*;

const ROOM: [&str; 2] = ["|.@.o.|", "|.....|"];
const DUST: &str = "Something is written here in the dust.  You read: \"Elbereth\".";

fn ward(message: &str) -> Option<Underfoot> {
    fight(message, &ROOM).draft.hero.standing_on
}

fn square(message: &str, map: &[&str]) -> Tile {
    fight(message, map).draft.map.unwrap().hero_on()
}

#[test]
fn a_ward_on_the_top_line_is_stood_on() {
    assert_eq!(ward(DUST), Some(DustElbereth));
    assert_eq!(
        ward("Some text has been burned into the floor here.  You read: \"ELBERETH\"."),
        Some(BurnedElbereth)
    );
    assert_eq!(ward("You feel the words: \"Elbereth\"."), Some(DustElbereth));
    assert_eq!(ward("You see here an uncursed scroll of scare monster."), Some(ScareMonsterScroll));
    assert_eq!(
        ward("You drop 2 scrolls of scare monster.  The orc turns to flee."),
        Some(ScareMonsterScroll)
    );
    assert_eq!(
        ward("You see here a scroll of scare monster.  The scroll turns to dust as you pick it up."),
        None
    );
    assert_eq!(ward("You read: \"Elbereth\".  You swap places with Rex."), None);
}

#[test]
fn a_worn_elbereth_scares_nothing_and_says_so() {
    for text in ["El?er th", "Elbereth Elbereth"] {
        let found = fight(&DUST.replace("Elbereth", text), &ROOM);
        assert_eq!(found.draft.hero.standing_on, None);
        assert_eq!(found.warnings, [format!("The engraving “{text}” is not Elbereth, and scares nothing.")]);
    }
    assert!(fight(&DUST.replace("Elbereth", "ad aerarium"), &ROOM).warnings.is_empty());
    let old = read(&screen(&DUST.replace("Elbereth", "El?erethElbereth"), &ROOM), &[("version", "3.4.3")]);
    assert_eq!(old.unwrap().draft.hero.standing_on, Some(DustElbereth));
}

#[test]
fn a_ward_that_the_hero_may_have_left_is_asked_about() {
    for (message, ward) in [
        (format!("{DUST}\nThe orc throws a dagger!"), DustElbereth),
        ("What do you want to burn into the floor here? Elbereth".into(), BurnedElbereth),
        ("You see here a scroll called scare.".into(), ScareMonsterScroll),
        ("Things that are here:\na scroll of scare monster\n2 daggers".into(), ScareMonsterScroll),
    ] {
        let text = screen(&message, &ROOM);
        let asked = read(&text, &[]).unwrap();
        assert_eq!(
            (asked.draft.hero.standing_on, asked.questions[0].id.as_str()),
            (None, STILL_THERE),
            "{text}"
        );
        assert_eq!(read(&text, &[(STILL_THERE, "yes")]).unwrap().draft.hero.standing_on, Some(ward));
    }
}

#[test]
fn items_are_not_left_out_in_silence() {
    for message in
        ["You see here a cockatrice corpse.", "Things that are here:\na dagger\na cockatrice corpse"]
    {
        assert!(fight(message, &ROOM).warnings[0].starts_with("The fight leaves out “a cockatrice corpse”"));
    }
    assert_eq!(
        fight("You see here a wand of digging.", &ROOM).assumed,
        ["The fight leaves out what is on your square: “a wand of digging”."]
    );
}

#[test]
fn a_trap_that_has_caught_the_hero_holds() {
    for (message, tile) in [
        ("You fall into a pit!", Tile::Pit),
        ("A bear trap closes on your foot!", Tile::BearTrap),
        ("You are stuck to the web.", Tile::Web),
    ] {
        let Draft { hero, map, .. } = fight(message, &ROOM).draft;
        assert_eq!((hero.conditions, map.unwrap().hero_on()), (vec![Condition::Trapped], tile));
    }
    let free = fight("You are caught in a bear trap.  You finally wriggle free.", &ROOM);
    assert!(free.draft.hero.conditions.is_empty());
}

#[test]
fn stairs_are_underfoot_only_if_the_hero_is_still_on_them() {
    let said = "There is a staircase up here.";
    assert_eq!(square(&format!("{said}  You read: \"Elbereth\"."), &ROOM), Tile::UpStairs);
    assert_eq!(square(&format!("{said}\nThe orc misses."), &ROOM), Tile::UpStairs);
    assert_eq!(square(&format!("{said}\nThe orc misses."), &["|<.@o.|", "|.....|"]), Tile::Floor);
    assert_eq!(square("<       a staircase up or a ladder up (staircase up)", &ROOM), Tile::Floor);
    assert_eq!(square("You see here a boulder.", &ROOM), Tile::Boulder);
}
