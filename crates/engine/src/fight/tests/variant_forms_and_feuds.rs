//! The hero's forms, noise and old enmities in xNetHack and UnNetHack.

use super::{variants::*, *};

fn pair(version: &str, hero: Value, first: Value, second: Value) -> Fight {
    fight(version, json!({"hero": hero, "monsters": [first, second]}))
}

#[test]
fn a_hit_wakes_sleepers_in_unnethack() {
    let may_wake = |version, role, weapon: &str, x: i8| {
        let hero = json!({"role": role, "level": 1, "weapon": weapon, "accuracy_bonus": 99});
        let sleeper = json!({"name": "wolf", "at": [x, 0], "conditions": ["asleep"]});
        let start = pair(version, hero, json!({"name": "newt", "at": [1, 0]}), sleeper);
        let is_awake = |it: &Fight| !it.monsters[nth(1)].body.is(Condition::Asleep);
        seen(&start, |it| it.act_alone(Command::Fight(East)), is_awake).contains(&true)
    };
    assert!(may_wake(UN, "knight", "knife", 7) && !may_wake("3.4.3", "knight", "knife", 7));
    // A Rogue is stealthy.
    assert!(may_wake(UN, "rogue", "dagger", 3) && !may_wake(UN, "rogue", "dagger", 4));
    assert!(may_wake(UN, "rogue", "pick-axe", 7) && !may_wake(UN, "rogue", "knife", 2));
}

#[test]
fn a_form_has_eight_sided_hit_dice_in_unnethack() {
    let start = duel(UN, json!({}), json!({"name": "newt"}));
    let worm = start.version.bestiary().get(SpeciesId::PurpleWorm).unwrap();
    let rolled = seen(&start, |it| it.take_form(worm), |it| it.hero.body.max_hp());
    assert!(rolled.iter().all(|hp| (15..=120).contains(hp)) && rolled.contains(&67));
}

#[test]
fn a_form_minds_what_it_touches_in_unnethack() {
    let after = |version, form: &str, weapon: Option<&str>, foe: &str| {
        let hero = json!({"form": form, "weapon": weapon, "accuracy_bonus": 99});
        let start = duel(version, hero, json!({"name": foe, "hp": 200}));
        let fate = |it: &Fight| (it.is_over(), it.hero.body.is(Condition::Sliming));
        seen(&start, |it| it.act_alone(Command::Fight(East)), fate)
    };
    assert_eq!(after(UN, "vampire lord", Some("long sword"), "cockatrice"), [(false, false)]);
    assert!(after("3.4.3", "vampire lord", Some("long sword"), "cockatrice").contains(&(true, false)));
    for (foe, fate) in [("Famine", (true, false)), ("green slime", (false, true))] {
        assert!(after(UN, "vampire bat", None, foe).contains(&fate), "{foe}");
    }
    assert_eq!(after("3.4.3", "vampire bat", None, "Famine"), [(false, false)]);
}

#[test]
fn an_ice_golem_cannot_be_tamed() {
    let mut fight = duel(UN, json!({}), json!({"name": "ice golem"}));
    fight.befriend(nth(0), Attitude::Tame);
    assert_eq!(fight.attitude(), Attitude::Peaceful);
}

#[test]
fn old_enemies_fight_in_the_variants() {
    let attacks = |one: &str, other: &str| {
        ["5.0.0", X, UN].map(|version| {
            pair(version, json!({}), json!({"name": one}), json!({"name": other}))
                .would_attack_monster(nth(0), nth(1))
        })
    };
    assert_eq!(attacks("hill orc", "Woodland-elf"), [false, true, true]);
    assert_eq!(attacks("kobold", "Woodland-elf"), [false, false, true]);
    assert_eq!(
        [attacks("jaguar", "giant rat"), attacks("giant rat", "jaguar")],
        [[false, true, false], [false; 3]]
    );
}

#[test]
fn a_pet_follows_a_grudge_and_spares_the_hero_a_blast_in_xnethack() {
    let balks = |pet: &str, level: u8, foe: Value| {
        let pet = json!({"name": pet, "level": level, "hp": 90, "attitude": "tame", "at": [2, 0]});
        ["5.0.0", X]
            .map(|version| pair(version, json!({}), pet.clone(), foe.clone()).balks_at(nth(0), nth(1)))
    };
    assert_eq!(balks("kitten", 1, json!({"name": "giant rat", "level": 9})), [true, false]);
    assert_eq!(balks("dog", 9, json!({"name": "gas spore", "at": [1, 0]})), [false, true]);
    assert_eq!(balks("dog", 9, json!({"name": "gas spore", "at": [3, 0]})), [false, false]);
}

#[test]
fn a_light_blinds_all_around_it_in_xnethack() {
    let is_blind = |version| {
        let dog = json!({"name": "dog", "attitude": "tame", "at": [2, 0]});
        let mut fight = pair(version, json!({}), json!({"name": "yellow light", "at": [1, 0]}), dog);
        fight.attack_monster(nth(0), nth(1));
        fight.hero.body.is(Condition::Blind)
    };
    assert_eq!(["5.0.0", X].map(is_blind), [false, true]);
}
