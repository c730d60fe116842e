//! The command's flags and JSON fields, which scripts depend on.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

struct Run {
    ok: bool,
    out: String,
    err: String,
}

fn run(arguments: &str, input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_farlook"));
    let mut child = command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may refuse the input before reading all of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { ok: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

fn answer(arguments: &str) -> Value {
    serde_json::from_str(&run(&format!("{arguments} --json"), b"").out).unwrap()
}

const DUEL: &str = r#"{"version":"3.6.7","hero":{"level":5,"weapon":"+1 long sword","action":{"kind":"melee"}},"monsters":[{"name":"soldier ant"}]}"#;

#[test]
fn advise_writes_each_plan_into_the_scenario_as_it_was_given() {
    let mut given: Value = serde_json::from_str(DUEL).unwrap();
    given["hero"]["inventory"] = json!(["Wand of  Death"]);
    given["hero"]["tactic"] = "run_for_stairs".into();
    let out = run("advise - --json --quick --seed 5", format!("{given}\n{{\"monsters\":7}}").as_bytes()).out;
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines[1]["error"].is_string());
    let best = &lines[0]["plans"][0];
    assert!(best["text"].as_str().unwrap().to_lowercase().contains("zap death"), "{best}");
    let replay = format!("odds - --json --seed 5 --trials {}", best["trials"]);
    let odds: Value =
        serde_json::from_str(&run(&replay, best["scenario"].to_string().as_bytes()).out).unwrap();
    assert_eq!(odds["deaths"].as_f64().unwrap() / odds["trials"].as_f64().unwrap(), best["death"]);
    let situation = |scenario: &Value| {
        let mut scenario = scenario.clone();
        scenario.as_object_mut().unwrap().remove("commands");
        scenario["hero"].as_object_mut().unwrap().retain(|key, _| !["plan", "tactic"].contains(&&key[..]));
        scenario
    };
    assert_eq!(situation(&best["scenario"]), situation(&given));
    assert_ne!(best["scenario"]["hero"]["tactic"], "run_for_stairs");
}

#[test]
fn odds_give_each_line_its_counts_or_its_error() {
    let input = format!("{DUEL}\n{{\"monsters\":[{{\"nmae\":\"newt\"}}]}}\n{DUEL}");
    let run = run("odds - --json --trials 601 --seed 5", input.as_bytes());
    let lines: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!run.ok && lines[1]["error"].as_str().unwrap().contains("Did you mean \"name\"?"));
    assert_eq!(lines[0], lines[2]);
    assert_eq!(lines[0]["start"], json!({"ac": 10, "mc": 0, "str": "18/01", "luck": 0}));
    let endings = ["win", "loss", "timeout"].map(|key| lines[0]["result"][key].as_u64().unwrap());
    assert_eq!((endings.iter().sum::<u64>(), &lines[0]["trials"]), (601, &json!(601)));
}

#[test]
fn guesses_give_a_range_beside_the_result() {
    let guess = |x| json!({"name": "newt", "at": [x, 0], "candidates": ["newt:70", "minotaur:30"]});
    let hero = json!({"weapon": "long sword", "action": {"kind": "melee"}});
    let odds = |flags: &str, monster: Value| {
        let file = json!({"hero": hero, "monsters": [{"name": "lichen"}, monster]}).to_string();
        run(&format!("odds - --trials 200{flags}"), file.as_bytes()).out
    };
    let known = json!({"name": "newt", "at": [2, 0]});
    let [guessed, sure] =
        [guess(2), known.clone()].map(|it| serde_json::from_str::<Value>(&odds(" --json", it)).unwrap());
    assert_eq!((&guessed["result"], sure.get("range")), (&sure["result"], None));
    let range = &guessed["range"];
    assert!(range["low"].as_f64().unwrap() < 0.05 && range["high"].as_f64().unwrap() > 0.9, "{range}");
    assert_eq!(
        range["deadliest"]["monsters"],
        json!([{"at": [2, 0], "id": "minotaur", "attitude": "hostile"}])
    );
    let text = odds("", guess(2));
    assert!(text.contains("What is the \":\"?") && text.contains("\nAt worst you die in "), "{text}");
    assert!(!odds("", known).contains("guess"));
}

#[test]
fn getting_clear_is_counted_beside_the_result() {
    let mold = br#"{"hero":{"tactic":"walk_away"},"monsters":[{"name":"brown mold"}]}"#;
    let json = |arguments| serde_json::from_str::<Value>(&run(arguments, mold).out).unwrap();
    let odds = json("odds - --json --trials 10");
    assert_eq!(
        json!([odds["got_clear"], odds["result"]["hero_left"], odds["result"]["got_clear"]]),
        json!([10, 10, null])
    );
    assert_eq!(json("fight - --json")["outcome"], "got_clear");
}

#[test]
fn odds_refuse_too_many_trials_at_once() {
    let run = run("odds - --trials 10000001", DUEL.as_bytes());
    assert!(!run.ok && run.err.contains("The number of trials must be from 1 to 10000000"), "{}", run.err);
}

#[test]
fn monster_decodes_geryon() {
    let geryon = answer("monster Geryon");
    assert_eq!(
        json!([geryon["id"], geryon["name"], geryon["level"], geryon["hp_min"], geryon["hp_max"]]),
        json!(["geryon", "Geryon", 33, 132, 132])
    );
    assert_eq!(answer("monster soldier ant --depth 20 --hero-level 14")["level"], 4);
}

#[test]
fn xp_follows_the_version() {
    let ant = ["3.3.1", "3.4.3", "3.6.7", "5.0.0"]
        .map(|game| answer(&format!("xp giant-ant --level 2 --game {game}"))["xp"].clone());
    assert_eq!(ant, [22, 20, 8, 8]);
    assert_eq!(answer("xp black pudding --game 3.6.7 --level 10 --kills 21 --cloned")["xp"], 91);
    assert_eq!(answer("xp werejackal")["xp"], answer("xp human werejackal")["xp"]);
    assert_eq!(answer("xp newt")["terms"][0], json!({"label": "Level 0: 1 + 0 × 0", "change": 1}));
    let text = run("xp black pudding --game 3.4.3 --kills 21 --revived", b"").out;
    assert!(text.contains("in 3.4.3") && text.contains("Nothing decays"), "{text}");
}

#[test]
fn difficulty_spawn_and_corpse_have_their_fields() {
    let wizard = answer("difficulty wizard");
    assert_eq!(
        (&wizard["stored"], &wizard["formula"], wizard["terms"].is_array()),
        (&json!(12), &json!(13), true)
    );
    let spawn = answer("spawn --depth 1 --hero-level 1");
    let total: f64 = spawn.as_array().unwrap().iter().map(|pick| pick["probability"].as_f64().unwrap()).sum();
    assert!((total - 1.0).abs() < 1e-9 && spawn[0]["id"].is_string());
    let eye = answer("corpse floating eye");
    assert_eq!((&eye["leaves"], &eye["effects"]), (&json!("floating-eye"), &json!({"telepathy": 1.0})));
}

#[test]
fn a_failure_names_its_cause_on_standard_error() {
    let cases = [
        ("monster xyzzy", "no monster \"xyzzy\""),
        ("monster newt --game 3.6.6", "nearest is 3.6.7"),
        ("xp newt --level -1", "nearest is 0"),
        ("spawn --depth 0 --hero-level 1", "Depth must be from 1"),
        ("fight no-such-file.json", "Cannot read no-such-file.json"),
        ("fight -", "holds no scenario"),
    ];
    for (arguments, cause) in cases {
        let Run { ok, out, err } = run(arguments, b"");
        assert!(!ok && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
    assert!(run("fight - --game 3.4.3", DUEL.as_bytes()).err.contains("is for 3.6.7, but --game says 3.4.3"));
    assert!(run("fight -", &vec![b' '; 17 << 20]).err.contains("over the limit of 16 MB"));
}

#[test]
fn a_fight_is_told_with_its_rolls_and_depends_on_the_seed() {
    let story = |seed| run(&format!("fight - --seed {seed}"), DUEL.as_bytes()).out;
    assert!(story(1).contains("To hit") && story(1).contains("on 1d20"));
    assert_eq!(story(1), story(1));
    assert_ne!(story(1), story(2).replace("seed 2", "seed 1"));
}

#[test]
fn a_bad_line_gets_its_error_and_the_rest_still_run() {
    let Run { ok, out, .. } =
        run("fight - --json", format!("{DUEL}\n\n{{\"monsters\":\n{DUEL}\n").as_bytes());
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!ok && lines.len() == 3 && lines[0] == lines[2]);
    assert!(lines[1]["error"].as_str().unwrap().starts_with("line 3: "));
    assert_eq!((&lines[0]["events"][0]["turn"], &lines[0]["not_modelled"]), (&json!(1), &json!([])));
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(DUEL).unwrap()).unwrap();
    let windows = format!("\u{feff}{}", pretty.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = run("fight -", DUEL.as_bytes());
    assert!(expected.ok);
    for bytes in [pretty.as_bytes(), windows.as_bytes(), &utf16, format!("[{DUEL}]").as_bytes()] {
        assert_eq!(run("fight -", bytes).out, expected.out);
    }
}

const SCREEN: &str = "a - a +0 tattered cape (being worn)\nb - a +1 lightsaber (weapon in hand)\n\
                      Ida the Stripling St:17 Dx:9 Co:18 In:8 Wi:9 Ch:7 Lawful\nDlvl:2 HP:9(16) Pw:1(1) AC:7 Exp:1";

#[test]
fn an_imported_hero_is_ready_for_a_scenario() {
    let found: Value =
        serde_json::from_str(&run("import - --json --game 3.4.3", SCREEN.as_bytes()).out).unwrap();
    assert_eq!((&found["game"], &found["read"]["hp"]), (&json!("3.4.3"), &json!(9)));
    assert_eq!(found["read"]["worn"], json!([{"name": null, "enchantment": 0}]));
    assert_eq!(found["unread"][0]["line"], "a +1 lightsaber (weapon in hand)");
    assert!(found["assumed"].as_array().unwrap().iter().any(|it| it["question"] == "item-a"));
    let scenario = json!({"version": found["game"], "hero": found["hero"], "monsters": [{"name": "newt"}]});
    let odds: Value =
        serde_json::from_str(&run("odds - --json --trials 1", scenario.to_string().as_bytes()).out).unwrap();
    assert_eq!(odds["start"]["ac"], 7);
}

#[test]
fn an_imported_screen_is_a_fight_ready_for_the_odds() {
    let screen = "The jackal bites!\n ------\n |@.d@|\n |<...|\n ------\nIda the Stripling St:17\nDlvl:1 HP:9(16) AC:6 Xp:1";
    let found = run("import - --json --answer hero-at=5,2", screen.as_bytes());
    let found: Value = serde_json::from_str(&found.out).unwrap();
    let monsters = json!([{"glyph": "@", "at": [-3, 0]}, {"glyph": "d", "at": [-1, 0]}]);
    assert_eq!(
        found["read"]["map"],
        json!({"monsters": monsters, "stairs_up": [[-3, 1]], "stairs_down": [], "open_around": ["s", "sw", "w"]})
    );
    let odds = run("odds - --json --trials 5", found["scenario"].to_string().as_bytes());
    assert_eq!(serde_json::from_str::<Value>(&odds.out).unwrap()["trials"], 5);

    let text = run("import -", screen.as_bytes()).out;
    assert!(
        text.contains("hero-at: Which @ is you? (2,2; 5,2)") && text.contains("d at [2, 0]: jackal\n"),
        "{text}"
    );
    assert!(run("import - --answer hero-at=9,9", screen.as_bytes()).err.contains("--answer hero-at"));
}

#[test]
fn the_documented_pipe_keeps_gehennom() {
    let prayer = |answer: &str| {
        let screen = SCREEN.replace("Dlvl:2 ", "Dlvl:27 ") + " T:50000 FoodPois";
        let found: Value =
            serde_json::from_str(&run(&format!("import - --json {answer}"), screen.as_bytes()).out).unwrap();
        let mut scenario = json!({"version": found["game"], "monsters": [{"name": "lichen", "at": [7, 5]}]});
        for key in [
            "depth",
            "gehennom",
            "planes",
            "no_teleport",
            "hard_floor",
            "moon",
            "lost_amulet",
            "turn",
            "variant",
            "hero",
        ] {
            scenario[key] = found[key].clone();
        }
        (scenario["hero"]["prayer_timeout"], scenario["commands"]) = (json!(0), json!(["pray"]));
        let odds: Value =
            serde_json::from_str(&run("odds - --json --trials 50", scenario.to_string().as_bytes()).out)
                .unwrap();
        (found["gehennom"].clone(), odds["cured"] == 0)
    };
    assert_eq!(prayer("--answer race=human"), (json!(true), true));
    assert_eq!(prayer("--answer gehennom=no"), (json!(false), false));
}

#[test]
fn an_import_takes_answers_and_prints_the_open_questions() {
    let open = run("import -", SCREEN.as_bytes()).out;
    assert!(open.starts_with("Ida in 3.6.7") && open.contains("race: What is your race? (human, dwarf)"));
    let answered = run("import - --json --answer race=dwarf --answer item-b=katana", SCREEN.as_bytes());
    let hero = &serde_json::from_str::<Value>(&answered.out).unwrap()["hero"];
    assert_eq!((&hero["race"], &hero["weapon"]), (&json!("dwarf"), &json!("+0 katana")));
}

#[test]
fn an_import_that_cannot_be_done_says_why() {
    let huge = " ".repeat((2 << 20) + 1);
    let cases = [
        ("import -", "Dear diary", "no hero"),
        ("import -", &huge, "limit of 2 MB"),
        ("import - --game 5.0.0", SCREEN, "--game says 5.0.0"),
        ("import - --game 3.3.1", SCREEN, "no fights for 3.3.1"),
        ("import - --answer race=dwraf", SCREEN, "Did you mean \"dwarf\"?"),
        ("import - --answer rcae=dwarf", SCREEN, "Did you mean \"race\"?"),
        ("import - --answer item-b=katnaa", SCREEN, "Did you mean \"katana\"?"),
    ];
    for (arguments, input, message) in cases {
        let run = run(arguments, input.as_bytes());
        assert!(!run.ok && run.out.is_empty() && run.err.contains(message), "{arguments}: {}", run.err);
    }
}

#[test]
fn a_scenario_may_be_quoted_as_in_a_post() {
    let quoted = format!("> ```json\r\n> {}\r\n> ```\u{1a}", DUEL.replace(',', ",\r\n>\u{a0}"));
    let plain = run("fight -", DUEL.as_bytes());
    assert!(plain.ok);
    assert_eq!(run("fight -", quoted.as_bytes()).out, plain.out);
}

#[test]
fn json_that_speaks_of_escapes_is_json() {
    let row = format!(r#"{{"note":"Renée ^[[2;1H \u001b[2;1H","scenario":{DUEL}}}"#);
    assert_eq!(run("fight -", row.as_bytes()).out, run("fight -", DUEL.as_bytes()).out);
}

#[test]
fn a_scenario_that_was_saved_wrongly_says_how() {
    let unmarked: Vec<u8> = DUEL.replace(' ', "\u{a0}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252: Vec<u8> = DUEL.bytes().map(|byte| if byte == b'+' { 0x96 } else { byte }).collect();
    let colored = format!("\u{1b}[32m{DUEL}\u{1b}[0m").into_bytes();
    for (bytes, cause) in [(unmarked, "no byte-order mark"), (windows_1252, "not UTF-8"), (colored, "colors")]
    {
        let run = run("fight -", &bytes);
        assert!(!run.ok && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn an_import_follows_a_byte_order_mark() {
    let text = format!("\u{feff}{}", SCREEN.replace("Ida", "Renée"));
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert!(run("import -", &bytes).out.starts_with("Renée in"));
    }
}

#[test]
fn a_strength_that_cannot_be_known_makes_the_odds_a_bound() {
    let trust = |version: &str, hero: Value, monster: &str| {
        let scenario = json!({"version": version, "hero": hero, "monsters": [{"name": monster}]});
        let odds = run("odds - --trials 10 --json", scenario.to_string().as_bytes());
        serde_json::from_str::<Value>(&odds.out).unwrap()["trust"].clone()
    };
    let golem = |hp: u8, intrinsics: &[&str]| json!({"level": 6, "hp": hp, "form": "stone golem", "intrinsics": intrinsics});
    assert_eq!(trust("3.6.7", golem(100, &[]), "wolf"), "bound");
    assert_eq!(trust("3.6.7", golem(10, &[]), "wolf"), "figure");
    assert_eq!(trust("3.6.7", golem(100, &["unchanging"]), "wolf"), "figure");
    assert_eq!(trust("5.0.0", json!({"level": 14}), "erinys"), "bound");
    assert_eq!(trust("3.6.7", json!({"level": 14}), "erinys"), "figure");
}

#[test]
fn an_oversized_list_or_map_is_refused_and_the_rest_still_run() {
    let many = |entry: &str| vec![entry; 100_000].join(",");
    for scenario in [
        format!(r#"{{"monsters":[{}]}}"#, many("{}")),
        format!(r#"{{"hero":{{"skills":{{{}}}}}}}"#, many(r#""axe":"basic""#)),
        format!(r#"{{"depth":[[null,true,-1,0.5],[{}]]}}"#, many("0")),
    ] {
        for file in [format!("{scenario}\n{DUEL}"), format!(" [{scenario} , {DUEL}]")] {
            let Run { ok, out, err } = run("fight -", file.as_bytes());
            assert!(
                !ok && err.contains("1: The scenario is over the limit") && err.contains("50 monsters"),
                "{err}"
            );
            assert!(out.starts_with("3.6.7, seed"));
        }
    }
    assert!(run("fight -", b"[ ]").err.contains("holds no scenario"));
}

#[test]
fn a_users_text_is_cleaned_and_shortened_in_a_message() {
    let text = format!("\u{1b}[2J\u{9b}{}", "x".repeat(5000));
    let with_hero = |hero: Value| json!({"hero": hero, "monsters": [{"name": "newt"}]});
    let scenarios = [
        json!({&text: 1}),
        json!({"monsters": text}),
        json!({"monsters": [{"name": "newt", "custom": {&text: 1}}]}),
        json!({"monsters": [{"name": "newt", "custom": {"speed": text}}]}),
        json!({"monsters": [{"name": "newt", "inventory": text}]}),
        json!({"monsters": [{"name": "newt"}], "version": text}),
        json!({"monsters": [{"name": "newt"}], "commands": [text]}),
        with_hero(json!({&text: 1})),
        with_hero(json!({"skills": {&text: 1}})),
        with_hero(json!({"skills": {&text: "basic"}})),
        with_hero(json!({"countdowns": {&text: 1}})),
        with_hero(json!({"str": text})),
        with_hero(json!({"weapon": text})),
    ];
    for scenario in scenarios {
        let line: Value =
            serde_json::from_str(&run("fight - --json", scenario.to_string().as_bytes()).out).unwrap();
        let message = line["error"].as_str().unwrap();
        assert!(message.len() < 400 && !message.contains(char::is_control), "{message:?}");
    }
    for arguments in ["fight", "monster", "monster newt --game", "xp newt --level", "import - --answer"] {
        let Run { ok, err, .. } = run(&format!("{arguments} {text}"), b"");
        assert!(!ok && err.len() < 2000 && !err.contains(['\u{1b}', '\u{9b}']), "{err:?}");
    }
}

#[test]
fn a_closed_stream_leaves_the_status_as_it_was() {
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for (name, code) in [("xyzzy", 1), ("newt", 0)] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_farlook"));
        let status = command.args(["monster", name]).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(status.code(), Some(code), "{name}");
    }
}

#[test]
fn wikitext_links_to_the_site_that_it_is_given_and_to_no_other() {
    for export in ["monster black pudding", "decay black pudding", "lua"] {
        let linked = run(&format!("wiki {export} --game 3.6.7 --site https://example.org/f/"), b"");
        assert!(linked.ok && linked.err.is_empty() && linked.out.contains("NetHack 3.6.7"), "{export}");
        assert!(linked.out.contains("https://example.org/f/#/"), "{export}");
        let bare = run(&format!("wiki {export}"), b"");
        assert!(bare.ok && !bare.out.contains("http") && bare.err.contains("--site"), "{export}");
        assert_eq!(answer(&format!("wiki {export}"))["text"], bare.out.trim_end());
    }
}

#[test]
fn a_table_of_deaths_has_its_counts_as_json() {
    let answer = answer("wiki deaths gnome lord --params role=wizard --seed 9");
    let [first, last] = [0, 41].map(|place| &answer["tables"][0]["cells"][place]);
    assert_eq!([&answer["seed"], &first["level"], &first["ac"], &first["trials"]], [9, 1, 10, 1000]);
    assert!(first["deaths"].as_u64() > last["deaths"].as_u64());
    assert!(answer["text"].as_str().unwrap().contains("human Wizard"));
}

#[test]
fn wikitext_refuses_what_it_cannot_use() {
    for (arguments, cause) in [
        ("monster newt --site example.org", "https://"),
        ("monster newt --params sped=3", "Did you mean \"speed\"?"),
        ("decay newt --params speed=999", "--params speed"),
        ("deaths newt --params role=wizrd", "Did you mean \"wizard\"?"),
        ("deaths newt --params gehennom=yes", "The choices are: 1, 0."),
        ("deaths newt --params count=2&count=3", "more than once"),
        ("deaths newt --params seed=4", "--seed"),
        ("deaths newt --params weapon=axx", "axx"),
        ("deaths newt --params variant=1", "no odds"),
        ("deaths newt --trials 5", "1000 or 10000"),
        ("deaths newt --game 3.3.1", "no fights"),
    ] {
        let run = run(&format!("wiki {arguments}"), b"");
        assert!(!run.ok && run.out.is_empty() && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}
