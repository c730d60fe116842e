//! Onlookers, hiders, worms, spiders and the rest of what monsters do of their own accord.

use super::*;
use crate::{
    fight::ranged::{Origin, Ray},
    map::Trap,
    scenario::Item,
    tables::{Class, Damage, ItemId, Slot},
};

fn peaceful(name: &str, x: i8, y: i8) -> Value {
    json!({"name": name, "attitude": "peaceful", "at": [x, y]})
}

#[test]
fn a_ray_that_misses_still_angers_except_in_5_0_0() {
    let after_miss = |version| {
        let mut fight = duel(version, json!({}), peaceful("watchman", 2, 0));
        fight.send_ray(
            Ray {
                accuracy: ranged::Accuracy::Wild,
                ..Ray::new(Who::Hero, Damage::MagicMissile, 2, Origin::Wand)
            },
            East,
        );
        (fight.attitude(), fight.hero.piety.alignment_record)
    };
    assert_eq!(
        VERSIONS.map(after_miss),
        [(Attitude::Hostile, 9), (Attitude::Hostile, 9), (Attitude::Peaceful, 10)]
    );
}

#[test]
fn humanoid_onlookers_take_sides_from_3_6_7() {
    let hostile = |version| {
        let monsters = [
            peaceful("gnome", 1, 0),
            peaceful("watchman", 5, 5),
            peaceful("dwarf", -3, 0),
            peaceful("pony", 0, 3),
        ];
        let mut fight = fight(version, json!({"monsters": monsters}));
        fight.anger(nth(0));
        fight.hostiles().count()
    };
    assert_eq!(VERSIONS.map(hostile), [1, 3, 3]);
}

#[test]
fn a_blow_at_one_of_the_watch_brings_them_all() {
    let mut fight =
        fight("3.4.3", json!({"monsters": [peaceful("watchman", 1, 0), peaceful("watch captain", 5, 5)]}));
    fight.assault(nth(0));
    assert_eq!(fight.hostiles().count(), 2);
}

#[test]
fn in_gehennom_one_summons_in_ten_brings_demons() {
    for version in VERSIONS {
        let mut fight =
            fight(version, json!({"gehennom": true, "depth": 35, "monsters": [{"name": "arch-lich"}]}));
        let calls = (0..300).filter(|trial| {
            let mut fight = fight.clone();
            fight.dice = Dice::new(1, *trial);
            fight.summon_nasties(nth(0));
            fight.has_noticed(Notice::CallsForHelp) && fight.shape(SECOND).class == Class::Demon
        });
        assert!((15..45).contains(&calls.count()), "{version}");
        fight.gehennom = false;
        fight.summon_nasties(nth(0));
        assert!(!fight.has_noticed(Notice::CallsForHelp));
    }
}

#[test]
fn a_hider_hides_only_from_a_hero_who_cannot_see_and_then_lies_still() {
    let piercer = || json!({"name": "rock piercer", "at": [4, 0]});
    assert_eq!(duel("3.6.7", json!({}), piercer()).after_move_of(0, &[]).body(FIRST).at(), at(3, 0));
    let hidden = duel("3.6.7", json!({"conditions": ["blind"]}), piercer())
        .after_move_of(0, &[1])
        .after_move_of(0, &[]);
    assert_eq!((hidden.body(FIRST).at(), hidden.body(FIRST).is(Condition::Hidden)), (at(4, 0), true));
}

#[test]
fn an_unsuspected_piercer_drops_on_a_bare_head_and_a_mimic_takes_hold() {
    let blunder = |worn: &[&str], name, faces| {
        let mut fight = duel("3.6.7", json!({"worn": worn}), json!({"name": name}));
        fight.afflict(FIRST, Condition::Hidden, None);
        fight.monsters[nth(0)].is_unsuspected = true;
        fight.with_dice(faces, |fight| fight.hero_attacks(nth(0)));
        (fight.hero.body.hp(), fight.hero.body.is(Condition::Held))
    };
    assert_eq!(blunder(&[], "rock piercer", &[1, 12, 6, 6, 6, 6]), (26, false));
    assert_eq!(blunder(&["helmet"], "rock piercer", &[1]), (50, false));
    assert_eq!(blunder(&[], "large mimic", &[]), (50, true));
}

#[test]
fn an_eel_dives_after_a_step_and_shows_itself_by_a_hit() {
    let mut fight =
        fight("3.6.7", json!({"ground": "pool", "monsters": [{"name": "giant eel", "at": [2, 0]}]}))
            .after_move_of(0, &[4]);
    assert!(!fight.sees(Who::Hero, FIRST));
    fight.dice = Dice::new(1, 0);
    fight.monster_attacks(nth(0));
    assert!(fight.sees(Who::Hero, FIRST));
}

#[test]
fn a_rider_changes_places_with_what_is_in_its_way() {
    let swapped = |version| {
        let monsters = json!([{"name": "Famine", "at": [2, 0]}, {"name": "jackal", "at": [1, 0]}]);
        let mut fight = fight(version, json!({"ground": "corridor", "monsters": monsters}));
        fight.move_monster(nth(0));
        [FIRST, SECOND].map(|who| fight.body(who).at().x) == [1, 2]
    };
    assert_eq!(VERSIONS.map(swapped), [false, true, true]);
}

#[test]
fn a_displacer_beast_changes_places_with_its_attacker() {
    let mut fight = duel("5.0.0", json!({}), json!({"name": "displacer beast"}));
    fight.guess_where_hero_is(nth(0));
    let fight = fight.after("fight e", &[1]);
    assert_eq!(
        (fight.hero.body.at(), fight.monster_at(at(0, 0)), fight.monster_at(at(1, 0))),
        (at(1, 0), Some(nth(0)), None)
    );
}

#[test]
fn a_long_worms_tail_follows_it_and_brings_more_bites() {
    let bites = |version| {
        let mut fight = duel(version, json!({}), json!({"name": "long worm", "at": [1, 1]}));
        fight.coil_tail(nth(0), 0);
        fight.move_to(FIRST, at(1, 0), Gait::Walk);
        assert_eq!(fight.monster_at(at(1, 1)), Some(nth(0)));
        fight.move_monster(nth(0));
        fight.take_off_board(nth(0));
        assert!(fight.is_free(at(1, 1)));
        fight.count(|it| matches!(it, Event::Attacks { .. }))
    };
    assert_eq!(VERSIONS.map(bites), [3, 3, 2]);
}

#[test]
fn a_monster_puts_on_better_armor_at_once_or_in_5_0_0_at_leisure() {
    let dresses = |version, x| {
        let mut fight = duel(
            version,
            json!({}),
            json!({"name": "soldier", "at": [x, 0], "worn": ["leather armor"], "inventory": ["plate mail"]}),
        );
        fight.guess_where_hero_is(nth(0));
        fight.think_of_dressing(nth(0));
        fight.move_monster(nth(0));
        (
            fight.gear(FIRST).in_slot(Slot::Body).unwrap().kind.id == ItemId::PlateMail,
            fight.body(FIRST).timer(Condition::Immobile),
        )
    };
    assert_eq!(
        [dresses("3.6.7", 1), dresses("5.0.0", 1), dresses("5.0.0", 4)],
        [(true, 8), (false, 0), (true, 8)]
    );
}

#[test]
fn a_pet_breathes_along_a_line_with_no_friend_in_it_from_3_6_7() {
    let breathes = |version, y| {
        let dragon = json!({"name": "red dragon", "attitude": "tame", "level": 15, "at": [6, y]});
        let fight = fight(version, json!({"monsters": [dragon, {"name": "troll", "at": [3, y]}]}));
        (0..20).any(|trial| {
            let mut fight = fight.clone();
            fight.dice = Dice::new(1, trial);
            fight.move_monster(nth(0));
            fight.count(|it| matches!(it, Event::Breathes { .. })) > 0
        })
    };
    assert_eq!(
        [breathes("3.4.3", 3), breathes("3.6.7", 3), breathes("5.0.0", 3), breathes("5.0.0", 0)],
        [false, true, true, false]
    );
}

#[test]
fn a_pet_keeps_a_weapon_that_it_can_use() {
    let mut fight = duel("3.4.3", json!({}), json!({"name": "soldier", "attitude": "tame", "at": [2, 0]}));
    fight.drop_at(at(2, 0), Item::new(fight.item_type(ItemId::LongSword).unwrap()));
    fight.with_dice(&[1, 2], |fight| fight.fetch_or_deliver(nth(0)));
    assert!(fight.gear(FIRST).weapon.is_some() && fight.monsters[nth(0)].fetched.is_none());
}

#[test]
fn a_spiders_web_holds_the_hero_for_some_tries() {
    let mut fight = duel("5.0.0", json!({}), json!({"name": "giant spider"}));
    fight.with_dice(&[15, 1, 1, 1, 1], |fight| fight.maybe_spin_web(nth(0)));
    assert_eq!(fight.ground.trap_at(at(1, 0)), Some(Trap::Web));
    fight.move_to(FIRST, at(7, 5), Gait::Teleport);
    fight.with_dice(&[2, 2], |fight| fight.move_to(Who::Hero, at(1, 0), Gait::Walk));
    assert_eq!((fight.hero.body.is(Condition::Trapped), fight.hero.tugs_left), (true, 3));
}

#[test]
fn onlookers_learn_of_a_trap_in_5_0_0() {
    let learns = |version| {
        let monsters = json!([{"name": "jackal", "at": [2, 0]}, {"name": "gnome", "at": [5, 0]}]);
        fight(version, json!({"trap": {"kind": "pit"}, "monsters": monsters}))
            .after_move_of(0, &[1])
            .shuns_trap(nth(1), at(1, 0))
    };
    assert_eq!(VERSIONS.map(learns), [false, false, true]);
}

#[test]
fn a_vrock_flees_behind_gas_and_a_fog_cloud_leaves_vapor_in_5_0_0() {
    let clouds = |version| {
        let mut fight = fight(
            version,
            json!({"monsters": [{"name": "vrock", "at": [3, 0]}, {"name": "fog cloud", "at": [-3, 0]}]}),
        );
        fight.frighten(nth(0), None);
        fight.monster_upkeep(nth(1));
        fight.clouds.len()
    };
    assert_eq!(VERSIONS.map(clouds), [0, 0, 6]);
}

#[test]
fn a_cockatrice_that_is_knocked_into_a_bare_monster_turns_it_to_stone() {
    let monsters = json!([{"name": "cockatrice", "at": [1, 0]}, {"name": "troll", "at": [2, 0]}]);
    let mut fight = fight("5.0.0", json!({"monsters": monsters}));
    fight.fling(Who::Hero, FIRST, 1);
    assert!(!fight.body(SECOND).is_alive());
}

#[test]
fn a_fleeing_monster_stops_for_the_loot_that_it_stands_on() {
    let mut fight = duel("3.6.7", json!({}), json!({"name": "soldier", "conditions": ["fleeing"]}));
    fight.drop_at(at(1, 0), Item::new(fight.item_type(ItemId::LongSword).unwrap()));
    fight.walk(nth(0));
    assert_eq!((fight.body(FIRST).at(), fight.floor_items.len()), (at(1, 0), 0));
}

#[test]
fn famines_touch_takes_40_to_79_nutrition() {
    let mut fight = duel("3.6.7", json!({"hp": 500}), json!({"name": "Famine", "level": 30}));
    fight.guess_where_hero_is(nth(0));
    fight.monster_attacks(nth(0));
    assert!((821..=860).contains(&fight.hero.nutrition()));
}

#[test]
fn an_aklys_that_slips_is_on_the_floor_and_no_longer_in_hand() {
    let gnome = json!({"name": "gnome", "at": [3, 0], "inventory": ["greased aklys"]});
    let mut fight = duel("5.0.0", json!({}), gnome);
    let aklys = *fight.gear(FIRST).items().next().unwrap();
    // It slips, and then goes neither east or west nor north or south.
    fight.with_dice(&[1, 2, 2], |fight| fight.launch_missile(nth(0), aklys, West, 3));
    assert_eq!((fight.gear(FIRST).items().count(), fight.floor_items.len()), (0, 1));
}

#[test]
fn a_routine_start_skips_no_rule() {
    let (id, mut routine) = (MonsterId::listed(0), 0);
    let start = Fight::new(&scenario("5.0.0", json!({"monsters": [{"name": "newt", "at": [1, 0]}]})), 1, 0);
    for species in start.version.bestiary().iter() {
        let mut fight = start.clone();
        fight.monsters[id].change_species(fight.rules, species);
        fight.frighten(id, None);
        if fight.has_routine_start(id) {
            let state = |it: &Fight| format!("{:?}", (&it.dice, &it.events, &it.monsters));
            let before = state(&fight);
            assert!(fight.comes_to_act(id) && state(&fight) == before, "{}", species.name);
            routine += 1;
        }
    }
    assert!(routine > 300, "{routine}");
}
