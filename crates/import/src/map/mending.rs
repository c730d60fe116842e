//! Maps that have lost some of their spaces on the way.

use super::{
    grid::{DOWN, Grid, UP, back, step},
    lines::{drawn, is_drawn, reaches},
    picture::{Cell, indent, spell},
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
    let Some(rows) = flush_rows(cells) else { return false };
    // No room's wall lies along another's.
    let is_level = |row: &[Cell]| {
        row.len() > 3 && row[1..4].iter().all(|it| matches!(it.letter, '-' | '─')) && is_wall(row[0].letter)
    };
    let has_stacked_walls = rows.windows(2).any(|it| {
        it[0].0 + 1 == it[1].0
            && is_level(it[0].1)
            && is_level(it[1].1)
            && it[0].1[0].letter == it[1].1[0].letter
    });
    (loose > 1 && loose * 6 > sides.len()) || has_stacked_walls || has_broken_lines(cells)
}

/// Whether many drawn lines run up or down into something that is no part of them.
fn has_broken_lines(cells: &Grid<Cell>) -> bool {
    let (mut arms, mut broken) = (0, 0);
    for at in cells.all(&|it| is_drawn(it.letter)) {
        for way in [UP, DOWN].into_iter().filter(|way| reaches(cells.get(at).letter, *way)) {
            let (next, beyond) =
                (cells.get(step(at, way)).letter, cells.get(step(step(at, way), way)).letter);
            let is_door = !is_drawn(next) && reaches(beyond, back(way));
            arms += 1;
            broken += usize::from(next != ' ' && !reaches(next, back(way)) && !is_door);
        }
    }
    broken > 3 && broken * 6 > arms
}

/// If every row starts at the same margin, each with its number, and without that margin.
fn flush_rows(cells: &Grid<Cell>) -> Option<Vec<(usize, &[Cell])>> {
    let filled = || cells.rows.iter().enumerate().filter(|(_, row)| indent(row) < row.len());
    let margin = filled().map(|(_, row)| indent(row)).min()?;
    // The first row may have been given an indent that it did not come with.
    let is_at_margin = |row: &[Cell]| indent(row) <= margin + 1 || row[indent(row)].column == 0;
    let is_flush = filled().count() > 3 && filled().all(|(_, row)| is_at_margin(row));
    is_flush.then(|| filled().map(|(y, row)| (y, &row[indent(row)..])).collect())
}

/// Whether all the rows start at the text's edge, though not with one room's wall, or have only single spaces.
pub fn may_be_trimmed(cells: &Grid<Cell>) -> bool {
    let Some(rows) = flush_rows(cells) else { return false };
    let starting = |letters: &str| rows.iter().filter(|it| letters.contains(it.1[0].letter)).count();
    let walls = rows.iter().filter(|it| {
        "-┌└─".contains(it.1[0].letter) && it.1.get(1).is_some_and(|it| "-─┐┘".contains(it.letter))
    });
    let gaps = || {
        rows.iter()
            .map(|it| spell(it.1))
            .filter(|it| it.trim().contains(' '))
            .map(|it| it.trim().contains("  "))
    };
    let is_squeezed = gaps().count() > 2 && !gaps().any(|is_wide| is_wide);
    is_squeezed || (rows.iter().all(|it| it.1[0].column <= 2) && (starting("#░") > 0 || walls.count() > 2))
}
