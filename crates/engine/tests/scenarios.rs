//! Reading scenarios, and what stored ones must go on meaning.

use farlook_engine::{
    Version,
    fight::{RULES_REVISION, Replay},
    scenario::{Draft, HeroDraft, Item, MonsterDraft, Scenario},
    tables::{Race, Role},
    words::Word,
};
use serde_json::{Value, json};

fn read(json: Value) -> Result<Scenario, String> {
    Draft::from_json(&json)?.validate()
}

fn preset(version: Version, role: Role, race: Race, level: u8, monster: &str) -> Option<Scenario> {
    let (hero, monsters) = (
        HeroDraft::preset(version, role, race, level)?,
        vec![MonsterDraft { name: monster.into(), ..MonsterDraft::default() }],
    );
    Some(
        Draft { version: Some(version.name().into()), hero, monsters, ..Draft::default() }
            .validate()
            .unwrap(),
    )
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
fn each_fault_is_named_with_its_field() {
    let hero = |hero| json!({"hero": hero, "monsters": [{"name": "newt"}]});
    let monster = |field: &str, value| json!({"monsters": [{"name": "newt", field: value}]});
    let cases = [
        (json!([]), "A scenario is a JSON object"),
        (json!({}), "monsters: A scenario has 1 to 50 monsters, not 0."),
        (json!({"format": 2, "terrain": []}), "format 2, and this release reads up to 1"),
        (json!({"version": "3.6.6"}), "The nearest is 3.6.7."),
        (json!({"version": "3.3.1"}), "no fights for 3.3.1"),
        (json!({"monsters": vec![json!({"name": "newt"}); 51]}), "not 51"),
        (hero(json!({"levle": 3})), "hero.levle: There is no field \"levle\". Did you mean \"level\"?"),
        (hero(json!({"level": 31})), "hero.level must be from 1 to 30, not \"31\". The nearest is 30."),
        (hero(json!({"level": 2.5})), "hero.level must be a whole number"),
        (hero(json!({"hp": 9, "max_hp": 8})), "hero.hp is 9, which is more than the max_hp of 8."),
        (hero(json!({"str": "18/200"})), "hero.str: Strength is"),
        (hero(json!({"role": "valk"})), "hero.role: There is no role \"valk\"."),
        (
            hero(json!({"weapon": "+1 longsword"})),
            "hero.weapon: There is no item \"longsword\". Did you mean \"long sword\"?",
        ),
        (
            hero(json!({"worn": ["helmet", "fedora"]})),
            "hero.worn: The fedora cannot be worn as well as the helmet.",
        ),
        (hero(json!({"weapon": "battle-axe", "offhand": "dagger"})), "hero.offhand: Two-weapon combat needs"),
        (hero(json!({"encumbrance": "burdend"})), "Did you mean \"burdened\"?"),
        (json!({"measure": "monster_vs_monster", "monsters": [{"name": "newt"}]}), "needs two monsters"),
        (hero(json!({"worn": ["dagger"]})), "The dagger cannot be worn."),
        (hero(json!({"conditions": ["stoning"]})), "hero.conditions: There is no starting condition"),
        (json!({"monsters": [{}]}), "monsters[0].name: Give a monster's name or id."),
        (monster("at", json!([0, 0])), "monsters[0].at: Someone already stands at [0, 0]."),
        (monster("at", json!([8, 0])), "monsters[0].at[0] must be from -7 to 7"),
        (monster("inventory", json!("kit")), "Give a list of items or \"generated\""),
        (monster("custom", json!({"attacks": "bite"})), "monsters[0].custom: An attack is written like"),
        (monster("label", json!("x".repeat(41))), "at most 40 characters"),
    ];
    for (json, expected) in cases {
        let message = read(json).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn items_read_back() {
    let (armory, _) = Version::V367.outfitter().unwrap();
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
    assert_eq!((RULES_REVISION, fingerprint(&endings)), (4, 522_438_115));
}
