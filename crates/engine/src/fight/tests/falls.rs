//! Falling with a corpse in hand, or on the end of a chain.

use super::*;
use crate::scenario::GearPlace;

const STONED: Option<Outcome> = Some(Outcome::Loss(Cause::Stoning));

fn by_the_stairs(version: &str, mut hero: Value) -> Scenario {
    fill(&mut hero, json!({"inventory": ["wand of digging"], "tactic": "run_for_stairs"}));
    let mold = json!([{"name": "brown mold", "at": [4, 0]}]);
    scenario(version, json!({"depth": 5, "map": ["@...."], "hero_on": ">", "hero": hero, "monsters": mold}))
}

fn with_corpse(version: &str, mut hero: Value) -> Fight {
    fill(&mut hero, json!({"weapon": "cockatrice corpse", "worn": ["leather gloves"]}));
    Fight::new(&by_the_stairs(version, hero), 1, 0)
}

fn outcome(mut fight: Fight, act: impl FnOnce(&mut Fight)) -> Option<Outcome> {
    act(&mut fight);
    fight.outcome
}

#[test]
fn a_fall_on_a_wielded_cockatrice_stones_through_gloves() {
    for version in VERSIONS {
        let (nimble, burdened) =
            (with_corpse(version, json!({})), with_corpse(version, json!({"encumbrance": "burdened"})));
        assert_eq!([&nimble, &burdened].map(Fight::next_command), [Command::Descend, Command::Wait]);
        assert_eq!(outcome(burdened, |it| it.play(Command::Descend)), STONED);
        assert_eq!(
            outcome(nimble.clone(), |it| it.play(Command::Descend)),
            Some(Outcome::HeroLeft { doom: None })
        );
        assert_eq!(outcome(nimble.clone(), |it| it.hero_leaves(movement::Exit::Hole)), STONED);
        let into_pit = |it: &mut Fight| {
            it.alter_ground(at(1, 0), crate::map::Feature::Pit);
            it.with_dice(&[2, 1, 1], |it| it.move_to(Who::Hero, at(1, 0), Gait::Walk));
        };
        assert_eq!(outcome(nimble, into_pit), STONED);
    }
}

#[test]
fn gloves_that_are_stolen_leave_the_corpse_in_bare_hands() {
    let rob = |it: &mut Fight| _ = it.lose_item(Who::Hero, GearPlace::Worn(0), Mishap::TakenOff);
    assert_eq!(outcome(with_corpse("3.6.7", json!({})), rob), STONED);
}

#[test]
fn the_iron_ball_follows_a_punished_hero_down() {
    let scenario = by_the_stairs("3.6.7", json!({"hp": 8, "conditions": ["punished"]}));
    let deaths = |act: fn(&mut Fight)| {
        let dies =
            |index: &u32| matches!(outcome(Fight::silent(&scenario, 1, *index), act), Some(Outcome::Loss(_)));
        (0..2000).filter(dies).count()
    };
    // Half are struck for d20, and with the tumble's d3 and one more d3 in six, 23 in 30 of those take 8 or more.
    let on_stairs = deaths(|it| it.play(Command::Descend));
    assert!((700..835).contains(&on_stairs), "{on_stairs}");
    let in_hole = deaths(|it| it.hero_leaves(movement::Exit::Hole));
    assert!((1540..1660).contains(&in_hole), "{in_hole}");
}

#[test]
fn fainting_is_a_fall_from_3_6() {
    for (version, is_fall) in [("3.4.3", false), ("3.6.7", true), ("5.0.0", true)] {
        let mut fight = with_corpse(version, json!({"nutrition": -150, "hp": 900}));
        let has_fainted = |it: &Fight| it.count(|event| matches!(event, Event::Feels(Feeling::Faints))) > 0;
        while !has_fainted(&fight) && fight.outcome.is_none() {
            fight.play(Command::Wait);
        }
        assert!(has_fainted(&fight), "{version}");
        assert_eq!(fight.outcome == STONED, is_fall, "{version}");
    }
}

#[test]
fn a_light_form_that_kicks_a_heavy_monster_flies_to_the_wall() {
    let hero = json!({"form": "cockatrice", "str": 3, "con": 3, "worn": ["ring of levitation"]});
    let mut fight = duel("3.6.7", hero, json!({"name": "stone golem", "hp": 200}));
    fight.act_alone(command("kick e"));
    let landing = fight.hero.body.at();
    assert!(landing.x < 0 && !fight.ground.is_open(landing.step(West)));
}
