//! Finding the map, whatever is around it and however it was saved.

use super::*;

const ASCII: [&str; 5] =
    ["-----+----   ", "|.<.....x|   ", "|..@k..>.-###", "|.}}.....|   ", "---|------   "];
const DEC: [&str; 5] = ["┌────+───┐   ", "│·<·····x│   ", "│··@k··>·▒###", "│·◆◆·····│   ", "└──▒─────┘   "];
const IBM: [&str; 5] = ["┌────+───┐   ", "│·<·····x│   ", "│··@k··>·■░░░", "│·≈≈·····│   ", "└──■─────┘   "];
const CURSES: [&str; 5] =
    ["┌────+───┐   ", "│·<·····x│   ", "│··@k··>·-▒▒▒", "│·}}·····│   ", "└──|─────┘   "];
const LETTERS: [&str; 5] =
    ["lqqqq+qqqk   ", "x~<~~~~~xx   ", "x~~@k~~>~a###", "x~}}~~~~~x   ", "mqqaqqqqqj   "];
const LATIN: [&str; 5] =
    ["ÚÄÄÄÄ+ÄÄÄ¿   ", "³ú<úúúúúx³   ", "³úú@kúú>úþ°°°", "³ú÷÷úúúúú³   ", "ÀÄÄþÄÄÄÄÄÙ   "];
const BITE: &str = "The kobold hits!";

#[track_caller]
fn assert_is_the_room(text: &str) -> MapFight {
    let (found, clean) = (read(text, &[]).unwrap_or_else(|it| panic!("{it}\n{text}")), fight(BITE, &ASCII));
    assert_eq!((&found.shown, rows(&found)), (&clean.shown, rows(&clean)), "{text}");
    found
}

#[test]
fn every_symbol_set_gives_the_same_map() {
    let clean = fight(BITE, &ASCII);
    assert_eq!(
        rows(&clean),
        ["-----+----???", "|.<......|   ", "|..@...>.'###", "|.}}.....|   ", "---'------???"]
    );
    assert_eq!(clean.shown.monsters, [('x', Pos { x: 5, y: -1 }), ('k', Pos { x: 1, y: 0 })]);
    assert_eq!(clean.shown.stairs_up, [Pos { x: -1, y: -1 }]);
    assert_eq!(clean.shown.stairs_down, [Pos { x: 4, y: 0 }]);
    assert_eq!(clean.shown.open_around, ["n", "ne", "e", "se", "w", "nw"]);
    for map in [DEC, IBM, CURSES, LETTERS, LATIN] {
        assert_is_the_room(&screen(BITE, &map));
    }
}

#[test]
fn how_it_was_saved_changes_nothing() {
    let text = screen(BITE, &ASCII);
    let each = |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    let escaped = text.replace('<', "&lt;").replace('>', "&gt;");
    for saved in [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replace(' ', "\u{a0}"),
        text.replace("...", "…"),
        text.replace('-', "\\-"),
        each(&|line| format!("> {line}")),
        each(&|line| format!(">> {}", line.trim_end())),
        each(&|line| format!("   {line}").replacen("        ", "\t", 1)),
        format!("Help! What should I do?\n```\n{text}```\nThanks, ida@example.org"),
        format!("[code]{text}[/code]"),
        text.replace(BITE, "Ruë Fîsü-Bi\u{301}çü"),
        format!("<html><pre>{escaped}</pre></html>"),
        escaped.replace(' ', "&nbsp;").replace('\n', "<br>\n"),
        escaped.clone(),
        text[BITE.len()..].trim().into(),
        text.replace(BITE, "The kobold hits!  The kobold hits!\n--More--"),
    ] {
        assert_is_the_room(&saved);
    }
}

#[test]
fn frames_and_panels_are_no_part_of_the_map() {
    for (map, [corners, sides]) in
        [(ASCII, ["++++", "-|"]), (CURSES, ["┌┐└┘", "─│"]), (LETTERS, ["lkmj", "qx"])]
    {
        let (corner, side) = (|at| corners.chars().nth(at).unwrap(), |at| sides.chars().nth(at).unwrap());
        let window = |width: usize, lines: &[&str]| -> Vec<String> {
            let edge = |left, right| {
                format!("{}{}{}", corner(left), side(0).to_string().repeat(width), corner(right))
            };
            let inside = lines.iter().map(|line| format!("{0}{line:width$}{0}", side(1)));
            [edge(0, 1)].into_iter().chain(inside).chain([edge(2, 3)]).collect()
        };
        let status: Vec<_> = STATUS.lines().collect();
        let left = [window(80, &[BITE]), window(80, &map), window(80, &status)].concat();
        let mut panel = vec!["Weapons", "a) +1 axe (weapon in hand)", "Rings", "b) 2 rings", "$ 7", ": @"];
        panel.resize(left.len() - 2, "");
        let both: Vec<_> =
            left.iter().zip(window(30, &panel)).map(|(left, right)| format!("{left}{right}")).collect();
        assert!(assert_is_the_room(&both.join("\n")).warnings.is_empty());
        assert_is_the_room(&window(64, &[&[BITE, ""], &map[..], &status].concat()).join("\n"));
    }
}

fn under_a_menu() -> String {
    let menu = ["Weapons", "a - an axe", "Gems", "b - 2 rocks", "(end)"];
    let rows: String =
        ASCII.iter().zip(menu).map(|(row, line)| format!("     {} {line}\n", &row[..6])).collect();
    format!("{rows}\n{STATUS}\n")
}

#[test]
fn a_menu_over_the_map_is_left_out_with_a_warning() {
    let found = read(&under_a_menu(), &[]).unwrap();
    assert_eq!(found.shown.monsters, [('k', Pos { x: 1, y: 0 })]);
    assert!(found.warnings[0].starts_with("A menu hides"));
    assert!(assert_is_the_room(&(screen(BITE, &ASCII) + &under_a_menu())).warnings.is_empty());
}

#[test]
fn the_newest_screen_holds() {
    let old = screen("The newt bites!", &["|.:@.|", "|....|"]).replace("T:900", "T:890");
    assert_is_the_room(&(old.clone() + &screen(BITE, &ASCII)));
    assert_eq!(
        read(&(old.clone() + STATUS), &[]).unwrap().warnings,
        ["The map is from turn 890, and it is now turn 900."]
    );
    assert_eq!(read(&(old + &STATUS.replace("Dlvl:2", "Dlvl:3")), &[]).unwrap_err(), NoMap::Outdated);
}

#[test]
fn a_map_that_cannot_be_used_says_why() {
    let two_rooms = [
        "-----       -----",
        "|...|       |...|",
        "|.@..#####  |...|",
        "|...|    ####...|",
        "|...|       |.<.|",
        "-----  #    |...|",
        "       #    -----",
    ];
    let collapsed: Vec<_> =
        two_rooms.iter().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for (text, reason) in [
        (STATUS.into(), NoMap::Absent),
        (format!("Mail ida@example.org... or not.\n{STATUS}"), NoMap::Absent),
        (screen("", &["-----", "|.d.|", "-----"]), NoMap::NoHero),
        (screen("", &["/-\\", "|@|", "\\-/"]), NoMap::Engulfed),
        (screen("", &["\u{fffd}\u{fffd}\u{fffd}", "\u{fffd}@d"]), NoMap::Lost),
        (format!("{}\n{STATUS}", collapsed.join("\n")), NoMap::Crooked),
    ] {
        assert_eq!(read(&text, &[]).unwrap_err(), reason, "{text}");
    }
    assert!(read(&format!("{}\n{STATUS}", two_rooms.join("\n")), &[]).is_ok());
}

#[test]
fn with_several_at_signs_it_asks_which_is_the_hero() {
    let text = screen("", &["|@...@o.|", "|.......|"]);
    let asked = read(&text, &[]).unwrap();
    assert_eq!(asked.heroes, [("10,2".into(), Pos { x: 0, y: 0 }), ("6,2".into(), Pos { x: -4, y: 0 })]);
    assert_eq!((asked.questions[0].id.as_str(), &asked.questions[0].answer), ("hero-at", &None));
    let told = read(&text, &[("hero-at", "6,2")]).unwrap();
    assert_eq!(told.shown.monsters, [('@', Pos { x: 4, y: 0 }), ('o', Pos { x: 5, y: 0 })]);
    assert!(told.questions[0].answer.is_some() && told.assumed.is_empty());
}

#[test]
fn a_hero_in_another_shape_or_in_none_is_found() {
    let troll =
        screen("", &["|.T.@.|", "|.....|"]).replace("Skirmisher", "Rock Troll").replace("Xp:3/50", "HD:9");
    assert_eq!(read(&troll, &[]).unwrap().shown.monsters, [('@', Pos { x: 2, y: 0 })]);
    let invisible = read(&screen("", &["|..o..|", "|.....|"]), &[("hero-at", "7,2")]).unwrap();
    assert_eq!(invisible.shown.monsters, [('o', Pos { x: 1, y: 0 })]);
}

#[test]
fn a_capture_gives_its_cursor_its_colors_and_its_lines() {
    let status = STATUS.replace('\n', "\r\n");
    let drawn =
        "\x1b[2J\x1b[4;5H\x1b(0lqqqqk\x1b[5;5Hx\x1b(B@\x0e~\x0f@\x1b[34ma\x1b[m\x0ex\x1b[6;5Hmqqqqj\x0f";
    let capture = format!("{drawn}\x1b[23;1H{status}\x1b[5;8H");
    for text in [
        capture.clone(),
        capture.replace('\x1b', "^[").replace('\x0e', "^N").replace('\x0f', "^O"),
        capture + "\x1b[2JBe seeing you...",
    ] {
        let found = read(&text, &[]).unwrap();
        assert_eq!(rows(&found), ["------", "|..@.|", "------"]);
        assert!(found.heroes.is_empty() && kind(&found.draft, 1, 0).candidates.len() == 2);
        assert_eq!(who(&found.draft, 1, 0).0, "soldier ant");
    }
}

#[test]
fn the_map_is_found_at_either_end_of_a_long_text() {
    let filler = "You hear some noises in the distance.\n".repeat(40_000);
    assert_is_the_room(&(screen(BITE, &ASCII) + &filler));
    assert_eq!(assert_is_the_room(&(filler + &screen(BITE, &ASCII))).hero_at, "8,40004");
}
