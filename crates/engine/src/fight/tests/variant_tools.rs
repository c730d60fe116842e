//! What the hero's spells, items and god do in xNetHack and UnNetHack that they do not do in NetHack.

use super::{variants::*, *};
use crate::tables::ItemId;

fn alone(version: &str, hero: Value) -> Fight {
    fight(version, json!({"open_level": true, "hero": hero, "monsters": [{"name": "newt", "at": [4, 1]}]}))
}

fn after<T: Ord>(start: &Fight, text: &str, read: impl Fn(&Fight) -> T) -> Vec<T> {
    assert_eq!(start.refusal(command(text)), None, "{text}");
    seen(start, |it| it.act_alone(command(text)), read)
}

fn leaves(start: &Fight, text: &str) -> Vec<bool> {
    after(start, text, |it| !it.hero.is_present() || it.is_over())
}

fn caster(version: &str, spell: &str, pw: i32, pack: &[&str]) -> Fight {
    alone(
        version,
        json!({"role": "wizard", "level": 10, "int": 18, "pw": pw, "spells": [spell], "inventory": pack}),
    )
}

#[test]
fn a_hard_spell_costs_more_in_xnethack_and_never_fails() {
    let known = caster(X, "cure sickness", 50, &[]).spells().next().unwrap();
    assert_eq!((known.cost, known.failure_percent), (37, 0));
    assert_eq!(after(&caster(X, "cure sickness", 50, &[]), "cast a", Fight::energy), [13]);
    assert_eq!(
        caster(X, "cure sickness", 36, &[]).refusal(command("cast a")),
        Some(Refusal::TooLittleEnergy)
    );
}

#[test]
fn the_amulet_drains_a_caster() {
    let least = |pack| after(&caster("3.6.7", "force bolt", 50, pack), "cast a w", Fight::energy)[0];
    assert_eq!([least(&[]), least(&["Amulet of Yendor"])], [45, 35]);
}

#[test]
fn the_amulet_adds_to_the_cost_in_343_and_wastes_no_move() {
    let bearer = |version, pw| caster(version, "force bolt", pw, &["Amulet of Yendor"]);
    let can_cast = |version| bearer(version, 5).refusal(command("cast a w")).is_none();
    assert_eq!(["3.4.3", UN, "3.6.7"].map(can_cast), [false, false, true]);
    // This Wizard never fails, and of 8 points the spell takes 6, 7 or 8.
    assert_eq!(after(&bearer("3.4.3", 8), "cast a w", Fight::energy), [0, 1, 2]);
}

#[test]
fn no_spell_is_special_in_unnethack() {
    let chance = |version: Version| {
        let wizard =
            hero(version.name(), json!({"role": "wizard", "level": 3, "int": 14, "worn": ["helmet"]}));
        wizard.casting_chance(version.armory().unwrap().get(ItemId::SpellbookOfMagicMissile).unwrap())
    };
    assert!(chance(Version::UnNetHack) < chance(Version::V343));
}

#[test]
fn energy_returns_steadily_in_xnethack() {
    // 9 * (10 + 14) + 100 is 316, of 300.
    let mut start = alone(X, json!({"role": "wizard", "level": 10, "pw": 50}));
    start.set_energy(0, 50);
    assert_eq!(seen(&start, Fight::hero_upkeep, Fight::energy), [1, 2]);
}

#[test]
fn teleports_fail_more_often() {
    let bearer = json!({"inventory": ["scroll of teleportation", "Amulet of Yendor"], "worn": ["ring of teleport control"]});
    assert_eq!(leaves(&alone(UN, bearer.clone()), "read b"), [false]);
    assert_eq!(leaves(&alone("3.4.3", bearer), "read b"), [false, true]);
    let in_gehennom = |version| {
        let hero = json!({"inventory": ["cursed scroll of teleportation"]});
        let json = json!({"open_level": true, "depth": 35, "gehennom": true, "hero": hero, "monsters": [{"name": "newt", "at": [4, 1]}]});
        leaves(&fight(version, json), "read a").pop()
    };
    assert_eq!([X, "5.0.0"].map(in_gehennom), [Some(false), Some(true)]);
    let is_barred =
        |version| duel(version, json!({}), json!({"name": "Lord Surtur"})).bars_teleport(Who::Hero);
    assert_eq!([X, "5.0.0"].map(is_barred), [true, false]);
}

#[test]
fn a_cursed_wand_may_strike_its_zapper_in_xnethack() {
    let vanishes = |version| {
        let start = alone(version, json!({"inventory": ["cursed wand of make invisible (0:4)"]}));
        after(&start, "zap a w", |it| it.hero.body.is(Condition::Invisible)).pop()
    };
    assert_eq!([X, "5.0.0"].map(vanishes), [Some(true), Some(false)]);
}

#[test]
fn digging_out_only_halves_an_engulfer_in_xnethack() {
    let left = |version| {
        let hero = json!({"conditions": ["engulfed"], "inventory": ["wand of digging (0:4)"]});
        after(&duel(version, hero, json!({"name": "purple worm"})), "zap a e", |it| it.body(FIRST).hp())
    };
    assert_eq!([X, "5.0.0"].map(left), [[20], [1]]);
}

#[test]
fn a_cursed_amulet_may_not_save() {
    let dies = |version, amulet| {
        seen(&alone(version, json!({"worn": [amulet]})), |it| it.kill_hero(Cause::HitPoints), Fight::is_over)
            .pop()
    };
    assert_eq!(
        [X, UN, "5.0.0"].map(|it| dies(it, "cursed amulet of life saving")),
        [true, true, false].map(Some)
    );
    assert_eq!([X, UN].map(|it| dies(it, "amulet of life saving")), [Some(false); 2]);
}

#[test]
fn xnethacks_gods_feed_only_the_foodless() {
    let is_major = |version, pack: &[&str]| {
        alone(version, json!({"nutrition": 20, "inventory": pack})).is_in_major_trouble()
    };
    assert!(is_major(X, &["apple"]) && is_major("5.0.0", &["food ration"]));
    assert!(!is_major(X, &["food ration"]));
}

#[test]
fn a_prayer_is_more_often_too_soon_in_unnethack() {
    let too_soon = |version| {
        let chance = alone(version, json!({"hp": 1, "max_hp": 50, "last_prayed": 700}))
            .prayer_chance(PrayerTime::Now)
            .unwrap();
        ((1.0 - chance) * 1000.0).round()
    };
    assert_eq!([UN, "3.4.3"].map(too_soon), [135.0, 98.0]);
}

#[test]
fn iron_stops_an_elfs_healing_in_unnethack() {
    let heals = |version, worn: &[&str]| {
        let worn = [worn, &["ring of regeneration"]].concat();
        let mut fight = alone(
            version,
            json!({"role": "ranger", "race": "elf", "hp": 9, "max_hp": 50, "weapon": "long sword", "worn": worn}),
        );
        fight.hero_upkeep();
        fight.natural_hp() > 9
    };
    assert_eq!([heals(UN, &[]), heals(UN, &["leather gloves"]), heals("3.4.3", &[])], [false, true, true]);
}

#[test]
fn a_blessed_genocide_takes_one_kind_in_unnethack() {
    let survives = |version| {
        let hero = json!({"inventory": ["blessed scroll of genocide"]});
        let monsters = json!([{"name": "jackal", "at": [1, 0]}, {"name": "wolf", "at": [3, 0]}]);
        after(&fight(version, json!({"hero": hero, "monsters": monsters})), "read a 1 0", |it| {
            it.body(SECOND).is_alive()
        })
    };
    assert_eq!([UN, "3.4.3"].map(survives), [[true], [false]]);
}

#[test]
fn worn_out_armor_falls_apart_in_unnethack() {
    let is_kept = |version| {
        let mut fight = alone(version, json!({"worn": ["thoroughly rusty ring mail"]}));
        fight.erode(Who::Hero, crate::scenario::GearPlace::Worn(0), crate::scenario::Erosion::Rust);
        !fight.pack().worn.is_empty()
    };
    assert_eq!([UN, "3.4.3"].map(is_kept), [false, true]);
}

#[test]
fn skill_caps_a_backstab_in_xnethack() {
    let best = |version| {
        let rogue = json!({"role": "rogue", "level": 20, "weapon": "dagger", "skills": {"dagger": "basic"}});
        let mut start = duel(version, rogue, json!({"name": "jackal", "hp": 200}));
        start.frighten(nth(0), None);
        200 - after(&start, "fight e", |it| it.body(FIRST).hp())[0]
    };
    assert_eq!([X, "3.6.7"].map(best), [15, 24]);
}

#[test]
fn grimtooth_hurts_only_elves_in_unnethack() {
    let bonus = |version, monster| {
        let best = |weapon| best_blow(version, json!({"weapon": weapon}), monster);
        best("Grimtooth") - best("orcish dagger")
    };
    assert_eq!([bonus(UN, "jackal"), bonus(UN, "Green-elf"), bonus("3.6.7", "jackal")], [0, 6, 6]);
}

#[test]
fn a_weak_crossbowman_loses_bolts_in_unnethack() {
    let most = |version, strength: i32| {
        let ranger = json!({"role": "ranger", "str": strength, "weapon": "crossbow", "skills": {"crossbow": "expert"}, "inventory": ["20 crossbow bolts"]});
        let mut fight = alone(version, ranger);
        let bolts = fight.pack().carried[0];
        (0..3000).map(|_| fight.hero_volley(&bolts)).max()
    };
    assert_eq!([most(UN, 18), most(UN, 15), most(UN, 10), most("3.6.7", 10)], [4, 2, 1, 4].map(Some));
}

#[test]
fn the_amulet_brings_wanderers_sooner() {
    let turns = |version, pack: &[&str]| alone(version, json!({"inventory": pack})).turns_a_wanderer();
    assert_eq!(["3.6.7", UN, X].map(|it| turns(it, &[])), [70, 70, 150]);
    assert_eq!(["3.6.7", UN, X].map(|it| turns(it, &["Amulet of Yendor"])), [25, 10, 8]);
}

#[test]
fn the_amulet_is_not_forgotten_once_it_is_lost() {
    let robbed = |version| fight(version, json!({"lost_amulet": true, "monsters": [{"name": "newt"}]}));
    assert_eq!(["3.6.7", UN, X].map(|it| robbed(it).turns_a_wanderer()), [25, 10, 8]);
    assert_eq!(["5.0.0", X].map(|it| robbed(it).hero_speed()), [12, 9]);
}

#[test]
fn a_long_game_brings_wanderers_sooner_in_unnethack() {
    let turns = |version, turn: i32, gehennom: bool| {
        let json = json!({"turn": turn, "depth": 30, "gehennom": gehennom, "monsters": [{"name": "newt"}]});
        fight(version, json).turns_a_wanderer()
    };
    assert_eq!([1, 30_000, 42_000, 900_000].map(|it| turns(UN, it, false)), [70, 70, 50, 10]);
    assert_eq!([42_000, 105_000].map(|it| turns(UN, it, true)), [35, 20]);
    assert_eq!(turns("3.4.3", 105_000, false), 70);
}

#[test]
fn death_rays_spare_angels_and_missiles_hurt_the_resistant_in_xnethack() {
    let least_hp = |version, wand: &str, foe: &str| {
        let start =
            duel(version, json!({"inventory": [wand]}), json!({"name": foe, "hp": 100, "at": [7, 0]}));
        after(&start, "zap a e", |it| it.body(FIRST).hp().max(0))[0]
    };
    assert_eq!(["5.0.0", X].map(|it| least_hp(it, "wand of death", "couatl")), [0, 100]);
    assert_eq!(
        ["5.0.0", X].map(|it| least_hp(it, "wand of magic missile", "gray dragon") < 100),
        [false, true]
    );
    let resistant = json!({"intrinsics": ["magic_resistance"], "inventory": ["wand of magic missile"]});
    let lost = |version| after(&alone(version, resistant.clone()), "zap a", |it| 50 - it.natural_hp());
    assert_eq!(lost("5.0.0"), [0]);
    assert!(lost(X).iter().all(|it| (2..=12).contains(it)));
}

#[test]
fn a_helmet_barely_stops_a_boulder_in_xnethack() {
    let hero = json!({"worn": ["orcish helm"], "inventory": ["scroll of earth"]});
    let most = |version| after(&alone(version, hero.clone()), "read b", |it| 50 - it.natural_hp()).pop();
    assert_eq!(["5.0.0", X].map(most), [Some(2), Some(18)]);
}

#[test]
fn a_whip_needs_skill_in_xnethack() {
    let disarms = |version, rank: &str| {
        let hero = json!({"role": "tourist", "dex": 18, "weapon": "bullwhip", "skills": {"whip": rank}});
        let start = duel(version, hero, json!({"name": "soldier", "weapon": "spear"}));
        after(&start, "apply a e", |it| it.gear(FIRST).weapon.is_none())
    };
    assert_eq!(
        [disarms("5.0.0", "unskilled"), disarms(X, "unskilled"), disarms(X, "basic")],
        [[true], [false], [true]]
    );
}

#[test]
fn a_ring_of_hunger_halves_a_meal_in_xnethack() {
    let hero = json!({"nutrition": 100, "worn": ["ring of hunger"], "inventory": ["apple"]});
    let most = |version| after(&alone(version, hero.clone()), "eat b", |it| it.hero.nutrition()).pop();
    assert_eq!(["5.0.0", X].map(most), [Some(150), Some(125)]);
}

#[test]
fn bars_stop_a_force_bolt_in_xnethack() {
    let least_hp = |version| {
        let foe = json!([{"name": "newt", "hp": 100, "at": [2, 0]}]);
        let start = on_map(version, &["@F."], json!({"inventory": ["wand of striking"]}), foe);
        after(&start, "zap a e", |it| it.body(FIRST).hp())[0]
    };
    assert_eq!(["5.0.0", X].map(|it| least_hp(it) < 100), [true, false]);
}

#[test]
fn a_cursed_wand_of_cancellation_that_may_backfire_is_not_played() {
    let refusal = |version| {
        alone(version, json!({"inventory": ["cursed wand of cancellation"]})).refusal(command("zap a e"))
    };
    assert_eq!(["5.0.0", X].map(refusal), [None, Some(Refusal::NotSimulated)]);
}

#[test]
fn xnethack_asks_a_skilled_caster_about_the_advanced_spell() {
    let asks = |version, rank: &str| {
        let wizard = json!({"role": "wizard", "spells": ["fireball"], "skills": {"attack spells": rank}});
        alone(version, wizard).asks_before_casting('a')
    };
    assert_eq!([asks(X, "skilled"), asks(X, "basic"), asks("5.0.0", "skilled")], [true, false, false]);
}

#[test]
fn a_magic_missile_at_oneself_is_halved_as_a_spell_and_as_a_blow_in_xnethack() {
    for intrinsic in ["half_spell_damage", "half_physical_damage"] {
        let start = alone(X, json!({"intrinsics": [intrinsic], "inventory": ["wand of magic missile"]}));
        assert!(after(&start, "zap a", |it| 50 - it.natural_hp()).iter().all(|it| (2..=12).contains(it)));
    }
}

#[test]
fn a_falling_boulder_cracks_a_glass_helmet_in_xnethack() {
    let cracks = |version| {
        let start = alone(version, json!({"worn": ["helm of brilliance"], "inventory": ["scroll of earth"]}));
        after(&start, "read b", |it| it.pack().worn[0].rust)
    };
    assert_eq!([X, "5.0.0"].map(cracks), [[1], [0]]);
}

#[test]
fn a_carrot_wakes_sleepers_in_xnethack() {
    let wakes = |version| {
        let newt = json!({"name": "newt", "at": [3, 0], "conditions": ["asleep"]});
        let start = duel(version, json!({"inventory": ["carrot"]}), newt);
        after(&start, "eat a", |it| !it.body(FIRST).is(Condition::Asleep))
    };
    assert_eq!([X, "5.0.0"].map(wakes), [[true], [false]]);
}
