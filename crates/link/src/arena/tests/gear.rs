//! Changes of gear, which lose no item and double none.

use farlook_engine::scenario::{Action, Item, Loadout};
use farlook_text::loadout::label;

use super::*;

fn pack_after(start: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    draft(&after(start, edits)).entries(Holding::Pack.field()).join(",")
}

fn equip(holding: Holding, texts: &[&str]) -> Edit {
    Edit::Equip(holding, wishes(texts))
}

fn change_to(loadout: &Loadout) -> Edit {
    Edit::Loadout(Box::new(loadout.clone()))
}

#[test]
fn what_is_displaced_goes_into_the_pack() {
    use Holding::*;
    let loadout = |query| change_to(&Loadout::of(&draft(query)));
    let cases = [
        ("", equip(Weapon, &["axe"]), "+1 long sword"),
        ("weapon=axe", equip(Weapon, &[]), "axe"),
        ("weapon=axe&worn=none&offhand=knife", loadout("weapon=knife&worn=none"), "axe"),
        (
            "worn=small+shield,helmet&inventory=apple,knife",
            loadout("worn=helmet&offhand=knife"),
            "apple,small shield",
        ),
        ("worn=ring+mail&inventory=plate+mail,apple", equip(Worn, &["+0 plate mail"]), "ring mail,apple"),
        ("quiver=9+dart", equip(Quiver, &["20 arrow"]), "9 dart"),
        (
            "action=zap&action.item=wand+of+fire+(0:3)",
            Edit::Action { action: Action::Melee, item: None, spell: None },
            "wand of fire (0:3)",
        ),
    ];
    for (start, edit, pack) in cases {
        assert_eq!(pack_after(start, [edit]), pack, "{start}");
    }
}

#[test]
fn nothing_is_doubled() {
    use Holding::*;
    let cases = [
        ("weapon=axe", Weapon, &["+3 axe"][..], ""),
        ("quiver=9+dart", Quiver, &["5 dart"], ""),
        ("quiver=9+dart&inventory=9+dart", Quiver, &[], "9 dart"),
        ("worn=none&inventory=helmet", Worn, &["helmet"], ""),
        ("weapon=axe&inventory=%2B3+axe", Weapon, &["+3 axe"], "axe"),
        ("weapon=axe&worn=small+shield", Weapon, &["two-handed sword"], "axe"),
    ];
    for (start, holding, items, pack) in cases {
        assert_eq!(pack_after(start, [equip(holding, items)]), pack, "{start} {items:?}");
    }
}

#[test]
fn listing_what_is_implied_changes_neither_the_hero_nor_a_letter() {
    let start = "weapon=two-handed+sword&inventory=apple&quiver=9+dart&action=zap&action.item=wand+of+fire";
    assert_eq!(pack_after(start, [Edit::ListImplied]), "apple,9 dart,wand of fire");
    assert_eq!(
        checked(&after(start, [Edit::ListImplied])).hero.character.gear,
        checked(start).hero.character.gear
    );
}

#[test]
fn loadouts_survive_a_link_and_are_named_by_their_differences() {
    let loadouts =
        ["", "weapon=+2+axe&ground=corridor", "when_hurt=engrave"].map(|it| Loadout::of(&draft(it)));
    let mut listed = link("hp=9");
    loadout::write_all(&mut listed, GAME, &loadouts);
    assert_eq!(listed.get("loadout2"), Some("weapon=+2+axe&ground=corridor"));
    assert_eq!(loadout::read_all(&Address::parse(&listed.to_string()), GAME), loadouts);
    let labels = loadouts.each_ref().map(|it| label(it, &draft("hp=9"), &loadouts));
    assert_eq!(labels, ["+1 long sword", "+2 axe, corridor", "+1 long sword, engrave when hurt"]);
}

#[test]
fn no_series_of_loadouts_loses_or_doubles_an_item() {
    let belongings = |draft: &Draft| {
        let gear = draft.check().unwrap().hero.character.gear;
        let mut items: Vec<_> = gear.items().map(Item::to_string).collect();
        items.sort();
        items
    };
    let start = draft(
        "weapon=+2+long+sword&offhand=silver+saber&worn=ring+mail&inventory=small+shield,battle-axe&quiver=9+dart",
    );
    let mut rows = Loadout::for_each_weapon(&start);
    rows.extend([&start, &draft("weapon=none&worn=small+shield")].map(Loadout::of));
    assert_eq!(rows.len(), 5);
    for (first, second) in rows.iter().flat_map(|first| rows.iter().map(move |second| (first, second))) {
        let mut draft = start.clone();
        for row in [first, second] {
            draft.apply(change_to(row));
            assert_eq!((belongings(&draft), &Loadout::of(&draft)), (belongings(&start), row));
        }
    }
}

#[test]
fn each_weapon_changes_places_with_the_one_in_hand() {
    let start = "weapon=knife&worn=small+shield,ring+mail&inventory=bow,two-handed+sword,apple,knife";
    let loadouts = Loadout::for_each_weapon(&draft(start));
    assert_eq!(loadouts.len(), 2);
    assert_eq!(
        after(start, [change_to(&loadouts[1])]),
        "weapon=+0+two-handed+sword&worn=small+shield,ring+mail&inventory=bow,knife,apple,knife"
    );
    assert_eq!(label(&loadouts[1], &draft(start), &loadouts), "+0 two-handed sword, shield in the pack");
}
