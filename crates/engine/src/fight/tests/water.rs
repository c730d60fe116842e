//! The pool, and what rays and blasts do to the ground.

use super::*;
use crate::{
    map::{Terrain, Trap},
    scenario::Item,
    tables::{Damage, ItemId},
};

fn by_the_pool(version: &str, hero: Value, monster: Value) -> Fight {
    fight(version, json!({"ground": "pool", "hero": hero, "monsters": [monster]}))
}

fn far_lichen() -> Value {
    json!({"name": "lichen", "at": [-7, 5]})
}

#[test]
fn a_gremlin_in_water_multiplies_two_moves_in_three() {
    for version in VERSIONS {
        let mut fight = by_the_pool(version, json!({}), json!({"name": "gremlin", "at": [2, 0]}));
        fight.with_dice(&[3], |fight| fight.soak_monster(nth(0), None));
        fight.with_dice(&[2, 1], |fight| fight.soak_monster(nth(0), None));
        assert_eq!(
            [FIRST, SECOND].map(|who| (fight.body(who).hp(), fight.body(who).max_hp())),
            [(20, 20); 2]
        );
    }
}

#[test]
fn a_hero_in_water_climbs_out_if_there_is_a_bank_and_else_drowns() {
    let dropped_at = |hero, square| {
        let mut fight = by_the_pool("3.6.7", hero, far_lichen());
        fight.move_to(Who::Hero, square, Gait::Flung);
        (fight.outcome, fight.ground.is_water(fight.hero.body.at()))
    };
    assert_eq!(dropped_at(json!({}), at(1, 0)), (None, false));
    assert_eq!(dropped_at(json!({}), at(2, 0)).0, Some(Outcome::Loss(Cause::Drowning)));
    assert_eq!(dropped_at(json!({"worn": ["amulet of life saving"]}), at(2, 0)), (None, false));
    for worn in ["ring of levitation", "water walking boots", "amulet of magical breathing"] {
        assert_eq!(dropped_at(json!({"worn": [worn]}), at(2, 0)), (None, true), "{worn}");
    }
}

#[test]
fn water_rusts_blanks_and_at_the_second_time_dilutes() {
    let hero =
        json!({"luck": -5, "weapon": "long sword", "inventory": ["scroll of fire", "potion of healing"]});
    let mut fight = by_the_pool("5.0.0", hero, far_lichen());
    for potion in [ItemId::PotionOfHealing, ItemId::PotionOfWater] {
        fight.move_to(Who::Hero, at(1, 0), Gait::Flung);
        assert_eq!(
            fight.pack().carried.iter().map(|it| it.kind.id).collect::<Vec<_>>(),
            [ItemId::ScrollOfBlankPaper, potion]
        );
    }
    assert_eq!(fight.pack().weapon.unwrap().rust, 2);
}

#[test]
fn a_knock_ends_in_the_first_water_for_the_hero_and_drowns_a_walker() {
    let mut fight = by_the_pool("5.0.0", json!({}), json!({"name": "ettin", "at": [-1, 0]}));
    fight.fling(FIRST, Who::Hero, 2);
    assert!(fight.outcome.is_none() && fight.has_noticed(Notice::ClimbsOut));

    let mut fight = by_the_pool("5.0.0", json!({}), json!({"name": "jackal", "at": [0, 1]}));
    fight.move_to(Who::Hero, at(-1, 1), Gait::Walk);
    fight.fling(Who::Hero, FIRST, 1);
    assert!(!fight.body(FIRST).is_alive() && fight.record.experience > 0);
}

#[test]
fn only_swimmers_attack_a_hero_who_is_under_water() {
    let mut fight = by_the_pool(
        "3.6.7",
        json!({"worn": ["amulet of magical breathing"]}),
        json!({"name": "jackal", "at": [0, 1]}),
    );
    fight.move_to(Who::Hero, at(1, 0), Gait::Flung);
    assert_eq!(fight.after_move_of(0, &[]).hero.body.hp(), 50);
}

#[test]
fn cold_freezes_water_and_fire_melts_it_or_boils_it_away() {
    let mut fight = by_the_pool("3.4.3", json!({}), far_lichen());
    let mut sweep =
        |element| (fight.element_hits_square(None, at(1, 0), element), fight.ground.terrain(at(1, 0)));
    assert_eq!(
        [Damage::Cold, Damage::Fire, Damage::Fire].map(&mut sweep),
        [(3, Terrain::Ice), (0, Terrain::Water), (3, Terrain::Floor)]
    );
    assert_eq!((fight.ground.trap_at(at(1, 0)), fight.refusal(command("move e"))), (Some(Trap::Pit), None));
}

#[test]
fn fire_burns_a_scroll_of_scare_monster_one_time_in_three() {
    for version in VERSIONS {
        let mut fight =
            duel(version, json!({"standing_on": "scare_monster_scroll"}), json!({"name": "hell hound"}));
        for (face, is_scary) in [(2, true), (1, false)] {
            fight.with_dice(&[1, face], |fight| {
                fight.element_hits_square(Some(FIRST), at(0, 0), Damage::Fire)
            });
            assert_eq!(fight.is_scary(nth(0), at(0, 0)), is_scary);
        }
    }
}

#[test]
fn striking_breaks_a_boulder_into_rocks() {
    let mut fight = duel("3.6.7", json!({}), far_lichen());
    let [boulder, wand] = [ItemId::Boulder, ItemId::WandOfStriking].map(|id| fight.item_type(id).unwrap());
    fight.drop_at(at(2, 0), Item::new(boulder));
    fight.send_beam(Who::Hero, wand, East, ranged::Accuracy::Normal);
    assert!(!fight.has_boulder(at(2, 0)) && fight.lying_at(at(2, 0), ItemId::Rock).is_some());
}

#[test]
fn flames_burn_slime_away_and_a_molds_heat_does_not() {
    let is_cured = |hero: Value, monster: Value| {
        let mut fight = duel("3.6.7", hero, monster);
        fight.afflict(Who::Hero, Condition::Sliming, Some(100));
        for _ in 0..12 {
            fight.play(fight.next_command());
        }
        !fight.hero.body.is(Condition::Sliming)
    };
    let hero = |action| json!({"hp": 5000, "intrinsics": ["fire_resistance"], "action": {"kind": action}});
    for name in ["fire ant", "flaming sphere", "fire vortex", "pyrolisk"] {
        assert!(is_cured(hero("wait"), json!({"name": name, "level": 10})), "{name}");
    }
    assert!(is_cured(hero("wait"), json!({"name": "soldier", "weapon": "Fire Brand"})));
    assert!(!is_cured(hero("melee"), json!({"name": "red mold", "hp": 500})));
}

#[test]
fn a_stunned_hero_does_not_stagger_out_of_a_door_diagonally() {
    let json = json!({"map": ["}.}", ".@.", "}.}"], "hero_on": "'", "hero": {"conditions": ["stunned"]}, "monsters": [{"name": "newt", "at": [1, 0]}]});
    let start = fight("3.6.7", json);
    assert!(!(0..100).any(|index| {
        let mut fight = Fight { dice: Dice::new(1, index), ..start.clone() };
        fight.act_alone(Command::Move(North));
        fight.has_noticed(Notice::FallsIntoWater)
    }));
}
