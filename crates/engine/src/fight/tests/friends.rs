//! Peaceful monsters, pets, bribes and gifts.

use super::{Attitude::*, *};
use crate::{scenario::Item, tables::ItemId};

fn hobbit() -> Value {
    json!({"name": "hobbit", "attitude": "peaceful"})
}

#[test]
fn moving_into_a_peaceful_monster_asks_first_and_takes_no_time() {
    for version in ["3.4.3", "3.6.7"] {
        let mut fight = duel(version, json!({}), hobbit());
        assert_eq!(fight.asks_before_attacking(East), Some(FIRST));
        fight.with_dice(&[], |fight| fight.play(command("move e")));
        assert_eq!((fight.turn, fight.attitude(), fight.outcome), (1, Peaceful, None));
    }
}

#[test]
fn force_fight_stormbringer_confusion_and_stunning_do_not_ask() {
    // Each misses on a 20. Confusion keeps its course four times in five, and east is the seventh way to stagger.
    for (hero, text, faces) in [
        (json!({}), "fight e", &[20][..]),
        (json!({"weapon": "Stormbringer"}), "move e", &[1, 20]),
        (json!({"conditions": ["confused"]}), "move e", &[2, 20]),
        (json!({"conditions": ["stunned"]}), "move w", &[7, 20]),
    ] {
        let fight = duel("3.6.7", hero, hobbit());
        assert_eq!(fight.asks_before_attacking(East).is_some(), text == "fight e");
        assert_eq!(fight.after(text, faces).attitude(), Hostile);
    }
}

#[test]
fn a_pet_swaps_places_six_times_in_seven() {
    let step = |faces| {
        duel("3.4.3", json!({}), json!({"name": "kitten", "attitude": "tame"})).after("move e", faces)
    };
    let swapped = step(&[2]);
    assert_eq!((swapped.hero.body.at(), swapped.body(FIRST).at()), (at(1, 0), at(0, 0)));
    let startled = step(&[1, 4]);
    assert_eq!((startled.hero.body.at(), startled.body(FIRST).timer(Condition::Fleeing)), (at(0, 0), 4));
}

#[test]
fn in_5_0_0_most_peacefuls_swap_places_too() {
    let swapped = duel("5.0.0", json!({}), hobbit()).after("move e", &[2]);
    assert_eq!((swapped.hero.body.at(), swapped.attitude()), (at(1, 0), Peaceful));
    let stopped =
        duel("5.0.0", json!({}), json!({"name": "shopkeeper", "attitude": "peaceful"})).after("move e", &[]);
    assert_eq!((stopped.hero.body.at(), stopped.attitude()), (at(0, 0), Peaceful));
}

#[test]
fn a_throw_angers_a_peaceful_when_it_hits_and_one_time_in_three_when_it_misses() {
    let throw = |faces| {
        duel("3.6.7", json!({"inventory": ["dagger"]}), hobbit()).after("throw a e", faces).attitude()
    };
    assert_eq!([throw(&[1, 3]), throw(&[20, 1]), throw(&[20, 2])], [Hostile, Hostile, Peaceful]);
}

#[test]
fn food_that_a_domestic_animal_eats_tames_it_and_other_food_pacifies_it() {
    let throw = |version, food, name, faces| {
        duel(version, json!({"inventory": [food]}), json!({"name": name}))
            .after("throw a e", faces)
            .attitude()
    };
    assert_eq!(throw("3.6.7", "tripe ration", "large dog", &[]), Tame);
    assert_eq!(throw("3.6.7", "food ration", "kitten", &[]), Tame);
    assert_eq!(throw("3.6.7", "apple", "large dog", &[]), Peaceful);
    assert_eq!(throw("3.6.7", "apple", "pony", &[]), Tame);
    assert_eq!(throw("3.6.7", "tripe ration", "wolf", &[2]), Hostile);
    // From 3.6.7, a horse takes no notice of meat.
    assert_eq!(throw("3.4.3", "tripe ration", "pony", &[]), Peaceful);
    assert_eq!(throw("3.6.7", "tripe ration", "pony", &[2]), Hostile);
}

#[test]
fn a_soldier_is_bought_for_over_100_two_times_in_three() {
    let bribe = |gold: u32, name, faces| {
        duel("3.6.7", json!({"inventory": [format!("{gold} gold piece")]}), json!({"name": name}))
            .after("throw $ e", faces)
    };
    // The rolls are for taking offence, for being open to it, and for greed.
    let bought = bribe(101, "soldier", &[2, 1, 1]);
    assert_eq!((bought.attitude(), bought.gear(FIRST).gold(), bought.pack().gold()), (Peaceful, 101, 0));
    assert_eq!(bribe(100, "soldier", &[2, 1, 1]).attitude(), Hostile);
    assert_eq!(bribe(5000, "soldier", &[2, 3]).attitude(), Hostile);
    assert_eq!(bribe(700, "captain", &[2, 1, 1]).attitude(), Hostile);
    assert_eq!(bribe(751, "captain", &[2, 1, 1]).attitude(), Peaceful);
    assert_eq!(bribe(5000, "jackal", &[]).floor_items[0].item.count, 5000);
}

#[test]
fn a_shopkeeper_is_pacified_by_what_is_owed() {
    let pay = |gold: u32| {
        let hero = json!({"inventory": [format!("{gold} gold piece")]});
        duel("3.6.7", hero, json!({"name": "shopkeeper"})).after("throw $ e", &[2]).attitude()
    };
    assert_eq!([pay(499), pay(500)], [Hostile, Peaceful]);
}

#[test]
fn in_play_gold_calms_only_a_shopkeeper_who_was_robbed() {
    for version in VERSIONS {
        let pay = |debt: Value| {
            let hero = json!({"inventory": ["2000 gold piece"], "debt": debt});
            let monsters = json!([{"name": "shopkeeper", "at": [1, 0]}]);
            let fight = fight(version, json!({"open_level": true, "hero": hero, "monsters": monsters}));
            fight.after("throw $ e", &[2]).attitude()
        };
        assert_eq!([json!(null), json!(2001), json!(2000)].map(pay), [Hostile, Hostile, Peaceful]);
    }
}

#[test]
fn the_quest_leader_returns_the_quest_artifact_unless_angry() {
    let throw = |attitude| {
        let hero = json!({"str": 18, "inventory": ["The Orb of Fate"]});
        let fight =
            duel("3.6.7", hero, json!({"name": "Norn", "attitude": attitude})).after("throw a e", &[]);
        (fight.pack().carried.len(), fight.gear(FIRST).carried.len(), fight.attitude())
    };
    assert_eq!([throw("peaceful"), throw("hostile")], [(1, 0, Peaceful), (0, 1, Hostile)]);
}

#[test]
fn taming_only_pacifies_a_human() {
    let read = |name| {
        duel("3.6.7", json!({"inventory": ["scroll of taming"]}), json!({"name": name}))
            .after("read a", &[])
            .attitude()
    };
    assert_eq!([read("wolf"), read("soldier")], [Tame, Peaceful]);
}

#[test]
fn among_peacefuls_alone_the_fight_is_not_yet_won() {
    let mut fight = duel("3.6.7", json!({}), hobbit());
    fight.play(Command::Wait);
    assert_eq!(fight.outcome, None);
    assert_eq!(fight.hero.body.hp(), 50);
}

#[test]
fn a_pet_fetches_from_a_stack_and_drops_it_by_the_hero() {
    let fetched = |version| {
        let mut fight =
            duel(version, json!({}), json!({"name": "little dog", "attitude": "tame", "at": [3, 0]}));
        let darts = Item { count: 5, ..Item::new(fight.item_type(ItemId::Dart).unwrap()) };
        fight.drop_at(at(3, 0), darts);
        fight.with_dice(&[1, 2], |fight| fight.fetch_or_deliver(nth(0)));
        fight.place(FIRST, at(1, 0), Gait::Walk);
        fight.with_dice(&[1], |fight| fight.fetch_or_deliver(nth(0)));
        fight.floor_items.iter().map(|it| (it.at, it.item.count)).collect::<Vec<_>>()
    };
    assert_eq!(fetched("3.4.3"), [(at(1, 0), 5)]);
    assert_eq!(fetched("3.6.7"), [(at(3, 0), 4), (at(1, 0), 1)]);
}
