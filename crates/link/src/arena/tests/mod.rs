//! What links mean, and what edits make of them.

mod gear;
mod habitat;
mod screen;

use farlook_engine::{
    Version,
    fault::{FaultKind, Field, MonsterField, ScenarioField},
    scenario::{Draft, Edit, GameStage, Holding, MonsterEdit, Scenario, Stat, Tactic, Wish},
    tables::Role,
    words::Word,
};
use farlook_sim::odds::FightOdds;
use serde_json::json;

use super::*;
use crate::Address;

const GAME: Version = Version::V367;

fn link(query: &str) -> Address {
    Address::parse(&format!("#/arena?{query}"))
}

fn draft(query: &str) -> Draft {
    read(&link(query), GAME)
}

fn checked(query: &str) -> Scenario {
    draft(query).check().unwrap()
}

fn query_of(address: &Address) -> String {
    address.to_string().trim_start_matches("#/arena").trim_start_matches('?').into()
}

/// The query as the page would write it after the edits.
fn after(query: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut address = link(query);
    write(&mut address, &draft(query).edited(edits));
    query_of(&address)
}

fn wishes(texts: &[&str]) -> Vec<Wish> {
    texts.iter().map(|text| Wish::parse(text, GAME).unwrap()).collect()
}

fn remedies(query: &str) -> Vec<(Mending, String)> {
    let remedies = scenario(&link(query), GAME).unwrap_err().remedies(&link(query), GAME);
    remedies.iter().map(|(mending, address)| (*mending, query_of(address))).collect()
}

/// The link that a file opens as, once it has been through the address bar.
fn opened(file: &Draft) -> Address {
    Address::parse(&file::open(file).unwrap().to_string())
}

#[test]
fn the_defaults_do_not_flatter() {
    let scenario = checked("monster=soldier&hp=9");
    assert!(scenario.monsters[0].generated_kit);
    assert_eq!((scenario.hero.plan.tactic, scenario.hero.hp), (Tactic::Chase, 9));
    assert_eq!(scenario.hero.max_hp, checked("monster=soldier").hero.hp);
}

#[test]
fn an_enchantment_keeps_its_sign_however_it_is_written() {
    for query in ["weapon=blessed++2+axe", "weapon=blessed+%2B2+axe", "weapon=blessed%20+2%20axe"] {
        assert_eq!(checked(query).hero.character.gear.weapon.unwrap().to_string(), "blessed +2 axe");
    }
    let pack = wishes(&["+1 dagger", " 3  +2 dart", "2 apple"]);
    let query = after("", [Edit::Items(Holding::Pack, pack.clone())]);
    assert_eq!(
        (query.as_str(), draft(&query).hero.inventory),
        ("inventory=+1+dagger,3++2+dart,2+apple", pack)
    );
}

#[test]
fn each_kind_has_its_own_description() {
    let monsters =
        checked("count=2&monster.at=3:-2&monster3=jackals&monster3.hp=4&monster3.level=7").monsters;
    let names: Vec<_> = monsters.iter().map(|it| (it.species.name, it.health)).collect();
    assert_eq!(names, [("soldier ant", None), ("soldier ant", None), ("jackal", Some((4, 4)))]);
    assert_eq!((monsters[0].at.x, monsters[0].at.y, monsters[2].level), (3, -2, 7));
}

#[test]
fn the_next_kind_takes_the_place_of_the_first() {
    let query = "xl=2&count=2&custom.speed=3&monster3=newt&monster3.level=4&monster3.company=0";
    assert_eq!(after(query, [Edit::RemoveMonster(0)]), "xl=2&monster=newt&level=4");
}

#[test]
fn an_edit_touches_only_its_own_parameters() {
    let query = "seed=4&role=Valk&luk=3&monster3=jackals&tactic=chase";
    let edits = [Edit::Stat(Stat::Luck, Some(2)), Edit::Monster(1, MonsterEdit::Hp(Some(5)))];
    assert_eq!(after(query, edits), format!("{query}&luck=2&monster3.hp=5"));
}

#[test]
fn what_is_assumed_follows_an_edit_and_stays_out_of_the_link() {
    assert_eq!(after("", [Edit::Role(Role::Samurai), Edit::Level(9)]), "role=samurai&xl=9");
    let samurai = draft("depth=6").edited([Edit::Role(Role::Samurai), Edit::Level(9)]);
    assert_eq!((samurai.hero.weapon.unwrap().name(), samurai.depth), ("katana", 6));
    assert_eq!(after("hp=9", [Edit::Stat(Stat::Hp, Some(900))]), "hp=900");
}

#[test]
fn another_species_keeps_the_hero_and_drops_the_old_description() {
    let newt = MonsterEdit::Species(GAME.bestiary().named("newt").unwrap());
    assert_eq!(
        after("count=2&level=9&custom.speed=18", [Edit::Monster(0, newt)]),
        "count=2&xl=6&monster=newt"
    );
}

#[test]
fn a_mistake_outlasts_an_edit_of_its_list_until_it_is_discarded() {
    let (query, robe) = ("worn=helme,robe", Edit::Items(Holding::Worn, wishes(&["+2 robe"])));
    assert_eq!(after(query, [robe]), "worn=helme,+2+robe");
    assert_eq!(after(query, [Edit::Discard(Box::new(draft(query).leftovers.remove(0)))]), "worn=robe");
    assert_eq!(after("weapon=axx", [Edit::Items(Holding::Weapon, Vec::new())]), "weapon=none");
}

#[test]
fn every_field_has_a_parameter_or_a_reason_to_lack_one() {
    use {MonsterField::*, ScenarioField::*};
    let keyless: Vec<_> = draft("").fields().into_iter().filter(|field| key(*field).is_none()).collect();
    let in_files_only = [Format, MaxTurns, Monsters, Arena].map(Field::from);
    let in_other_parameters = [Custom, Label, UsualKit].map(|it| Field::Monster(0, it));
    assert_eq!(keyless, [&in_files_only[..], &in_other_parameters].concat());
}

#[test]
fn a_misspelt_entry_can_be_mended_or_dropped_without_losing_the_rest() {
    let remedy = |mending, query: &str| (mending, query.to_owned());
    assert_eq!(
        remedies("worn=+1+helme,+2+robe"),
        [remedy(Mending::Use("helmet"), "worn=+1+helmet,+2+robe"), remedy(Mending::LeaveOut, "worn=+2+robe")]
    );
    assert_eq!(
        remedies("count=2&monster2=newt&monster2.weapon=axx")[0].1,
        "count=2&monster2=newt&monster2.weapon=axe"
    );
    assert_eq!(remedies("xl=3&monster.at=9:0"), [remedy(Mending::LeaveOut, "xl=3")]);
}

#[test]
fn a_stage_is_spelled_out_and_recognized() {
    for (role, stage) in Role::all().flat_map(|role| GameStage::all().map(move |stage| (role, stage))) {
        let query = after(&format!("weapon=club&luck=-3&role={}", role.word()), [Edit::GameStage(stage)]);
        let address = link(&query);
        assert!(address.keys().all(|key| keys(&address).iter().any(|known| known == key)));
        assert_eq!(draft(&query).stage(), Some(stage));
        assert_eq!(read(&address.with("dex", 3), GAME).stage(), None);
    }
}

#[test]
fn a_stage_keeps_the_hit_points_the_plight_and_the_tactics() {
    let typed = link(
        "hp=25&max_hp=60&tactic=stand&when_hurt=engrave&action=cast&action.spell=sleep&pw=30&countdowns=stoning:3\
         &when_stoning=pray&last_prayed=900&conditions=blind&standing_on=dust_elbereth",
    );
    for stage in GameStage::all() {
        let address = link(&after(&query_of(&typed), [Edit::GameStage(stage)]));
        assert!(typed.keys().all(|key| address.get(key) == typed.get(key)), "{address}");
        assert_eq!(
            (read(&address, GAME).stage(), scenario(&address, GAME).unwrap().hero.hp),
            (Some(stage), 25)
        );
    }
}

#[test]
fn a_hero_who_has_never_prayed_has_the_timeout_of_the_new_stage() {
    let address = link(&after("xl=14&prayer_timeout=0", [Edit::GameStage(GameStage::Start)]));
    assert_eq!(address.get("prayer_timeout"), Some("300"));
}

#[test]
fn a_stages_hero_keeps_her_skill_in_a_version_that_starts_her_with_another_weapon() {
    let address = link(&after("role=valkyrie", [Edit::GameStage(GameStage::End)]));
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
    let address = opened(&file);
    let exported = Draft::from_json(&read(&address, Version::V343).to_json()).unwrap();
    let odds = |draft: &Draft| FightOdds::sample(&draft.check().unwrap(), 1, 0..200);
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
        let address = opened(&file);
        assert!(address.keys().all(|key| key == "game" || keys(&address).iter().any(|known| known == key)));
        let exported = Draft::from_json(&read(&address, GAME).to_json()).unwrap();
        assert_eq!(format!("{:?}", exported.check()), format!("{:?}", file.check()));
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
    let address = opened(&file);
    assert_eq!(address.get("countdowns"), Some("food_poisoning:12,stoning:3"));
    assert!(address.keys().all(|key| key == "game" || keys(&address).iter().any(|known| known == key)));
    let exported = read(&address, GAME);
    assert_eq!(exported.hero.plan.when_stoning, file.hero.plan.when_stoning);
    assert_eq!(format!("{:?}", exported.check()), format!("{:?}", file.check()));
}

#[test]
fn a_link_is_on_an_open_level_and_a_file_in_a_closed_room() {
    assert!(checked("").surroundings.open_level && !checked("open_level=0").surroundings.open_level);
    let file = Draft::from_json(&json!({"monsters": [{"name": "newt"}]})).unwrap();
    assert_eq!(file::open(&file).unwrap().get("open_level"), Some("0"));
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
        assert!(scenario(&link(&remedies(query).pop().unwrap().1), GAME).is_ok(), "{query}");
    }
}

#[test]
fn a_file_that_no_link_can_hold_is_refused_by_field() {
    let file = Draft::from_json(&json!({"max_turns": 5, "monsters": [{"name": "newt"}]})).unwrap();
    assert_eq!(file::open(&file), Err(FaultKind::NotInLinks.at(ScenarioField::MaxTurns)));
}
