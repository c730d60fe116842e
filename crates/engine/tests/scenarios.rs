//! Reading scenarios, and what stored ones must go on meaning.

use farlook_engine::{
    Version,
    fault::{Fault, FaultKind, HeroField, Obstacle, ScenarioField},
    fight::{RULES_REVISION, Replay},
    map::{BadMap, Pos, Terrain},
    scenario::{Draft, Edit, HeroDraft, Item, MonsterDraft, MonsterEdit, Scenario, Stat},
    tables::{Race, Role},
    words::Word,
};
use serde_json::{Value, json};

fn read(json: Value) -> Result<Scenario, Fault> {
    Draft::from_json(&json)?.check()
}

fn preset(version: Version, role: Role, race: Race, level: u8, monster: &str) -> Option<Scenario> {
    let hero = HeroDraft::preset(version, role, race, level)?;
    let monsters = vec![MonsterDraft::bare(version.bestiary().named(monster).unwrap())];
    Some(Draft { version, hero, monsters, ..Draft::default() }.check().unwrap())
}

fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

const WITH_FIGHTS: [Version; 3] = [Version::V343, Version::V367, Version::V500];

#[test]
fn a_monster_is_all_that_a_scenario_needs() {
    let scenario = read(
        json!({"monsters": [{"name": "newt"}, {"name": "Soldier_Ant"}, {"name": "jackal", "at": [1, 0]}]}),
    )
    .unwrap();
    assert_eq!(
        (scenario.version, scenario.max_turns, scenario.hero.character.role),
        (Version::V500, 200, Role::Valkyrie)
    );
    let squares: Vec<_> = scenario.monsters.iter().map(|monster| (monster.at.x, monster.at.y)).collect();
    assert_eq!(squares, [(0, -1), (0, 1), (1, 0)]);
}

#[test]
fn a_draft_survives_a_file_and_a_message_with_its_mistakes() {
    let file = json!({
        "version": "3.6.7", "depth": 9, "trap": {"kind": "web", "at": [2, 0]}, "commands": ["dice 1 2", "jump"],
        "hero": {"role": "monk", "race": "human", "level": 4, "str": "18/03", "form": "hill orc", "worn": ["robe", "helme", "+1 iron shoes"],
            "skills": {"axe": "basic"}, "countdowns": {"stoning": 3}, "when_stoning": "eat lizard corpse",
            "action": {"kind": "cast", "spell": "sleep", "melee_when_adjacent": true}},
        "monsters": [{"name": "soldier-ant", "custom": {"speed": 3}, "at": [3, 1], "inventory": "generated"}, {"name": "nwet"}],
        "arena": {"seed": 7},
    });
    let draft = Draft::from_json(&file).unwrap();
    assert_eq!((draft.leftovers.len(), draft.to_json()), (3, file));
    let balrog = Version::V367.bestiary().named("balrog").unwrap();
    let crowd = [Edit::Face(balrog), Edit::Monster(0, MonsterEdit::Count(Some(3))), Edit::Turn(Some(9))];
    for draft in [draft, Draft::usual(Version::V367).edited(crowd)] {
        assert_eq!(serde_json::from_value::<Draft>(serde_json::to_value(&draft).unwrap()).unwrap(), draft);
    }
}

#[test]
fn a_map_that_cannot_be_fought_on_says_why() {
    let fault = |map: Value, hero_on: Value, at: Value| {
        let monsters = json!([{"name": "wolf", "at": at}]);
        read(json!({"map": map, "hero_on": hero_on, "monsters": monsters})).unwrap_err().kind
    };
    let (none, blocked) = (|| Value::Null, |obstacle, x| FaultKind::Blocked { obstacle, x, y: 0 });
    assert_eq!(fault(json!(["..."]), json!("#"), json!([40, 0])), FaultKind::Map(BadMap::Heroes(0)));
    assert_eq!(fault(none(), json!("#"), none()), FaultKind::Map(BadMap::Missing));
    for symbol in ["|", "?", "+", "floor", ""] {
        assert_eq!(
            fault(json!(["@."]), json!(symbol), none()),
            FaultKind::Map(BadMap::HeroOn(symbol.into()))
        );
    }
    assert_eq!(fault(json!(["@."]), none(), json!([40, 0])), blocked(Obstacle::OffTheMap, 40));
    assert_eq!(
        fault(json!(["@+"]), none(), json!([1, 0])),
        blocked(Obstacle::Terrain(Terrain::ClosedDoor), 1)
    );
    assert_eq!(fault(json!(["@|"]), none(), none()), FaultKind::NoRoom);
}

#[test]
fn moving_the_hero_on_a_map_leaves_all_else_in_place() {
    let file = json!({"map": ["#@.<"], "hero_on": "'", "monsters": [{"name": "newt", "at": [-1, 0]}]});
    let moved = Draft::from_json(&file).unwrap().edited([Edit::HeroAt(Pos { x: 2, y: 0 })]).to_json();
    assert_eq!(
        (&moved["map"], &moved["hero_on"], &moved["monsters"][0]["at"]),
        (&json!(["#'.@"]), &json!("<"), &json!([-3, 0]))
    );
}

#[test]
fn a_map_has_only_the_stairs_that_it_shows() {
    let stairs = |row| {
        let file =
            json!({"map": [row], "hero": {"tactic": "run_for_stairs"}, "monsters": [{"name": "newt"}]});
        read(file).unwrap().ground.staircases().count()
    };
    assert_eq!([".....@", "<.>..@"].map(stairs), [0, 2]);
}

#[test]
fn a_number_that_is_set_in_code_is_checked_too() {
    let newt = Version::V500.bestiary().named("newt").unwrap();
    let fault =
        |edit| Draft::usual(Version::V500).edited([Edit::Face(newt), edit]).check().unwrap_err().field;
    assert_eq!(fault(Edit::Stat(Stat::Luck, Some(14))), Some(HeroField::Luck.into()));
    assert_eq!(fault(Edit::Depth(0)), Some(ScenarioField::Depth.into()));
}

#[test]
fn items_read_back() {
    let armory = Version::V367.armory().unwrap();
    let samples = [
        "10 blessed +3 dagger",
        "very rusty corroded -2 axe",
        "wand of fire (0:5)",
        "+0 The Staff of Aesculapius",
        "cockatrice corpse",
        "greased very burnt rotted erodeproof +1 leather armor",
    ];
    for text in samples {
        assert_eq!(Item::parse(text, armory, Version::V367.bestiary()).unwrap().to_string(), text);
    }
}

#[test]
fn a_valkyrie_starts_with_the_games_kit() {
    let hero = |version| preset(version, Role::Valkyrie, Race::Human, 1, "newt").unwrap().hero;
    assert_eq!(hero(Version::V367).character.gear.weapon.unwrap().to_string(), "+1 long sword");
    assert_eq!(hero(Version::V500).character.gear.weapon.unwrap().to_string(), "+1 spear");
    assert_eq!((hero(Version::V367).character.ac(), hero(Version::V367).max_hp), (6, 16));
}

/// A link gives only a role, a race and a level. If this fails, old links open another hero: undo the change.
#[test]
fn the_heroes_of_links_never_change() {
    let mut sheets = String::new();
    for (version, role, race) in WITH_FIGHTS
        .iter()
        .flat_map(|v| Role::all().flat_map(move |role| Race::all().map(move |race| (*v, role, race))))
    {
        for hero in (1..=30).filter_map(|level| Some(preset(version, role, race, level, "newt")?.hero)) {
            let (sheet, gear) = (&hero.character, &hero.character.gear);
            let items: Vec<_> = gear.weapon.iter().chain(&gear.worn).map(Item::to_string).collect();
            sheets += &format!("{} {:?} {:?} {items:?}\n", hero.max_hp, sheet.base_attributes, sheet.skills);
        }
    }
    assert_eq!((sheets.lines().count(), fingerprint(&sheets)), (3 * 28 * 30, 1_961_800_354));
}

/// If this fails, a seed gives another fight: raise `RULES_REVISION`, and put the new pair here.
#[test]
fn a_change_in_the_rolls_raises_the_rules_revision() {
    let mut endings = String::new();
    for version in WITH_FIGHTS {
        for (species, role) in
            version.bestiary().iter().zip(Role::all().collect::<Vec<_>>().into_iter().cycle())
        {
            let scenario =
                preset(version, role, Race::Human, species.difficulty.clamp(1, 30), species.id.as_str())
                    .unwrap();
            let replay = Replay::record(&scenario, 1, 0);
            let hp: Vec<_> =
                replay.scene_after(replay.steps.len()).fighters.iter().map(|fighter| fighter.hp).collect();
            endings += &format!("{} {} {hp:?}\n", replay.turns, replay.steps.len());
        }
    }
    assert_eq!((RULES_REVISION, fingerprint(&endings)), (6, 522_438_115));
}
