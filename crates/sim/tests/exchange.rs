//! One exchange and the worst turn, against figures worked out from the monster table.

use farlook_engine::{
    fight::Cause,
    scenario::{Draft, Scenario},
};
use farlook_sim::odds::{Exchange, WorstTurn, WorstTurnSearch};
use serde_json::json;

fn against(version: &str, name: &str, count: usize) -> Scenario {
    let hero = json!({"level": 5, "weapon": "+1 long sword", "action": {"kind": "melee"}});
    let monsters = vec![json!({"name": name}); count];
    Draft::from_json(&json!({"version": version, "hero": hero, "monsters": monsters}))
        .unwrap()
        .check()
        .unwrap()
}

fn worst(version: &str, name: &str, count: usize) -> WorstTurn {
    let mut search = WorstTurnSearch::new(&against(version, name, count));
    (0..1000).for_each(|_| farlook_engine::slices::at_once(search.step()));
    search.found
}

#[test]
fn the_worst_turn_has_every_attack_of_every_move_at_its_highest() {
    // 4d12 and 2d6, once a turn.
    assert_eq!(worst("3.6.7", "mumak", 1), WorstTurn { damage: 60, outright_deaths: vec![] });
    assert_eq!(worst("3.6.7", "mumak", 3).damage, 180);
    // 1d4, 1d4 and 1d8. At speed 15, 3.4.3 gives a second move only on the fourth turn.
    assert_eq!(worst("3.4.3", "jaguar", 1).damage, 32);
}

#[test]
fn the_worst_turn_counts_poison_and_names_its_instant_death() {
    // Twice a turn: 2d4, 3d4, and up to 15 from poison.
    assert_eq!(
        worst("3.6.7", "soldier ant", 1),
        WorstTurn { damage: 70, outright_deaths: vec![Cause::Poison] }
    );
}

#[test]
fn the_worst_turn_counts_a_dying_monsters_explosion() {
    assert_eq!(worst("3.6.7", "gas spore", 1).damage, 24);
}

#[test]
fn an_exchange_is_one_move_each_whatever_the_speed() {
    let mut exchange = Exchange::with(0);
    exchange.sample(&against("3.6.7", "giant bat", 2), 1, 0..2000);
    let Exchange { by_hero, by_monster, .. } = exchange;
    assert_eq!(by_monster.damage.iter().map(|(damage, _)| damage).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
    for blows in [by_hero, by_monster] {
        assert_eq!((blows.rounds(), blows.hits), (2000, 2000 - blows.damage.count_up_to(0)));
    }
}

#[test]
fn an_explosion_and_the_bite_of_a_monster_that_would_sooner_flee_are_rounds_too() {
    for name in ["yellow light", "shark"] {
        let mut exchange = Exchange::with(0);
        exchange.sample(&against("5.0.0", name, 1), 1, 0..100);
        assert!(exchange.by_monster.hits > 50, "{name}");
    }
}
