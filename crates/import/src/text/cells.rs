//! Cutting a screen's rows at the borders of its windows.

use super::inventory;

/// Nothing that the game writes on one row is longer.
const LONGEST_CELL: usize = 400;
/// What stands before the x of the words that end in one.
const BEFORE_X: [&str; 7] = [" bo", " fo", " wa", "lyn", "ony", "Alea", "atri"];

/// One window's part of a row, with single spaces between its words.
pub struct Cell<'a> {
    pub text: &'a str,
    /// A border ends it.
    pub is_framed: bool,
    /// It touches that border, which may have cut it short.
    pub is_tight: bool,
}

pub fn for_each(screen: &str, mut visit: impl FnMut(Cell)) {
    // A terminal's line-drawing characters are copied as letters: lqqk above, x at the sides.
    let has_letter_borders = screen.contains("lqqq") || screen.contains("mqqq") || screen.contains("qqqj");
    let mut text = String::new();
    for row in screen.lines() {
        let mut end_cell = |text: &mut String, is_framed| {
            if text.len() > 2 {
                visit(Cell { text: text.trim_end(), is_framed, is_tight: is_framed && !text.ends_with(' ') });
            }
            text.clear();
        };
        for (at, letter) in row.char_indices() {
            let (before, after) = (&row[..at], &row[at + letter.len_utf8()..]);
            match letter {
                '\u{2500}'..='\u{257f}' => end_cell(&mut text, true),
                '|' if !is_inside_a_word(before, after) => end_cell(&mut text, true),
                'x' if has_letter_borders && is_letter_border(before, after) => end_cell(&mut text, true),
                ' ' | '\t' if before.ends_with(' ') && inventory::is_start(after) => {
                    end_cell(&mut text, false)
                }
                ' ' | '\t' if text.is_empty() || text.ends_with(' ') => {}
                // Markdown's escapes.
                '\\' if after.starts_with(['*', '[', ']', '(', ')', '-', '+', '_']) => {}
                _ if text.len() < LONGEST_CELL => text.push(as_typed(letter)),
                _ => {}
            }
        }
        end_cell(&mut text, false);
    }
}

/// Undoes a word processor's typography.
fn as_typed(letter: char) -> char {
    match letter {
        '\t' => ' ',
        '‐' | '‑' | '–' | '—' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        other => other,
    }
}

/// As in "a ring called 100|200".
fn is_inside_a_word(before: &str, after: &str) -> bool {
    before.ends_with(char::is_alphanumeric)
        && after.starts_with(char::is_alphanumeric)
        && !inventory::is_start(after)
}

fn is_letter_border(before: &str, after: &str) -> bool {
    let starts_a_word = !before.ends_with(|last: char| last.is_alphabetic() && last != 'x')
        || before.ends_with("qj")
        || before.ends_with("qk");
    if starts_a_word {
        // The item lettered x, a xan and a xorn.
        return ![") ", " - ", "an ", "orn "].iter().any(|rest| after.starts_with(rest));
    }
    let ends_a_cell = after.is_empty()
        || after.starts_with("  ")
        || after.starts_with('x')
        || inventory::is_start(after.strip_prefix(' ').unwrap_or(after));
    ends_a_cell && !BEFORE_X.iter().any(|word| before.ends_with(word))
}
