//! What a later line of the text undoes.

use farlook_engine::tables::Property::{self, *};

use crate::*;

const PACK: &str = "Weapons\na - a +5 long sword (weapon in hand)\nb - 3 daggers\nArmor\nc - a +0 robe (being worn)\n\
                    Amulets\nd - an amulet of reflection (being worn)\nRings\n\
                    e - a ring of poison resistance (on left hand)\n(end)";
const RING: &str = "a ring of poison resistance";

fn powers(lines: &str) -> String {
    format!(
        "Attributes:\n You are piously aligned.\n You are cold resistant.\n{lines} You can safely pray.\n(end)"
    )
}

fn played(screens: &[&str]) -> Import {
    hero(&screens.iter().map(|screen| format!("{screen}\n{STATUS}\n")).collect::<String>())
}

fn has(import: &Import, property: Property) -> bool {
    character(import).has(property)
}

#[test]
fn what_is_stolen_dropped_or_used_up_is_gone() {
    for message in [
        "The water nymph stole an amulet of reflection.",
        "She steals an uncursed amulet of reflection!",
        "You drop an amulet of reflection.--More--",
        "But wait...  Your medallion begins to glow!",
    ] {
        let import = played(&[PACK, message]);
        assert_eq!(import.hero.entries(HeroField::Worn).len(), 2, "{message}");
        assert_eq!((has(&import, Reflection), import.hero.inventory.len()), (false, 1), "{message}");
        assert!(import.warnings.concat().contains("Paste the inventory"));

        let listed_again = played(&[PACK, message, PACK]);
        assert!(has(&listed_again, Reflection) && listed_again.warnings.is_empty(), "{message}");
    }
}

#[test]
fn what_is_taken_off_goes_into_the_pack() {
    let import = played(&[PACK, "You were wearing an amulet of reflection."]);
    assert_eq!((has(&import, Reflection), import.hero.inventory.len()), (false, 2));
    let put_back = "d - an amulet of reflection (being worn).";
    assert!(has(&played(&[PACK, "You were wearing an amulet of reflection.", put_back]), Reflection));

    let worn_again =
        "You were wearing an amulet of reflection.\nYou are now wearing an amulet of reflection.";
    assert!(has(&played(&[PACK, worn_again]), Reflection));

    let bare = played(&[PACK, "Status:\n You are bare handed.\n You aren't wearing any armor.\n(end)"]);
    assert_eq!((&bare.hero.weapon, bare.hero.worn.len(), bare.hero.inventory.len()), (&None, 2, 3));
}

#[test]
fn a_newer_line_has_the_last_word_on_its_own_item_alone() {
    let spare = played(&[PACK, "Your medallion begins to glow!", "f - an amulet of ESP (being worn)."]);
    assert_eq!((has(&spare, Reflection), has(&spare, Telepathy)), (false, true));
    let lifted = played(&[PACK, "You drop 3 daggers.", "You have a little trouble lifting b - 3 daggers."]);
    assert_eq!((lifted.hero.inventory.len(), lifted.warnings.len()), (1, 0));
}

#[test]
fn old_messages_do_not_overrule_the_inventory_of_curses() {
    let message = "You were wearing an amulet of reflection.";
    let permanent = played(&[&format!("Amulets\nd) amulet of reflection (being worn)\n{message}")]);
    assert!(has(&permanent, Reflection) && permanent.warnings.is_empty());
    assert!(has(
        &played(&[&format!("Amulets\nd) an amulet of reflection (being worn)\n{message}")]),
        Reflection
    ));
}

#[test]
fn a_change_that_names_no_one_item_is_only_told_of() {
    let before = played(&[PACK]).hero;
    for message in [
        "You drop a dagger.",
        "What do you want to throw? [b or ?*]\nThe dagger misses the newt.",
        "You finish your dressing maneuver.",
    ] {
        let import = played(&[PACK, message]);
        assert_eq!((&import.hero, import.warnings.len()), (&before, 1), "{message}");
    }
    for message in [
        "The nymph steals a +5 long sword from the gnome!",
        "Its medallion begins to glow!",
        "You drop 5 gold pieces.",
        "What do you want to eat? [g or ?*]\nNever mind.",
    ] {
        let import = played(&[PACK, message]);
        assert_eq!((&import.hero, import.warnings.len()), (&before, 0), "{message}");
    }
}

const SUPPLIES: &str = "Weapons\na - a +5 long sword (weapon in hand)\nArmor\nc - a +0 cloak of magic resistance (being worn)\n\
                        Potions\nf - 3 uncursed potions of healing\ng - an uncursed potion of speed\n\
                        Wands\nh - an uncursed wand of sleep (0:4)\n(end)";

fn carried(import: &Import) -> String {
    import.hero.entries(HeroField::Inventory).join(", ")
}

#[test]
fn whatever_can_have_been_used_up_counts_as_used() {
    let whole = carried(&played(&[SUPPLIES]));
    for (messages, left) in [
        ("What do you want to drink? [fg or ?*]", &*whole),
        ("What do you want to drink? [fg or ?*]\nNever mind.", &whole),
        ("What do you want to drink? [fg or ?*]\nYou don't have that object.\nNever mind.", &whole),
        ("│What do you want to drink? [fg or ?*]   │", &whole),
        (
            "What do you want to zap? [h or ?*]\nWhere do you want to travel to?\nNever mind.",
            &whole.replace(":4", ":3"),
        ),
        (
            "One of your potions of healing boils and explodes!\nYou drop 2 potions of healing.",
            "potion of speed, wand of sleep (0:4)",
        ),
        (
            "What do you want to drink? [fg or ?*]\nYou feel better.",
            "2 potion of healing, wand of sleep (0:4)",
        ),
        ("What do you want to drink? [fg or ?*] g", &whole.replace(" potion of speed,", "")),
        ("What do you want to zap? [h or ?*]\nThe sleep ray hits the newt.", &whole.replace(":4", ":3")),
        ("One of your potions of healing boils and explodes!", &whole.replace("3 potion", "2 potion")),
        ("Some of your potions of healing freeze and shatter!", "potion of speed, wand of sleep (0:4)"),
        ("Your wand of sleep breaks apart and explodes!", "3 potion of healing, potion of speed"),
    ] {
        assert_eq!(carried(&played(&[SUPPLIES, messages])), left, "{messages}");
    }
}

#[test]
fn armor_that_is_destroyed_or_taken_off_protects_no_more() {
    for (message, spares) in [
        ("Your cloak crumbles and turns to dust!", 3),
        ("Your armor falls around you!  You shrink out of your cloak!", 3),
        ("You finish taking off your cloak.", 4),
    ] {
        let import = played(&[SUPPLIES, message]);
        assert_eq!(
            (has(&import, MagicResistance), import.hero.inventory.len()),
            (false, spares),
            "{message}"
        );
    }
    assert!(has(&played(&[SUPPLIES, "Your boots disintegrate!"]), MagicResistance));
}

#[test]
fn a_message_in_a_window_counts_once_it_is_new_on_a_later_screen() {
    let theft = "│The nymph stole an amulet of reflection.   │";
    assert!(!has(&played(&[PACK, theft]), Reflection));
    assert!(has(&played(&[&format!("{theft}\n{PACK}"), theft]), Reflection));
    assert!(!has(&played(&[PACK, theft, PACK, theft]), Reflection));
    assert!(has(&hero(&format!("{PACK}\n{STATUS}\n{theft}")), Reflection));
}

#[test]
fn a_list_with_nothing_in_use_is_asked_about_before_it_replaces_gear() {
    for pile in [
        "Weapons\na - an axe\nArmor\nb - a plate mail\nPotions\nc - 3 potions of full healing\n(end)",
        "Potions\na - 3 potions of full healing\n(end)",
    ] {
        let text = format!("{PACK}\n{STATUS}\n{pile}\n{STATUS}");
        let import = hero(&text);
        assert_eq!(import.hero, played(&[PACK]).hero);
        assert!(options(&import, "own_list").is_some());

        let answers = [("own_list".into(), "yes".into())].into();
        let own = farlook_import::import(&text, import.version, &answers).unwrap();
        assert!(own.hero.weapon.is_none() && carried(&own).contains("full healing"));
        assert!(options(&played(&[PACK, pile, PACK]), "own_list").is_none());
    }
}

#[test]
fn a_naked_hero_is_known_by_the_letters_of_the_pack() {
    for list in [
        "Weapons\nb - 3 daggers\nArmor\nc - a +0 robe\n(end)",
        "Weapons\na - a +5 long sword\nArmor\nb - a +0 robe\n(end)",
    ] {
        let import = played(&[PACK, list]);
        assert!(import.hero.worn.is_empty() && options(&import, "own_list").is_none(), "{list}");
    }
}

#[test]
fn a_listed_power_goes_with_the_gear_that_can_have_given_it() {
    let listed = powers(" You are poison resistant.\n You have reflection.\n");
    let without = |item: &str| PACK.lines().filter(|it| !it.contains(item)).collect::<Vec<_>>().join("\n");
    let theft = format!("The monkey stole {RING}.");
    for screens in [[PACK, &listed, &without(RING)], [PACK, &listed, &theft], [&listed, PACK, &theft]] {
        let import = played(&screens);
        assert!(!has(&import, PoisonResistance) && options(&import, "poison_resistance").is_some());
    }
    assert!(has(&played(&[PACK, &theft, &listed]), PoisonResistance));

    assert!(!has(&played(&[&listed, &without("amulet")]), Reflection));
    assert!(has(&played(&[&listed, &PACK.replace("an amulet of reflection", "an oval amulet")]), Reflection));
}

#[test]
fn a_form_and_its_powers_end_when_the_level_is_shown_again() {
    let dragon = STATUS.replace("Skirmisher", "Red Dragon").replace("Xp:5/200", "HD:15");
    let listed = format!("{dragon}\n{}", powers(" You are fire resistant.\n"));
    assert!(has(&hero(&listed), FireResistance));
    for status in [STATUS, STATUS.lines().last().unwrap()] {
        let import = hero(&format!("{listed}\n{status}"));
        assert_eq!((import.hero.form, has(&import, FireResistance)), (None, false));
    }
}

#[test]
fn a_safe_prayer_lasts_until_a_message_ends_it() {
    let safe = powers(" You are very lucky.\n");
    let prayed = played(&[&safe, "You finish your prayer."]).hero;
    assert_eq!((prayed.prayer_timeout, prayed.last_prayed), (None, Some(0)));
    let murdered = played(&[&safe, "You murderer!"]).hero;
    assert_eq!((murdered.prayer_timeout, murdered.luck), (None, Some(-1)));

    let forgiven = played(&["You murderer!  You finish your prayer.", &safe]).hero;
    assert_eq!((forgiven.prayer_timeout, forgiven.luck), (Some(0), Some(5)));
}

#[test]
fn a_hold_ends_with_its_holder_or_when_the_hero_has_moved_on() {
    let held = format!("The giant eel swings itself around you!\n{STATUS}\n");
    let is_held = |later: &str| !hero(&format!("{held}{later}")).hero.conditions.is_empty();
    assert!(is_held(&format!("You kill the piranha!\n{}", STATUS.replace("T:900", "T:901"))));
    assert!(!is_held(&format!("You kill the giant eel!\n{STATUS}")));
    assert!(!is_held(&STATUS.replace("T:900", "T:4900")));
    assert!(!is_held(&STATUS.replace("Dlvl:4", "Dlvl:5")));
}

#[test]
fn two_statuses_on_one_line_are_read_in_turn() {
    let import =
        hero(&format!("{STATUS} Blind Stun {}", STATUS.replace("HP:31", "HP:12")).replace('\n', " "));
    assert_eq!((import.hero.hp, import.hero.conditions.len()), (Some(12), 0));
}
