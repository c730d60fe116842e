//! Shapeshifters, and polymorph.

use super::*;
use crate::tables::{Flag, Slot};

#[test]
fn every_shapeshifter_changes_in_every_version_and_dies_as_itself() {
    for version in VERSIONS {
        for name in ["chameleon", "doppelganger", "sandestin"] {
            let mut fight = duel(version, json!({}), json!({"name": name}));
            let own = fight.shape(FIRST).id;
            (0..300).for_each(|_| fight.monster_upkeep(nth(0)));
            assert!(
                (10..70).contains(&fight.count(|it| matches!(it, Event::ChangesShape { .. }))),
                "{version} {name}"
            );
            fight.kill_monster(Some(Who::Hero), nth(0), effect::Remains::Corpse);
            assert_eq!(fight.shape(FIRST).id, own);
        }
    }
}

#[test]
fn a_shapeshifter_rests_between_shapes_in_5_0_0() {
    let mut fight = duel("5.0.0", json!({}), json!({"name": "chameleon"}));
    // It changes, rests for 3 turns, wants an animal, and takes the first: a giant ant of level 1, with 1d8 hit points.
    fight.with_dice(&[1, 1, 1, 1, 6], |fight| fight.shift_shape(nth(0)));
    assert_eq!((fight.shape(FIRST).id, fight.body(FIRST).hp()), (SpeciesId::GiantAnt, 6));
    fight.with_dice(&[], |fight| fight.shift_shape(nth(0)));
}

#[test]
fn a_ring_or_cancellation_holds_a_shapeshifter_to_its_own_shape() {
    let mut warded = duel(
        "3.4.3",
        json!({"worn": ["ring of protection from shape changers"]}),
        json!({"name": "chameleon"}),
    );
    warded.with_dice(&[], |fight| fight.shift_shape(nth(0)));
    let after_cancelling = |version| {
        let mut fight = duel(version, json!({}), json!({"name": "chameleon"}));
        fight.transform(FIRST, SpeciesId::Tiger);
        fight.revert_shape(nth(0));
        fight.shape(FIRST).id
    };
    assert_eq!(
        VERSIONS.map(after_cancelling),
        [SpeciesId::Tiger, SpeciesId::Chameleon, SpeciesId::Chameleon]
    );
}

#[test]
fn a_vampire_rises_from_its_shape_once() {
    let mut fight = duel("3.6.7", json!({}), json!({"name": "vampire"}));
    assert!(fight.polymorph_monster(nth(0)));
    fight.kill_monster(Some(Who::Hero), nth(0), effect::Remains::Corpse);
    assert_eq!(
        (fight.shape(FIRST).id, fight.body(FIRST).is_alive(), fight.monsters[nth(0)].true_form),
        (SpeciesId::Vampire, true, None)
    );
}

#[test]
fn a_large_shape_bursts_armor_and_a_small_one_slips_out() {
    let lies = |shape| {
        let mut fight = duel("3.6.7", json!({}), json!({"name": "soldier", "worn": ["plate mail"]}));
        fight.transform(FIRST, shape);
        assert!(fight.gear(FIRST).worn.is_empty());
        fight.floor_items.len()
    };
    assert_eq!([SpeciesId::Tiger, SpeciesId::Newt].map(lies), [0, 1]);
}

fn polymorphed(version: &str, hero: Value, faces: &[u32]) -> Fight {
    let mut fight = duel(version, hero, json!({"name": "lichen"}));
    fight.with_dice(faces, Fight::polymorph_hero);
    fight
}

#[test]
fn polymorph_may_be_a_shock_a_form_or_a_failed_new_self() {
    for version in VERSIONS {
        // Constitution 12 is shocked 7 times in 20.
        assert_eq!(polymorphed(version, json!({}), &[7, 30]).hero.body.hp(), 20);
        let ant = polymorphed(version, json!({}), &[8, 1, 2, 3, 4, 1]);
        assert_eq!((ant.hero.shape().id, ant.hero.body.hp(), ant.natural_hp()), (SpeciesId::GiantAnt, 7, 50));
        assert_eq!(polymorphed(version, json!({}), &[8, 1, 1, 2]).outcome, Some(Outcome::Loss(Cause::Other)));
        assert!(
            polymorphed(version, json!({"worn": ["amulet of unchanging"]}), &[])
                .hero
                .character()
                .form
                .is_none()
        );
    }
}

#[test]
fn a_new_self_has_another_level_and_is_rid_of_stoning() {
    let mut fight = duel("3.4.3", json!({"level": 4}), json!({"name": "lichen"}));
    fight.afflict(Who::Hero, Condition::Stoning, Some(3));
    // Two levels up, no attribute changes, and both maxima are only scaled.
    fight.with_dice(&[8, 1, 1, 5, 3, 3, 3, 3, 10, 10, 1], Fight::polymorph_hero);
    assert_eq!(
        (fight.hero.character().level, fight.hero.body.max_hp(), fight.hero.body.is(Condition::Stoning)),
        (6, 70, false)
    );
}

#[test]
fn dragon_armor_decides_the_form_and_is_back_when_that_times_out() {
    let mut fight = duel("3.6.7", json!({"worn": ["red dragon scale mail"]}), json!({"name": "lichen"}));
    fight.polymorph_hero();
    assert_eq!((fight.hero.shape().id, fight.pack().covers(Slot::Body)), (SpeciesId::RedDragon, false));
    // A hero of level 1 holds a form of level 15 for 33 to 66 turns.
    for (turn, is_dragon) in [(33, true), (67, false)] {
        fight.turn = turn;
        fight.form_upkeep();
        assert_eq!(fight.hero.shape().has(Flag::Flies), is_dragon);
    }
    assert!(fight.pack().covers(Slot::Body));
}

#[test]
fn polymorphitis_strikes_one_turn_in_100() {
    let mut fight = duel("3.6.7", json!({"worn": ["ring of polymorph"]}), json!({"name": "lichen"}));
    fight.with_dice(&[2], Fight::form_upkeep);
    fight.with_dice(&[1, 1, 9], Fight::form_upkeep);
    assert_eq!(fight.hero.body.hp(), 41);
}

#[test]
fn a_genetic_engineer_changes_a_monster_and_then_rests() {
    let monsters =
        json!([{"name": "genetic engineer", "level": 30, "at": [3, 0]}, {"name": "jackal", "at": [4, 0]}]);
    let mut fight = fight("5.0.0", json!({"monsters": monsters}));
    fight.attack_monster(nth(0), nth(1));
    assert!(fight.shape(SECOND).id != SpeciesId::Jackal && fight.monsters[nth(0)].cooldown > 0);
}
