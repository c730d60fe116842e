//! The rules in which xNetHack and UnNetHack differ from their parents.

use super::*;
use crate::{
    fight::{
        gaps::{Gap, Setting, gaps},
        lacks::{Lack, lack},
    },
    formula::fear::respects_elbereth,
    scenario::{Item, Wish},
    tables::{Damage, Flag, ItemId, Property},
};

pub(super) const X: &str = "xnethack";
pub(super) const UN: &str = "unnethack";

fn item(text: &str) -> Item {
    Wish::parse(text, Version::XNetHack).unwrap().item()
}

/// Every value that `read` gives after `act`, over many dice.
pub(super) fn seen<T: Ord>(start: &Fight, act: impl Fn(&mut Fight), read: impl Fn(&Fight) -> T) -> Vec<T> {
    let play = |index| {
        let mut fight = Fight { dice: Dice::new(1, index), events: None, ..start.clone() };
        act(&mut fight);
        read(&fight)
    };
    (0..1500).map(play).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// The most that one blow of the hero's takes.
pub(super) fn best_blow(version: &str, mut hero: Value, monster: &str) -> i32 {
    fill(&mut hero, json!({"level": 20, "skills": {"long sword": "basic", "two-handed sword": "basic"}}));
    let start = duel(version, hero, json!({"name": monster, "hp": 200}));
    200 - seen(&start, |it| it.act_alone(Command::Fight(East)), |it| it.body(FIRST).hp())[0]
}

/// What one round of a monster's attacks can cost.
pub(super) fn losses(version: &str, hero: Value, monster: Value) -> Vec<i32> {
    seen(&duel(version, hero, monster), |it| it.make_monster_attack_hero(nth(0)), |it| 50 - it.natural_hp())
}

pub(super) fn hero(version: &str, hero: Value) -> crate::scenario::Character {
    scenario(version, json!({"hero": hero, "monsters": [{"name": "newt"}]})).hero.character
}

#[test]
fn a_material_changes_damage_armor_and_weight() {
    let dice = |text| item(text).kind.weapon.unwrap().small.to_string();
    assert_eq!(
        ["glass long sword", "wooden long sword", "plastic mace", "gold mace", "gold long sword"].map(dice),
        ["1d8+3", "1d8-1", "1d6-1", "1d6+3", "1d8"]
    );
    let armor = ["elven helm", "iron elven helm", "mithril chain mail", "gold helmet", "cloth gloves"];
    assert_eq!(armor.map(|it| item(it).protection()), [1, 3, 6, 1, 0]);
    assert_eq!(item("mithril long sword").weight(), 25);
    assert_eq!(item("mithril ring mail").kind.armor.unwrap().magic_cancellation, 2);
    assert_eq!(item("Grayswandir").kind, item("silver saber").kind);
    assert!(Wish::parse("mithril long sword", Version::V500).is_err());
    assert!(Wish::parse("iron wand of fire", Version::XNetHack).is_err());
}

#[test]
fn an_item_of_any_material_is_read_back_as_it_is_written() {
    for text in
        ["blessed +2 mithril long sword", "blue-scaled rusty +1 iron elven ring mail", "3 silver arrows"]
    {
        assert_eq!(item(&item(text).to_string()), item(text), "{text}");
    }
    assert_eq!(item("iron long sword"), item("long sword"));
}

#[test]
fn only_scales_on_a_suit_give_their_second_power() {
    let [suit, cloak] =
        ["blue-scaled chain mail", "blue dragon scales"].map(|it| hero(X, json!({"worn": [it]})));
    assert_eq!((suit.ac(), suit.has(Property::ShockResistance), suit.has(Property::Speed)), (2, true, true));
    assert_eq!(
        (cloak.ac(), cloak.has(Property::ShockResistance), cloak.has(Property::Speed)),
        (7, true, false)
    );
    assert!(Wish::parse("blue-scaled chain mail", Version::V500).is_err());
    assert!(Wish::parse("blue-scaled helmet", Version::XNetHack).is_err());
}

#[test]
fn iron_and_copper_sear_those_who_hate_them() {
    let blow = |version, weapon, monster| best_blow(version, json!({"weapon": weapon}), monster);
    assert_eq!([X, "5.0.0"].map(|it| blow(it, "long sword", "wood nymph")), [14, 8]);
    assert_eq!(["copper long sword", "long sword"].map(|it| blow(X, it, "lichen")), [14, 8]);
    assert_eq!(blow(X, "long sword", "elf zombie"), 8);
    let worst = |race| {
        let goblin = json!({"name": "goblin", "weapon": "orcish dagger"});
        losses(X, json!({"role": "ranger", "race": race}), goblin).pop().unwrap()
    };
    assert_eq!(worst("elf"), worst("human") + 6);
}

#[test]
fn a_ghost_is_hurt_only_by_silver_bone_and_blessings() {
    let weapons = ["long sword", "bone long sword", "silver long sword", "blessed long sword"];
    assert_eq!(weapons.map(|it| best_blow(X, json!({"weapon": it}), "ghost")), [0, 8, 8, 4]);
    assert_eq!(losses(X, json!({}), json!({"name": "ghost"})), [0]);
}

#[test]
fn who_heeds_elbereth_differs() {
    let heeds =
        |version: Version, name| respects_elbereth(version.rules(), version.bestiary().named(name).unwrap());
    let names = ["gnome zombie", "ghoul", "Woodland-elf", "minotaur"];
    assert_eq!(names.map(|it| heeds(Version::XNetHack, it)), [false, true, false, false]);
    let names = ["minotaur", "jackal", "Yeenoghu", "Vlad the Impaler", "Lord Surtur", "Cthulhu"];
    assert_eq!(names.map(|it| heeds(Version::UnNetHack, it)), [true, true, false, false, false, false]);
}

#[test]
fn in_xnethack_nothing_scares_a_zombie_or_anyone_under_conflict() {
    for underfoot in ["burned_elbereth", "scare_monster_scroll"] {
        let scares = |version, name, worn: &[&str]| {
            duel(version, json!({"standing_on": underfoot, "worn": worn}), json!({"name": name}))
                .is_scary(nth(0), at(0, 0))
        };
        assert!(scares(X, "jackal", &[]) && scares("5.0.0", "gnome zombie", &["ring of conflict"]));
        assert!(!scares(X, "gnome zombie", &[]) && !scares(X, "jackal", &["ring of conflict"]));
    }
}

#[test]
fn in_unnethack_elbereth_guards_no_item() {
    let guards = |version| {
        let hero = json!({"standing_on": "burned_elbereth", "inventory": ["dagger"]});
        let mut fight = duel(version, hero, json!({"name": "jackal", "at": [3, 0]}));
        fight.act_alone(command("drop a"));
        fight.move_to(Who::Hero, at(-1, 0), Gait::Leap);
        fight.is_scary(nth(0), at(0, 0))
    };
    assert_eq!([UN, "3.4.3"].map(guards), [false, true]);
}

#[test]
fn the_demon_lords_hinder_whoever_bears_the_amulet() {
    let bearer = |pack: &[&str]| json!({"protection": 19, "inventory": pack});
    let lizard = || json!({"name": "lizard", "level": 30});
    // Its 1d6 always hits AC -9, which absorbs 1d9, or a third of that.
    assert_eq!(losses(X, bearer(&[]), lizard()).pop(), Some(5));
    assert_eq!(losses(X, bearer(&["Amulet of Yendor"]), lizard()).pop(), Some(6));
    let speed = |version| duel(version, bearer(&["Amulet of Yendor"]), lizard()).hero_speed();
    assert_eq!([X, "5.0.0"].map(speed), [9, 12]);
    let hero =
        json!({"inventory": ["Amulet of Yendor"], "intrinsics": ["poison_resistance"], "nutrition": 900});
    let start = duel(X, hero, lizard());
    let after =
        seen(&start, Fight::hero_upkeep, |it| (it.hero.nutrition(), it.hero.has(Property::PoisonResistance)));
    assert_eq!(after, [(897, false), (897, true)]);
    let on_planes = scenario(X, json!({"planes": true, "monsters": [{"name": "newt"}]}));
    assert!(gaps(&on_planes).contains(&Gap::Setting(Setting::DemonLords)));
}

#[test]
fn strength_doubles_with_two_hands_in_unnethack() {
    let blow = |version, weapon, str| best_blow(version, json!({"weapon": weapon, "str": str}), "jackal");
    assert_eq!([UN, "3.4.3"].map(|it| blow(it, "two-handed sword", "18/**")), [24, 18]);
    assert_eq!(["18/**", "19"].map(|it| blow(UN, "long sword", it)), [14, 15]);
}

#[test]
fn an_unskilled_sum_to_hit_is_capped_in_unnethack() {
    let sum = |version, rank| {
        let hero = json!({"level": 25, "weapon": "long sword", "skills": {"long sword": rank}});
        let mut fight = duel(version, hero, json!({"name": "jackal"}));
        fight.act_alone(Command::Fight(East));
        let total = |event| {
            if let Event::Attacks { to_hit, .. } = event { Some(to_hit?.terms.total()) } else { None }
        };
        fight.take_events().into_iter().find_map(total).unwrap()
    };
    assert_eq!([sum(UN, "unskilled"), sum(UN, "basic"), sum("3.4.3", "unskilled")], [15, 33, 29]);
}

#[test]
fn poison_never_kills_outright_in_either() {
    let worst = |version| {
        let start = duel(version, json!({}), json!({"name": "newt"}));
        let poison = |it: &mut Fight| it.poison_hero(crate::tables::Attribute::Strength, effect::Dose::Blade);
        50 - seen(&start, poison, Fight::natural_hp)[0]
    };
    assert_eq!([worst(X), worst("3.4.3")], [15, 50]);
    assert!((16..=24).contains(&worst(UN)));
}

#[test]
fn magic_resistance_only_halves_magic_missiles_in_xnethack() {
    let left = |version| {
        let mut fight =
            duel(version, json!({"worn": ["cloak of magic resistance"]}), json!({"name": "newt"}));
        let mut damage = fight.fixed_damage(DamageTerm::Fixed, 11);
        fight.expose_to_element(Who::Hero, Damage::MagicMissile, &mut damage);
        damage.total()
    };
    assert_eq!([X, "5.0.0"].map(left), [6, 0]);
}

#[test]
fn a_mummy_withers_and_the_withering_outlasts_it() {
    let start = duel(X, json!({}), json!({"name": "kobold mummy"}));
    let turns =
        seen(&start, |it| it.make_monster_attack_hero(nth(0)), |it| it.hero.body.timer(Condition::Withering));
    assert_eq!(turns, [2, 3, 4]);
    let ending = |turns| {
        let mut fight = start.clone();
        fight.afflict(Who::Hero, Condition::Withering, Some(turns));
        fight.end(Outcome::Win { doom: None });
        (fight.outcome.unwrap(), fight.natural_hp())
    };
    assert!(matches!(ending(10), (Outcome::Win { .. }, 30..=40)));
    assert_eq!(ending(50), (Outcome::Loss(Cause::HitPoints), 0));
}

#[test]
fn xnethacks_new_defenses_answer_a_blow() {
    let after = |name, read: fn(&Fight) -> i32| {
        let start = duel(X, json!({"wis": 8}), json!({"name": name, "level": 1}));
        seen(&start, |it| it.act_alone(Command::Fight(East)), read)
    };
    assert_eq!(after("barbed devil", Fight::natural_hp), Vec::from_iter(42..=48));
    assert_eq!(after("black mold", |it| it.doom().is_some().into()), [0, 1]);
    assert_eq!(after("floating eye", |it| it.hero.body.timer(Condition::Immobile)).pop(), Some(20));
}

#[test]
fn a_storm_giants_spell_blinds_and_a_slime_slimes_from_inside() {
    let may_bring = |hero, name, condition| {
        let start = duel(X, hero, json!({"name": name, "level": 16}));
        seen(&start, |it| it.make_monster_attack_hero(nth(0)), |it| it.hero.body.is(condition))
    };
    assert_eq!(may_bring(json!({"hp": 500}), "storm giant", Condition::Blind), [false, true]);
    assert_eq!(may_bring(json!({"conditions": ["engulfed"]}), "green slime", Condition::Sliming), [true]);
}

#[test]
fn xnethacks_summons_go_by_the_casters_level() {
    let fewest = |version| {
        let start = duel(version, json!({}), json!({"name": "arch-lich", "level": 25}));
        seen(&start, |it| it.summon_nasties(nth(0)), Fight::monsters_met)[0] - 1
    };
    assert_eq!([X, "5.0.0"].map(fewest), [3, 1]);
}

#[test]
fn worn_armor_weighs_less_in_xnethack() {
    let load =
        |version| hero(version, json!({"str": 6, "con": 8, "worn": ["plate mail"]})).encumbrance() as u8;
    assert_eq!([X, "5.0.0"].map(load), [0, 1]);
}

#[test]
fn xnethack_casts_by_a_sum_and_rewards_bare_hands() {
    let chance = |worn: &[&str]| {
        let wizard = hero(
            X,
            json!({"role": "wizard", "int": 10, "worn": worn, "skills": {"attack spells": "expert"}}),
        );
        wizard.casting_chance(Version::XNetHack.armory().unwrap().get(ItemId::SpellbookOfForceBolt).unwrap())
    };
    assert_eq!([chance(&[]), chance(&["ring mail"]), chance(&["ring mail", "robe"])], [80, 30, 55]);
    let monk = |version| hero(version, json!({"role": "monk", "skills": {"bare hands": "expert"}})).ac();
    assert_eq!([X, "5.0.0"].map(monk), [7, 10]);
}

#[test]
fn what_the_arena_lacks_follows_from_the_attacks() {
    let of = |version: Version, name| lack(version, version.bestiary().named(name).unwrap());
    for name in ["disintegrator", "Nazgul", "glowing-dragon", "white naga", "evil eye", "vorpal jabberwock"] {
        assert!(matches!(of(Version::UnNetHack, name), Some(Lack::Attack(_))), "{name}");
    }
    assert_eq!(of(Version::UnNetHack, "chillbug"), Some(Lack::Nature(Flag::GroupAttacker)));
    assert_eq!(of(Version::UnNetHack, "shambling horror"), Some(Lack::OwnWays));
    // Whatever a release's monsters do has a rule.
    for (version, parent) in [(Version::XNetHack, Version::V500), (Version::UnNetHack, Version::V343)] {
        for species in parent.bestiary().iter() {
            assert!(!matches!(lack(version, species), Some(Lack::Attack(_))), "{}", species.name);
        }
    }
}

#[test]
fn a_fight_stops_when_a_monster_comes_that_the_arena_cannot_play() {
    let mut fight = duel(UN, json!({}), json!({"name": "lichen", "at": [4, 0]}));
    fight.play(Command::Wait);
    assert_eq!(fight.outcome(), None);
    fight.create_beside_hero(Version::UnNetHack.bestiary().named("disintegrator").unwrap(), None);
    fight.play(Command::Wait);
    assert_eq!((fight.outcome(), fight.record().is_cut_short), (Some(Outcome::Timeout), true));
    assert!(fight.has_noticed(Notice::IsBeyondArena));
}

#[test]
fn every_monster_is_either_fought_or_refused() {
    for version in Version::ALL.into_iter().filter(|it| it.has_estimates()) {
        for species in version.bestiary().iter() {
            let json = json!({
                "depth": 30, "open_level": true, "max_turns": 30, "hero": {"level": 14, "hp": 200},
                "monsters": [{"name": species.id.as_str(), "at": [2, 0], "inventory": "generated"}],
            });
            let scenario = scenario(version.name(), json);
            let is_refused = gaps::unplayable(&scenario).is_some();
            for index in 0..4 {
                let mut fight = Fight::new(&scenario, 1, index);
                fight.accept(Command::Wait);
                assert_eq!(fight.record().is_cut_short, is_refused, "{version} {}", species.name);
                fight.finish();
            }
        }
    }
}

#[test]
fn gehennom_may_freeze_a_hero_in_xnethack() {
    let is_bound = |version, role| {
        let json = json!({"gehennom": true, "depth": 35, "hero": {"role": role, "intrinsics": if role == "valkyrie" { vec!["cold_resistance"] } else { vec![] }}, "monsters": [{"name": "newt"}]});
        gaps(&scenario(version, json)).into_iter().any(Gap::hides_danger)
    };
    assert_eq!(
        [is_bound(X, "wizard"), is_bound(X, "valkyrie"), is_bound("5.0.0", "wizard")],
        [true, false, false]
    );
}

#[test]
fn the_demon_lords_hinder_a_hero_who_no_longer_has_the_amulet() {
    let mut robbed = duel(X, json!({"inventory": ["Amulet of Yendor"]}), json!({"name": "newt"}));
    robbed.change_gear(Who::Hero, |gear| gear.carried.clear());
    assert_eq!(robbed.hero_speed(), 9);
    let capacity = |planes| {
        scenario(X, json!({"planes": planes, "monsters": [{"name": "newt"}]})).hero.character.capacity()
    };
    assert_eq!(capacity(true), capacity(false) * 3 / 4);
}
