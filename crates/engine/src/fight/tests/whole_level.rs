//! Fights on a map of 80 by 21 squares, and what must hold after every command on any map.

use std::collections::HashSet;

use strum::EnumCount;

use super::*;
use crate::{
    map::{Chart, Layout},
    tables::ItemId,
    words::Word,
};

#[rustfmt::skip]
const LEVEL: [&str; 21] = [
    "............                                                  ..................",
    "............                                                  ..................",
    "............                                 #################..................",
    "............+############                    #                ..................",
    "............            #                    #                ..................",
    "............            #      ..................             ..................",
    "     +                  #      ..................                               ",
    "     #                  #      ......}}}}}}......                               ",
    "     #                  ######+......}}}}}}......                               ",
    "     #                         ......}}}}}}......                               ",
    "     #                         ......}}}}}}......                               ",
    "     #                         ......}}}}}}......                               ",
    "     #                         ..................+#########                     ",
    "     #                         ..................         #                     ",
    "     #                         ..................         #                     ",
    "     #                            #                       #        .............",
    "...............                   #                       #        .............",
    "...............                   #                       ########+.............",
    "...............####################                                .............",
    "...............                                                    .............",
    "...............                                                    .............",
];

/// The hero starts in this column and row, and the monsters in those.
fn on_level(mut scenario: Scenario, hero: (i8, i8), monsters: &[(i8, i8)]) -> Scenario {
    let mut rows = LEVEL.map(|row| row.replace('+', "'").replace('#', "."));
    rows[hero.1 as usize].replace_range(hero.0 as usize..=hero.0 as usize, "@");
    scenario.ground = Ground::charted(&Chart::from_rows(&rows.each_ref().map(String::as_str)).unwrap());
    for (monster, (column, row)) in scenario.monsters.iter_mut().zip(monsters) {
        monster.at = at(column - hero.0, row - hero.1);
    }
    scenario
}

#[test]
fn the_hero_crosses_a_whole_level_to_kill_a_mold_or_take_the_stairs() {
    for (version, (from, to)) in
        VERSIONS.into_iter().zip([((0, 0), (79, 20)), ((79, 20), (0, 0)), ((0, 20), (79, 0))])
    {
        let json = |tactic| json!({"hero": {"tactic": tactic, "weapon": "long sword"}, "monsters": [{"name": "brown mold", "hp": 1}]});
        let chase = on_level(scenario(version, json("chase")), from, &[to]);
        let bounds = chase.ground.bounds();
        assert_eq!((bounds.columns(), bounds.rows()), (80, 21));
        let mut fight = Fight::new(&chase, 1, 0);
        assert_eq!(fight.finish(), Outcome::Win { doom: None });
        assert!(fight.hero.body.at().touches(chase.monsters[0].at) && fight.record.commands >= 79);

        let mut flight = on_level(scenario(version, json("run_for_stairs")), from, &[(33, 6)]);
        flight.ground.stairs = Some(chase.monsters[0].at);
        assert_eq!(Fight::new(&flight, 1, 0).finish(), Outcome::HeroLeft { doom: None });
    }
}

#[test]
fn a_monster_that_is_behind_rock_cannot_be_seen_or_aimed_at() {
    let json = json!({"monsters": [{"name": "red dragon"}, {"name": "red dragon"}]});
    let mut fight = Fight::new(&on_level(scenario("3.6.7", json), (31, 5), &[(24, 5), (38, 5)]), 1, 0);
    let lines = [0, 1].map(nth).map(|id| {
        fight.guess_where_hero_is(id);
        (fight.is_in_sight(id), fight.line_of_fire(id))
    });
    assert_eq!(lines, [(false, None), (true, Some(West))]);
}

#[test]
fn an_absent_hero_takes_up_no_square_and_no_blast() {
    let monsters =
        json!([{"name": "dog", "attitude": "tame", "at": [2, 0]}, {"name": "gas spore", "at": [1, 1]}]);
    let mut fight = fight("3.6.7", json!({"measure": "no_hero", "monsters": monsters}));
    assert!(fight.who_at(at(0, 0)).is_none() && fight.free_squares().contains(at(0, 0)));
    fight.kill_monster(Some(FIRST), nth(1), effect::Remains::Corpse);
    assert!(fight.body(FIRST).hp() < 40 && fight.hero.body.hp() == 50);
}

#[test]
fn a_thrown_dagger_keeps_its_serial_and_a_part_of_a_stack_gets_its_own() {
    let mut fight =
        duel("3.4.3", json!({"inventory": ["dagger", "5 spears"]}), json!({"name": "lichen", "at": [7, 5]}));
    let [dagger, spears] = [0, 1].map(|index| fight.pack().carried[index]);
    for item in [dagger, spears] {
        fight.play(Command::Throw(item.letter.unwrap(), West.offset()));
    }
    let [fallen_dagger, fallen_spear] = [0, 1].map(|index| fight.floor_items[index].item.serial);
    assert!(dagger.serial.is_some() && fallen_dagger == dagger.serial);
    assert!(
        fallen_spear.is_some()
            && fallen_spear != spears.serial
            && fight.pack().carried[0].serial == spears.serial
    );
}

#[test]
fn the_legal_commands_are_those_that_the_pack_and_the_ground_allow() {
    let json = json!({"ground": "corridor", "hero": {"inventory": ["potion of healing"]}, "monsters": [{"name": "newt", "at": [5, 0]}]});
    let mut fight = fight("3.6.7", json);
    let legal: Vec<_> = fight
        .legal_commands()
        .filter(|it| !matches!(it, Command::Fight(_) | Command::Kick(_) | Command::Throw(..)))
        .map(|it| Play::Do(it).to_string())
        .collect();
    assert_eq!(
        legal.join(", "),
        "wait, lie_low, wield, engrave, pray, move w, move e, quiver a, quaff a, wield a, drop a"
    );
    assert_eq!(fight.legal_commands().count(), legal.len() + 3 * 8);
    fight.end(Outcome::Timeout);
    assert_eq!(fight.legal_commands().next(), None);
}

/// The compiler cannot tell that `legal_commands` or the parser has left a command out.
#[test]
fn every_kind_of_command_is_listed_and_reads_back() {
    let pack = [
        "6 dagger",
        "apple",
        "short sword",
        "wand of digging (0:3)",
        "scroll of earth",
        "potion of healing",
        "food ration",
        "low boots",
        "tooled horn",
    ];
    let hero = json!({"role": "samurai", "level": 12, "pw": 90, "weapon": "katana", "worn": ["helmet"], "inventory": pack, "spells": ["dig"]});
    let monsters = json!([{"name": "newt", "at": [5, 0]}]);
    let map = ["+@'.......", ".>........"];
    let mut fight = fight("3.6.7", json!({"map": map, "hero_on": "<", "hero": hero, "monsters": monsters}));
    // These give the hero something to fire and something to pick up.
    fight.play(Command::Quiver('c'));
    fight.play(Command::Drop('d'));
    let mut kinds = HashSet::new();
    let mut downstairs = fight.clone();
    downstairs.play(Command::Move(South));
    for command in fight.legal_commands().chain(downstairs.legal_commands()) {
        let play = Play::Do(command);
        assert_eq!(play.to_string().parse(), Ok(play));
        kinds.insert(std::mem::discriminant(&command));
    }
    assert_eq!(kinds.len(), Command::COUNT, "list each command in legal.rs, and make it legal for this hero");
}

/// A hero with something for every verb, among monsters that split, spin, breathe, steal, shoot and fetch.
fn menagerie(version: &str, layout: Layout) -> Scenario {
    let pack = [
        "6 dagger",
        "wand of cold (0:9)",
        "wand of fire (0:9)",
        "scroll of earth",
        "scroll of stinking cloud",
        "3 potion of water",
        "2 food ration",
        "plate mail",
        "tooled horn",
        "short sword",
        "wand of digging (0:3)",
    ];
    let hero = json!({"role": "samurai", "level": 12, "hp": 900, "pw": 90, "weapon": "katana", "inventory": pack, "tactic": "chase"});
    let names = [
        "long worm",
        "black pudding",
        "giant spider",
        "green dragon",
        "water nymph",
        "Woodland-elf",
        "gremlin",
    ];
    let mut monsters = Vec::from(names.map(|name| json!({"name": name, "inventory": "generated"})));
    monsters.push(json!({"name": "large dog", "attitude": "tame"}));
    scenario(version, json!({"ground": layout.word(), "hero": hero, "monsters": monsters}))
}

#[test]
fn any_run_of_legal_commands_leaves_the_fight_consistent() {
    let squares = [(33, 6), (35, 13), (44, 9), (47, 5), (31, 14), (26, 8), (40, 12), (34, 9)];
    let (mut choices, mut verbs) = (Dice::new(7, 0), HashSet::new());
    for version in VERSIONS {
        let level = on_level(menagerie(version, Layout::Room), (35, 9), &squares);
        let standard = Layout::all().map(|layout| menagerie(version, layout));
        for (scenario, trial) in standard.chain([level.clone(), level.clone(), level]).zip(0..) {
            let mut fight = Fight::silent(&scenario, 1, trial);
            for _ in 0..60 {
                assert_consistent(&fight);
                let legal: Vec<_> = fight.legal_commands().collect();
                // The verb is picked first, or nearly every command would be a throw.
                let mut kinds: Vec<_> = legal.iter().map(std::mem::discriminant).collect();
                kinds.dedup();
                let Some(verb) = choices.pick(|| kinds.iter().copied()) else { break };
                let command = choices
                    .pick(|| legal.iter().copied().filter(|it| std::mem::discriminant(it) == verb))
                    .unwrap();
                verbs.insert(verb);
                assert!(legal.contains(&fight.next_command()));
                assert_eq!(
                    fight.clone().perform(command) == Time::OneMove,
                    command.takes_time(),
                    "{command:?}"
                );
                fight.play(command);
            }
        }
    }
    assert!(verbs.len() >= 20, "{}", verbs.len());
}

fn assert_consistent(fight: &Fight) {
    let living = || fight.monsters.with_ids().filter(|(_, it)| it.body.is_alive());
    for (id, monster) in living() {
        assert!(fight.ground.is_open(monster.body.at()) && fight.monster_at(monster.body.at()) == Some(id));
    }
    for square in fight.ground.bounds().squares() {
        assert!(fight.monster_at(square).is_none_or(|id| fight.monsters[id].body.is_alive()));
        // Monsters look for these only where the floor says that there may be one.
        let is_hazard = fight.ground.trap_at(square).is_some()
            || fight.has_elbereth(square)
            || fight.is_clouded(square)
            || [ItemId::Boulder, ItemId::ScrollOfScareMonster]
                .iter()
                .any(|kind| fight.lying_at(square, *kind).is_some());
        assert!(fight.floor.may_have_hazard(square) || !is_hazard);
    }
    let carried = living().flat_map(|(_, it)| it.gear().items()).chain(fight.pack().items());
    let mut serials = HashSet::new();
    for item in carried.chain(fight.floor_items.iter().map(|it| &it.item)) {
        assert!(serials.insert(item.serial.unwrap()), "{item}");
    }
}
