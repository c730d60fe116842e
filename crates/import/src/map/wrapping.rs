//! Taking off what a post or a mail has put around a screen, so that all that follows sees the screen as the game drew it.

use super::{
    fences::{self, fence, is_fence},
    grid::Grid,
    lines::is_drawn,
    picture::{Cell, Part, Picture, indent, spell, trim},
};

/// The layers come in any order, such as a frame in a fence in a quotation.
const MOST_LAYERS: usize = 4;
/// A curses window that has only the status has no more rows.
const ROWS_OF_STATUS: usize = 3;

pub fn take_off(picture: &mut Picture) {
    for _ in 0..MOST_LAYERS {
        fences::take_off(&mut picture.cells);
        unquote(&mut picture.cells);
    }
    drop_escapes(picture);
    // A terminal's own screen has nothing around it, and its cursor must stay on its cell.
    if picture.cursor.is_some() {
        return;
    }
    close_up_rows(picture);
    let rows = &mut picture.cells.rows;
    for status in 0..rows.len() {
        if is_status(&rows[status]) {
            for _ in 0..MOST_LAYERS {
                unframe(rows, status);
            }
            unindent(rows, status);
        }
    }
}

fn is_blank(row: &[Cell]) -> bool {
    indent(row) == row.len()
}

fn first_letter(row: &[Cell]) -> char {
    row.get(indent(row)).map_or(' ', |it| it.letter)
}

/// Whether it is one of the two lines that tty draws.
fn is_status(row: &[Cell]) -> bool {
    let text = spell(row);
    [["St:", "Dx:"], ["HP:", "Pw:"]].iter().any(|labels| labels.iter().all(|it| text.contains(it)))
}

/// One or two rows that start with `>` may have stairs there. More are a quotation.
fn unquote(cells: &mut Grid<Cell>) {
    let is_quoted = |row: &[Cell]| first_letter(row) == '>';
    for run in cells.rows.split_mut(|row| !is_blank(row) && !is_quoted(row)) {
        let mut quoted: Vec<_> = run.iter_mut().filter(|row| is_quoted(row)).collect();
        if quoted.len() > 2 {
            let has_space =
                quoted.iter().all(|row| row.get(indent(row) + 1).is_none_or(|it| it.letter == ' '));
            for row in &mut quoted {
                let start = indent(row);
                row.drain(start..row.len().min(start + 1 + usize::from(has_space)));
                trim(row);
            }
        }
    }
}

/// Markdown's. One alone may be a throne.
fn drop_escapes(picture: &mut Picture) {
    let is_escape = |first, second| first == '\\' && "*[]()-+_#|`<>".contains(second);
    if picture.pairs(&is_escape) < 3 {
        return;
    }
    for row in &mut picture.cells.rows {
        let is_kept =
            |at: &usize| !row.get(at + 1).is_some_and(|next| is_escape(row[*at].letter, next.letter));
        *row = (0..row.len()).filter(is_kept).map(|at| row[at]).collect();
    }
}

/// Some ways of copying put an empty line after each line, though not after those that are typed around them.
fn close_up_rows(picture: &mut Picture) {
    let rows = &picture.cells.rows;
    let filled: Vec<_> = (0..rows.len()).filter(|y| !is_blank(&rows[*y])).collect();
    let mut is_added = vec![false; rows.len()];
    for run in filled.chunk_by(|one, next| (next - one) % 2 == 0).filter(|it| it.len() > 3) {
        let parts_the_status =
            |it: &[usize]| spell(&rows[it[0]]).contains("Dx:") && spell(&rows[it[1]]).contains("HP:");
        if run.len() == filled.len() || run.windows(2).any(parts_the_status) {
            (run[0] + 1..run[run.len() - 1]).step_by(2).for_each(|y| is_added[y] = rows[y].is_empty());
        }
    }
    let all = std::mem::take(&mut picture.cells.rows).into_iter().zip(std::mem::take(&mut picture.lines));
    (picture.cells.rows, picture.lines) = all.zip(is_added).filter(|it| !it.1).map(|it| it.0).unzip();
}

/// The first and the last of the rows around `status` that pass the test.
fn span(rows: &[Vec<Cell>], status: usize, test: &dyn Fn(&[Cell]) -> bool) -> (usize, usize) {
    let above = rows[..status].iter().rev().take_while(|row| test(row)).count();
    (status - above, status + rows[status + 1..].iter().take_while(|row| test(row)).count())
}

/// A side that runs past both the status and the map is of a frame around the whole screen, or of a mail's quoting.
fn unframe(rows: &mut [Vec<Cell>], status: usize) {
    let (left, side) = (indent(&rows[status]), first_letter(&rows[status]));
    if !matches!(side, '|' | '│') {
        return;
    }
    let (top, bottom) = span(rows, status, &|row| indent(row) == left && first_letter(row) == side);
    if bottom - top < ROWS_OF_STATUS {
        return;
    }
    let is_closed = |row: &&Vec<Cell>| row.len() > left + 1 && row[row.len() - 1].letter == side;
    let right = rows[status..=bottom].iter().take(2).find(is_closed).map(|row| row.len() - 1);
    for row in &mut rows[top..=bottom] {
        // A remark may follow the right side, and an edit may have moved it.
        let end = right.map(|right| if is_closed(&&*row) { row.len() - 1 } else { right });
        if let Some(end) = end.filter(|end| row.get(*end).is_some_and(|it| it.letter == side)) {
            row.truncate(end);
        }
        row[left].letter = ' ';
        trim(row);
    }
    for y in [top.wrapping_sub(1), bottom + 1] {
        let is_edge = |row: &&mut Vec<Cell>| {
            let strokes = row.iter().filter(|it| "-=_─".contains(it.letter)).count();
            strokes * 2 > row.len() - indent(row)
        };
        if let Some(row) = rows.get_mut(y).filter(is_edge) {
            *row = fence();
        }
    }
}

/// The status starts at the screen's left edge, so a row that starts further left is of the post around it.
fn unindent(rows: &mut [Vec<Cell>], status: usize) {
    let edge = indent(&rows[status]);
    if edge == 0 {
        return;
    }
    let (top, _) = span(rows, status, &|row| row.is_empty() || (!is_fence(row) && indent(row) >= edge));
    let may_be_map = |row: &Vec<Cell>| {
        !(is_fence(row) || is_status(row) || first_letter(row).is_alphabetic())
            || row.iter().any(|it| "|#".contains(it.letter) || is_drawn(it.letter))
            || ["..@", "@.", "....", "qqq", "~~"].iter().any(|it| spell(row).contains(it))
    };
    if let Some(above) = top.checked_sub(1).map(|y| &mut rows[y]) {
        // Only the status is indented, or the map's first row has lost its indent.
        if may_be_map(above) {
            return;
        }
        // The top line may have lost its indent too, and is still a message.
        above.iter_mut().filter(|it| it.part == Part::Map).for_each(|it| it.part = Part::Text);
    }
    for row in &mut rows[top..=status] {
        row.drain(..edge.min(row.len()));
    }
}
