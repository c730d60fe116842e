//! A screen reads the same whatever a post has put around it.

use super::*;

type Wrap = fn(&str) -> String;

const ROOMS: [&str; 5] = ["------      ", "|.<..|    --", "|..@d.###.B.", "|.k..|    ..", "------      "];

fn each(text: &str, line: impl Fn(&str) -> String) -> String {
    text.lines().map(|it| line(it).trim_end().to_owned() + "\n").collect()
}

fn framed(text: &str, [corner, top, side]: [&str; 3], title: &str) -> String {
    let width = text.lines().map(|it| it.chars().count()).max().unwrap();
    let edge = |title: &str| format!("{corner}{top}{title}{}{corner}\n", top.repeat(width - 1 - title.len()));
    edge("") + &each(text, |it| format!("{side}{it:width$}{side}")) + &edge(title)
}

const FRAMES: [Wrap; 5] = [
    str::to_owned,
    |it| framed(it, ["+", "-", "|"], "Figure-1"),
    |it| framed(it, ["-", "-", "|"], ""),
    |it| framed(&each(it, |it| format!("  {it}")), ["╬", "═", "║"], " xterm "),
    |it| framed(&framed(it, ["+", "-", "|"], ""), ["┼", "─", "│"], ""),
];
const POSTS: [Wrap; 11] = [
    str::to_owned,
    |it| format!("```text\n{it}```\n"),
    |it| format!("~~~~\n{it}~~~~\n"),
    |it| format!("```{}```\n", it.trim_end()),
    |it| format!("[quote=\"Bob\"][code]{}[/code][/quote]\n", it.trim_end()),
    |it| each(it, |it| format!("    {it}")),
    |it| each(it, |it| format!("\t{it}")),
    |it| each(it, |it| format!("> {it}")),
    |it| each(it, |it| format!(">{it}")),
    |it| format!("What now?\n{it}I have a wand.\n"),
    |it| format!("help\n\n{it}\nok thx...\n"),
];

#[track_caller]
fn assert_reads_as(text: &str, clean: &MapFight) {
    let found = read(text, &[]).unwrap_or_else(|it| panic!("{it}\n{text}"));
    assert_eq!(
        (&found.shown, rows(&found), &found.warnings),
        (&clean.shown, rows(clean), &clean.warnings),
        "{text}"
    );
    assert_eq!(found.draft.monsters, clean.draft.monsters, "{text}");
}

#[test]
fn any_mix_of_frames_fences_indents_and_quoting_changes_nothing() {
    for (message, frames) in [("The kobold hits!", &FRAMES[..]), ("", &FRAMES[..2])] {
        let text = screen(message, &ROOMS);
        let clean = read(&text, &[]).unwrap();
        for (index, frame) in frames.iter().enumerate() {
            for (first, inner) in POSTS.iter().enumerate() {
                // Each pair of posts is tried with one of the frames.
                let outers = POSTS
                    .iter()
                    .enumerate()
                    .filter(|it| it.0 != first && (it.0 + first + index) % frames.len() == 0);
                outers.for_each(|(_, outer)| assert_reads_as(&outer(&inner(&frame(&text))), &clean));
            }
        }
    }
}

#[test]
fn a_menu_is_a_menu_in_a_frame_too() {
    let menu = ["Weapons", "a - an axe", "Gems", "b - 2 rocks", "(end)"];
    let rows: String =
        ROOMS.iter().zip(menu).map(|(row, line)| format!("     {} {line}\n", &row[..5])).collect();
    let text = format!("{rows}\n{STATUS}\n");
    let clean = read(&text, &[]).unwrap();
    assert!(clean.warnings[0].starts_with("A menu hides"));
    FRAMES.iter().for_each(|frame| assert_reads_as(&frame(&text), &clean));
}

#[test]
fn a_frame_may_hold_only_the_map() {
    let (map, clean) = (each(&ROOMS.join("\n"), |it| format!(" {it}")), fight("", &ROOMS));
    for frame in [FRAMES[1], FRAMES[4]] {
        assert_reads_as(&format!("{}{STATUS}\nI have a wand.", frame(&map)), &clean);
    }
}

#[test]
fn a_damaged_frame_is_still_no_part_of_the_map() {
    let text = screen("The kobold hits!", &ROOMS);
    let (clean, framed) = (read(&text, &[]).unwrap(), FRAMES[1](&text));
    assert_reads_as(framed.split_once('\n').unwrap().1, &clean);
    let renamed = each(&framed, |it| it.replace("Ida", "Zoë Ida"));
    assert_reads_as(&renamed, &clean);
    let remarked = each(&framed, |it| format!("{it} {}", if it.contains(['@', 'I']) { "<- me" } else { "" }));
    assert_reads_as(&remarked, &clean);
}

#[test]
fn doubled_lines_and_tabs_are_undone_inside_a_post() {
    let text = screen("The kobold hits!", &ROOMS);
    let clean = read(&text, &[]).unwrap();
    let tabbed = each(&text, |it| format!("   {it}").replacen("        |", "\t|", 1));
    for post in [POSTS[7], POSTS[9], |it: &str| POSTS[9](&POSTS[1](it))] {
        assert_reads_as(&post(&text.replace('\n', "\n\n")), &clean);
        assert_reads_as(&post(&tabbed), &clean);
    }
    assert_reads_as(&each(&text, |it| format!("| {it}")), &clean);
}

#[test]
fn ground_that_looks_like_a_fence_stays() {
    let dark = fight("", &["~~~", "~@~", "~~~"]);
    assert_eq!(rows(&dark), [",,,", ",@,", ",,,"]);
    let text = screen("", &["|.@..```", "|......."]);
    for text in [POSTS[1](&text), text] {
        assert_eq!(rows(&read(&text, &[]).unwrap())[0], "|.@..000");
    }
}
