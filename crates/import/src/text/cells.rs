//! Cutting a screen's rows at the borders of its windows.

use super::{excerpt::head, inventory, runs, versions};

/// Nothing that the game writes on one row is longer.
const LONGEST_CELL: usize = 400;
const WIDEST_SCREEN: usize = 400;
/// What stands before the x of the words that end in one.
const BEFORE_X: [&str; 7] = [" bo", " fo", " wa", "lyn", "ony", "Alea", "atri"];

/// Where a window's top left corner is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub left: usize,
    /// 0 if the text does not reach it.
    pub top: usize,
}

/// What is to the right of a cell.
enum Ending {
    /// With the cell's window, if there is a border to its left too.
    Border(Option<Window>),
    Open,
}

/// One window's part of a row, with single spaces between its words.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// A border ends it.
    pub is_framed: bool,
    /// It touches that border, which may have cut it short.
    pub is_tight: bool,
    /// On the last row of a list that scrolls, whether there is more above and whether there is more below.
    pub scrolled: Option<(bool, bool)>,
    /// For a cell with a border on both sides.
    pub window: Option<Window>,
    /// Counted from 1, without the empty ones.
    pub row: usize,
    next_row: &'a str,
}

impl<'a> Cell<'a> {
    fn new(text: &'a str, is_framed: bool, window: Option<Window>, row: usize, next_row: &'a str) -> Self {
        let mark = scroll_mark(text).filter(|_| is_framed);
        let (text, mark) = text.split_at(mark.unwrap_or(text.len()));
        let scrolled = (mark.starts_with('<'), mark.ends_with('>'));
        Self {
            text: text.trim_end(),
            is_framed,
            is_tight: is_framed && !text.ends_with(' '),
            scrolled: (scrolled != (false, false)).then_some(scrolled),
            window: window.filter(|_| is_framed),
            row,
            next_row,
        }
    }

    fn for_each_line(self, visit: &mut impl FnMut(Cell)) {
        let mut lines = runs::lines(self.text).peekable();
        while let Some(line) = lines.next() {
            let text = head(line, LONGEST_CELL);
            // Most of the map has no two letters together, and every word has.
            let has_a_word = || text.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_alphabetic));
            if has_a_word() || text.contains(':') || versions::is_number(text) || self.scrolled.is_some() {
                visit(Cell { text, is_tight: self.is_tight && lines.peek().is_none(), ..self });
            }
        }
        if self.text.is_empty() {
            visit(self);
        }
    }

    /// Whether its window goes on under it.
    pub fn has_row_below(&self) -> bool {
        let under_the_side = self.window.and_then(|window| self.next_row.chars().nth(window.left));
        matches!(under_the_side, Some('│' | '|' | 'x'))
    }
}

/// Where curses has written "[1-31 of 36>" over the end of a row.
fn scroll_mark(text: &str) -> Option<usize> {
    let range = text.strip_suffix([']', '>', '}'])?;
    let start = range.rfind(['[', '<', '{'])?;
    let (shown, all) = range[start + 1..].split_once(" of ")?;
    (shown.contains('-') && all.parse::<u16>().is_ok()).then_some(start)
}

pub fn has_windows(screen: &str) -> bool {
    ["lqqq", "mqqq", "┌─", "└─", "+---"].iter().any(|corner| screen.contains(corner))
}

/// Those that are not empty, each with its number.
pub fn rows(screen: &str) -> impl Iterator<Item = (&str, usize)> {
    screen.lines().filter(|row| !row.is_empty()).zip(1..)
}

pub fn for_each(screen: &str, mut visit: impl FnMut(Cell)) {
    // A terminal's line-drawing characters are copied as letters: lqqk above, x at the sides.
    let has_letter_borders = screen.contains("lqqq") || screen.contains("mqqq") || screen.contains("qqqj");
    let mut text = String::new();
    // The columns where a side has run down unbroken from its corner. There an x is no letter, whatever it touches.
    let mut is_side = [false; WIDEST_SCREEN];
    let mut tops = [0; WIDEST_SCREEN];
    let mut rows = rows(screen).peekable();
    while let Some((row, number)) = rows.next() {
        let next_row = rows.peek().map_or("", |(row, _)| row);
        let mut window = None;
        let mut end_cell = |text: &mut String, ending| {
            let (is_framed, window) = match ending {
                Ending::Border(window) => (true, window),
                Ending::Open => (false, None),
            };
            if text.len() > 2 {
                Cell::new(text, is_framed, window, number, next_row).for_each_line(&mut visit);
            }
            text.clear();
        };
        for (column, (at, letter)) in row.char_indices().enumerate() {
            let (before, after) = (&row[..at], &row[at + letter.len_utf8()..]);
            let is_side = is_side.get_mut(column).filter(|_| has_letter_borders).is_some_and(|is_side| {
                *is_side = match letter {
                    'l' => after.starts_with("qq"),
                    'k' => before.ends_with("qq"),
                    _ => *is_side && letter == 'x',
                };
                *is_side
            });
            let is_corner = match letter {
                'l' => after.starts_with("qq"),
                '+' => after.starts_with("--"),
                _ => letter == '┌',
            };
            if let Some(top) = tops.get_mut(column).filter(|_| is_corner) {
                *top = number;
            }
            let is_border = match letter {
                _ if is_side => true,
                '\u{2500}'..='\u{257f}' => true,
                '|' => !is_inside_a_word(before, after),
                'x' => has_letter_borders && is_letter_border(before, after),
                _ => false,
            };
            match letter {
                _ if is_border => {
                    end_cell(&mut text, Ending::Border(window));
                    window = tops.get(column).map(|top| Window { left: column, top: *top });
                }
                ' ' | '\t' if before.ends_with(' ') && inventory::is_start(after) => {
                    end_cell(&mut text, Ending::Open)
                }
                ' ' | '\t' if text.is_empty() || text.ends_with(' ') => {}
                // Markdown's escapes.
                '\\' if after.starts_with(['*', '[', ']', '(', ')', '-', '+', '_']) => {}
                _ => text.push(as_typed(letter)),
            }
        }
        end_cell(&mut text, Ending::Open);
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
