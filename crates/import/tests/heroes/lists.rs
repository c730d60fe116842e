//! How much of the pack a list shows, and the lists that are not the pack.

use farlook_engine::tables::ItemClass;
use farlook_import::ItemPlace;
use farlook_import::Listed;

use crate::*;

const FIRST: &str = "Weapons\na - a +1 mace (weapon in hand)\nArmor\nb - a +0 robe (being worn)\n";
const REST: &str = "c - a +0 fedora\nPotions\nd - 2 fizzy potions\n";

fn listed(text: &str) -> Listed {
    hero(&format!("{text}\n{STATUS}")).inventory
}

fn part(classes: &[ItemClass]) -> Listed {
    Listed::Part { classes: classes.into() }
}

fn letters(text: &str) -> String {
    hero(&format!("{text}\n{STATUS}")).held.iter().filter_map(|it| it.letter).collect()
}

#[test]
fn a_list_is_whole_only_if_the_text_shows_all_of_it() {
    let window = "┌───────────────────────────┐\n│Armor                      │\n│b) +0 robe (being worn)    │\n\
                  │Tools                      │\n│e) sack                    │\n";
    let cases = [
        (String::new(), Listed::Nothing),
        (format!("{FIRST}{REST}(end)"), Listed::Whole),
        (format!("{FIRST}(1 of 2)\n{REST}(2 of 2)"), Listed::Whole),
        (format!("Inventory:\n{FIRST}"), Listed::Whole),
        ("Not carrying anything.".into(), Listed::Whole),
        (format!("{window}│                           │\n└──────"), Listed::Whole),
        (format!("{window}└──────"), part(&[ItemClass::Armor])),
        (format!("{FIRST}(1 of 2)\ndagger [Basic]\n(2 of 2)"), part(&[ItemClass::Weapon])),
        (format!("{FIRST}{REST}"), part(&[ItemClass::Weapon, ItemClass::Armor])),
        (
            format!("{FIRST}(end)"),
            part(&[ItemClass::Weapon, ItemClass::Armor, ItemClass::Ring, ItemClass::Amulet, ItemClass::Tool]),
        ),
        ("Potions\nd - 2 fizzy potions\n(end)".into(), part(&[ItemClass::Potion])),
        ("Armor\nc - a +0 fedora\n(end)".into(), part(&[])),
        ("f - a +0 elven mithril-coat (being worn).".into(), part(&[])),
    ];
    for (text, expected) in cases {
        assert_eq!(listed(&text), expected, "{text}");
    }
}

#[test]
fn each_line_is_held_with_its_class_and_place() {
    let held = hero("f - a +0 robe (being worn).  You feel warm.--More--\nTools\ng - a gizmo").held;
    let rows: Vec<_> = held.iter().map(|it| (it.letter, &*it.line, it.class, it.place)).collect();
    let robe = (Some('f'), "a +0 robe (being worn)", Some(ItemClass::Armor), ItemPlace::Worn);
    assert_eq!(rows, [robe, (Some('g'), "a gizmo", Some(ItemClass::Tool), ItemPlace::Pack)]);
}

#[test]
fn a_menu_of_one_class_says_nothing_of_the_gear() {
    let import = hero(&format!("Potions\nd - 2 potions of healing\n(end)\n{STATUS}"));
    assert!(options(&import, "weapon").is_some() && options(&import, "reflection").is_some());
    assert_eq!(import.read.to_json().get("worn"), None);
}

#[test]
fn a_later_list_ends_what_it_lacks() {
    let whole = format!("{FIRST}{REST}(end)\n");
    assert_eq!(letters(&format!("{whole}{FIRST}Tools\ne - a sack\n(end)")), "abe");
    assert_eq!(letters(&format!("{whole}Potions\nk - a milky potion\n(end)")), "abck");
    assert_eq!(letters(&format!("z - a +0 katana.\n{whole}y - a lizard corpse.")), "abcdy");
}

#[test]
fn a_menu_of_what_is_in_use_leaves_the_rest_of_the_pack() {
    let whole = format!("{FIRST}{REST}Rings\ne - a ruby ring (on left hand)\n(end)\n");
    let in_use = "Inventory in use\nWielded/Readied Weapons\na - a +1 mace (weapon in right hand)\n\
                  f - a dagger (alternate weapon; not wielded)\nWorn Armor\nb - a +0 robe (being worn)\n(end)";
    assert_eq!(letters(&format!("{whole}{in_use}")), "abcdf");
}

#[test]
fn another_menu_is_known_on_one_line_over_two_screens_and_by_its_prices() {
    let whole = format!("{FIRST}{REST}(end)\n");
    let first_page = format!("Pick up what?\nWeapons\na - an axe\n(1 of 2)\n{STATUS}\n");
    for menu in [
        "Take out what? Weapons a - an axe Potions k - 3 milky potions Armor l - a plate mail (end)".into(),
        format!("{first_page}Potions\nk - 3 milky potions\nWands\nl - an oak wand\n(2 of 2)"),
        "Potions\nk - a milky potion (for sale, 80 zorkmids)\nArmor\nl - a plate mail (no charge)\n(end)"
            .into(),
    ] {
        assert_eq!(letters(&format!("{whole}{menu}")), "abcd", "{menu}");
    }
    assert_eq!(letters(&format!("{first_page}{whole}")), "abcd");
}

#[test]
fn other_menus_are_not_the_pack() {
    let titles = "What would you like to identify next?|What would you like to drop?|What do you want to take off?|\
                  What do you want to name?|Pick 2 of what?|Put in what?|Pay for which items?|Loot which containers?|\
                  Contents of the chest:|The gnome's possessions:|Items known to be cursed:|Unpaid Tools|\
                  Do what with the sack?|Things that are buried here:";
    for title in titles.split('|') {
        let menu =
            format!("{title}\n\nWeapons\nq - a +0 axe (weapon in hand)\n(1 of 2)\nr - a monster\n(2 of 2)");
        let import = hero(&format!("{menu}\n{STATUS}"));
        assert_eq!((import.inventory, import.name.as_deref()), (Listed::Nothing, Some("Ida")), "{title}");
        assert!(import.assumed.iter().any(|it| it.text.contains("is not your inventory")));
        assert_eq!(letters(&format!("{menu}\n{FIRST}")), "ab");
    }
    let beside =
        "┌──────────────┐┌───────────┐\n│Pick up what? ││Tools      │\n│ a) a katana  ││e) sack    │";
    assert_eq!(letters(beside), "e");
}
