//! No message may leave the fight looking safer than it is.

use Attitude::*;

use super::*;

const SHOP: [&str; 3] = ["|!?[)%|", "|=/*(!|", "|.@@..|"];

#[test]
fn whoever_is_angered_is_hostile() {
    for (message, name) in [
        ("Asidonhopo gets angry!", "shopkeeper"),
        ("Asidonhopo hits!", "shopkeeper"),
        ("Asidonhopo zaps a wand of striking!", "shopkeeper"),
        ("Izchak the invisible shopkeeper is furious!", "shopkeeper"),
        ("You stole 40 zorkmids worth of merchandise.", "shopkeeper"),
        ("The priestess of Amaterasu Omikami gets angry!", "aligned priest"),
        ("The priest of Odin hits!", "aligned priest"),
        ("The watchman gets angry!", "watchman"),
        ("The watchman wields a long sword!  The guards get angry!", "watchman"),
    ] {
        let found = read(&screen(message, &SHOP), &[("hero-at", "7,4")]).unwrap();
        assert_eq!(who(&found.draft, 1, 0), (name, Hostile), "{message}");
    }
    let calm =
        read(&screen("Slasher misses it.  Fido bites the newt.", &SHOP), &[("hero-at", "7,4")]).unwrap();
    assert_eq!(who(&calm.draft, 1, 0), ("shopkeeper", Peaceful));
}

#[test]
fn an_attacker_is_not_taken_for_the_hero() {
    for message in ["The Grey-elf hits!", "Asidonhopo hits!"] {
        let text = screen(message, &["|..@..|", "|.....|"]);
        assert_eq!(read(&text, &[]).unwrap_err(), NoMap::NoHero);
        assert_eq!(who(&read(&text, &[("hero-at", "7,2")]).unwrap().draft, 1, 0).1, Hostile);
        assert_eq!(read(&text, &[("hero-at", "8,2")]).unwrap().warnings.len(), 1);
    }
    assert!(fight("The Grey-elf hits!  You kill the Grey-elf!", &["|..@..|"]).warnings.is_empty());
    assert_eq!(who(&fight("The werewolf bites!", &["|..@d.|"]).draft, 1, 0).0, "werewolf");
}

#[test]
fn an_attacker_with_no_letter_is_warned_of() {
    assert!(fight("The soldier ant bites!", &["|.@..:|"]).warnings[0].starts_with("The soldier ant in"));
    assert!(fight("It hits!", &["|.@...|"]).warnings[0].starts_with("Something has attacked"));
    assert!(fight("It hits!", &["|.@I..|"]).warnings.is_empty());
    assert!(fight("The soldier ant bites!", &["|.@a..|"]).warnings.is_empty());
}

#[test]
fn a_ghost_has_a_name() {
    for message in ["Bob's ghost touches you!", "Sir Charles' ghost misses.", "You miss Bob's ghost."] {
        assert_eq!(who(&fight(message, &["|....|", "|.@ .|", "|....|"]).draft, 1, 0), ("ghost", Hostile));
    }
}

#[test]
fn of_two_animals_that_fight_one_at_most_is_the_pet() {
    let found = fight("The kitten bites the large dog.  The large dog bites the kitten.", &["|.@.df.|"]);
    assert_eq!(
        (who(&found.draft, 2, 0), who(&found.draft, 3, 0)),
        (("large dog", Hostile), ("kitten", Tame))
    );
    assert!(kind(&found.draft, 3, 0).is_guess() && found.assumed[0].contains("your pet"));
    assert_eq!(who(&fight("Tom bites the large dog.", &["|.@.df.|"]).draft, 2, 0), ("large dog", Hostile));
}

#[test]
fn the_only_possible_foe_is_not_taken_for_the_pet() {
    for (row, x) in [("|.@f...|", 1), ("|.@..d.|", 3)] {
        let found =
            read(&screen("", &[row]).replace("Dlvl:2", "Dlvl:12").replace("Xp:3/50", "Xp:9"), &[]).unwrap();
        assert_eq!(who(&found.draft, x, 0).1, Hostile);
        assert!(found.assumed.iter().any(|it| it.contains("may be your pet")));
    }
}

#[test]
fn a_mimic_is_named_as_it_is_found_out() {
    for message in ["Wait!  That's a giant mimic!", "The door actually was a giant mimic!"] {
        assert_eq!(who(&fight(message, &["|.@m.|"]).draft, 1, 0), ("giant mimic", Hostile));
    }
}

#[test]
fn a_werewolf_summons_wolves() {
    let found = fight("The werewolf summons help!", &["|.d.d.|", "|.@d..|"]);
    let mut names = [(0, -1), (1, 0), (2, -1)].map(|(x, y)| who(&found.draft, x, y));
    names.sort_by_key(|it| it.0);
    assert_eq!(names, [("werewolf", Hostile), ("wolf", Hostile), ("wolf", Hostile)]);
    assert!(kind(&found.draft, 2, -1).candidates.iter().any(|it| it.species.name == "winter wolf"));
}
