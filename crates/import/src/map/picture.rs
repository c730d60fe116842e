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
    /// The only cell of a row that parts a screen from the post around it.
    Fence,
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
                '\t' => (' ', TAB - (self.row.len() - self.quoting()) % TAB),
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

    /// How many cells a reply has put before the row. Its tabs were counted without them.
    fn quoting(&self) -> usize {
        let is_mark = |at: &usize| match self.row[*at].letter {
            ' ' => *at > 0 && self.row[at - 1].letter == '>',
            letter => letter == '>',
        };
        (0..self.row.len().min(TAB)).take_while(is_mark).count()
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

pub fn trim(row: &mut Vec<Cell>) {
    row.truncate(row.iter().rposition(|it| it.letter != ' ').map_or(0, |last| last + 1));
}

impl Picture {
    pub fn push(&mut self, mut row: Vec<Cell>, line: usize) {
        trim(&mut row);
        self.cells.rows.push(row);
        self.lines.push(line);
    }

    /// Undoes what a wrong encoding has done to the lines.
    pub fn restore_symbols(&mut self) {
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
}
