//! What the pages say, where saying it wrong could cost a character.

use farlook_engine::{
    Version::{self, *},
    fight::Replay,
    formula::corpse::left_by,
    map::{Ground, Layout},
    scenario::{Draft, HeroDraft, MonsterDraft, Scenario},
    tables::{AttackKind, Color, Race, Role, Species, SpeciesId},
};
use farlook_sim::odds::FightOdds;
use farlook_text::{
    attack, corpse,
    danger::{Severity, dangers, summary},
    differences::{between, compared},
    fight::{FighterNames, not_modelled, outcome, story, the_listed},
    odds,
};

fn named(version: Version, name: &str) -> &'static Species {
    version.bestiary().named(name).unwrap()
}

fn verdict(version: Version, name: &str) -> String {
    corpse::verdict(left_by(version, named(version, name)).as_ref())
}

fn duel(version: Version, species: &'static Species) -> Scenario {
    let hero = HeroDraft::preset(version, Role::Valkyrie, Race::Human, 6).unwrap();
    Draft { version, hero, monsters: vec![MonsterDraft::usual(species)], ..Draft::default() }.check().unwrap()
}

#[test]
fn a_corpses_worst_comes_first() {
    for version in Version::ALL {
        assert_eq!(verdict(version, "cockatrice"), "It petrifies you.");
        let zombie = verdict(version, "kobold zombie");
        let death = if version == Version::EvilHack { "fatally ill" } else { "kill by food poisoning" };
        assert!(zombie.starts_with("Not safe") && zombie.contains(death), "{zombie}");
    }
    assert_eq!(verdict(V367, "floating eye"), "Safe to eat while fresh. It gives telepathy (always).");
    assert_eq!(verdict(V367, "grid bug"), "It leaves no corpse.");
}

#[test]
fn the_famous_killers_are_called_deadly() {
    let killers = [
        "floating eye",
        "cockatrice",
        "Medusa",
        "green slime",
        "giant eel",
        "mind flayer",
        "black dragon",
        "purple worm",
        "Demogorgon",
        "Orcus",
        "python",
        "couatl",
        "Arch Priest",
    ];
    for version in [V343, V367, V500] {
        for name in killers {
            assert_eq!(
                dangers(version, named(version, name))[0].severity,
                Severity::Deadly,
                "{name} in {version}"
            );
        }
    }
}

#[test]
fn poison_is_told_as_each_version_has_it() {
    let poison = |version| dangers(version, named(version, "soldier ant")).remove(0).detail;
    assert!(poison(V367).contains("kills outright"));
    assert!(poison(V500).contains("10 to 30"));
}

#[test]
fn no_monster_with_a_special_attack_is_called_plain() {
    for (version, species) in
        Version::ALL.into_iter().flat_map(|v| v.bestiary().iter().map(move |species| (v, species)))
    {
        let is_plain = summary(species, &dangers(version, species)).contains(" has no ");
        let has_special =
            species.attacks().any(|it| attack::name(it).contains(' ') || it.kind == AttackKind::Weapon);
        let is_excused = matches!(species.id, SpeciesId::GridBug | SpeciesId::Nurse);
        assert!(!(is_plain && has_special) || is_excused, "{} in {version}", species.name);
    }
}

fn advice(version: Version, name: &str) -> String {
    let told = |it: farlook_text::danger::Danger| format!("{}: {} {}", it.name, it.detail, it.protection);
    dangers(version, named(version, name)).into_iter().map(told).collect::<Vec<_>>().join("\n")
}

#[test]
fn elbereth_is_advised_only_against_those_who_respect_it() {
    for name in ["minotaur", "captain", "Archon", "Death", "Master of Thieves"] {
        assert!(!advice(V367, name).contains("Elbereth scares"), "{name}");
    }
    assert!(advice(V367, "minotaur").contains("It ignores Elbereth."));
    assert!(advice(V343, "mumak").contains("Elbereth scares it, unless it is blinded."));
    assert!(advice(V367, "Ixoth").contains("or you are in Gehennom"));
    assert!(advice(V500, "Ixoth").contains("It ignores Elbereth."));
}

#[test]
fn prayer_is_never_advised_without_its_limit() {
    for species in V367.bestiary().iter() {
        let advice = advice(V367, species.id.as_str());
        assert_eq!(advice.matches("pray").count(), advice.matches("(not in Gehennom)").count(), "{advice}");
    }
}

#[test]
fn dangers_that_the_dice_hide_are_told() {
    assert!(advice(V367, "Asmodeus").contains("up to 180 damage"));
    assert!(advice(V367, "Uruk-hai").contains("1 in 30 kills outright"));
    assert!(advice(V343, "Chromatic Dragon").contains("nothing else stops them all"));
    assert!(advice(V367, "Chromatic Dragon").contains("poison leaves a cloud"));
    assert!(advice(V500, "lich").contains("still hurts") && !advice(V367, "lich").contains("still hurts"));
}

#[test]
fn corpses_are_told_as_each_version_has_them() {
    assert!(verdict(V367, "disenchanter").starts_with("Not safe"));
    assert!(verdict(V343, "disenchanter").starts_with("Safe"));
    assert!(verdict(V367, "lizard").contains("cures stoning"));
    let drop = |version| {
        let pudding = named(version, "black pudding");
        corpse::drop(pudding, &left_by(version, pudding).unwrap())
    };
    assert!(drop(V367).contains("food poisoning") && !drop(V500).contains("food poisoning"));
    assert!(drop(V367).contains("once split, 33") && !drop(V343).contains("once split"));
}

#[test]
fn versions_are_compared() {
    let rows = between(&compared(V500, SpeciesId::GiantAnt));
    let experience = rows.iter().find(|row| row.name == "Base experience").unwrap();
    assert_eq!(
        experience.values,
        [(vec![V500, V367], "8".into()), (vec![V343], "20".into()), (vec![V331], "22".into())]
    );
    assert!(rows.iter().all(|row| row.name != "Speed"));
}

#[test]
fn a_danger_that_was_worse_in_other_games_is_told() {
    let ant = |version: farlook_engine::Version| version.bestiary().named("soldier ant").unwrap();
    let warning = farlook_text::danger::worse_elsewhere(V500, ant(V500)).unwrap();
    assert!(warning.contains("in 3.6.7, 3.4.3 and 3.3.1: ") && warning.contains("poison"), "{warning}");
    assert_eq!(farlook_text::danger::worse_elsewhere(V367, ant(V367)), None);
    assert_eq!(between(&compared(V500, SpeciesId::SoldierAnt))[0].name, "Dangers that kill");
}

#[test]
fn the_stat_block_agrees_with_the_corpse() {
    use farlook_text::stats::Stat;
    let value = |stat: Stat, name| stat.value(V367, V367.bestiary().named(name).unwrap());
    assert!(value(Stat::Generation, "grid bug").contains("no corpse"));
    assert!(!value(Stat::Generation, "black pudding").contains("no corpse"));
    assert_eq!(value(Stat::Conveyed, "kobold"), "none, and eating it can harm you");
}

#[test]
fn what_a_fight_leaves_out_is_said() {
    let gaps = |name| not_modelled(&duel(V367, named(V367, name))).join(" ");
    assert_eq!(gaps("soldier ant"), "");
    assert_eq!(gaps("soldier") + &gaps("red dragon") + &gaps("master lich"), "");
    assert_eq!(gaps("chameleon") + &gaps("giant eel") + &gaps("floating eye"), "");
    assert!(gaps("gremlin").contains("steals intrinsics"));
}

#[test]
fn a_verdict_warns_when_a_deadly_power_is_left_out() {
    let verdict = |name| {
        let mut scenario = duel(V367, named(V367, name));
        scenario.ground = Ground::of(Layout::Corridor);
        scenario.monsters[0].company = true;
        odds::verdict(&scenario, &FightOdds::sample(&scenario, 1, 0..20))
    };
    assert!(
        verdict("xorn")
            .ends_with("The real risk can be far higher. This leaves out the xorn's way through rock.")
    );
    assert!(!verdict("mumak").contains("far higher"));
}

#[test]
fn every_step_of_a_fight_with_any_monster_is_told_and_its_working_adds_up() {
    for (version, species) in
        [V343, V367, V500].into_iter().flat_map(|v| v.bestiary().iter().map(move |species| (v, species)))
    {
        let scenario = duel(version, species);
        let replay = Replay::record(&scenario, 2, 0);
        for entry in story(&FighterNames::of(&scenario, &replay), &replay) {
            assert!(entry.text.ends_with(['.', '!']), "{} in {version}: {entry:?}", species.name);

            assert!(
                entry.working.iter().all(|it| it.lines.is_empty()
                    || it.lines.iter().map(|line| line.change).sum::<i32>() == it.total)
            );
        }
        assert!(outcome(&replay).contains(&replay.turns.to_string()));
    }
}

#[test]
fn a_ray_that_flies_on_after_the_last_kill_is_no_step_of_its_own() {
    let hero = r#"{"level": 20, "intrinsics": ["magic_resistance"], "action": {"kind": "zap", "item": "wand of magic missile"}}"#;
    let json = format!(r#"{{"hero": {hero}, "monsters": [{{"name": "lichen", "hp": 1}}]}}"#);
    let scenario = Draft::from_json(&json.parse().unwrap()).unwrap().check().unwrap();
    for seed in 0..20 {
        let replay = Replay::record(&scenario, seed, 0);
        assert!(
            story(&FighterNames::of(&scenario, &replay), &replay).iter().all(|entry| !entry.text.is_empty())
        );
    }
}

#[test]
fn a_custom_monster_and_its_company_have_its_name_and_color() {
    let jackal = named(V367, "jackal");
    let custom = Some(Species { color: Color::BrightCyan, custom: true, ..*jackal });
    let fight = |label: &str| {
        let pack =
            MonsterDraft { custom, label: Some(label.into()), company: true, ..MonsterDraft::usual(jackal) };
        let hero = HeroDraft::preset(V367, Role::Valkyrie, Race::Human, 9).unwrap();
        Draft { version: V367, hero, monsters: vec![pack], ..Draft::default() }.check().unwrap()
    };
    assert_eq!(the_listed(&fight("Fang").monsters[0]), "Fang");
    let scenario = fight("frost wolf");
    assert_eq!(the_listed(&scenario.monsters[0]), "the frost wolf");
    let mut largest_pack = 0;
    for trial in 0..8 {
        let replay = Replay::record(&scenario, 1, trial);
        let (names, pack) =
            (FighterNames::of(&scenario, &replay), replay.scene_after(0).fighters.split_off(1));
        for member in &pack {
            assert!(names.bare(member.who).starts_with("frost wolf"));
            assert_eq!(member.species(&scenario).unwrap().color, Color::BrightCyan);
        }
        largest_pack = largest_pack.max(pack.len());
    }
    assert!(largest_pack > 1);
}

#[test]
fn a_custom_monsters_corpse_has_its_own_name() {
    let json = r#"{"version": "3.6.7", "hero": {"level": 20, "hp": 300, "action": {"kind": "wait"}}, "monsters": [
        {"name": "jackal", "label": "frost wolf", "custom": {"speed": 10}},
        {"name": "jackal", "label": "frost wolf", "custom": {"speed": 10}},
        {"name": "large dog", "attitude": "tame"}]}"#;
    let scenario = Draft::from_json(&json.parse().unwrap()).unwrap().check().unwrap();
    let log = |trial| {
        let replay = Replay::record(&scenario, 1, trial);
        story(&FighterNames::of(&scenario, &replay), &replay).into_iter().map(|it| it.text)
    };
    let meals: Vec<_> = (0..20).flat_map(log).filter(|line| line.contains("corpse")).collect();
    assert!(!meals.is_empty() && meals.iter().all(|it| it.contains("frost wolf corpse")), "{meals:?}");
}
