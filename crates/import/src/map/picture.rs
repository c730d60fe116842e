//! A text as a terminal would lay it out, a character to a cell.

use farlook_engine::tables::Color;

use super::grid::{Grid, Point};
use crate::plain::is_invisible;

/// The map and the widest panels beside it.
pub const WIDEST: usize = 260;
const TAB: usize = 8;
/// Code page 437's lines and shades, as they look when they are taken for Latin-1, and what they stand for.
const MISTAKEN: (&str, &str) = ("³ÄÚ¿ÀÙÅÁÂ´Ãúþ°±÷ôðñ", "│─┌┐└┘┼┴┬┤├·■░▒≈⌠≡±");
/// The first of each is the one that the reader knows.
const LOOKALIKES: [&str; 17] = [
    "│║┃",
    "─═━",
    "┌╔╭┏",
    "┐╗╮┓",
    "└╚╰┗",
    "┘╝╯┛",
    "┼╬╋",
    "┴╩┻",
    "┬╦┳",
    "┤╣┫",
    "├╠┣",
    "·⋅∙•",
    "◆♦≈",
    "-‐‑–—−",
    "'‘’",
    "\"“”",
    "░▓",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paint {
    pub color: Option<Color>,
    /// Reversed or underlined, as a pet may be.
    pub is_marked: bool,
}

/// What a cell is a part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Map,
    Text,
    /// Text that lies over the map.
    Menu,
    Border,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub letter: char,
    /// As the user counts it in the text, where a tab is one.
    pub column: u16,
    pub paint: Paint,
    pub part: Part,
}

impl Default for Cell {
    fn default() -> Self {
        Self { letter: ' ', column: 0, paint: Paint::default(), part: Part::Map }
    }
}

impl Cell {
    pub fn new(letter: char, column: usize, paint: Paint) -> Self {
        let known = || LOOKALIKES.iter().find(|it| it.contains(letter)).and_then(|it| it.chars().next());
        let letter = match letter {
            ' '..='~' => letter,
            _ if letter.is_whitespace() || letter.is_control() => ' ',
            _ => known().unwrap_or(letter),
        };
        Self { letter, column: column as u16, paint, part: Part::Map }
    }

    /// It shows something, and may be on the map.
    pub fn is_glyph(self) -> bool {
        self.part == Part::Map && self.letter != ' '
    }

    pub fn is_text(self) -> bool {
        matches!(self.part, Part::Text | Part::Menu)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub cells: Grid<Cell>,
    /// Each row's line in the text, from 0.
    pub lines: Vec<usize>,
    pub cursor: Option<Point>,
    /// What a web page says of a cell, by its line and column.
    pub tooltips: Vec<(usize, u16, String)>,
}

/// Lays text out as it comes.
#[derive(Default)]
pub struct Typist {
    pub picture: Picture,
    row: Vec<Cell>,
    pub line: usize,
    pub column: usize,
    follows_return: bool,
}

impl Typist {
    pub fn write(&mut self, text: &str, paint: Paint) {
        for letter in text.chars().filter(|letter| *letter != '\0') {
            let follows_return = std::mem::replace(&mut self.follows_return, letter == '\r');
            let (shown, times) = match letter {
                '\n' if follows_return => continue,
                '\n' | '\r' => {
                    self.end_line();
                    continue;
                }
                '\t' => (' ', TAB - self.row.len() % TAB),
                ' '..='~' => (letter, 1),
                '…' => ('.', 3),
                // An accent shares its letter's cell.
                '\u{300}'..='\u{36f}' => (letter, 0),
                _ => (letter, usize::from(!letter.is_control() && !is_invisible(letter))),
            };
            if self.row.len() < WIDEST {
                self.row.extend(std::iter::repeat_n(Cell::new(shown, self.column, paint), times));
            }
            self.column += 1;
        }
    }

    pub fn end_line(&mut self) {
        self.picture.push(std::mem::take(&mut self.row), self.line);
        (self.line, self.column) = (self.line + 1, 0);
    }

    pub fn finish(mut self) -> Picture {
        self.end_line();
        self.picture
    }
}

pub fn starts_with(cells: &[Cell], text: &str) -> bool {
    cells.len() >= text.len()
        && cells.iter().zip(text.chars()).all(|(it, letter)| it.letter.eq_ignore_ascii_case(&letter))
}

pub fn spell(cells: &[Cell]) -> String {
    cells.iter().map(|it| it.letter).collect()
}

pub fn indent(cells: &[Cell]) -> usize {
    cells.iter().take_while(|it| it.letter == ' ').count()
}

impl Picture {
    pub fn push(&mut self, mut row: Vec<Cell>, line: usize) {
        row.truncate(row.iter().rposition(|it| it.letter != ' ').map_or(0, |last| last + 1));
        self.cells.rows.push(row);
        self.lines.push(line);
    }

    /// Undoes what a forum, a mail program or a wrong encoding has done to the columns and rows.
    pub fn restore(&mut self) {
        self.drop_fences();
        self.blank_quoting();
        self.drop_escapes();
        self.close_up_rows();
        if self.pairs(&|first, second| (first, second) == ('Ä', 'Ä')) > 0 {
            for cell in self.cells.rows.iter_mut().flatten().filter(|it| !it.letter.is_ascii()) {
                let meant = MISTAKEN.0.chars().zip(MISTAKEN.1.chars()).find(|it| it.0 == cell.letter);
                *cell = Cell::new(meant.map_or(cell.letter, |it| it.1), cell.column.into(), cell.paint);
            }
        }
    }

    /// How often two letters that pass the test stand side by side.
    pub fn pairs(&self, test: &dyn Fn(char, char) -> bool) -> usize {
        self.cells
            .rows
            .iter()
            .flat_map(|row| row.windows(2))
            .filter(|it| test(it[0].letter, it[1].letter))
            .count()
    }

    fn drop_fences(&mut self) {
        for row in &mut self.cells.rows {
            let text = spell(row);
            let tag = text.trim_start_matches([' ', '>']).strip_prefix("```");
            if tag.is_some_and(|it| !it.is_empty() && it.chars().all(|it| it.is_ascii_alphanumeric())) {
                row.truncate(text.find('`').unwrap_or(0));
            }
            // Three backquotes may be boulders or water, unless they stand apart.
            let is_fence = starts_with(row, "```") && row.get(3).is_none_or(|it| it.letter != '`');
            let opening = ["[code]", "[quote]"].into_iter().find(|mark| starts_with(row, mark));
            row.drain(..opening.map_or(if is_fence { 3 } else { 0 }, str::len));
            for mark in ["[/quote]", "[/code]"] {
                let start = row.len().saturating_sub(mark.len());
                if starts_with(&row[start..], mark) {
                    row.truncate(start);
                }
            }
        }
    }

    /// One or two rows that start with `>` may have stairs there. More are a quotation.
    fn blank_quoting(&mut self) {
        const DEEPEST: usize = 4;
        let is_quoted = |row: &Vec<Cell>| row.get(indent(row)).is_some_and(|it| it.letter == '>');
        for _ in 0..DEEPEST {
            for run in self.cells.rows.split_mut(|row| indent(row) < row.len() && !is_quoted(row)) {
                if run.iter().filter(|row| is_quoted(row)).count() > 2 {
                    for mark in run.iter_mut().filter_map(|row| row.iter_mut().find(|it| it.letter != ' ')) {
                        mark.letter = ' ';
                    }
                }
            }
        }
    }

    /// Markdown's. One alone may be a throne.
    fn drop_escapes(&mut self) {
        let is_escape = |first, second| first == '\\' && "*[]()-+_#|`<>".contains(second);
        if self.pairs(&is_escape) < 3 {
            return;
        }
        for row in &mut self.cells.rows {
            let is_kept =
                |at: &usize| !row.get(at + 1).is_some_and(|next| is_escape(row[*at].letter, next.letter));
            *row = (0..row.len()).filter(is_kept).map(|at| row[at]).collect();
        }
    }

    /// Some ways of copying put an empty line after each line.
    fn close_up_rows(&mut self) {
        let filled: Vec<_> = (0..self.lines.len()).filter(|y| !self.cells.rows[*y].is_empty()).collect();
        if filled.len() > 3 && filled.windows(2).all(|it| (it[1] - it[0]) % 2 == 0) && self.cursor.is_none() {
            let kept = (filled[0]..self.lines.len()).step_by(2);
            self.lines = kept.clone().map(|y| self.lines[y]).collect();
            self.cells.rows = kept.map(|y| std::mem::take(&mut self.cells.rows[y])).collect();
        }
    }
}
