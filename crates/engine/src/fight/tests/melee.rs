//! Blows, passive attacks and the turn loop.

use super::*;

fn stage(version: &str, measure: &str, hero: Value, mut monster: Value, faces: &[u32]) -> Fight {
    fill(&mut monster, json!({"at": [1, 0]}));
    let mut fight = fight(version, json!({"measure": measure, "hero": hero, "monsters": [monster]}));
    fight.dice = Dice::scripted(faces);
    fight
}

fn act(version: &str, measure: &str, hero: Value, monster: Value, faces: &[u32]) -> Fight {
    let mut fight = stage(version, measure, hero, monster, faces);
    match measure {
        "hero_action" => fight.act_alone(Command::Fight(East)),
        _ => fight.make_monster_attack_hero(nth(0)),
    }
    fight.end_after_action();
    fight.dice.assert_script_used_up();
    fight
}

fn hp(fight: &Fight) -> (i32, i32) {
    (fight.hero.body.hp(), fight.monsters[nth(0)].body.hp())
}

fn swordswoman() -> Value {
    json!({"weapon": "+2 long sword", "skills": {"long sword": "skilled"}})
}

#[test]
fn a_blow_hits_only_when_the_roll_is_under_the_sum() {
    // 1 + level 1 + novice 1 + AC 7 + enchantment 2 + skill 2.
    let swing = |faces| hp(&act("3.6.7", "hero_action", swordswoman(), json!({"name": "jackal"}), faces)).1;
    assert_eq!(swing(&[14]), 40);
    assert_eq!(swing(&[13, 5]), 40 - (5 + 2 + 1));
}

#[test]
fn negative_armor_class_is_rolled_to_hit_and_again_against_damage() {
    let hero = || json!({"worn": ["+7 plate mail"]});
    // AC −4: 10 + level 3 − 3 needs under 10. The rat's bite of 3 is cut by 4, to the least of 1.
    assert_eq!(hp(&act("3.6.7", "monster_action", hero(), json!({"name": "sewer rat"}), &[3, 10])).0, 50);
    assert_eq!(
        hp(&act("3.6.7", "monster_action", hero(), json!({"name": "sewer rat"}), &[3, 9, 3, 4])).0,
        49
    );
}

#[test]
fn a_floating_eye_freezes_even_a_hero_who_misses() {
    let eye = || json!({"name": "floating eye", "level": 2});
    let frozen = act("3.6.7", "hero_action", swordswoman(), eye(), &[20, 2, 70, 30, 5]);
    assert_eq!(frozen.hero.body.timer(Condition::Immobile), 105);
    for (hero, faces) in [
        (json!({"worn": ["blindfold"]}), &[20][..]),
        (json!({"worn": ["ring of free action"]}), &[20, 1]),
        (json!({}), &[20, 3]),
    ] {
        assert!(!act("3.6.7", "hero_action", hero, eye(), faces).hero.body.is_helpless());
    }
}

#[test]
fn the_worst_poison_kills_outright_until_5_0_0() {
    let sting =
        |version, faces| act(version, "monster_action", json!({}), json!({"name": "killer bee"}), faces);
    assert_eq!(sting("3.6.7", &[1, 2, 1, 1]).outcome, Some(Outcome::Loss(Cause::Poison)));
    let wounded = sting("5.0.0", &[1, 2, 1, 1, 3, 3, 3, 3]);
    assert_eq!((wounded.hero.body.hp(), wounded.hero.body.max_hp()), (50 - 18 - 2, 50 - 9));
}

#[test]
fn punching_a_cockatrice_needs_gloves() {
    let punch = |hero| act("3.6.7", "hero_action", hero, json!({"name": "cockatrice"}), &[1, 1]).outcome;
    assert_eq!(punch(json!({})), Some(Outcome::Loss(Cause::Stoning)));
    assert_eq!(punch(json!({"worn": ["leather gloves"]})), Some(Outcome::ActionDone));
}

#[test]
fn a_win_with_a_countdown_running_is_not_safe() {
    let mut fight = stage("3.4.3", "fight", swordswoman(), json!({"name": "cockatrice", "hp": 1}), &[1, 1]);
    fight.afflict(Who::Hero, Condition::Stoning, Some(4));
    assert_eq!(fight.finish(), Outcome::Win { doom: Some(Cause::Stoning) });
}

#[test]
fn iron_splits_a_pudding_and_the_halves_share_its_hit_points() {
    let fight = act("3.6.7", "hero_action", swordswoman(), json!({"name": "black pudding"}), &[1, 4, 1, 25]);
    let halves: Vec<_> =
        fight.monsters.iter().map(|pudding| (pudding.body.hp(), pudding.cloned_or_revived)).collect();
    assert_eq!(halves, [(17, false), (16, true)]);
}

#[test]
fn banked_movement_gives_a_speed_18_monster_an_extra_move_every_second_turn() {
    let ant = json!({"name": "giant ant"});
    let mut fight = stage("3.4.3", "fight", json!({"worn": ["+3 plate mail"]}), ant, &[20; 6]);
    let attacks_after_waiting = |_| {
        fight.play(Command::Wait);
        fight.take_events().iter().filter(|event| matches!(event, Event::Attacks { .. })).count()
    };
    assert_eq!([0; 4].map(attacks_after_waiting), [1, 2, 1, 2]);
    fight.dice.assert_script_used_up();
}

#[test]
fn life_saving_is_used_up() {
    let hero = json!({"hp": 1, "max_hp": 30, "worn": ["amulet of life saving"]});
    let fight = act("3.6.7", "monster_action", hero, json!({"name": "jackal"}), &[1, 2]);
    assert_eq!((fight.hero.body.hp(), fight.hero.character().gear.worn.len()), (30, 0));
}
