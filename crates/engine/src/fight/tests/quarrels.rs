//! Who attacks whom.

use super::*;

fn pair(version: &str, hero: Value, first: Value, second: Value) -> Fight {
    let mut fight = fight(version, json!({"hero": hero, "monsters": [first, second]}));
    fight.take_events();
    fight
}

fn targets(fight: &mut Fight) -> Vec<Who> {
    let target = |event| match event {
        Event::Attacks { target, .. } => Some(target),
        _ => None,
    };
    fight.take_events().into_iter().filter_map(target).collect()
}

#[test]
fn a_purple_worm_attacks_a_shrieker_in_its_way_and_nothing_else() {
    let crawl = |name, faces| {
        let worm = json!({"name": "purple worm", "at": [4, 0]});
        pair("3.4.3", json!({}), worm, json!({"name": name, "at": [3, 0]})).after_move_of(0, faces)
    };
    assert_eq!(targets(&mut crawl("shrieker", &[20, 21])), [SECOND, SECOND]);
    assert_eq!(crawl("lichen", &[]).body(FIRST).at(), at(3, -1));
}

#[test]
fn a_covetous_monster_teleports_to_whoever_holds_what_it_wants() {
    let lich = || json!({"name": "master lich", "at": [7, 5], "conditions": ["cancelled"]});
    let book = || json!(["Book of the Dead"]);
    let bearer = |inventory| json!({"name": "gnome", "at": [-5, 0], "inventory": inventory});
    let pursue = |mut fight: Fight, faces| {
        fight.with_dice(faces, |fight| fight.pursue_prize(nth(0)));
        fight
    };
    let at_hero = pursue(pair("3.4.3", json!({"inventory": book()}), lich(), bearer(json!([]))), &[2]);
    assert_eq!(at_hero.body(FIRST).at(), at(-1, 0));
    // It lands due west of the gnome, and touches it.
    let mut at_gnome = pair("3.4.3", json!({}), lich(), bearer(book())).after_move_of(0, &[2, 20]);
    assert_eq!((at_gnome.body(FIRST).at(), targets(&mut at_gnome)), (at(-6, 0), vec![SECOND]));
    // With nothing to want, it comes one time in five.
    assert_eq!(pursue(pair("3.4.3", json!({}), lich(), bearer(json!([]))), &[2]).body(FIRST).at(), at(7, 5));
}

#[test]
fn a_hurt_covetous_monster_heals_on_the_stairs() {
    let lich = json!({"name": "master lich", "hp": 10, "max_hp": 60});
    let mut fight = fight("3.6.7", json!({"stairs": [7, 5], "monsters": [lich]}));
    fight.with_dice(&[6], |fight| fight.pursue_prize(nth(0)));
    assert_eq!((fight.body(FIRST).at(), fight.body(FIRST).hp()), (at(7, 5), 16));
}

#[test]
fn a_pet_leaves_alone_what_is_two_levels_above_it_and_in_5_0_0_minds_its_wounds() {
    let daunts = |version, hp| {
        let cat = json!({"name": "large cat", "attitude": "tame", "level": 6, "hp": hp, "max_hp": 40});
        duel(version, json!({}), cat).lowest_level_avoided(nth(0))
    };
    assert_eq!(
        [daunts("3.6.7", 40), daunts("3.6.7", 4), daunts("5.0.0", 40), daunts("5.0.0", 4)],
        [8, 8, 9, 4]
    );
}

#[test]
fn a_monster_that_a_pet_hits_hits_back_three_times_in_four() {
    let bite = |faces| {
        let dog = json!({"name": "dog", "attitude": "tame", "at": [1, 1]});
        let mut fight = pair("3.6.7", json!({}), dog, json!({"name": "jackal", "at": [0, 1]}));
        fight.move_to(Who::Hero, at(-6, 0), Gait::Teleport);
        fight.move_to(SECOND, at(0, 0), Gait::Teleport);
        targets(&mut fight.after_move_of(0, faces))
    };
    assert_eq!(bite(&[1, 3, 1, 20]), [SECOND, FIRST]);
    assert_eq!(bite(&[1, 3, 4]), [SECOND]);
}

#[test]
fn under_conflict_a_monster_that_hits_its_neighbor_spares_the_hero() {
    let hero = json!({"worn": ["ring of conflict"]});
    let fight =
        pair("3.6.7", hero, json!({"name": "jackal", "at": [1, 0]}), json!({"name": "newt", "at": [2, 0]}));
    // A hit for 2, and no retaliation.
    let mut fight = fight.after_move_of(0, &[1, 2, 4]);
    assert_eq!((targets(&mut fight), fight.body(SECOND).hp()), (vec![SECOND], 38));
}

#[test]
fn a_monster_that_steps_at_a_displaced_image_hits_whoever_stands_there() {
    let hero = json!({"worn": ["cloak of displacement"]});
    let mut fight =
        pair("3.6.7", hero, json!({"name": "jackal", "at": [2, 0]}), json!({"name": "newt", "at": [1, 0]}));
    // It guesses wrong, and picks the 18th of the 25 squares around the hero.
    fight.monsters[nth(0)].belief = Some(at(1, 1));
    fight.with_dice(&[2, 18, 20], |fight| fight.walk(nth(0)));
    assert_eq!(targets(&mut fight), [SECOND]);
}

#[test]
fn a_scared_monster_with_nowhere_to_go_attacks_only_in_5_0_0() {
    let cornered = |version, faces| {
        let monsters = json!([{"name": "jackal", "at": [-1, 0]}, {"name": "lichen", "at": [-2, 0]}]);
        let fight = fight(
            version,
            json!({"ground": "corridor", "hero": {"standing_on": "burned_elbereth"}, "monsters": monsters}),
        );
        let mut fight = fight.after_move_of(0, faces);
        (fight.body(FIRST).timer(Condition::Fleeing), targets(&mut fight))
    };
    assert_eq!(cornered("3.6.7", &[2, 6]), (6, vec![]));
    assert_eq!(cornered("5.0.0", &[2, 6, 1, 1]), (6, vec![Who::Hero]));
}

#[test]
fn a_fleeing_monster_still_shoots() {
    let thrower = json!({"name": "hobgoblin", "at": [-2, 0], "inventory": ["dagger"], "conditions": ["fleeing"], "hp": 30, "max_hp": 40});
    let fight = fight("3.6.7", json!({"ground": "corridor", "monsters": [thrower]}));
    let mut fight = fight.after_move_of(0, &[20]);
    assert_eq!((fight.body(FIRST).at(), targets(&mut fight)), (at(-3, 0), vec![Who::Hero]));
}

#[test]
fn with_no_hero_the_tame_fight_the_hostile_to_the_end() {
    let brawl = |tame, hostile| {
        let monsters = json!([{"name": tame, "attitude": "tame", "level": 1, "hp": 400}, {"name": hostile, "level": 30, "hp": 400, "at": [5, 5]}]);
        fight("5.0.0", json!({"measure": "no_hero", "monsters": monsters})).finish()
    };
    assert_eq!(brawl("newt", "minotaur"), Outcome::Loss(Cause::HitPoints));
    assert_eq!(brawl("minotaur", "lichen"), Outcome::Win { doom: None });
}

#[test]
fn a_feeble_spell_heals_nobody() {
    let mut fight = duel("3.4.3", json!({"int": 5}), json!({"name": "jackal", "hp": 30, "max_hp": 40}));
    let mut damage = fight.fixed_damage(DamageTerm::Fixed, 1);
    fight.add_spell_bonus(&mut damage);
    fight.harm(Some(Who::Hero), FIRST, Source::Spell, damage);
    assert_eq!(fight.body(FIRST).hp(), 30);
}

#[test]
fn the_quick_check_for_quarrels_never_hides_one() {
    for version in VERSIONS {
        let mut fight = duel(version, json!({}), json!({"name": "newt"}));
        for species in fight.version.bestiary().iter() {
            let plain = || actors::Arrival::plain(species, 1, at(1, 0), 1);
            let tame = actors::Arrival { attitude: Attitude::Tame, ..plain() };
            let confused = actors::Arrival { conditions: Condition::Confused.into(), ..plain() };
            for arrival in [plain(), tame, confused] {
                fight.monsters.push(Monster::new(fight.rules, arrival));
            }
        }
        let (quarrelsome, calm): (Vec<_>, Vec<_>) =
            fight.monsters.ids().partition(|id| fight.may_attack_some_monster(*id));
        assert!(!quarrelsome.is_empty() && calm.len() > 200);
        for id in calm {
            let foe = fight.monsters.ids().find(|other| fight.would_attack_monster(id, *other));
            assert_eq!(foe, None, "{version} {}", fight.monsters[id].species().name);
        }
    }
}

/// The squares on which `act` leaves the first monster of a fight with no hero, over many trials.
fn squares_after(name: &str, act: fn(&mut Fight)) -> Vec<Pos> {
    let monsters =
        json!([{"name": name, "at": [1, 0]}, {"name": "lichen", "at": [-5, 0], "attitude": "tame"}]);
    let scenario = scenario("3.6.7", json!({"measure": "no_hero", "monsters": monsters}));
    let square = |trial| {
        let mut fight = Fight::new(&scenario, 1, trial);
        act(&mut fight);
        fight.body(FIRST).at()
    };
    (0..200).map(square).collect()
}

#[test]
fn an_absent_hero_keeps_no_unicorn_away_and_draws_no_rider() {
    let steps = squares_after("white unicorn", |fight| fight.move_monster(nth(0)));
    assert!(steps.iter().any(|it| it.x == 0));
    let landings = squares_after("Famine", |fight| fight.put_beside_hero(nth(0), Gait::Teleport));
    assert!(landings.iter().any(|it| it.y < 0) && landings.iter().any(|it| it.y > 0));
}
