//! The rules of an emergency that no measured row covers, and all of them in 3.4.3, which has no such rows.

use farlook_engine::{
    fight::{Cause, Command, Fight, MonsterId, Outcome, PrayerTime, Refusal, Who},
    scenario::{Condition, Draft, Play, Scenario},
};
use farlook_sim::odds::FightOdds;
use serde_json::{Value, json};

const GAMES: [&str; 3] = ["3.4.3", "3.6.7", "5.0.0"];
const TRIALS: u32 = 1000;

/// A level 10 Valkyrie with 80 hit points, and a mold out of reach, unless `more` says otherwise.
fn scenario(version: &str, hero: Value, more: Value) -> Scenario {
    let mut json = json!({
        "version": version, "depth": 10, "max_turns": 30, "hero": {"level": 10, "max_hp": 80, "con": 15},
        "monsters": [{"name": "brown mold", "at": [6, 4]}],
    });
    json["hero"].as_object_mut().unwrap().extend(hero.as_object().unwrap().clone());
    json.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    Draft::from_json(&json).and_then(|it| it.check()).unwrap()
}

fn odds(version: &str, hero: Value, more: Value) -> FightOdds {
    FightOdds::sample(&scenario(version, hero, more), 1, 0..TRIALS)
}

fn share(count: u32) -> f64 {
    f64::from(count) / f64::from(TRIALS)
}

fn after(version: &str, hero: Value, commands: &[&str]) -> Fight {
    Fight::resume(&scenario(version, hero, json!({"commands": commands})))
}

fn command(text: &str) -> Command {
    let Ok(Play::Do(command)) = text.parse() else { panic!("{text}") };
    command
}

#[test]
fn each_countdown_kills_as_its_last_turn_ends() {
    let countdowns = [
        ("stoning", Cause::Stoning),
        ("sliming", Cause::Sliming),
        ("illness", Cause::Sickness),
        ("strangling", Cause::Strangulation),
    ];
    for version in GAMES {
        for (countdown, cause) in countdowns {
            let mut fight = after(version, json!({"countdowns": {countdown: 5}}), &[]);
            assert_eq!((fight.finish(), fight.turn()), (Outcome::Loss(cause), 6), "{version} {countdown}");
        }
    }
}

#[test]
fn every_listed_cure_ends_its_countdown() {
    let pack = [
        "lizard corpse",
        "acid blob corpse",
        "potion of acid",
        "wand of fire",
        "scroll of fire",
        "fire horn",
        "amulet of unchanging",
        "blessed unicorn horn",
        "potion of extra healing",
        "blessed potion of water",
        "eucalyptus leaf",
    ];
    let cases = [
        ("stoning", Condition::Stoning, 5),
        ("sliming", Condition::Sliming, 7),
        ("illness", Condition::Sick, 6),
    ];
    for version in GAMES {
        for (countdown, condition, count) in cases {
            let hero = json!({
                "role": "wizard", "level": 30, "int": 18, "pw": 200, "max_hp": 300, "prayer_timeout": 0,
                "countdowns": {countdown: 4}, "inventory": pack, "spells": ["stone to flesh", "cure sickness", "fireball"],
            });
            let cures = after(version, hero.clone(), &[]).cures(condition);
            assert_eq!(cures.len(), count, "{version} {cures:?}");
            for named in cures.iter().map(|(_, reflex)| reflex.to_string()) {
                let mut hero = hero.clone();
                hero[if condition == Condition::Sick {
                    "when_ailing".into()
                } else {
                    format!("when_{countdown}")
                }] = json!(named);
                assert!(
                    share(odds(version, hero, json!({"max_turns": 8})).cured) > 0.95,
                    "{version} {named}"
                );
            }
        }
    }
}

#[test]
fn stone_stops_the_limbs_before_it_kills() {
    let hero = json!({"level": 1, "countdowns": {"stoning": 3}, "inventory": ["lizard corpse"]});
    for version in GAMES {
        assert_eq!(after(version, hero.clone(), &["eat a"]).doom(), None);
        assert_eq!(
            after(version, hero.clone(), &["wait", "eat a"]).outcome(),
            Some(Outcome::Loss(Cause::Stoning))
        );
    }
}

#[test]
fn a_strangled_hero_can_only_take_the_amulet_off_or_pray() {
    for version in GAMES {
        let hero = |amulet| json!({"worn": [amulet], "inventory": ["potion of healing", "apple"], "prayer_timeout": 0});
        let choking = after(version, hero("cursed amulet of strangulation"), &[]);
        assert_eq!(choking.countdown(), Some((Condition::Strangled, 6)));
        let refusals = ["quaff b", "eat c", "take_off a"].map(|it| choking.refusal(command(it)));
        assert_eq!(refusals, [Some(Refusal::Choking), Some(Refusal::Choking), Some(Refusal::Cursed)]);
        let prayed = after(version, hero("cursed amulet of strangulation"), &["pray"]);
        assert_eq!((prayed.doom(), prayed.pack().worn.len(), prayed.turn()), (None, 0, 4));
        assert_eq!(after(version, hero("amulet of strangulation"), &["take_off a"]).doom(), None);
    }
}

#[test]
fn food_poisoning_passes_only_in_5_0_0_by_constitution() {
    let survival = |version| {
        1.0 - share(odds(version, json!({"countdowns": {"food_poisoning": 3}}), json!({})).losses.count())
    };
    assert_eq!([survival("3.4.3"), survival("3.6.7")], [0.0; 2]);
    assert!((0.11..0.19).contains(&survival("5.0.0")));
}

#[test]
fn low_hit_points_go_by_level_from_3_6_7() {
    let low =
        |version, level, max_hp| after(version, json!({"level": level, "max_hp": max_hp}), &[]).low_health();
    assert_eq!([low("3.4.3", 3, 20), low("3.4.3", 3, 70), low("3.4.3", 30, 280)], [5, 10, 40]);
    assert_eq!(
        [low("3.6.7", 3, 70), low("3.6.7", 6, 60), low("5.0.0", 14, 140), low("5.0.0", 30, 270)],
        [9, 10, 20, 30]
    );
}

#[test]
fn a_prayer_heals_as_often_as_it_is_said_to_be_safe() {
    for version in GAMES {
        for piety in
            [json!({"prayer_timeout": 200}), json!({"prayer_timeout": 201}), json!({"last_prayed": 300})]
        {
            let mut hero = json!({"hp": 4});
            hero.as_object_mut().unwrap().extend(piety.as_object().unwrap().clone());
            let chance = after(version, hero.clone(), &[]).prayer_chance(PrayerTime::Now).unwrap();
            let praying = scenario(version, hero, json!({"commands": ["pray"]}));
            let healed =
                (0..TRIALS).filter(|index| Fight::silent(&praying, 1, *index).body(Who::Hero).hp() >= 80);
            assert!((share(healed.count() as u32) - chance).abs() < 0.04, "{version} {piety}");
        }
    }
}

#[test]
fn only_a_prayer_that_will_be_heard_keeps_monsters_off() {
    let beset =
        json!({"commands": ["pray"], "max_turns": 3, "monsters": [{"name": "minotaur", "at": [1, 0]}]});
    for version in GAMES {
        let deaths = |timeout| {
            share(odds(version, json!({"hp": 5, "prayer_timeout": timeout}), beset.clone()).losses.count())
        };
        assert_eq!([deaths(0), deaths(300)], [0.0, 1.0]);
    }
}

#[test]
fn an_angry_enough_god_kills() {
    for version in GAMES {
        let odds = odds(
            version,
            json!({"anger": 5, "prayer_timeout": 0}),
            json!({"commands": ["pray"], "max_turns": 4}),
        );
        assert!((0.35..0.45).contains(&share(odds.loss_causes[&Cause::DivineWrath])), "{version}");
    }
}

#[test]
fn armor_takes_its_turns_and_goes_on_in_order() {
    let hero = json!({"level": 1, "worn": ["elven cloak"], "inventory": ["plate mail"]});
    for version in GAMES {
        assert_eq!(after(version, hero.clone(), &[]).refusal(command("wear b")), Some(Refusal::Covered));
        let dressed = after(version, hero.clone(), &["take_off a", "wear b"]);
        assert_eq!((dressed.turn(), dressed.pack().protection()), (7, 7));
    }
}

#[test]
fn a_meal_is_broken_off_by_an_attack() {
    let hero = json!({"level": 1, "nutrition": 100, "inventory": ["food ration"]});
    for version in GAMES {
        let alone = after(version, hero.clone(), &["eat a"]);
        assert_eq!((alone.turn(), alone.pack().carried.len()), (7, 0));
        let beset = json!({"commands": ["eat a"], "monsters": [{"name": "jackal", "at": [1, 0]}]});
        let beset = Fight::resume(&scenario(version, hero.clone(), beset));
        assert_eq!((beset.turn(), beset.pack().carried.len()), (2, 1));
    }
}

#[test]
fn hunger_weakens_and_then_fells() {
    for version in GAMES {
        let strength = |nutrition| {
            scenario(version, json!({"str": 16, "nutrition": nutrition}), json!({})).hero.character.strength()
        };
        assert_eq!([strength(51), strength(50)].map(|it| it.to_string()), ["16", "15"]);
        assert_eq!(after(version, json!({"level": 1, "nutrition": 1}), &["wait"]).turn(), 11, "{version}");
        let starved = odds(version, json!({"nutrition": -500}), json!({"max_turns": 200}));
        assert_eq!(starved.loss_causes[&Cause::Starvation], TRIALS);
    }
}

#[test]
fn a_teleport_leaves_the_fight_seven_times_in_eight_on_an_open_level() {
    let hero = json!({"inventory": ["wand of teleportation"]});
    let zap = |version, aim: &str, level: Value| {
        let mut more =
            json!({"commands": [aim], "max_turns": 1, "monsters": [{"name": "brown mold", "at": [1, 0]}]});
        more.as_object_mut().unwrap().extend(level.as_object().unwrap().clone());
        let odds = odds(version, hero.clone(), more);
        (share(odds.hero_escapes.count() + odds.foe_escapes.count()) * 8.0).round()
    };
    for version in GAMES {
        let both = |level: Value| ["zap a", "zap a e"].map(|aim| zap(version, aim, level.clone()));
        assert_eq!(both(json!({})), [0.0, 0.0]);
        assert_eq!(both(json!({"open_level": true})), [7.0, 7.0]);
        assert_eq!(both(json!({"open_level": true, "no_teleport": true})), [0.0, 7.0]);
    }
}

#[test]
fn no_teleport_shakes_off_a_covetous_monster() {
    let lich = json!({"open_level": true, "commands": ["zap a"], "max_turns": 1, "monsters": [{"name": "arch-lich"}]});
    for version in GAMES {
        assert_eq!(
            odds(version, json!({"inventory": ["wand of teleportation"]}), lich.clone()).hero_escapes.count(),
            0
        );
    }
}

#[test]
fn digging_down_needs_a_floor_that_gives_and_feet_that_touch_it() {
    let escapes = |version, worn: &[&str], mut level: Value| {
        level["commands"] = json!(["zap a down", "zap b down"]);
        share(
            odds(version, json!({"worn": worn, "inventory": ["wand of digging"]}), level)
                .hero_escapes
                .count(),
        )
    };
    for version in GAMES {
        assert_eq!(escapes(version, &[], json!({})), 1.0);
        assert_eq!(escapes(version, &["ring of levitation"], json!({})), 0.0);
        assert_eq!(escapes(version, &[], json!({"hard_floor": true})), 0.0);
        assert_eq!(escapes(version, &[], json!({"stairs": [0, 0]})), 0.0);
    }
}

#[test]
fn a_hero_frozen_by_a_gaze_or_a_cube_dies_to_passers_by() {
    let hero = json!({"level": 3, "max_hp": 30, "weapon": "dagger", "action": {"kind": "melee"}});
    for version in GAMES {
        let deaths = |open_level| {
            let eye = json!({"depth": 4, "max_turns": 200, "open_level": open_level, "monsters": [{"name": "floating eye"}]});
            share(odds(version, hero.clone(), eye).losses.count())
        };
        assert_eq!(deaths(false), 0.0);
        assert!(deaths(true) > 0.3, "{version} {}", deaths(true));
    }
}

#[test]
fn wanderers_come_at_the_games_rate_less_those_too_slow_or_at_peace() {
    let waiting = scenario("3.6.7", json!({"max_hp": 9000}), json!({"open_level": true, "max_turns": 81}));
    let met = (0..TRIALS).filter(|index| {
        let mut fight = Fight::silent(&waiting, 1, *index);
        fight.finish();
        fight.record().met_wanderers
    });
    // With every one of the 70 turns' monsters it would be 63%.
    assert!((0.42..0.6).contains(&share(met.count() as u32)));
}

#[test]
fn a_shield_does_not_count_beside_a_two_handed_weapon() {
    let hero =
        scenario("5.0.0", json!({"weapon": "two-handed sword", "worn": ["+3 small shield"]}), json!({})).hero;
    assert_eq!((hero.character.ac(), hero.character.gear.carried[0].letter), (10, Some('b')));
}

#[test]
fn the_spell_of_protection_adds_less_each_time_and_wears_off() {
    let hero = json!({"role": "priest", "level": 30, "wis": 18, "pw": 99, "spells": ["protection"], "intrinsics": ["slow_digestion"]});
    let ac = |commands: &[&str]| after("3.6.7", hero.clone(), commands).armor_class();
    assert_eq!([ac(&["cast a"]), ac(&["cast a", "cast a"]), ac(&["cast a", "auto 10"])], [5, 1, 6]);
}

#[test]
fn a_thief_cuts_dressing_short_from_3_6_7() {
    let hero = json!({"level": 1, "inventory": ["plate mail", "apple", "pear"]});
    let longest = |version| {
        let robbed = scenario(
            version,
            hero.clone(),
            json!({"commands": ["wear a"], "monsters": [{"name": "wood nymph"}]}),
        );
        share((0..TRIALS).filter(|index| Fight::silent(&robbed, 1, *index).turn() >= 6).count() as u32)
    };
    assert!(longest("3.4.3") > 0.9 && longest("3.6.7") < 0.01 && longest("5.0.0") < 0.01);
}

#[test]
fn a_levitating_hero_recoils_from_a_throw_and_sinks_without_the_ring() {
    let hero = json!({"worn": ["ring of levitation"], "inventory": ["5 dagger"]});
    for version in GAMES {
        let thrown = after(version, hero.clone(), &["throw b e"]);
        assert_eq!((thrown.body(Who::Hero).at().x, thrown.pack().carried[0].count), (-1, 4));
        let over_water = json!({"ground": "pool", "commands": ["move e", "move e", "take_off a"]});
        assert_eq!(odds(version, hero.clone(), over_water).loss_causes[&Cause::Drowning], TRIALS);
    }
}

#[test]
fn scrolls_of_genocide_gas_and_confusion_tell_on_a_foe() {
    let against = |scroll, commands: &[&str]| {
        let hero = json!({"max_hp": 900, "inventory": [scroll]});
        let foe = json!({"commands": commands, "monsters": [{"name": "lichen", "hp": 500, "at": [1, 0]}, {"name": "newt", "hp": 500, "at": [4, 0], "conditions": ["immobile"]}]});
        Fight::resume(&scenario("3.6.7", hero, foe))
    };
    assert!(against("scroll of genocide", &["read a e"]).has_died(MonsterId::listed(0)));
    assert!(
        against("scroll of stinking cloud", &["read a 4 0"]).body(Who::Monster(MonsterId::listed(1))).hp()
            < 500
    );
    let touched = against("scroll of confuse monster", &["read a", "fight e", "fight e"]);
    assert!(touched.body(Who::Monster(MonsterId::listed(0))).is(Condition::Confused));
}

#[test]
fn a_hero_whose_limbs_are_already_stone_can_do_nothing() {
    let hero =
        json!({"countdowns": {"stoning": 2}, "conditions": ["immobile"], "inventory": ["lizard corpse"]});
    let mut fight = after("3.6.7", hero, &["eat a"]);
    assert_eq!((fight.cures(Condition::Stoning).len(), fight.finish()), (0, Outcome::Loss(Cause::Stoning)));
}

#[test]
fn wiping_out_ones_own_kind_is_death() {
    let outcome = |race, scroll, foe| {
        let hero = json!({"race": race, "worn": ["amulet of life saving"], "inventory": [scroll]});
        let more = json!({"commands": ["read b e"], "monsters": [{"name": foe, "at": [1, 0]}]});
        Fight::resume(&scenario("3.6.7", hero, more)).outcome()
    };
    let (plain, blessed) = ("scroll of genocide", "blessed scroll of genocide");
    let deaths = [
        outcome("dwarf", plain, "dwarf"),
        outcome("dwarf", blessed, "mind flayer"),
        outcome("dwarf", blessed, "soldier"),
    ];
    assert_eq!(deaths, [Some(Outcome::Loss(Cause::Other)); 3]);
    assert_eq!(
        [outcome("dwarf", plain, "mind flayer"), outcome("human", blessed, "dwarf")],
        [Some(Outcome::Win { doom: None }); 2]
    );
}

#[test]
fn a_hero_who_starts_held_trapped_or_slippery_is_hindered_so() {
    let eel = |conditions: &[&str]| {
        let pool =
            json!({"ground": "pool", "max_turns": 2, "monsters": [{"name": "giant eel", "at": [1, 0]}]});
        share(odds("3.6.7", json!({"level": 1, "conditions": conditions}), pool).losses.count())
    };
    assert!(eel(&[]) < 0.1 && eel(&["held"]) > 0.5);
    assert_eq!(after("3.6.7", json!({"conditions": ["held"]}), &["move w"]).body(Who::Hero).at().x, -1);
    assert_eq!(after("3.6.7", json!({"conditions": ["trapped"]}), &["move w"; 5]).body(Who::Hero).at().x, 0);
    assert_eq!(
        after("3.6.7", json!({"level": 1, "conditions": ["slippery"], "weapon": "axe"}), &["wait"])
            .pack()
            .weapon,
        None
    );
}

#[test]
fn lava_kills_a_hero_who_does_not_climb_out_in_time() {
    let sinking = |commands: &[&str]| after("3.6.7", json!({"countdowns": {"lava": 12}}), commands).finish();
    assert_eq!([sinking(&[]), sinking(&["move nw"; 7])], [Outcome::Loss(Cause::Lava), Outcome::Timeout]);
}

#[test]
fn an_untested_potion_is_cursed_or_blessed_one_time_in_eight() {
    let deaths = |potion: &str| {
        let hero = json!({"countdowns": {"illness": 5}, "inventory": [potion], "when_ailing": "quaff a"});
        let left_sick = |index| {
            let mut fight = Fight::silent(&scenario("3.6.7", hero.clone(), json!({})), 1, index);
            fight.play(command("quaff a"));
            fight.body(Who::Hero).is(Condition::Sick)
        };
        share((0..TRIALS).filter(|index| left_sick(*index)).count() as u32)
    };
    assert_eq!(deaths("potion of extra healing"), 0.0);
    assert!((0.09..0.16).contains(&deaths("untested potion of extra healing")));
    assert!((0.84..0.91).contains(&deaths("untested potion of healing")));
}

#[test]
fn an_untested_amulet_of_strangulation_seldom_comes_off() {
    let hero = json!({"countdowns": {"strangling": 5}, "worn": ["untested amulet of strangulation"]});
    let choking = scenario("5.0.0", hero, json!({}));
    let is_freed = |index: &u32| {
        let mut fight = Fight::silent(&choking, 1, *index);
        assert_eq!(fight.refusal(command("take_off a")), None);
        fight.play(command("take_off a"));
        !fight.body(Who::Hero).is(Condition::Strangled)
    };
    assert!((0.06..0.13).contains(&share((0..TRIALS).filter(is_freed).count() as u32)));
}

#[test]
fn a_wand_of_unknown_charges_is_sometimes_empty() {
    let at_hand = scenario("3.6.7", json!({"inventory": ["wand of digging (0:?)"]}), json!({}));
    assert_eq!(at_hand.hero.character.gear.carried[0].to_string(), "wand of digging (0:?)");
    let stays = |index: &u32| {
        let mut fight = Fight::silent(&at_hand, 1, *index);
        fight.play(Command::ZapDown('a'));
        fight.outcome().is_none()
    };
    // The mean of 1/4, 1/5 ... 1/8 is 0.177.
    assert!((0.14..0.22).contains(&share((0..TRIALS).filter(stays).count() as u32)));
}

#[test]
fn a_hero_starts_inside_what_engulfs_and_in_the_grip_of_what_holds() {
    for version in GAMES {
        let start = |condition: &str, names: &[&str]| {
            let monsters: Vec<_> = names.iter().map(|name| json!({"name": name})).collect();
            let scenario =
                scenario(version, json!({"conditions": [condition]}), json!({"monsters": monsters}));
            let fight = Fight::resume(&scenario);
            [Condition::Held, Condition::Engulfed].map(|it| fight.body(Who::Hero).is(it))
        };
        assert_eq!(start("engulfed", &["owlbear", "purple worm"]), [false, true]);
        assert_eq!(start("held", &["purple worm", "owlbear"]), [true, false]);
        assert_eq!(start("held", &["trapper"]), [false, true]);
        assert_eq!(start("engulfed", &["owlbear"]), [false, false]);
    }
}

#[test]
fn an_engulfed_hero_has_less_time_and_can_dig_out() {
    for version in GAMES {
        let worm =
            |more: &[&str]| json!({"monsters": [{"name": "purple worm", "hp": 100}], "commands": more});
        let hero = |conditions: &[&str]| {
            json!({"conditions": conditions, "hp": 300, "max_hp": 300, "protection": 15, "weapon": "+5 long sword",
                "inventory": ["wand of digging"], "action": {"kind": "melee"}})
        };
        let deaths = |conditions| share(odds(version, hero(conditions), worm(&[])).losses.count());
        let (inside, outside) = (deaths(&["engulfed"]), deaths(&[]));
        assert!(inside > outside + 0.1, "{version} {inside} {outside}");
        let out = Fight::resume(&scenario(version, hero(&["engulfed"]), worm(&["zap b e"])));
        assert!(out.body(Who::Monster(MonsterId::listed(0))).hp() < 5, "{version}");
    }
}

#[test]
fn an_angry_shopkeeper_follows_through_a_hole() {
    for version in GAMES {
        let followed = |name: &str| {
            let more = json!({"monsters": [{"name": name}], "commands": ["zap a down"]});
            odds(version, json!({"inventory": ["wand of digging"]}), more).followed
        };
        assert_eq!([followed("shopkeeper"), followed("minotaur")], [TRIALS, 0]);
    }
}

#[test]
fn a_weak_hero_in_play_may_be_about_to_faint() {
    for version in GAMES {
        let deaths = |nutrition: i32, open_level: bool| {
            let hero = json!({"nutrition": nutrition, "weapon": "+2 long sword", "protection": 8, "action": {"kind": "melee"}});
            let more = json!({"open_level": open_level, "monsters": [{"name": "owlbear"}]});
            share(odds(version, hero, more).losses.count())
        };
        assert!(deaths(25, true) > deaths(25, false) + 0.05, "{version}");
        assert!(deaths(50, true) < deaths(50, false) + 0.05, "{version}");
        assert!(deaths(1, true) > deaths(1, false) - 0.05, "{version}");
    }
}
