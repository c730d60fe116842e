//! The lines of an inventory.

use farlook_engine::Version;
use serde_json::json;

use crate::*;

#[test]
fn each_form_of_description_becomes_its_wish() {
    let cases = [
        ("12 blessed greased poisoned +2 runed arrows", "12 blessed greased poisoned +2 elven arrow"),
        (
            "a cursed thoroughly rusty very corroded -1 long sword named Bob (the 2nd)",
            "cursed thoroughly rusty very corroded -1 long sword",
        ),
        (
            "a very cracked tempered +0 crystal plate mail",
            "untested very cracked erodeproof +0 crystal plate mail",
        ),
        ("an uncursed +1 set of red dragon scales", "+1 red dragon scales"),
        ("a +0 T-shirt with text \"Hi!  (being worn).\"", "untested +0 T-shirt"),
        ("a +0 Hawaiian shirt with an orchid motif", "untested +0 Hawaiian shirt"),
        ("a +0 pair of yugake", "untested +0 leather gloves"),
        ("2 diluted potions of sake", "2 untested potion of booze"),
        ("3 potions of unholy water", "3 cursed potion of water"),
        ("2 unlabeled scrolls", "2 untested scroll of blank paper"),
        ("3 +0 knives", "3 +0 knife"),
        ("2 +0 worm teeth", "2 +0 worm tooth"),
        ("2 eucalyptus leaves", "2 eucalyptus leaf"),
        ("* 3 rubies", "3 ruby"),
        ("a meat ring (on left hand)", "meat ring"),
        ("2 rubies (in quiver pouch)", "2 ruby"),
        ("5 flint stones", "5 flint"),
        ("a wand of fire named hot (1:4) (unpaid, 233 zorkmids)", "wand of fire (0:4)"),
        ("a wand of cold named Empty", "wand of cold (0:0)"),
        ("an uncursed potion of healing", "potion of healing"),
        ("a wand of cold (0:-1)", "wand of cold (0:0)"),
        ("an empty uncursed trapped locked large box", "large box"),
        ("a sack named x containing 3 items", "sack"),
        ("7 partly used wax candles (lit)", "7 wax candle"),
        ("the Candelabrum of Invocation (0 of 7 candles attached)", "Candelabrum of Invocation"),
        ("a wet towel", "towel"),
        ("2 partly eaten dwarf lord corpses", "2 dwarf leader corpse"),
        ("Medusa's corpse", "Medusa corpse"),
        ("a cockatrice egg (laid by you)", "cockatrice egg"),
        ("2 homemade tins of newt meat", "2 tin"),
        ("a very large glob of green slime", "glob of green slime"),
        ("a historic statue of the Oracle", "statue"),
        ("a very heavy iron ball (chained to you)", "heavy iron ball"),
        ("a gray stone named the Heart of Ahriman", "The Heart of Ahriman"),
        ("a runed broadsword named Stormbringer", "+0 Stormbringer"),
        ("a +0 dagger named Excalibur", "+0 dagger"),
        ("2500000 gold pieces", "1000000 gold piece"),
    ];
    for (line, wish) in cases {
        assert_eq!(hero(&format!("a - {line}")).hero.entries(HeroField::Inventory), [wish], "{line}");
    }
    assert_eq!(
        hero("Comestibles\na - 2 blessed mangoes").hero.entries(HeroField::Inventory),
        ["2 blessed slime mold"]
    );
}

#[test]
fn every_item_and_artifact_is_known_by_its_name() {
    for version in [Version::V343, Version::V367, Version::V500] {
        let armory = version.armory().unwrap();
        let names: Vec<_> =
            armory.types.iter().map(|it| it.name).chain(armory.artifacts.iter().map(|it| it.name)).collect();
        for names in names.chunks(26) {
            let lines = names
                .iter()
                .zip('a'..)
                .map(|(name, letter)| format!("{letter} - a {}\n", name.trim_start_matches("The ")));
            let import = hero(&format!("NetHack Version {version}\n{}", lines.collect::<String>()));
            assert_eq!(character(&import).gear.carried.iter().map(|it| it.name()).collect::<Vec<_>>(), names);
        }
    }
}

#[test]
fn every_appearance_is_of_some_item() {
    let rows = [include_str!("../../data/appearances.txt"), include_str!("../../data/japanese.txt")].concat();
    for (looks, names) in rows.lines().filter_map(|row| row.split_once(": ")) {
        for look in looks.split(", ") {
            let import = hero(&format!("a - a {look}"));
            let carried: Vec<_> = character(&import).gear.carried.iter().map(|it| it.name().into()).collect();
            let found = options(&import, "item-a").unwrap_or(&carried);
            assert!(!found.is_empty() && found.iter().all(|name| names.contains(name)), "{look}: {found:?}");
        }
    }
}

#[test]
fn two_weapons_go_to_the_right_hands() {
    let hands = |text: &str| {
        let hero = hero(text).hero;
        [HeroField::Weapon, HeroField::Offhand].map(|hand| hero.entries(hand).concat())
    };
    let new = "a - a +0 axe (wielded in left hand)\nb - a +0 mace (wielded in right hand)";
    assert_eq!(hands(new), ["+0 mace", "+0 axe"]);
    assert_eq!(hands(&format!("{new}\nYou are left-handed.")), ["+0 axe", "+0 mace"]);
    assert_eq!(
        hands("a - a +0 axe (wielded in other claw)\nb - a +0 mace (weapon in claw)"),
        ["+0 mace", "+0 axe"]
    );
    assert_eq!(
        hands("a - a +0 axe (alternate weapon; not wielded)\nb - 2 +0 darts (wielded)"),
        ["2 +0 dart", ""]
    );
    assert_eq!(hands("a - a +0 aklys (tethered to left hand)"), ["+0 aklys", ""]);
}

#[test]
fn what_is_read_holds_no_guess() {
    let text = "a - a +1 tattered cape (being donned)\nb - an athame named Magicbane (weapon in hand)";
    let weapon = json!({"name": "athame", "artifact": "Magicbane"});
    assert_reads(text, json!({"weapon": weapon, "worn": [{"name": null, "enchantment": 1}], "role": null}));
}
