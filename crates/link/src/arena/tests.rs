use farlook_engine::{
    scenario::{Stage, Tactic},
    tables::Role,
    words::Word,
};
use farlook_sim::odds::FightOdds;
use serde_json::json;

use super::*;

const GAME: Version = Version::V367;

fn link(query: &str) -> Address {
    Address::parse(&format!("#/arena?{query}"))
}

fn read(query: &str) -> Scenario {
    scenario(&link(query), GAME).unwrap()
}

fn remedies(query: &str) -> Vec<(String, String)> {
    let remedies = scenario(&link(query), GAME).unwrap_err().remedies(&link(query), GAME);
    remedies.into_iter().map(|(name, address)| (name, address.to_string().replace("#/arena?", ""))).collect()
}

#[test]
fn the_defaults_do_not_flatter() {
    let scenario = read("monster=soldier&hp=9");
    assert!(scenario.monsters[0].generated_kit);
    assert_eq!((scenario.hero.plan.tactic, scenario.hero.hp), (Tactic::Chase, 9));
    assert_eq!(scenario.hero.max_hp, read("monster=soldier").hero.hp);
}

#[test]
fn an_enchantment_keeps_its_sign_however_it_is_written() {
    for query in ["weapon=blessed++2+axe", "weapon=blessed+%2B2+axe", "weapon=blessed%20+2%20axe"] {
        assert_eq!(read(query).hero.character.gear.weapon.unwrap().to_string(), "blessed +2 axe");
    }
    let mut address = link("");
    list::write(&mut address, "inventory", &["+1 dagger".into(), " 3  +2 dart".into(), "2 apple".into()]);
    assert_eq!(address.to_string(), "#/arena?inventory=+1+dagger,3++2+dart,2+apple");
    assert_eq!(list::read(&address, "inventory").unwrap(), ["+1 dagger", "3 +2 dart", "2 apple"]);
}

#[test]
fn each_kind_has_its_own_description() {
    let monsters = read("count=2&monster.at=3:-2&monster3=jackals&monster3.hp=4&monster3.level=7").monsters;
    let names: Vec<_> = monsters.iter().map(|it| (it.species.name, it.health)).collect();
    assert_eq!(names, [("soldier ant", None), ("soldier ant", None), ("jackal", Some((4, 4)))]);
    assert_eq!((monsters[0].at.x, monsters[0].at.y, monsters[2].level), (3, -2, 7));
}

#[test]
fn the_next_kind_takes_the_place_of_the_first() {
    let mut address = link("count=2&custom.speed=3&monster3=newt&monster3.level=4");
    KINDS[0].remove(&mut address);
    assert_eq!(address, link("monster=newt&level=4"));
}

#[test]
fn a_misspelt_entry_can_be_mended_or_dropped_without_losing_the_rest() {
    let remedy = |name: &str, query: &str| (name.to_owned(), query.to_owned());
    assert_eq!(
        remedies("worn=+1+helme,+2+robe"),
        [remedy("Use helmet", "worn=+1+helmet,+2+robe"), remedy("Leave it out", "worn=+2+robe")]
    );
    assert_eq!(
        remedies("count=2&monster2=newt&monster2.weapon=axx")[0].1,
        "count=2&monster2=newt&monster2.weapon=axe"
    );
    assert_eq!(remedies("xl=3&monster.at=9:0"), [remedy("Leave it out", "xl=3")]);
}

#[test]
fn a_stage_is_spelled_out_and_recognized() {
    for (role, stage) in Role::all().flat_map(|role| Stage::all().map(move |stage| (role, stage))) {
        let mut address = link("weapon=club&luck=-3").with("role", role.word());
        hero::write_stage(&mut address, GAME, stage);
        assert!(address.keys().all(|key| keys(&address).iter().any(|known| known == key)));
        assert_eq!(hero::stage(&Address::parse(&address.to_string()), GAME), Some(stage));
        assert_eq!(hero::stage(&address.with("dex", 3), GAME), None);
    }
}

#[test]
fn a_stage_keeps_the_hit_points_the_plight_and_the_tactics() {
    let typed = link(
        "hp=25&max_hp=60&tactic=stand&when_hurt=engrave&action=cast&action.spell=sleep&pw=30&countdowns=stoning:3\
         &when_stoning=pray&last_prayed=900&conditions=blind&standing_on=dust_elbereth",
    );
    for stage in Stage::all() {
        let mut address = typed.clone();
        hero::move_to_stage(&mut address, GAME, stage);
        assert!(typed.keys().all(|key| address.get(key) == typed.get(key)), "{address}");
        assert_eq!(
            (hero::stage(&address, GAME), scenario(&address, GAME).unwrap().hero.hp),
            (Some(stage), 25)
        );
    }
}

#[test]
fn a_hero_who_has_never_prayed_has_the_timeout_of_the_new_stage() {
    let mut address = link("xl=14&prayer_timeout=0");
    hero::move_to_stage(&mut address, GAME, Stage::Start);
    assert_eq!(address.get("prayer_timeout"), Some("300"));
}

#[test]
fn a_stages_hero_keeps_her_skill_in_a_version_that_starts_her_with_another_weapon() {
    let mut address = link("role=valkyrie");
    hero::write_stage(&mut address, GAME, Stage::End);
    let skills = |version| scenario(&address, version).unwrap().hero.character.skills;
    assert_eq!(skills(Version::V500), skills(GAME));
}

#[test]
fn a_file_and_its_link_are_the_same_fights() {
    let file = json!({
        "version": "3.4.3", "depth": 7,
        "hero": {"role": "monk", "level": 6, "hp": 30, "max_hp": 44, "str": "18/50", "luck": -2, "worn": ["+1 robe"],
            "skills": {"bare hands": "expert"}, "intrinsics": ["cold_resistance"], "action": {"kind": "melee"}},
        "monsters": [{"name": "jackal", "custom": {"speed": 20}}, {"name": "orc-captain", "hp": 9, "at": [3, 3]},
            {"name": "wolf", "conditions": ["slow"]}, {"name": "wolf", "conditions": ["slow"]}],
    });
    let file = Draft::from_json(&file).unwrap();
    let address = Address::parse(&address(&file).unwrap().to_string());
    let exported = Draft::from_json(&draft(&address, Version::V343).to_json()).unwrap();
    let odds = |draft: &Draft| FightOdds::sample(&draft.validate().unwrap(), 1, 0..200);
    assert_eq!(odds(&exported), odds(&file));
    assert_eq!(address.get("monster3.count"), Some("2"));
}

#[test]
fn the_rest_of_combat_survives_a_link() {
    let monsters = json!([{"name": "dwarf", "attitude": "peaceful", "at": [4, 1]}, {"name": "pony", "attitude": "tame", "at": [-1, 0]},
        {"name": "wolf", "at": [6, 0], "inventory": ["wand of fire (0:2)"]}]);
    let played = json!({
        "version": "3.6.7", "ground": "corridor", "trap": {"kind": "pit", "at": [2, 0]}, "stairs": [-3, 0], "monsters": monsters,
        "hero": {"pw": 17, "quiver": "9 +1 dart", "spells": ["sleep", "force bolt"], "standing_on": "dust_elbereth",
            "when_hurt": "quaff", "tactic": "hit_and_run", "inventory": ["30 gold piece"],
            "action": {"kind": "zap", "item": "wand of cold (0:3)", "melee_when_adjacent": true}},
        "commands": ["dice 4 1", "auto 2", "throw $ e", "cast a 3 -2"],
    });
    let cast = json!({"version": "3.6.7", "hero": {"action": {"kind": "cast", "spell": "sleep"}}, "monsters": monsters});
    for file in [played, cast, json!({"version": "3.6.7", "measure": "no_hero", "monsters": monsters})] {
        let file = Draft::from_json(&file).unwrap();
        let address = Address::parse(&address(&file).unwrap().to_string());
        assert!(address.keys().all(|key| key == "game" || keys(&address).iter().any(|known| known == key)));
        let exported = Draft::from_json(&draft(&address, GAME).to_json()).unwrap();
        assert_eq!(format!("{:?}", exported.validate()), format!("{:?}", file.validate()));
    }
}

#[test]
fn an_emergency_survives_a_link() {
    let file = json!({
        "version": "3.6.7", "no_teleport": true, "hard_floor": true, "moon": "new", "monsters": [{"name": "newt"}],
        "hero": {"countdowns": {"stoning": 3, "food_poisoning": 12}, "nutrition": -5, "prayer_timeout": 40,
            "last_prayed": 900, "alignment_record": -2, "anger": 1, "conditions": ["hallucinating"],
            "inventory": ["lizard corpse", "unicorn horn"], "action": {"kind": "melee"}, "when_hurt": "dig",
            "when_stoning": "eat lizard corpse", "when_sliming": "pray", "when_ailing": "apply unicorn horn"},
    });
    let file = Draft::from_json(&file).unwrap();
    let address = Address::parse(&address(&file).unwrap().to_string());
    assert_eq!(address.get("countdowns"), Some("food_poisoning:12,stoning:3"));
    assert!(address.keys().all(|key| key == "game" || keys(&address).iter().any(|known| known == key)));
    let exported = draft(&address, GAME);
    assert_eq!(exported.hero.when_stoning, file.hero.when_stoning);
    assert_eq!(format!("{:?}", exported.validate()), format!("{:?}", file.validate()));
}

#[test]
fn a_link_is_on_an_open_level_and_a_file_in_a_closed_room() {
    assert!(read("").surroundings.open_level && !read("open_level=0").surroundings.open_level);
    let file = Draft::from_json(&json!({"monsters": [{"name": "newt"}]})).unwrap();
    assert_eq!(address(&file).unwrap().get("open_level"), Some("0"));
}

#[test]
fn a_fault_in_the_ground_or_the_plan_is_traced_to_its_parameter() {
    let cases = [
        ("ground=pool&stairs=2:0", "stairs"),
        ("trap=pit&trap.at=0:0", "trap.at"),
        ("trap=pit&stairs=1:0", "trap"),
        ("stairs=9", "stairs"),
        ("action=zap&action.item=apple", "action.item"),
        ("action=cast&action.spell=x", "action.spell"),
        ("countdowns=stoning:0", "countdowns"),
        ("countdowns=stoned:3", "countdowns"),
        ("spells=x", "spells"),
        ("quiver=x", "quiver"),
        ("measure=no_hero", "measure"),
        ("commands=wait,x", "commands"),
        ("ground=corridor&monster.at=0:1", "monster.at"),
    ];
    for (query, key) in cases {
        assert_eq!(scenario(&link(query), GAME).unwrap_err().key, Some(key), "{query}");
        assert!(
            scenario(&link(&remedies(query).pop().unwrap().1.replace("#/arena", "")), GAME).is_ok(),
            "{query}"
        );
    }
}

#[test]
fn a_file_that_no_link_can_hold_is_refused_by_field() {
    let file = Draft::from_json(&json!({"max_turns": 5, "monsters": [{"name": "newt"}]})).unwrap();
    assert!(address(&file).unwrap_err().starts_with("max_turns: "));
}
