//! Maps that have lost some of their spaces on the way.

use super::{
    grid::{DOWN, Grid, UP},
    lines::{drawn, is_drawn},
    picture::{Cell, indent},
};

fn is_wall(letter: char) -> bool {
    matches!(letter, '|' | '-') || is_drawn(drawn(letter))
}

/// A chat trims the start of a message, and with it the indent of the first row. This puts the row back where the ends
/// of its walls meet those below, and as few of them as possible are left hanging.
pub fn indent_first_row(cells: &mut Grid<Cell>, y: usize) {
    let row = &cells.rows[y];
    let (start, end) = (indent(row), row.iter().rposition(|it| it.is_glyph()).map_or(0, |last| last + 1));
    let letter = |x: usize| row.get(x).map_or(' ', |it| it.letter);
    let is_corner =
        |x: &usize| is_wall(letter(*x)) && (letter(x.wrapping_sub(1)) == ' ' || letter(x + 1) == ' ');
    let fit = |shift: usize| {
        let under = |x: usize| cells.get(((x + shift) as i32, y as i32 + 1)).letter;
        let corners = (start..end).filter(is_corner).filter(|x| is_wall(under(*x))).count();
        4 * corners + (start..end).filter(|x| letter(*x) != ' ' && under(*x) != ' ').count()
    };
    let best = (0..row.len() - end).rev().max_by_key(|shift| fit(*shift)).unwrap_or(0);
    if fit(best) > fit(0) + 3 {
        cells.rows[y].rotate_right(best);
        let margin = cells.rows.iter().map(|row| indent(row)).min().unwrap_or(0).saturating_sub(1);
        cells.rows.iter_mut().for_each(|row| drop(row.drain(..margin)));
    }
}

/// Whether the rows have slid against each other, as they do when a web page drops repeated spaces.
pub fn is_crooked(cells: &Grid<Cell>) -> bool {
    let sides = cells.all(&|it| matches!(it.letter, '|' | '│'));
    let is_loose = |at: &&(i32, i32)| {
        // An open door lies between two walls.
        cells.count(**at, &[UP, DOWN], &|it| is_wall(it.letter) || it.letter == '+') == 0
            && cells.count(**at, &[(-1, 0), (1, 0)], &|it| it.letter == '-') < 2
    };
    let loose = sides.iter().filter(is_loose).count();
    let filled = || cells.rows.iter().filter(|row| indent(row) < row.len());
    let margin = filled().map(|row| indent(row)).min().unwrap_or(0);
    let is_flush = filled().all(|row| indent(row) <= margin + 1);
    filled().count() > 3 && is_flush && loose > 1 && loose * 6 > sides.len()
}
