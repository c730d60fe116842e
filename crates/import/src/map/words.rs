//! Telling words from monsters that stand side by side.

use super::{
    grid::{AROUND, Grid},
    picture::{Cell, Part, indent, spell, starts_with},
    signs::is_ground,
};

pub const MORE: &str = "--More--";
const LONGEST_WORD: usize = 32;
const TALLEST_MENU: usize = 60;

/// The cells up to a space or a border.
fn token(cells: &[Cell]) -> &[Cell] {
    let is_in = |it: &&Cell| it.letter != ' ' && it.part != Part::Border;
    &cells[..cells.iter().take(LONGEST_WORD).take_while(is_in).count()]
}

/// How many letters a token has, if it is spelled as a word is. A crowd of monsters seldom is.
fn word_length(token: &[Cell]) -> usize {
    let start = token.iter().take(2).take_while(|it| "([\"".contains(it.letter)).count();
    let rest = &token[start..];
    let is_letter = |it: &&Cell| it.letter.is_alphabetic();
    let (word, tail) = rest.split_at(rest.iter().take_while(is_letter).count());
    let goes_on = |it: &[Cell]| {
        "-'".contains(it[0].letter) && it[1..].iter().take(2).all(|it| it.letter.is_alphabetic())
    };
    let ends_well = (tail.len() > 1 && goes_on(tail))
        || (tail.len() < 5 && tail.iter().all(|it| ".,!?:;)]\"".contains(it.letter)));
    let is_shouted =
        tail.first().is_some_and(|it| it.letter == '!') && word.iter().all(|it| it.letter.is_uppercase());
    let is_spelled =
        word.iter().any(|it| "aeiouyAEIOUY".contains(it.letter) || ('à'..='ž').contains(&it.letter))
            && (is_shouted || word.iter().skip(1).all(|it| it.letter.is_lowercase()))
            && word.windows(2).all(|it| it[0].letter != 'q' || it[1].letter == 'u')
            && word.windows(3).all(|it| it[0].letter != it[1].letter || it[1].letter != it[2].letter);
    if ends_well && is_spelled { word.len() } else { 0 }
}

/// Whether the cells start with what can only be text: two words, an entry of a menu or a field of the status.
pub fn starts_a_phrase(cells: &[Cell]) -> bool {
    let first = token(cells);
    let after = cells.get(first.len() + 1..).unwrap_or_default();
    let second = token(after);
    let (one, two) = (word_length(first), word_length(second));
    let letter = |at: usize| cells.get(at).map_or(' ', |it| it.letter);
    let label = first.iter().take_while(|it| it.letter.is_ascii_alphabetic()).count();
    let is_field = ["St", "Dx", "HP", "Pw", "AC", "Dlvl", "Xp", "Exp"]
        .iter()
        .any(|it| it.len() == label && starts_with(first, it))
        && letter(label) == ':'
        && (letter(label + 1).is_ascii_digit() || letter(label + 1) == '-');
    let item = match (letter(1), letter(2), letter(3)) {
        (' ', '-' | '+', ' ') => cells.get(4..),
        (')', ' ', _) => cells.get(3..),
        _ => None,
    };
    let has_a_word =
        |it: &[Cell]| it.split(|it| it.letter == ' ').take(4).any(|it| word_length(token(it)) > 2);
    is_field
        || (one.min(two) > 1 && one.max(two) > 2 && one + two > 5)
        || (!first.is_empty() && item.is_some_and(has_a_word))
}

fn is_end_of_menu(cells: &[Cell]) -> bool {
    let is_page = cells.len() > 7 && cells[0].letter == '(' && starts_with(&cells[2..], " of ");
    is_page || starts_with(cells, "(end)") || starts_with(cells, MORE)
}

fn starts_text(cells: &[Cell], is_first: bool) -> bool {
    let first = token(cells);
    let length = word_length(first);
    let is_address = || {
        let mut halves = first.split(|it| it.letter == '@');
        let is_name = |it: &[Cell]| it.iter().take_while(|it| it.letter.is_ascii_lowercase()).count() > 3;
        halves.next().is_some_and(is_name) && halves.next().is_some_and(is_name)
    };
    let is_command = is_first && first[0].letter == '#' && word_length(&first[1..]) > 3;
    let is_underline = first.len() > 7
        && "=_*".contains(first[0].letter)
        && first.iter().all(|it| it.letter == first[0].letter);
    let is_caption = starts_with(first, "---") && spell(cells).contains("Figure");
    length > if first[0].letter.is_uppercase() { 3 } else { 5 }
        || is_command
        || is_underline
        || is_caption
        || is_end_of_menu(cells)
        || starts_a_phrase(cells)
        || is_address()
}

/// Where the text starts in one window's part of a row. It runs to the end.
fn start_of_text(cells: &[Cell]) -> Option<usize> {
    let first = indent(cells);
    let is_token = |at: &usize| cells[*at].letter != ' ' && (*at == 0 || cells[at - 1].letter == ' ');
    let found = (first..cells.len()).filter(is_token).find(|at| starts_text(&cells[*at..], *at == 0))?;
    // A sentence may start with a short word, a number or a name.
    let gap = cells[..found].windows(2).rposition(|it| it[0].letter == ' ' && it[1].letter == ' ');
    let lead = gap.map_or(first, |at| at + 2).min(found);
    let is_map = cells[lead..found]
        .windows(2)
        .any(|it| is_ground(it[0].letter) && (is_ground(it[1].letter) || it[1].letter == ' '))
        || cells[lead..found].iter().any(|it| it.letter == '@');
    let start = if is_map && !spell(&cells[found..]).contains(" St:") { found } else { lead };
    // Farlook's answer starts with the symbol, and then a gap.
    let is_answer =
        start <= first + 9 && start > first && indent(&cells[first + 1..]) == start - first - 1 && {
            let text = spell(&cells[start..]);
            text.starts_with(char::is_lowercase)
                && !text.contains(" - ")
                && (text.contains('(') || text.contains(" or "))
        };
    Some(if is_answer { first } else { start })
}

/// `--More--` is glued to the end of a message, however short. This returns what is past it.
fn mark_last_message(cells: &mut [Cell]) -> &mut [Cell] {
    let is_glued = |at: &usize| cells[at - 1].letter != ' ' && starts_with(&cells[*at..], MORE);
    let Some(at) = (1..cells.len()).find(is_glued) else { return cells };
    let start = indent(cells);
    let (message, rest) = cells.split_at_mut(at + MORE.len());
    message[start..].iter_mut().for_each(|it| it.part = Part::Text);
    rest
}

pub fn mark(cells: &mut Grid<Cell>) {
    for y in 0..cells.rows.len() {
        let mut menu = None;
        let is_unframed = cells.rows[y].iter().all(|it| it.part != Part::Border);
        for part in cells.rows[y].split_mut(|it| it.part == Part::Border) {
            let width = part.len();
            let part = mark_last_message(part);
            let is_whole = part.len() == width;
            let Some(start) = start_of_text(part) else { continue };
            let text = &mut part[start..];
            menu = (is_unframed && is_whole && start > 1 && is_end_of_menu(text)).then_some(start);
            let end = if starts_with(text, MORE) { MORE.len() } else { text.len() };
            text[..end].iter_mut().for_each(|it| it.part = Part::Text);
        }
        if let Some(left) = menu {
            mark_menu(&mut cells.rows[y.saturating_sub(TALLEST_MENU)..=y], left);
        }
    }
}

/// A few short words, such as "I have a wand.", are known by starting at the text's edge, and by lying on no ground.
pub fn mark_remarks(cells: &mut Grid<Cell>) {
    let is_remark = |row: &[Cell]| {
        let text = spell(row);
        let words = text.trim_end_matches(['.', '!', '?', ':', ';', ')', '(']);
        words.len() > 1
            && row.len() - words.chars().count() < 4
            && row[0].is_glyph()
            && row[0].letter.is_alphabetic()
            && !["  ", "..", "qq"].iter().any(|it| words.contains(it))
            && words.chars().all(|it| it.is_alphanumeric() || " ,.'!?:".contains(it))
    };
    let remarks: Vec<_> = cells.rows.iter().map(|row| is_remark(row)).collect();
    for y in (0..remarks.len()).filter(|y| remarks[*y]) {
        let ways: Vec<_> = AROUND
            .into_iter()
            .filter(|way| remarks.get(y.wrapping_add_signed(way.1 as isize)) == Some(&false))
            .collect();
        let row = &cells.rows[y];
        let is_on_the_map =
            (0..row.len() as i32).any(|x| cells.count((x, y as i32), &ways, &Cell::is_glyph) > 0);
        let lengths = || row.split(|it| it.letter == ' ').map(word_length);
        let is_sentence = lengths().count() > 2 && lengths().all(|it| it > 0) && lengths().any(|it| it > 2);
        if is_sentence || !is_on_the_map {
            cells.rows[y].iter_mut().filter(|it| it.part == Part::Map).for_each(|it| it.part = Part::Text);
        }
    }
}

/// A tty menu covers all that is right of its edge, from the top of the screen to its own last row.
fn mark_menu(rows: &mut [Vec<Cell>], left: usize) {
    let is_beside = |row: &&mut Vec<Cell>| {
        row.get(left - 1).is_none_or(|it| it.letter == ' ')
            && row.iter().take(left).all(|it| it.part == Part::Map)
            && row.get(left).is_none_or(|it| it.part != Part::Menu)
    };
    let mut rows: Vec<_> = rows.iter_mut().rev().take_while(is_beside).collect();
    let has_text = |row: &&mut Vec<Cell>| row.iter().any(|it| it.is_text());
    rows.truncate(rows.iter().rposition(has_text).map_or(0, |top| top + 1));
    // Alone, it is the end of a message that is indented.
    if rows.len() > 2 || rows.first().is_some_and(|row| !starts_with(&row[left..], MORE)) {
        for row in rows {
            row.resize(row.len().max(left + 1), Cell::default());
            row[left..].iter_mut().for_each(|it| it.part = Part::Menu);
        }
    }
}
