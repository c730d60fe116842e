//! What monsters do in xNetHack and UnNetHack that they do not do in NetHack.

use super::{variants::*, *};
use crate::tables::{ItemId, SpeciesId};

fn after_move<T: Ord>(start: &Fight, read: impl Fn(&Fight) -> T) -> Vec<T> {
    seen(start, |it| it.move_monster(nth(0)), read)
}

#[test]
fn gloves_and_an_iron_golems_fist_sear() {
    let punch = |gloves| best_blow(X, json!({"worn": [gloves]}), "wood nymph");
    assert_eq!(punch("iron gauntlets of dexterity"), punch("gauntlets of dexterity") + 6);
    let worst = |race| {
        let hero = json!({"role": "ranger", "race": race, "hp": 200});
        let start = duel(X, hero, json!({"name": "iron golem", "level": 18}));
        seen(&start, |it| it.make_monster_attack_hero(nth(0)), Fight::natural_hp).pop()
    };
    assert_eq!(worst("elf"), worst("human").map(|it| it - 6));
}

#[test]
fn glass_cracks_and_at_last_breaks() {
    let left = |weapon| {
        let start = duel(X, json!({"weapon": weapon}), json!({"name": "jackal"}));
        seen(&start, |it| it.act_alone(Command::Fight(East)), |it| it.pack().weapon.map(|it| it.rust))
    };
    assert_eq!(left("glass long sword"), [Some(0), Some(1)]);
    assert_eq!(left("thoroughly cracked glass long sword"), [None, Some(3)]);
    assert_eq!(left("erodeproof glass long sword"), [Some(0)]);
}

#[test]
fn blows_wake_sleepers_in_xnethack() {
    let by_hero = |version| {
        let monsters = json!([{"name": "jackal", "at": [1, 0]}, {"name": "newt", "at": [3, 2], "conditions": ["asleep"]}]);
        let start = fight(version, json!({"monsters": monsters}));
        seen(&start, |it| it.act_alone(Command::Fight(East)), |it| !it.body(SECOND).is(Condition::Asleep))
            .pop()
    };
    assert_eq!([X, "5.0.0"].map(by_hero), [Some(true), Some(false)]);
}

#[test]
fn a_ghost_fades_and_then_frightens_only_a_hero_who_has_lost_it() {
    let freezes = |worn: &[&str]| {
        let start = duel(X, json!({"worn": worn}), json!({"name": "ghost"})).after_move_of(0, &[]);
        assert!(start.body(FIRST).is(Condition::Invisible));
        seen(&start, |it| it.make_monster_attack_hero(nth(0)), |it| it.hero.body.timer(Condition::Immobile))
            .pop()
    };
    assert_eq!([freezes(&[]), freezes(&["ring of see invisible"])], [Some(3), Some(0)]);
}

#[test]
fn a_nazgul_stuns_a_hezrou_nauseates_and_a_stone_giant_finds_boulders() {
    for (version, does) in [(X, true), ("5.0.0", false)] {
        let brings = |name, condition| {
            after_move(&duel(version, json!({}), json!({"name": name})), |it| it.hero.body.is(condition))
                .pop()
        };
        assert_eq!(
            [brings("Nazgul", Condition::Stunned), brings("hezrou", Condition::Vomiting)],
            [Some(does); 2]
        );
        let giant = duel(version, json!({}), json!({"name": "stone giant", "at": [3, 1]}));
        assert_eq!(after_move(&giant, |it| it.gear(FIRST).find(ItemId::Boulder).is_some()), [does]);
    }
}

#[test]
fn an_archer_shoots_point_blank_in_xnethack() {
    let shoots = |version| {
        let centaur = json!({"name": "forest centaur", "weapon": "bow", "inventory": ["9 arrows"]});
        let left = |it: &Fight| it.gear(FIRST).carried[0].count;
        seen(&duel(version, json!({}), centaur), |it| it.make_monster_attack_hero(nth(0)), left)[0] < 9
    };
    assert_eq!([X, "5.0.0"].map(shoots), [true, false]);
}

#[test]
fn a_telepath_sees_through_a_telepathic_heros_displacement() {
    let errs = |version| {
        let hero = json!({"worn": ["cloak of displacement", "amulet of ESP"]});
        let mut start = duel(version, hero, json!({"name": "mind flayer"}));
        start.monsters[nth(0)].belief = None;
        seen(
            &start,
            |it| _ = it.guess_where_hero_is(nth(0)),
            |it| it.monsters[nth(0)].belief != Some(at(0, 0)),
        )
        .pop()
    };
    assert_eq!([X, "5.0.0"].map(errs), [Some(false), Some(true)]);
}

#[test]
fn unnethacks_succubus_drains_life_and_its_vortex_wounds() {
    let start = duel(UN, json!({"level": 5}), json!({"name": "succubus"}));
    assert_eq!(
        seen(&start, |it| it.make_monster_attack_hero(nth(0)), |it| it.hero.character().level),
        [4, 5]
    );
    let worst = |version| {
        losses(version, json!({"conditions": ["engulfed"]}), json!({"name": "energy vortex"})).pop()
    };
    assert!(worst(UN) > worst("3.6.7"));
}

#[test]
fn poison_breath_leaves_more_gas_in_the_variants() {
    let after = |version, turns| {
        let breathe = |it: &mut Fight| {
            it.leave_breath(at(3, 0));
            (0..turns).for_each(|_| it.cloud_upkeep());
        };
        seen(&duel(version, json!({}), json!({"name": "newt"})), breathe, |it| it.clouds.len()).pop()
    };
    assert_eq!([X, UN, "5.0.0"].map(|it| after(it, 0)), [5, 1, 1].map(Some));
    assert_eq!([UN, "5.0.0"].map(|it| after(it, 20)), [1, 0].map(Some));
}

#[test]
fn a_mugger_runs_where_a_nymph_teleports() {
    let stays = |name| {
        let start = duel(UN, json!({"inventory": ["dagger"]}), json!({"name": name}));
        seen(&start, |it| it.make_monster_attack_hero(nth(0)), |it| it.body(FIRST).at() == at(1, 0))[0]
    };
    assert_eq!(["mugger", "wood nymph"].map(stays), [true, false]);
}

#[test]
fn unnethacks_nasties_include_rock_trolls_and_its_vampires_come_as_they_are() {
    let mut fight = duel(UN, json!({}), json!({"name": "newt"}));
    assert!((0..500).any(|_| fight.pick_nasty(None).unwrap().id == SpeciesId::RockTroll));
    assert_eq!(fight.shape_of_newcomer(Version::UnNetHack.bestiary().named("vampire").unwrap()), None);
}

#[test]
fn a_quests_leader_casts_without_rest_in_unnethack() {
    let longest_wait = |version| {
        let start = duel(version, json!({"hp": 500}), json!({"name": "Arch Priest", "level": 25}));
        seen(&start, |it| it.make_monster_attack_hero(nth(0)), |it| it.monsters[nth(0)].cooldown).pop()
    };
    assert_eq!([UN, "3.4.3"].map(longest_wait), [Some(0), Some(2)]);
}

#[test]
fn groups_go_by_depth_in_xnethack() {
    use crate::formula::generation::{Place, company};
    let most = |version: Version, depth, hero_level| {
        let bee = version.bestiary().named("killer bee").unwrap();
        company(version, bee, Place { depth, hero_level, gehennom: false }).unwrap().most
    };
    assert_eq!([2, 4, 6, 7].map(|depth| most(Version::XNetHack, depth, 1)), [3, 6, 8, 11]);
    assert_eq!([2, 4, 5].map(|level| most(Version::V500, 7, level)), [3, 6, 11]);
}

#[test]
fn a_zombie_may_rise_in_xnethack() {
    let rises = |version| {
        let start = duel(version, json!({}), json!({"name": "gnome zombie", "hp": 1}));
        seen(&start, |it| it.act_alone(Command::Fight(East)), |it| !it.revivals.is_empty()).pop()
    };
    assert_eq!([X, "5.0.0"].map(rises), [Some(true), Some(false)]);
}

#[test]
fn the_wizard_calls_more_demons_in_xnethack() {
    let counts = |version| {
        let start = duel(version, json!({}), json!({"name": "Wizard of Yendor"}));
        let wizard = *start.monsters[nth(0)].species();
        seen(&start, |it| it.call_demon(nth(0), &wizard), |it| it.monsters.len() - 1)
    };
    assert_eq!([counts(X), counts("5.0.0")], [vec![1, 2, 4], vec![1, 2]]);
}

#[test]
fn a_monster_plays_a_magic_flute_in_xnethack() {
    let sleeps = |version, intrinsics: &[&str]| {
        let orc = json!({"name": "hill orc", "inventory": ["magic flute (0:4)"]});
        after_move(&duel(version, json!({"intrinsics": intrinsics}), orc), |it| it.hero.body.is_helpless())
            .pop()
    };
    assert_eq!(
        [sleeps(X, &[]), sleeps(X, &["sleep_resistance"]), sleeps("5.0.0", &[])],
        [true, false, false].map(Some)
    );
}

#[test]
fn a_new_quasit_may_be_invisible_in_xnethack() {
    let is_unseen = |version| {
        let start = duel(version, json!({}), json!({"name": "newt"}));
        let quasit = start.version.bestiary().named("quasit").unwrap();
        seen(
            &start,
            |it| it.create_beside_hero(quasit, None),
            |it| it.monsters[nth(1)].body.is(Condition::Invisible),
        )
    };
    assert_eq!([X, "5.0.0"].map(is_unseen), [vec![false, true], vec![false]]);
}

#[test]
fn a_geyser_rusts_armor_and_an_iron_golem_in_xnethack() {
    let after_geyser = |version, hero| {
        let is_harmed = |it: &Fight| it.pack().worn.iter().any(|armor| armor.rust > 0);
        seen(
            &duel(version, hero, json!({"name": "newt"})),
            |it| it.smite_hero(MonsterSpell::Geyser),
            |it| (is_harmed(it), it.hero.character().form.is_some()),
        )
        .pop()
    };
    let (mailed, golem) = (json!({"worn": ["plate mail"]}), json!({"form": "iron golem"}));
    assert_eq!([X, "5.0.0"].map(|it| after_geyser(it, mailed.clone()).unwrap().0), [true, false]);
    assert_eq!([X, "5.0.0"].map(|it| after_geyser(it, golem.clone()).unwrap().1), [false, true]);
}

#[test]
fn a_thrown_boulder_cracks_a_glass_suit_in_xnethack() {
    let cracks = |version| {
        let giant = json!({"name": "stone giant", "at": [3, 0], "inventory": ["boulder"]});
        let start = duel(version, json!({"worn": ["crystal plate mail"]}), giant);
        after_move(&start, |it| it.pack().worn[0].rust).pop()
    };
    assert_eq!([X, "5.0.0"].map(cracks), [Some(1), Some(0)]);
}
