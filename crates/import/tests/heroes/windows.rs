//! Windows that cover one another, scroll, or cut their lines.

use serde_json::json;

use crate::*;

#[test]
fn a_border_that_touches_words_is_known_by_its_corner() {
    let screen = "lqqqqqqqqqlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqk\n\
                  xc - a swoxAl the Ranger's attributes:            x\n\
                  xd - 3 darx You are a Lurker, a level 3 elven Ranger.";
    assert_reads(screen, json!({"name": "Al", "level": 3, "race": "elf", "worn": null}));
    let cut = "lqqqqqqqqqqqqqqqqqqqqqqk\nxa) +1 pair of speed box\nxb) large box          x";
    assert_eq!(hero(cut).hero.entries(HeroField::Inventory), ["+1 speed boots", "large box"]);
}

#[test]
fn a_message_that_has_lost_its_end_is_not_an_item() {
    let screen =
        format!("┌──────┐\n│k - a +2 robe (being wo│Skills │\n│m - 3 dar│ │\n│n - a mace │\n{STATUS}");
    let import = hero(&screen);
    assert_eq!((import.hero.worn.len(), import.hero.inventory.len(), import.unread.len()), (0, 0, 0));
    assert!(hero(&format!("c - a +1 robe.>>\n{STATUS}")).unread.is_empty());
    assert_eq!(
        hero("┌──────┐\n│ Weapons │\n│ n - a +0 mace │").hero.entries(HeroField::Inventory),
        ["+0 mace"]
    );
}

#[test]
fn the_permanent_inventory_of_tty_is_read_in_both_columns() {
    let window = "┌──────┐\n│a - +1 mace (weapon in right hand) │A - lizard corpse │\n\
                  │b - 2 apples                       │B - +0 robe (being│";
    let hero = hero(window).hero;
    assert_eq!(hero.entries(HeroField::Weapon).pop().as_deref(), Some("+1 mace"));
    assert_eq!(hero.entries(HeroField::Worn), ["untested +0 robe"]);
    assert_eq!(hero.entries(HeroField::Inventory), ["lizard corpse", "2 apple"]);
}

#[test]
fn a_list_that_scrolls_is_incomplete_until_both_ends_are_seen() {
    let top = "│Weapons    [1-20 of 44}│\n│a) +0 axe   [1-2 of 3>│";
    let import = hero(top);
    assert_eq!(import.hero.entries(HeroField::Inventory), ["+0 axe"]);
    assert!(import.warnings[0].contains("page"));
    assert!(hero(&format!("{top}\n│b) sack  <2-3 of 3]│")).warnings.is_empty());
}

#[test]
fn a_cut_name_or_look_is_asked_about() {
    let import = hero("│a) sack │\n│b) +1 pair of ga│\n│c) +0 tattered ca│");
    let gauntlets = ["gauntlets of fumbling", "gauntlets of power", "gauntlets of dexterity"];
    assert_eq!(options(&import, "item-b").unwrap(), gauntlets);
    assert_eq!(options(&import, "item-c").unwrap().len(), 4);
    assert!(options(&import, "worn-c").is_some());
}
