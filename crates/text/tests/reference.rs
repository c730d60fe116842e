//! What the reference pages say of eating, weapons, regions, offerings and damage, in every version.

use farlook_engine::{
    Version::{self, *},
    formula::{
        corpse::{Effect, left_by},
        generation::Place,
    },
    tables::{Race, Role, Species},
};
use farlook_text::{
    corpse::{self, Safety},
    danger::{dangers, summary},
    habitat, sacrifice, weakness,
};

fn named(version: Version, name: &str) -> &'static Species {
    version.bestiary().named(name).unwrap()
}

fn verdict(version: Version, name: &str) -> String {
    corpse::verdict(left_by(version, named(version, name)).as_ref())
}

fn warns_of(version: Version, name: &str, danger: &str) -> bool {
    dangers(version, named(version, name)).iter().any(|it| it.name == danger)
}

#[test]
fn cannibalism_is_named_with_the_race_that_it_binds() {
    let kin = [
        ("dwarf", "a dwarf"),
        ("dwarf-zombie", "a dwarf"),
        ("gnomish-wizard", "a gnome"),
        ("woodland-elf", "an elf"),
        ("soldier", "a human"),
        ("vampire", "a human"),
        ("werewolf", "a human"),
    ];
    for version in Version::RELEASES {
        for (name, race) in kin {
            let (text, remains) = (verdict(version, name), left_by(version, named(version, name)).unwrap());
            assert!(text.contains(&format!("cannibalism for {race}")) && !text.contains("Safe"), "{text}");
            assert!(corpse::safety(Some(&remains)) != Safety::Safe && remains.can_cause(Effect::Cannibalism));
        }
        for name in ["hill orc", "hobbit"] {
            assert_eq!(verdict(version, name), "Safe to eat while fresh.");
        }
        assert!(verdict(version, "kitten").starts_with("Eating it aggravates monsters for good, unless"));
    }
}

#[test]
fn a_taboo_is_told_for_the_hero_and_spares_orcs_and_cave_dwellers() {
    let told = |name, role, race| {
        corpse::taboo_for(&left_by(V367, named(V367, name)).unwrap(), "Astrid", role, race)
            .unwrap_or_default()
    };
    let own = told("dwarf", Role::Valkyrie, Race::Dwarf);
    assert!(own.starts_with("For Astrid, a dwarf, eating its corpse is cannibalism"), "{own}");
    assert!(told("dwarf", Role::Caveman, Race::Dwarf).ends_with("does not count as cannibalism."));
    assert!(told("soldier", Role::Valkyrie, Race::Dwarf).ends_with("does not count as cannibalism."));
    assert!(told("dog", Role::Wizard, Race::Elf).ends_with("aggravates monsters for good."));
    assert!(told("dog", Role::Wizard, Race::Orc).ends_with("does not aggravate monsters."));
    assert_eq!(told("newt", Role::Wizard, Race::Elf) + &told("hill orc", Role::Wizard, Race::Orc), "");
}

#[test]
fn a_were_creatures_kin_are_named_where_they_count() {
    let counts = |name, were: &str| {
        [V331, V343, V367, V500]
            .map(|version| verdict(version, name).contains(&format!("if you are a {were}.")))
    };
    assert_eq!(counts("fox", "werejackal"), [false, false, true, true]);
    assert_eq!(counts("sewer rat", "wererat"), [false, false, true, true]);
    assert_eq!(counts("winter wolf cub", "werewolf"), [false, false, false, true]);
}

#[test]
fn a_gift_or_a_safe_meal_comes_with_its_catch() {
    assert!(verdict(V367, "quantum mechanic").contains("takes that away"));
    assert!(verdict(V367, "troll").contains("revive"));
}

#[test]
fn silver_and_blessed_weapons_are_named() {
    for version in Version::ALL {
        // tests/variant_dangers.rs has the weaknesses that variants add.
        let is_told = |word: &&str| version.variant().is_none() || matches!(*word, "silver" | "blessed");
        let words = |name| {
            weakness::of(version, named(version, name)).map(|it| it.word).filter(is_told).collect::<Vec<_>>()
        };
        for name in ["vrock", "vampire", "shade"] {
            assert_eq!(words(name), ["silver", "blessed"], "{name}");
        }
        for name in ["werewolf", "human werewolf", "imp"] {
            assert_eq!(words(name), ["silver"], "{name}");
        }
        assert_eq!((words("wraith"), words("tengu")), (vec!["blessed"], vec![]));
        let shade = named(version, "shade");
        assert!(weakness::summary(version, shade).ends_with("ordinary weapons do nothing to it"));
        assert!(summary(shade, &dangers(version, shade)).contains("immunity to ordinary weapons"));
    }
}

#[test]
fn a_window_names_the_region_that_limits_it() {
    for version in Version::RELEASES {
        let window = |name| habitat::window(version, named(version, name));
        assert!(window("hell hound").ends_with("but only in Gehennom."));
        assert!(window("blue jelly").ends_with(", down to depth 35."));
        // One by its flag, and one by being lawful.
        assert!(window("winter wolf").ends_with("but never in Gehennom."));
        assert!(window("dwarf").ends_with("but never in Gehennom."));
        // It is both lawful and bound to Gehennom.
        assert!(window("erinys").starts_with("It is not among"));
        let above = Place { depth: 20, hero_level: 14, gehennom: false };
        assert!(habitat::odds(version, named(version, "hell hound"), above).ends_with("only in Gehennom."));
    }
    // Its frequency is 0, but 5.0.0 adds to that for resisting fire.
    let region = |version| habitat::region(version, named(version, "baby red dragon"));
    assert_eq!([V367, V500].map(region), ["never on an ordinary level", "only in Gehennom"]);
}

#[test]
fn a_sacrifice_raises_luck_to_10_at_most() {
    let told = |version, name| sacrifice::outcome(version, named(version, name));
    for version in Version::RELEASES {
        assert!(told(version, "purple worm").contains("adds 3 Luck, up to Luck 10."));
        assert!(told(version, "newt").contains("too little to add Luck"));
        assert!(told(version, "dwarf zombie").starts_with("If you are a dwarf"));
        assert!(told(version, "cockatrice").starts_with("Offering it without gloves"));
        assert!(told(version, "white unicorn").contains("is worth 10."));
    }
    assert!(told(V500, "Wizard of Yendor").contains("up to Luck 10."));
    assert!(told(V500, "mumak").contains("up to Luck 8.") && told(V367, "mumak").contains("up to Luck 10."));
    assert!(told(V367, "Death").contains("back to life") && told(V343, "Death").contains("is worth"));
}

#[test]
fn blows_are_heavy_by_their_damage_alone() {
    for version in Version::ALL {
        for name in ["kitten", "little dog", "bat", "pony", "gray ooze"] {
            assert!(!warns_of(version, name, "heavy blows"), "{name} in {version}");
        }
        for name in ["tiger", "mumak", "leocrotta", "xorn", "ettin", "red dragon", "air elemental"] {
            let is_gone = version.variant().is_some() && version.bestiary().named(name).is_none();
            assert!(is_gone || warns_of(version, name, "heavy blows"), "{name} in {version}");
        }
    }
}

#[test]
fn dangers_that_no_attack_shows_are_told() {
    for version in Version::ALL {
        assert!(warns_of(version, "human werewolf", "lycanthropy"));
        assert!(warns_of(version, "gremlin", "its multiplying"));
        assert!(warns_of(version, "cobra", "an ambush"));
    }
}

#[test]
fn elbereth_is_not_advised_where_the_monster_lives_beyond_its_reach() {
    let advises = |version| {
        dangers(version, named(version, "marilith"))
            .iter()
            .any(|it| it.protection.contains("Elbereth scares"))
    };
    assert_eq!([V343, V367, V500].map(advises), [true, false, false]);
}
