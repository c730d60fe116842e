//! A terminal's screen as a picture, with its colors and its cursor.

use avt::{Color, Parser, Pen, Terminal, ansi::Function};

use crate::map::{
    color,
    picture::{Cell, Paint, Picture, WIDEST},
};

/// The end of a capture may shift to the line-drawing characters without having named them.
pub const LINES_ON_SHIFT: &str = "\u{1b})0";
const MOST_LINES: usize = 200;

fn paint(pen: &Pen) -> Paint {
    let color = match pen.foreground() {
        Some(Color::Indexed(number)) => color::numbered(number, pen.is_bold()),
        Some(Color::RGB(it)) => Some(color::mixed([it.r, it.g, it.b])),
        None => None,
    };
    Paint { color, is_marked: pen.is_inverse() || pen.is_underline() }
}

pub fn of(terminal: &Terminal, columns: usize) -> Picture {
    let cursor = terminal.cursor();
    let mut picture = Picture { cursor: Some((cursor.col as i32, cursor.row as i32)), ..Picture::default() };
    for y in 0..terminal.size().1 {
        let cells = terminal.screen().row(y).map_or(&[][..], |row| row.cells());
        let cells = &cells[..cells.len().min(columns).min(WIDEST)];
        let end = cells.iter().rposition(|it| it.char() != ' ').map_or(0, |last| last + 1);
        picture.push(
            cells[..end].iter().zip(0..).map(|(it, x)| Cell::new(it.char(), x, paint(it.pen()))).collect(),
            y,
        );
    }
    picture
}

/// The last lines of a text that has colors, and never moves the cursor.
pub fn colored_picture(text: &str) -> Picture {
    let text = text.trim_end();
    let start = text.rmatch_indices('\n').nth(MOST_LINES - 1).map_or(0, |it| it.0 + 1);
    let mut terminal = Terminal::new(WIDEST, MOST_LINES).expect("the size is not zero");
    // Lines do not wrap.
    let shown = [LINES_ON_SHIFT, "\u{1b}[?7l", &text[start..]].concat();
    let mut is_ready = false;
    super::parse(&mut Parser::new(), &shown, &mut |function| match function {
        Function::Lf => terminal.execute(Function::Nel),
        Function::Decrst(_) if !std::mem::replace(&mut is_ready, true) => terminal.execute(function),
        Function::Print(_)
        | Function::Sgr(_)
        | Function::Ht
        | Function::So
        | Function::Si
        | Function::Gzd4(_)
        | Function::G1d4(_) => {
            terminal.execute(function);
        }
        _ => {}
    });
    let mut picture = Picture { cursor: None, ..of(&terminal, WIDEST) };
    let skipped = text[..start].matches('\n').count();
    picture.lines.iter_mut().for_each(|line| *line += skipped);
    picture
}
