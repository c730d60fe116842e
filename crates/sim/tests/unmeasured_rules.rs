//! Rules that no measured row covers, with values worked out from the game's.

use farlook_engine::{
    fight::{Cause, Event, Mishap, MonsterId, Notice, Outcome, Replay, ToHitTerm, Who},
    scenario::{Condition, Draft, Encumbrance, Scenario},
    tables::SpeciesId,
};
use farlook_sim::odds::FightOdds;
use serde_json::{Value, json};

fn scenario(version: &str, mut hero: Value, monsters: Value) -> Scenario {
    hero.as_object_mut().unwrap().entry("action").or_insert(json!({"kind": "melee"}));
    Draft::from_json(&json!({"version": version, "hero": hero, "monsters": monsters}))
        .unwrap()
        .check()
        .unwrap()
}

/// Of the first `fights` fights, one after the other.
fn events(scenario: &Scenario, fights: u32) -> Vec<Event> {
    let steps = (0..fights).flat_map(|index| Replay::record(scenario, 1, index).steps);
    steps.flat_map(|step| step.events).collect()
}

fn notices(events: &[Event], notice: Notice) -> usize {
    events.iter().filter(|event| matches!(event, Event::Notice { what, .. } if *what == notice)).count()
}

fn attacks_by(events: &[Event], who: Who) -> usize {
    events.iter().filter(|event| matches!(event, Event::Attacks { by, .. } if *by == who)).count()
}

#[test]
fn a_load_costs_aim_and_moves() {
    // Strength 10 and Constitution 10 carry 550; plate mail and a pick-axe weigh 550, and a dagger 10.
    let hero = |inventory| json!({"hp": 30_000, "str": 10, "con": 10, "worn": ["plate mail"], "inventory": inventory});
    let duel = |inventory| scenario("3.6.7", hero(inventory), json!([{"name": "lichen", "hp": 30_000}]));
    let (light, laden) = (duel(json!(["pick-axe"])), duel(json!(["pick-axe", "dagger"])));
    assert_eq!(light.hero.character.encumbrance(), Encumbrance::Unencumbered);
    let (light, laden) = (events(&light, 1), events(&laden, 1));
    assert_eq!((attacks_by(&light, Who::Hero), attacks_by(&laden, Who::Hero)), (200, 150));
    let Event::Attacks { to_hit: Some(to_hit), .. } = &laden[0] else { panic!("{:?}", laden[0]) };
    let last_terms: Vec<_> = to_hit.terms.steps().iter().map(|step| (step.term, step.change)).collect();
    assert!(last_terms.contains(&(ToHitTerm::Encumbered(Encumbrance::Burdened), -1)));
}

#[test]
fn an_overtaxed_hero_cannot_fight() {
    let events =
        events(&scenario("5.0.0", json!({"encumbrance": "overtaxed"}), json!([{"name": "lichen"}])), 1);
    assert!(attacks_by(&events, Who::Hero) == 0 && notices(&events, Notice::CannotAttack) > 0);
}

#[test]
fn medusas_gaze_is_stopped_by_a_blindfold_or_a_towel_and_turned_by_reflection() {
    let odds = |worn: &[&str]| {
        let hero = json!({"hp": 5000, "intrinsics": ["poison_resistance"], "worn": worn, "action": {"kind": "wait"}});
        let duel = scenario("3.6.7", hero, json!([{"name": "Medusa", "at": [5, 0]}]));
        let odds = FightOdds::sample(&duel, 1, 0..20);
        (odds.loss_causes.get(&Cause::Stoning).copied().unwrap_or(0), odds.safe_wins.count())
    };
    assert_eq!([odds(&[]), odds(&["blindfold"]), odds(&["towel"])], [(20, 0), (0, 0), (0, 0)]);
    assert_eq!(odds(&["amulet of reflection"]), (0, 20));
}

/// A mold, which cannot move, keeps the fight going.
fn troll_farm(version: &str, weapon: &str) -> Scenario {
    let hero = json!({"hp": 30_000, "level": 30, "weapon": weapon});
    let bystander = json!({"name": "red mold", "at": [7, 5]});
    scenario(version, hero, json!([{"name": "troll"}, bystander]))
}

#[test]
fn a_troll_rises_unless_5_0_0s_trollsbane_kills_it() {
    let revivals = |version, weapon| notices(&events(&troll_farm(version, weapon), 20), Notice::Revives);
    assert!(revivals("3.6.7", "+7 Trollsbane") > 20 && revivals("5.0.0", "+7 morning star") > 20);
    assert_eq!(revivals("5.0.0", "+7 Trollsbane"), 0);
}

#[test]
fn clones_are_worth_half_from_the_21st_death_except_in_3_4_3() {
    let awards = |version| {
        let hero = json!({"hp": 30_000, "level": 30, "weapon": "rustproof +7 dagger", "worn": ["+60 leather armor"]});
        let mut farm = scenario(version, hero, json!([{"name": "black pudding", "level": 10, "hp": 2000}]));
        farm.max_turns = 2000;
        let award =
            |event| if let Event::MonsterDies { who, xp, .. } = event { Some((who, xp)) } else { None };
        let deaths: Vec<_> = events(&farm, 1).into_iter().filter_map(award).collect();
        [19, 20].map(|count| {
            deaths[count..].iter().find(|(who, _)| *who != Who::Monster(MonsterId::listed(0))).unwrap().1
        })
    };
    assert_eq!(awards("3.6.7"), [181, 91]);
    assert_eq!(awards("3.4.3")[0], awards("3.4.3")[1]);
}

#[test]
fn cleaver_sweeps_three_squares_from_3_6_7() {
    let targets = |version| {
        let molds = [0, 1, -1].map(|y| json!({"name": "lichen", "hp": 999, "at": [1, y]}));
        let mut swing = scenario(version, json!({"weapon": "Cleaver"}), json!(molds));
        swing.max_turns = 1;
        attacks_by(&events(&swing, 1), Who::Hero)
    };
    assert_eq!(["3.4.3", "3.6.7", "5.0.0"].map(targets), [1, 3, 3]);
}

#[test]
fn a_monsters_amulet_saves_it_once() {
    let orc = json!([{"name": "hill orc", "worn": ["amulet of life saving"]}]);
    let events = events(&scenario("3.6.7", json!({"level": 20, "weapon": "+7 long sword"}), orc), 1);
    assert_eq!(notices(&events, Notice::SavedByAmulet), 1);
    assert_eq!(events.last(), Some(&Event::Ends(Outcome::Win { doom: None })));
}

#[test]
fn proofing_stops_rust() {
    let rusts = |weapon| {
        let duel = scenario(
            "3.6.7",
            json!({"level": 20, "weapon": weapon}),
            json!([{"name": "rust monster", "hp": 200}]),
        );
        events(&duel, 1)
            .iter()
            .filter(|it| matches!(it, Event::ItemSuffers { mishap: Mishap::Rusted, .. }))
            .count()
    };
    assert_eq!([rusts("long sword"), rusts("rustproof long sword"), rusts("elven dagger")], [3, 0, 0]);
}

#[test]
fn a_form_sheds_what_it_cannot_wear_and_gives_way_to_the_own_body() {
    let hero = json!({"form": "jackal", "hp": 5, "weapon": "long sword", "worn": ["plate mail"]});
    let duel = scenario("3.6.7", hero, json!([{"name": "mumak"}]));
    assert_eq!((duel.hero.character.ac(), duel.hero.character.gear.weapon), (7, None));
    let events = events(&duel, 1);
    let change =
        events.iter().position(|it| *it == Event::ChangesShape { who: Who::Hero, shape: None }).unwrap();
    assert_eq!(events[change + 1], Event::Health { who: Who::Hero, hp: 5, max_hp: 5 });
}

#[test]
fn a_lycanthrope_turns_into_the_beast_that_bit_it() {
    let hero = json!({"hp": 30_000, "action": {"kind": "wait"}, "intrinsics": ["poison_resistance"]});
    let events = events(&scenario("3.6.7", hero, json!([{"name": "wererat"}])), 5);
    assert!(events.iter().any(|it| matches!(it, Event::Gains { condition: Condition::Lycanthropy, .. })));
    assert!(events.contains(&Event::ChangesShape { who: Who::Hero, shape: Some(SpeciesId::WereratAnimal) }));
}

#[test]
fn a_purple_worm_digests_a_hero_whatever_the_hit_points_unless_digestion_is_slow() {
    let digested = |worn: &[&str]| {
        let hero = json!({"hp": 30_000, "worn": worn, "action": {"kind": "wait"}});
        let odds = FightOdds::sample(&scenario("3.6.7", hero, json!([{"name": "purple worm"}])), 1, 0..20);
        odds.loss_causes.get(&Cause::Digestion).copied()
    };
    assert_eq!([digested(&[]), digested(&["ring of slow digestion"])], [Some(20), None]);
}
