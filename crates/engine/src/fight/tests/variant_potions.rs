//! Vapors in xNetHack, and the potions that only its monsters use.

use super::{variants::*, *};
use crate::{
    kit,
    scenario::{Item, Wish},
    tables::ItemId,
};

const PARENT: &str = "5.0.0";

fn after_vapor<T: Ord>(version: &str, hero: Value, potion: &str, read: impl Fn(&Fight) -> T) -> Vec<T> {
    let start = duel(version, hero, json!({"name": "newt"}));
    let potion = Wish::parse(&format!("potion of {potion}"), start.version).unwrap().item();
    seen(&start, |it| it.breathe_vapor(&potion), read)
}

fn after_throw<T: Ord>(version: &str, hero: Value, orc: Value, read: impl Fn(&Fight) -> T) -> Vec<T> {
    let mut start = duel(version, hero, orc);
    start.monsters[nth(0)].belief = Some(start.hero.body.at());
    seen(&start, |it| _ = it.attacks_with_item(nth(0)), read)
}

fn orc(potion: &str, hp: i32, distance: i8) -> Value {
    json!({"name": "hill orc", "hp": hp, "at": [distance, 0], "inventory": [format!("potion of {potion}")]})
}

fn loss(fight: &Fight) -> i32 {
    50 - fight.natural_hp()
}

#[test]
fn vapors_last_in_xnethack() {
    let turns =
        |version| after_vapor(version, json!({}), "blindness", |it| it.hero.body.timer(Condition::Blind));
    assert_eq!([X, PARENT].map(turns), [Vec::from_iter(20..40), Vec::from_iter(1..6)]);
}

#[test]
fn acid_vapor_burns_in_xnethack_and_booze_only_smells() {
    assert_eq!(after_vapor(X, json!({}), "acid", loss), [1, 2]);
    assert_eq!(after_vapor(X, json!({"intrinsics": ["acid_resistance"]}), "acid", loss), [0]);
    assert_eq!(after_vapor(PARENT, json!({}), "acid", loss), [0]);
    let confuses =
        |version| after_vapor(version, json!({}), "booze", |it| it.hero.body.is(Condition::Confused));
    assert_eq!([X, PARENT].map(confuses), [[false], [true]]);
}

#[test]
fn a_monster_throws_hallucination_in_xnethack() {
    let turns = |version, hero| {
        after_throw(version, hero, orc("hallucination", 20, 3), |it| {
            it.hero.body.timer(Condition::Hallucinating)
        })
    };
    assert_eq!(turns(X, json!({})), Vec::from_iter(20..40));
    assert_eq!(turns(X, json!({"weapon": "Grayswandir"})), [0]);
    assert_eq!(turns(PARENT, json!({})), [0]);
}

#[test]
fn thrown_oil_bursts_into_flame_in_xnethack() {
    let losses = after_throw(X, json!({}), orc("oil", 20, 3), loss);
    assert_eq!((losses.first(), losses.last()), (Some(&5), Some(&18)));
    assert_eq!(after_throw(X, json!({"intrinsics": ["fire_resistance"]}), orc("oil", 20, 3), loss), [1, 2]);
    assert_eq!(after_throw(PARENT, json!({}), orc("oil", 20, 3), loss), [0]);
}

#[test]
fn only_a_hardy_monster_throws_oil_at_arms_length() {
    let is_singed = |hp| after_throw(X, json!({}), orc("oil", hp, 1), |it| it.body(FIRST).hp() < hp);
    assert_eq!([11, 10].map(is_singed), [[true], [false]]);
}

#[test]
fn a_confused_monster_may_throw_its_oil_unlit() {
    let mut confused = orc("oil", 20, 3);
    confused["conditions"] = json!(["confused"]);
    let slips = |orc| after_throw(X, json!({}), orc, |it| it.hero.body.is(Condition::Slippery));
    assert_eq!([confused, orc("oil", 20, 3)].map(slips), [vec![false, true], vec![false]]);
}

#[test]
fn a_failing_monster_drinks_restore_ability_in_xnethack() {
    let stays_cancelled = |version| {
        let mut orc = orc("restore ability", 2, 1);
        fill(&mut orc, json!({"max_hp": 20, "conditions": ["cancelled"]}));
        seen(&duel(version, json!({}), orc), |it| it.move_monster(nth(0)), |it| it.is_cancelled(FIRST))
    };
    assert_eq!([X, PARENT].map(stays_cancelled), [[false], [true]]);
}

#[test]
fn new_monsters_come_with_oil_and_hallucination_in_xnethack() {
    let kits_with = |version: Version, name, potion| {
        let (species, mut dice) = (version.bestiary().named(name).unwrap(), Dice::new(1, 0));
        let has_it = |it: &Item| it.kind.id == potion;
        (0..20_000).filter(|_| kit::generate(version, species, 75, 10, &mut dice).items().any(has_it)).count()
    };
    // At level 75 each has an offensive item. Of those, 34 in 35 come from a draw of 13.
    assert!((420..580).contains(&kits_with(Version::XNetHack, "troll", ItemId::PotionOfHallucination)));
    assert!((25..80).contains(&kits_with(Version::XNetHack, "troll", ItemId::PotionOfOil)));
    assert!((13_000..13_700).contains(&kits_with(
        Version::XNetHack,
        "Oracle",
        ItemId::PotionOfHallucination
    )));
    assert_eq!(kits_with(Version::V500, "troll", ItemId::PotionOfHallucination), 0);
}
