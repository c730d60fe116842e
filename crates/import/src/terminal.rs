//! What a terminal showed, from a raw capture such as `script` makes.
//!
//! The game closes its menus and writes over its messages, so the last screen is not enough. Each row is noted when
//! the game has finished writing on it, and the whole screen before it is cleared and at the end.

mod frame;

use crate::ImportError;
use avt::{
    Parser, Terminal,
    ansi::{DecMode, EdScope, Function, ParserState},
};

pub use self::frame::colored_picture;
use crate::{
    map::picture::Picture,
    plain::{is_invisible, unquote},
    text::excerpt::tail,
};

const ESCAPE: char = '\u{1b}';
/// How `cat -v` and `less` show control characters.
const CARETS: [(&str, &str); 7] = [
    ("^[", "\u{1b}"),
    ("^M", "\r"),
    ("^H", "\u{8}"),
    ("^N", "\u{e}"),
    ("^O", "\u{f}"),
    ("^G", "\u{7}"),
    ("^@", ""),
];
const MOST_COLUMNS: usize = 500;
const MOST_ROWS: usize = 200;
/// Only the end of a capture is played. Its first half draws the screen, on which the rest is noted.
const BYTES_PLAYED: usize = 2 * BYTES_NOTED;
const BYTES_NOTED: usize = 256 << 10;
/// The map is looked for on the last screen, and on those that are cleared this near the end.
const BYTES_FILMED: usize = 16 << 10;
const MOST_FRAMES: usize = 8;
const MOST_FRAMES_TAKEN: usize = 32;
const MOST_BYTES_OF_NOTES: usize = 384 << 10;
/// A few bytes can repaint a whole screen, so time is bounded by the cells touched. Reading one costs more than
/// blanking it.
const MOST_WORK: usize = 22_000_000;
const WORK_OF_READING: usize = 4;

pub const TOO_LONG: &str = "This is a long recording, so only its end was read. Paste anything that it lacks, such as the inventory.";

pub struct Shown {
    pub text: String,
    /// The start of the capture is not in it.
    pub is_cut: bool,
    /// The last screens, oldest first, with their colors.
    pub frames: Vec<Picture>,
    /// In place of frames, the end of a text that has colors and never moves the cursor.
    pub colored: Option<String>,
}

pub fn is_capture(text: &str) -> bool {
    text.contains(ESCAPE) || text.contains("^[[")
}

/// The first frame's header ends in the high bytes of its length.
fn is_ttyrec(capture: &str) -> bool {
    capture.chars().take(12).collect::<String>().trim_start_matches('\0').contains("\0\0")
}

/// An end of it that plays as the whole does.
pub fn played_part(capture: &str) -> &str {
    let end = tail(capture, BYTES_PLAYED + MOST_COLUMNS);
    if is_ttyrec(capture) || is_ttyrec(end) || !is_capture(end) { capture } else { end }
}

pub fn play(capture: &str) -> Result<Shown, ImportError> {
    if is_ttyrec(capture) {
        return Err(ImportError::Ttyrec);
    }
    let (unplayed, capture) = split_off_end(capture, BYTES_PLAYED);
    let raw = capture;
    let mut capture = unquote(capture);
    if !capture.is_ascii() {
        capture.retain(|letter| !is_invisible(letter) && !('\u{80}'..='\u{9f}').contains(&letter));
    }
    let capture = without_carets(capture);
    let Some((columns, rows)) = size_needed(&capture) else {
        let colored = Some(without_carets(tail(raw, BYTES_NOTED).into()));
        return Ok(Shown {
            text: without_colors(&capture),
            is_cut: !unplayed.is_empty(),
            frames: Vec::new(),
            colored,
        });
    };
    let mut player = Player::new(columns, rows);
    // A clipboard or an editor turns each "\r\n" into "\n".
    let has_returns = capture.contains('\r');
    let (start, end) = split_off_end(&capture, BYTES_NOTED);
    let mut parser = Parser::new();
    let (noted, filmed) = split_off_end(end, BYTES_FILMED);
    for (part, is_noting, frames_left) in [
        (frame::LINES_ON_SHIFT, false, 0),
        (start, false, 0),
        (noted, true, 0),
        (filmed, true, MOST_FRAMES_TAKEN),
    ] {
        (player.is_noting, player.frames_left) = (is_noting, frames_left);
        parse(&mut parser, part, &mut |function| match function {
            _ if player.work > MOST_WORK => {}
            Function::Lf if !has_returns => player.play(Function::Nel),
            _ => player.play(function),
        });
    }
    if player.work > MOST_WORK {
        return Err(ImportError::TooManyRedraws);
    }
    player.note_screen();
    player.frames_left = 1;
    player.film();
    let mut bytes = 0;
    let kept = player.notes.iter().rev().take_while(|note| {
        bytes += note.len();
        bytes <= MOST_BYTES_OF_NOTES
    });
    let first = player.notes.len() - kept.count();
    let text = player.notes[first..].concat();
    let is_cut = first > 0 || !start.is_empty() || !unplayed.is_empty();
    Ok(Shown { text, is_cut, frames: player.frames, colored: None })
}

fn without_carets(capture: String) -> String {
    if !capture.contains("^[[") {
        return capture;
    }
    CARETS.iter().fold(capture, |text, (caret, control)| text.replace(caret, control))
}

fn split_off_end(text: &str, most_bytes: usize) -> (&str, &str) {
    text.split_at(text.len() - tail(text, most_bytes).len())
}

fn parse(parser: &mut Parser, capture: &str, take: &mut dyn FnMut(Function)) {
    for (index, line) in capture.split('\n').enumerate() {
        if index > 0 {
            // A stray escape must not swallow the lines after it.
            parser.state = ParserState::Ground;
            take(Function::Lf);
        }
        parser.feed(line).for_each(&mut *take);
    }
}

/// A capture does not give its terminal's size, but a larger terminal shows the same. Returns `None` for text that
/// never moves the cursor.
fn size_needed(capture: &str) -> Option<(usize, usize)> {
    use Function::*;
    let mut size = None;
    parse(&mut Parser::new(), capture, &mut |function| {
        let (row, column) = match function {
            Cup(row, column) => (row, column),
            Vpa(row) | Decstbm(_, row) => (row, 0),
            Cha(column) | Cuf(column) | Rep(column) => (0, column),
            Bs | Cub(_) | Cuu(_) | Cud(_) | Cnl(_) | Cpl(_) | Vpr(_) | Ri | Nel | Decrc | Scorc => (0, 0),
            _ => return,
        };
        let (columns, rows) = size.get_or_insert((80, 24));
        // A program finds the size by a move far past the corner.
        *columns = Some(column.into()).filter(|it| *it <= MOST_COLUMNS).unwrap_or(0).max(*columns);
        *rows = Some(row.into()).filter(|it| *it <= MOST_ROWS).unwrap_or(0).max(*rows);
    });
    // Text runs on from the farthest move.
    size.map(|(columns, rows)| (columns + 80, rows + 8))
}

fn without_colors(capture: &str) -> String {
    let mut text = String::with_capacity(capture.len());
    parse(&mut Parser::new(), capture, &mut |function| match function {
        Function::Print(letters) => text.push_str(&letters),
        Function::Lf => text.push('\n'),
        Function::Cr => text.push('\r'),
        Function::Ht => text.push('\t'),
        _ => {}
    });
    text
}

struct Player {
    terminal: Terminal,
    is_noting: bool,
    /// Rows as they stood, oldest first, each with its line ending. One that was noted again is empty.
    notes: Vec<String>,
    /// For each row of the screen, the index of its last note.
    last_notes: Vec<Option<usize>>,
    /// The row that is being written from left to right, and the column reached.
    writing: Option<(usize, usize)>,
    /// Nothing has been printed to the right of this.
    widest: usize,
    work: usize,
    frames: Vec<Picture>,
    frames_left: usize,
}

impl Player {
    fn new(columns: usize, rows: usize) -> Self {
        Self {
            terminal: Terminal::new(columns, rows).expect("the size is not zero"),
            is_noting: false,
            notes: Vec::new(),
            last_notes: vec![None; rows],
            writing: None,
            widest: 0,
            work: 0,
            frames: Vec::new(),
            frames_left: 0,
        }
    }

    fn play(&mut self, function: Function) {
        use Function::*;
        let (columns, rows) = self.terminal.size();
        let cursor = self.terminal.cursor();
        let is_other_screen =
            |mode: &DecMode| matches!(mode, DecMode::AltScreenBuffer | DecMode::SaveCursorAltScreenBuffer);
        match &function {
            // Insert mode and the test pattern are costly, and the game uses neither.
            Sm(_) | Decaln => {}
            Ed(EdScope::Below) if (cursor.row, cursor.col) != (0, 0) => self.write(function, columns * rows),
            Ed(EdScope::SavedLines) => {}
            Ed(_) | Ris => self.clear(function, 1),
            Decset(modes) | Decrst(modes) if modes.as_slice().iter().any(is_other_screen) => {
                let screens = modes.as_slice().len();
                self.clear(function, screens);
                // What the other screen holds is older than what has just been noted.
                self.terminal.execute(Ed(EdScope::All));
            }
            Print(letters) => {
                let cells = letters.len();
                self.write(function, cells);
            }
            Rep(count) => {
                let cells = usize::from(*count);
                self.work += cells * WORK_OF_READING;
                self.write(function, cells);
            }
            El(_) | Ech(_) | Ich(_) | Dch(_) => self.write(function, columns),
            Lf | Nel => {
                self.finish_row();
                self.terminal.execute(function);
                if self.terminal.cursor().row == cursor.row {
                    self.work += columns * 2 + rows;
                    self.last_notes.remove(0);
                    self.last_notes.push(None);
                }
            }
            Ri | Su(_) | Sd(_) | Il(_) | Dl(_) => {
                self.finish_row();
                self.work += columns * rows;
                self.last_notes.fill(None);
                self.terminal.execute(function);
            }
            _ => self.terminal.execute(function),
        }
    }

    fn write(&mut self, function: Function, cells: usize) {
        let before = self.terminal.cursor();
        if self.writing.is_some_and(|(row, column)| row != before.row || before.col < column) {
            self.finish_row();
        }
        let columns = self.terminal.size().0;
        let may_widen = before.col + cells >= columns
            && matches!(function, Function::Print(_) | Function::Rep(_))
            || matches!(function, Function::Ich(_));
        self.work += cells;
        self.terminal.execute(function);
        let after = self.terminal.cursor();
        self.widest = if may_widen { columns } else { self.widest.max(after.col) };
        self.writing = Some((after.row, after.col));
    }

    fn clear(&mut self, function: Function, screens: usize) {
        let (columns, rows) = self.terminal.size();
        self.note_screen();
        self.film();
        self.last_notes.fill(None);
        self.work += columns * rows * 2 * screens;
        self.terminal.execute(function);
    }

    fn film(&mut self) {
        if self.frames_left > 0 {
            self.frames_left -= 1;
            self.frames.push(frame::of(&self.terminal, self.widest));
            self.frames.drain(..self.frames.len().saturating_sub(MOST_FRAMES));
        }
    }

    fn finish_row(&mut self) {
        if let Some((row, _)) = self.writing.take() {
            self.note(row);
        }
    }

    fn note_screen(&mut self) {
        self.writing = None;
        for row in 0..self.last_notes.len() {
            if self.terminal.screen().row(row).is_some_and(|it| !it.wraps_to_next()) {
                self.note(row);
            }
        }
    }

    fn note(&mut self, row: usize) {
        let Some(line) = self.terminal.screen().line_at(row as isize).filter(|_| self.is_noting) else {
            return;
        };
        let mut note = String::new();
        for part in line.rows() {
            self.work += self.widest * WORK_OF_READING;
            // The second half of a wide character has no width.
            for cell in part.cells()[..self.widest].iter().filter(|cell| cell.width() > 0) {
                note.push(cell.char());
            }
        }
        note.truncate(note.trim_end().len());
        let earlier = self.last_notes[row].take();
        if note.is_empty() {
            return;
        }
        // A status line with new figures, or a row of the map, takes the place of its earlier self.
        let wording = |letter: &char| letter.is_ascii_alphabetic() || *letter == '─';
        if let Some(earlier) = earlier.map(|index| &mut self.notes[index])
            && earlier.chars().filter(wording).eq(note.chars().filter(wording))
        {
            *earlier = String::new();
        }
        self.last_notes[row] = Some(self.notes.len());
        self.notes.push(note + "\n");
    }
}
