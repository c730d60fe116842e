//! What a user is told of a scenario that cannot be used.

use farlook_engine::{
    Version, parse,
    scenario::{Draft, Item},
};
use farlook_text::fault::{about_number, message, reason};
use serde_json::{Value, json};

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
        (hero(json!({"countdowns": {"stoning": 0}})), "hero.countdowns: stoning must be from 1 to 100"),
        (hero(json!({"weapon": "+100 axe"})), "hero.weapon: Enchantment must be from -99 to 99"),
        (hero(json!({"worn": "helmet"})), "hero.worn: invalid type: string \"helmet\", expected a sequence"),
        (hero(json!({"worn": [3]})), "hero.worn[0]: invalid type: integer `3`, expected a string"),
        (hero(json!({"action": {}})), "hero.action: missing field `kind`"),
        (monster("at", json!([1])), "monsters[0].at: invalid length 1, expected an array of length 2"),
    ];
    for (json, expected) in cases {
        let message = message(Draft::from_json(&json).and_then(|draft| draft.check()).unwrap_err());
        assert!(message.contains(expected), "{message}");
    }
}

fn fault_of(game: &str, hero: Value) -> Option<String> {
    let json = json!({"version": game, "hero": hero, "monsters": [{"name": "newt"}]});
    Draft::from_json(&json).and_then(|draft| draft.check()).err().map(reason)
}

#[test]
fn an_item_or_a_spell_of_another_game_is_named_with_the_games_that_have_it() {
    let cases = [
        ("3.4.3", "amulet of guarding", "5.0.0 and xNetHack 9.1."),
        ("3.6.7", "mithril long sword", "xNetHack 9.1."),
        ("3.6.7", "gray-scaled chain mail", "xNetHack 9.1."),
        ("3.6.7", "silver mace", "5.0.0 and xNetHack 9.1."),
        ("3.6.7", "Amulet of Storms", "xNetHack 9.1."),
        ("3.6.7", "magic dragon scale mail", r#"UnNetHack 6.0. Did you mean "gray dragon scale mail"?"#),
        ("xnethack", "gray dragon scale mail", "5.0.0, 3.6.7 and 3.4.3."),
        (
            "xnethack",
            "pair of iron shoes",
            r#"5.0.0, 3.6.7, 3.4.3 and UnNetHack 6.0. Did you mean "dwarvish boots"?"#,
        ),
    ];
    for (game, item, games) in cases {
        let expected = format!("There is no item \"{item}\" in this game, but there is in {games}");
        assert_eq!(fault_of(game, json!({"inventory": [item]})), Some(expected));
    }
    assert_eq!(
        fault_of("3.6.7", json!({"spells": ["chain lightning"]})).unwrap(),
        r#"There is no spell "chain lightning" in this game, but there is in 5.0.0 and xNetHack 9.1."#
    );
}

#[test]
fn every_game_that_has_an_item_is_named_by_each_that_lacks_it() {
    let games = || Version::ALL.into_iter().filter(|it| it.has_fights());
    for source in games() {
        let armory = source.armory().unwrap();
        for name in armory.types.iter().map(|it| it.name).chain(armory.artifacts.iter().map(|it| it.name)) {
            for fault in games().filter_map(|it| Item::parse(name, it.armory().unwrap(), it.bestiary()).err())
            {
                let fault = reason(fault);
                assert!(fault.contains(&source.to_string()), "{fault}");
            }
        }
    }
}

#[test]
fn a_number_is_called_by_its_label() {
    let fault = parse::number("99999999999999999999", 1..=30u8).unwrap_err();
    assert_eq!(
        about_number("Level", &fault),
        "Level must be from 1 to 30, not \"99999999999999999999\". The nearest is 30."
    );
}
