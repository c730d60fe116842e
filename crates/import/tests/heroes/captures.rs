//! Raw captures of a terminal. A tilde stands for the escape and bracket that open a sequence.

use serde_json::json;

use crate::*;

const MENU: &str = "~1;30H~KWeapons~2;30H~Ka - a +1 long sword (weapon in hand)~3;30H~K(end) ";
const CLOSE_MENU: &str = "~1;29H~K~2;29H~K~3;29H~K";

fn raw(capture: &str) -> String {
    capture.replace('~', "\u{1b}[")
}

/// The status lines, from this row down. The hit points are in column 15.
fn status_at(row: usize) -> String {
    format!("~H~2J~{row};1H{}", STATUS.replace('\n', &format!("~{};1H", row + 1)))
}

#[test]
fn the_last_redraw_holds() {
    for row in [23, 59] {
        let capture = format!("{}~HThe newt bites!~K~{};15H12~10;10H", status_at(row), row + 1);
        assert_reads(&raw(&capture), json!({"hp": 12, "max_hp": 40, "role": "valkyrie"}));
        assert_reads(&capture.replace('~', "^[["), json!({"hp": 12}));
    }
    for redraw in ["\r~14C12", "~15G12", "~24d~15G1\u{8}12", "~24;15H~2P~2@12", "~23;15H\n12\r"] {
        assert_reads(&raw(&(status_at(23) + redraw)), json!({"hp": 12, "ac": 2}));
    }
}

#[test]
fn an_erased_condition_is_over() {
    let blind = format!("{} Blind~5;5H@", status_at(23));
    assert_eq!(hero(&raw(&blind)).hero.entries(HeroField::Conditions), ["blind"]);
    assert!(hero(&raw(&format!("{blind}~24;49H~K"))).hero.conditions.is_empty());
}

#[test]
fn what_was_shown_counts_after_the_game_has_ended() {
    let game = format!("{}{MENU}{CLOSE_MENU}~24;15H12", status_at(23));
    let older = STATUS.replace('\n', "\r\n");
    for capture in [
        game.clone(),
        format!("{game}~H~2JBe seeing you...\r\n$ exit\r\n"),
        format!("{game}~H~J"),
        format!("{game}~23;1H~K~24;1H~K"),
        format!("{game}\u{1b}c"),
        format!("{game}{}", "\r\n$".repeat(100)),
        format!("{older}\r\n$ nethack\r\n~?1049h{game}~?1049lBe seeing you...\r\n"),
    ] {
        let read = hero(&raw(&capture)).read.to_json();
        assert_eq!((&read["hp"], &read["weapon"]["name"]), (&json!(12), &json!("long sword")), "{capture}");
    }
}

#[test]
fn an_inventory_that_is_out_of_date_gets_a_warning() {
    let (menu, drop) = (format!("{MENU}{CLOSE_MENU}"), "~HYou drop a +1 long sword.~K~H~K");
    let warnings = |play: &str| hero(&raw(&(status_at(23) + play))).warnings.concat();
    assert!(warnings(&format!("{menu}{drop}")).contains("gear may have changed"));
    assert_eq!(warnings(&format!("{menu}{drop}{menu}")), "");
}

#[test]
fn a_wide_terminal_draws_its_windows_in_lines() {
    let (side, item) = ("\u{1b}(0x\u{1b}(B", "x) a +2 axe (weapon in hand)");
    let window = format!("~1;200H\u{1b}(0lq~40bk\u{1b}(B~2;200H{side}{item}~242G{side}");
    let read = hero(&raw(&(status_at(70) + &window))).read.to_json();
    assert_eq!((&read["weapon"]["name"], &read["hp"]), (&json!("axe"), &json!(31)));
}

#[test]
fn lines_that_scroll_away_are_all_read() {
    let pack: String = ('a'..='z').map(|letter| format!("{letter} - ~32m2 daggers~m\n")).collect();
    let text = format!("{STATUS}\n{}Weapons\n{pack}", "\n".repeat(30));
    let plain = hero(&text.replace("~32m", "").replace("~m", ""));
    assert_eq!(plain.hero.inventory.len(), 26);
    for (start, ending) in [("", "\n"), ("", "\r"), ("~H~2J", "\n"), ("~H~2J", "\r\n"), ("~]0;title\n", "\n")]
    {
        let capture = raw(&format!("{start}{}", text.replace('\n', ending)).replace("~]", "\u{1b}]"));
        assert_eq!(
            hero(&capture).hero.entries(HeroField::Inventory),
            plain.hero.entries(HeroField::Inventory),
            "{start} {ending:?}"
        );
    }
}

#[test]
fn a_long_recording_gives_its_last_screen_and_says_so() {
    let capture = format!("{0}{0}{1}{0}~24;15H12", "~9;9H@~9;9H.".repeat(25_000), status_at(23));
    let import = hero(&raw(&capture));
    assert_eq!(import.read.to_json()["hp"], 12);
    assert!(import.warnings.iter().any(|it| it.contains("only its end")));
}

#[test]
fn what_cannot_be_played_is_refused() {
    let refusal =
        |text: &str| import(&raw(text), Version::V500, &Default::default()).unwrap_err().to_string();
    assert!(refusal(&format!("~200;500H{}", "~2J".repeat(100_000))).contains("too often"));
    assert!(refusal(&"<br>".repeat(100_001)).contains("100,000 HTML tags"));
    let header = String::from_utf8_lossy(b"\x10\xA7\x55\x69\x20\xA1\x07\0\x90\0\0\0");
    assert!(refusal(&format!("{header}{}", status_at(23))).contains("ttyplay"));
}

#[test]
fn rows_that_curses_has_redrawn_are_not_taken_for_the_whole_pack() {
    let row = |number: usize, text: &str| format!("~{number};90H│{text:<36}│");
    let lines = [
        "Weapons",
        "a) +1 mace (weapon in hand)",
        "Armor",
        "b) +0 robe (being worn)",
        "Tools",
        "c) sack",
        "d) oil lamp",
        "",
    ];
    let window: String = lines.iter().zip(2..).map(|(text, number)| row(number, text)).collect();
    let redrawn = row(7, "c) bag of holding") + &row(8, "d) magic lamp") + &row(7, "c) oilskin sack");
    let import = hero(&raw(&format!("{}~1;90H┌{}┐{window}{redrawn}", status_at(23), "─".repeat(36))));
    let letters: String = import.held.iter().filter_map(|it| it.letter).collect();
    assert_eq!((letters.len(), import.hero.worn.len(), import.hero.weapon.is_some()), (4, 1, true));
}
