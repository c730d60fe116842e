//! What holds for every valid scenario.

#[path = "../../engine/tests/strategies/mod.rs"]
mod strategies;

use std::collections::BTreeMap;

use farlook_engine::{
    Version,
    fault::Fault,
    fight::{Command, Event, Fight, Gait, Outcome, Replay, Who},
    map::{Direction, Ground, Layout, Offset, Tile, Trap},
    scenario::{
        Attitude, Conduct, Countdown, Draft, Encumbrance, Item, Measure, NUTRITIONS, Play, Remedy, Scenario,
        Tactic, Underfoot, Verb,
    },
    tables::{ItemClass, Property, Role, WeaponKind},
    tally::Tally,
    words::Word,
};
use farlook_sim::{measure, odds::Odds};
use proptest::{collection::vec, option::weighted, prelude::*, sample::select};
use serde_json::{Value, json};
use strategies::{any_of, attacks, seeded};

fn items(version: Version, suits: fn(&Item) -> bool) -> impl Strategy<Value = String> {
    let armory = version.armory().unwrap();
    let names = armory.types.iter().map(|it| it.name).chain(armory.artifacts.iter().map(|it| it.name));
    let names = names.chain(["cockatrice corpse", "cockatrice egg", "lizard corpse", "acid blob corpse"]);
    let names = names.chain(["thoroughly cracked glass long sword", "thoroughly cracked glass chain mail"]);
    let names: Vec<_> = names
        .filter(|name| Item::parse(name, armory, version.bestiary()).is_ok_and(|it| suits(&it)))
        .collect();
    let adjectives =
        select(vec!["", "", "blessed +7 ", "cursed very rusty -3 ", "greased poisoned +99 ", "3 -99 "]);
    (adjectives, select(names)).prop_map(|(adjectives, name)| format!("{adjectives}{name}"))
}

/// A weapon, what is worn and what is carried.
fn gear(version: Version) -> impl Strategy<Value = Value> {
    let weapon = prop_oneof![
        items(version, |it| it.as_weapon().is_some()),
        items(version, |it| it.artifact.is_some()),
        items(version, |_| true)
    ];
    let worn =
        items(version, |it| matches!(it.kind.class, ItemClass::Armor | ItemClass::Ring | ItemClass::Amulet));
    let saver = prop_oneof![6 => worn, 1 => Just("amulet of life saving".into())];
    (weighted(0.7, weapon), vec(saver, 0..4), vec(items(version, |it| it.kind.weight < 100), 0..4))
        .prop_map(|(weapon, worn, inventory)| json!({"weapon": weapon, "worn": worn, "inventory": inventory}))
}

fn names(version: Version) -> impl Strategy<Value = &'static str> {
    select(version.bestiary().iter().map(|species| species.id.as_str()).collect::<Vec<_>>())
}

fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

fn health() -> impl Strategy<Value = Option<i32>> {
    weighted(0.5, prop_oneof![1..6, 1..300, Just(30_000)])
}

fn actions(version: Version) -> impl Strategy<Value = Value> {
    let using = |kind: &'static str, suits| {
        items(version, suits).prop_map(move |item| json!({"kind": kind, "item": item}))
    };
    let books = version.armory().unwrap().types.iter().filter(|it| it.spell.is_some());
    prop_oneof![
    4 => select(vec!["melee", "melee", "kick", "wait"]).prop_map(|kind| json!({"kind": kind})),
    1 => using("throw", |_| true),
    1 => using("fire", |it| it.kind.weapon.is_some()),
    1 => using("zap", |it| it.kind.class == ItemClass::Wand),
    1 => using("read", |it| it.kind.class == ItemClass::Scroll),
    1 => using("apply", |it| it.kind.class == ItemClass::Tool || it.is_a(WeaponKind::Polearm)),
    1 => select(books.map(|it| it.spell_name()).collect::<Vec<_>>()).prop_map(|spell| json!({"kind": "cast", "spell": spell})),
    ]
}

fn commands() -> impl Strategy<Value = Command> {
    let letters = select(('a'..='h').chain(['$']).collect::<Vec<_>>());
    let offsets = (-14..=14_i8, -10..=10_i8, 1..8_i8)
        .prop_map(|(x, y, shrink)| Offset { x: x / shrink, y: y / shrink });
    (0..24_usize, any_of::<Direction>(), letters, offsets).prop_map(|(kind, way, letter, at)| {
        use Command::*;
        [
            Fight(way),
            Move(way),
            Kick(way),
            Wait,
            Throw(letter, at),
            Fire(at),
            Quiver(letter),
            Zap(letter, at),
            Cast(letter, at),
            Read(letter, at),
            Apply(letter, at),
            Quaff(letter),
            Wield(Some(letter)),
            TwoWeapons,
            Engrave(None),
            PickUp,
            Climb,
            Pray,
            Eat(letter),
            PutOn(letter),
            TakeOff(letter),
            Drop(letter),
            ZapDown(letter),
            CastDown(letter),
        ][kind]
    })
}

/// Rules about whatever is in the pack, whether they make sense or not.
fn rules() -> impl Strategy<Value = Vec<(String, usize)>> {
    let verb = any_of::<Verb>().prop_filter("names an item", |it| !matches!(it, Verb::Cast | Verb::Quiver));
    let order = prop_oneof![
        any_of::<Conduct>().prop_map(|it| it.word().to_owned()),
        (verb, select(vec!["", " at self"])).prop_map(|(verb, aim)| format!("{} ITEM{aim}", verb.word())),
        select(vec!["zap ITEM down", "cast fireball", "cast force bolt at self"]).prop_map(String::from),
    ];
    let cue = select(vec!["", "", " if hp_at_most 30", " if foe_within 2", " if outnumbered", " if stoning"]);
    vec((order, cue, 0..4_usize).prop_map(|(order, cue, item)| (order + cue, item)), 0..4)
}

fn heroes(version: Version) -> impl Strategy<Value = Value> {
    let body = (any_of::<Role>(), 1..=30, health(), 3..=25, -13..=13, weighted(0.3, names(version)));
    let state = (
        weighted(0.1, any_of::<Encumbrance>()),
        vec(any_of::<Property>(), 0..4),
        weighted(0.2, select(vec!["blind", "confused", "stunned"])),
    );
    let style = (
        actions(version),
        (any_of::<Tactic>(), weighted(0.3, any_of::<Remedy>()), weighted(0.2, any_of::<Underfoot>())),
        weighted(0.1, Just("dagger")),
    );
    (gear(version), body, state, style, weighted(0.3, rules())).prop_map(
        |(gear, (role, level, hp, score, luck, form), (load, intrinsics, condition), (action, (tactic, remedy, underfoot), offhand), rules)| {
            let name = |(rule, item): (String, usize)| rule.replace("ITEM", gear["inventory"][item].as_str().unwrap_or("dagger"));
            let plan: Vec<_> = rules.into_iter().flatten().map(name).collect();
            let more = json!({
                "role": role.word(), "level": level, "hp": hp, "pw": 8 * score, "luck": luck, "form": form, "offhand": offhand,
                "str": score, "dex": score, "con": score, "int": score, "wis": score, "cha": score,
                "skills": {"bare hands": "grand_master", "attack spells": if luck > 0 { "expert" } else { "basic" }},
                "encumbrance": load.map(Word::word),
                "intrinsics": intrinsics.into_iter().map(Word::word).collect::<Vec<_>>(),
                "conditions": Vec::from_iter(condition),
                "action": action, "tactic": tactic.word(), "when_hurt": remedy.map(Word::word),
                "standing_on": underfoot.map(Word::word), "spells": ["force bolt", "fireball"], "plan": plan,
            });
            with(gear, more)
        },
    )
}

fn plights() -> impl Strategy<Value = Value> {
    let countdowns = prop_oneof![3 => Just(Vec::new()), 1 => vec((any_of::<Countdown>(), 1..12), 1..3)];
    let piety = (weighted(0.5, 0..400), weighted(0.3, 0..2000), -5..30, weighted(0.2, 1..9));
    let reflex = || weighted(0.3, commands().prop_map(|it| Play::Do(it).to_string()));
    (countdowns, weighted(0.3, NUTRITIONS), piety, [reflex(), reflex(), reflex()]).prop_map(
        |(countdowns, nutrition, (timeout, last_prayed, record, anger), [stoning, sliming, ailing])| {
            let countdowns: BTreeMap<_, _> = countdowns.into_iter().map(|(it, turns)| (it.word(), turns)).collect();
            json!({
                "countdowns": countdowns, "nutrition": nutrition, "prayer_timeout": timeout, "last_prayed": last_prayed,
                "alignment_record": record, "anger": anger,
                "when_stoning": stoning, "when_sliming": sliming, "when_ailing": ailing,
            })
        },
    )
}

fn monsters(version: Version) -> impl Strategy<Value = Value> {
    let kit = prop_oneof![gear(version), Just(json!({"inventory": "generated"}))];
    let edits = weighted(0.3, (attacks(), 0..=127, 0..=127));
    let conditions = vec(
        select(vec!["asleep", "immobile", "confused", "blind", "fleeing", "fast", "invisible", "cancelled"]),
        0..2,
    );
    let attitude = prop_oneof![2 => Just(Attitude::Hostile), 1 => any_of()];
    (kit, names(version), edits, weighted(0.3, 0..=127), health(), conditions, attitude).prop_map(
        |(kit, name, edits, level, hp, conditions, attitude)| {
            let custom = edits.map_or(
                json!({}),
                |(attacks, speed, level)| json!({"attacks": attacks, "speed": speed, "base_level": level}),
            );
            with(
                kit,
                json!({"name": name, "custom": custom, "level": level, "hp": hp, "conditions": conditions, "attitude": attitude.word()}),
            )
        },
    )
}

fn validate(json: &Value) -> Result<Scenario, Fault> {
    Draft::from_json(json)?.check()
}

/// The `map` and `hero_on` of a scenario. Most are small and crowded, and some are as large as can be.
fn maps() -> impl Strategy<Value = Value> {
    let tile = || prop_oneof![2 => select(vec![Tile::Floor, Tile::DarkFloor, Tile::Corridor]), 1 => any_of::<Tile>()];
    prop_oneof![9 => (2..12_usize, 1..8_usize), 1 => Just((80, 21))].prop_flat_map(move |(columns, rows)| {
        (vec(tile(), columns * rows), 0..columns * rows).prop_map(move |(tiles, hero)| {
            let mut symbols: Vec<_> = tiles.iter().map(|it| it.symbol()).collect();
            let hero_on = std::mem::replace(&mut symbols[hero], '@');
            let rows: Vec<_> = symbols.chunks(columns).map(String::from_iter).collect();
            json!({"map": rows, "hero_on": hero_on})
        })
    })
}

/// As JSON, so that a failure prints a file that can be run.
fn scenarios() -> impl Strategy<Value = String> {
    let in_version = |version: Version| {
        let measure = prop_oneof![4 => Just(Measure::Fight), 1 => any_of()];
        let ground = (any_of::<Layout>(), weighted(0.3, any_of::<Trap>()), weighted(0.3, Just([0, 0])));
        let played = prop_oneof![2 => Just(Vec::new()), 1 => vec(commands(), 0..10)];
        let hero = (heroes(version), plights()).prop_map(|(hero, plight)| with(hero, plight));
        let level = [0.5, 0.15, 0.15, 0.15].map(proptest::bool::weighted);
        let cast = (hero, vec(monsters(version), 1..4));
        let map = prop_oneof![Just(json!({})), maps()];
        (measure, ground, level, cast, played, map).prop_map(
            move |(measure, (ground, trap, stairs), [open, gehennom, no_teleport, hard_floor], (hero, monsters), played, map)| {
                let played = played.into_iter().filter(|_| measure == Measure::Fight);
                with(map, json!({
                    "version": version.name(), "measure": measure.word(), "max_turns": 60,
                    "ground": ground.word(), "trap": trap.map(|trap| json!({"kind": trap.word()})),
                    "open_level": open, "gehennom": gehennom, "no_teleport": no_teleport, "hard_floor": hard_floor,
                    "stairs": stairs, "hero": hero, "monsters": monsters,
                    "commands": played.map(|it| Play::Do(it).to_string()).collect::<Vec<_>>(),
                }))
            },
        )
    };
    proptest::strategy::Union::new(Version::ALL.into_iter().filter(|it| it.has_fights()).map(in_version))
        .prop_filter_map("is valid", |json| validate(&json).is_ok().then(|| json.to_string()))
}

fn read(text: &str) -> Scenario {
    validate(&serde_json::from_str(text).unwrap()).unwrap()
}

fn adds_up<Term>(tally: &Tally<Term>) -> bool {
    tally.steps().iter().map(|step| step.change).sum::<i32>() == tally.total()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn recording_changes_no_outcome_and_folded_events_give_the_final_state(json in scenarios(), seed: u32) {
        let scenario = read(&json);
        let (replay, mut silent) = (measure::replay(&scenario, seed, 0), Fight::silent(&scenario, seed, 0));
        prop_assert_eq!((measure::play(&mut silent, scenario.measure), silent.turn(), silent.record().experience), (replay.outcome, replay.turns, replay.experience_gained));
        prop_assume!(replay.is_whole());
        let scene = replay.scene_after(replay.steps.len());
        let monsters = || scene.fighters[1..].iter().filter(|fighter| fighter.hp > 0);
        for fighter in scene.fighters.iter().skip(usize::from(!scenario.has_hero())) {
            let body = silent.body(fighter.who);
            prop_assert_eq!((fighter.at, fighter.hp, fighter.max_hp, fighter.conditions), (body.at(), body.hp(), body.max_hp(), body.conditions()));
            let may_be_in_wall = scenario.ground.layout().is_none() && scenario.ground.bounds().contains(fighter.at);
            prop_assert!((may_be_in_wall || scenario.ground.is_open(fighter.at)) && fighter.hp <= fighter.max_hp);
        }
        let mut ground = scenario.ground.clone();
        scene.features.iter().for_each(|(at, feature)| ground.alter(*at, *feature));
        let state = |ground: &Ground, at| (ground.terrain(at), ground.trap_at(at));
        prop_assert!(ground.bounds().squares().all(|at| state(&ground, at) == state(silent.ground(), at)));
        prop_assert!(monsters().all(|one| monsters().all(|other| one.who == other.who || one.at != other.at)));
        prop_assert_eq!(matches!(replay.outcome, Outcome::Loss(_)) && scenario.has_hero(), !silent.body(Who::Hero).is_alive());
        prop_assert_eq!(replay.steps.last().and_then(|step| step.events.last()), Some(&Event::Ends(replay.outcome)));
    }

    #[test]
    fn nobody_steps_where_the_ground_forbids_it(json in scenarios(), seed: u32) {
        let scenario = read(&json);
        let replay = measure::replay(&scenario, seed, 0);
        let (mut scene, mut ground) = (replay.opening.clone(), scenario.ground.clone());
        for event in replay.steps.iter().flat_map(|step| &step.events) {
            match *event {
                Event::GroundChanges { at, feature } => ground.alter(at, feature),
                Event::Moves { who, to, gait: Gait::Walk } => {
                    let (walker, terrain) = (scene.fighter(who).unwrap(), ground.terrain(to));
                    let cuts_corner = walker.at.distance_squared(to) == 2 && (terrain.has_door() || ground.terrain(walker.at).has_door());
                    match (who, walker.species(&scenario)) {
                        (Who::Monster(_), Some(species)) => prop_assert!(terrain.admits(species) && !cuts_corner, "{event:?}"),
                        (_, form) => prop_assert!(ground.is_known(to) && (form.is_some() || (terrain.is_open() && !cuts_corner)), "{event:?}"),
                    }
                }
                _ => {}
            }
            scene.apply(event);
        }
    }

    #[test]
    fn a_map_is_written_as_it_was_read(map in maps()) {
        let draft = Draft::from_json(&map).unwrap();
        prop_assert_eq!(&draft.to_json()["map"], &map["map"]);
        prop_assert_eq!(Draft::from_json(&draft.to_json()).unwrap(), draft);
    }

    #[test]
    fn terms_add_up_to_their_totals(json in scenarios(), seed: u32) {
        for event in measure::replay(&read(&json), seed, 0).steps.iter().flat_map(|step| &step.events) {
            match event {
                Event::Attacks { to_hit: Some(to_hit), .. } => prop_assert!(adds_up(&to_hit.terms) && (1..=to_hit.sides).contains(&to_hit.roll)),
                Event::Harmed { damage, .. } => prop_assert!(adds_up(damage) && damage.total() >= 0, "{event:?}"),
                _ => {}
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn batching_changes_no_odds(json in scenarios(), seed: u32, cut in 0..=8_u32) {
        let scenario = read(&json);
        let mut batches = Odds::sample(&scenario, seed, cut..8);
        batches.merge(&Odds::sample(&scenario, seed, 0..cut));
        prop_assert_eq!(batches, Odds::sample(&scenario, seed, 0..8));
    }

    #[test]
    fn taking_control_and_handing_back_changes_nothing_before_it(json in scenarios(), seed: u32, steps in 0..30_usize) {
        let mut scenario = read(&json);
        prop_assume!(scenario.measure == Measure::Fight);
        // Twice, as the second record must hold the dice of the first one's sequel.
        for (seed, steps) in [(seed, steps), (seed / 2, steps + 9)] {
            let watched = Replay::record(&scenario, seed, 5);
            scenario.commands = watched.commands_up_to(&scenario, steps);
            let taken = Replay::record(&scenario, 1, 0);
            let steps = steps.min(watched.steps.len());
            prop_assert!(taken.commanded_steps >= steps);
            prop_assert_eq!(&taken.steps[..steps], &watched.steps[..steps]);
        }
    }

    #[test]
    fn a_tactic_gives_no_command_that_is_refused(json in scenarios(), seed: u32) {
        let mut fight = Fight::silent(&read(&json), seed, 0);
        while fight.outcome().is_none() {
            prop_assert_eq!(fight.refusal(fight.next_command()), None);
            fight.play(fight.next_command());
        }
    }

    #[test]
    fn a_clone_resumes_where_the_fight_left_off(json in scenarios(), seed: u32, moves in vec(commands(), 0..12)) {
        let mut fight = Fight::new(&read(&json), seed, 0);
        moves.into_iter().for_each(|command| fight.play(command));
        let mut clone = fight.clone();
        prop_assert_eq!((fight.finish(), fight.take_events()), (clone.finish(), clone.take_events()));
    }
}

#[test]
fn endless_splitting_and_summoning_stop_at_the_walls() {
    for name in ["black pudding", "werewolf", "vrock"] {
        let hero = json!({"hp": 30_000, "level": 30, "weapon": "-9 dagger", "worn": ["+99 plate mail"], "intrinsics": ["unchanging"], "action": {"kind": "melee"}});
        let monsters = vec![json!({"name": name, "hp": 30_000}); 8];
        let scenario = validate(&json!({"max_turns": 300, "hero": hero, "monsters": monsters})).unwrap();
        let mut fight = Fight::silent(&scenario, 1, 0);
        let replay = Replay::record(&scenario, 1, 0);
        assert!(replay.steps.len() <= 20_000 && replay.turns == 300);
        let before = fight.clone();
        fight.finish();
        assert!((20..=15 * 11).contains(&fight.newcomers(&before)), "{name}: {}", fight.newcomers(&before));
    }
}
