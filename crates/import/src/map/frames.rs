//! Telling the borders of windows from the walls of rooms, which are drawn alike.

use super::{
    LEVEL_HEIGHT, LEVEL_WIDTH,
    crowds::is_surely_text,
    grid::{DOWN, Grid, Point, Rect, UP},
    lines::{drawn, figures, is_drawn},
    picture::{Cell, Part, Picture, indent},
    signs::is_ground,
    words::starts_a_phrase,
};

/// A screen has a few windows, and only the last screens matter.
const MOST_WINDOWS: usize = 200;
const SHORTEST_RULE: usize = 30;
/// The squares of wall and corridor in the smallest map that has a frame.
const LEAST_BUILT: usize = 8;

/// Marks the borders, and returns what each encloses.
pub fn mark(picture: &mut Picture) -> Vec<Rect> {
    let has_letter_lines = picture.pairs(&|first, second| (first, second) == ('q', 'q')) > 8;
    let line = |letter| match letter {
        '-' => '─',
        '|' => '│',
        '+' => '┼',
        _ if has_letter_lines => drawn(letter),
        _ => letter,
    };
    let mut windows = Vec::new();
    for figure in figures(&picture.cells, &line).into_iter().filter(|it| it.len() > 4) {
        let rect = Rect::around(&figure);
        let is_too_large = rect.width() >= LEVEL_WIDTH || rect.height() > LEVEL_HEIGHT;
        let is_frame = !is_too_large && is_frame(&picture.cells, &figure);
        // A title may be set in its top or its bottom.
        for x in (rect.left..=rect.right).filter(|_| is_frame) {
            [rect.top, rect.bottom]
                .into_iter()
                .for_each(|y| set_part(&mut picture.cells, (x, y), Part::Border));
        }
        let has_text_beside = |&(x, y): &Point| {
            let row = picture.cells.row(y);
            let (rest, is_side) = (&row[x as usize + 1..], |x| line(picture.cells.get((x, y)).letter) == '│');
            // A tty menu keeps a space from the map, and blanks the rest of its row.
            let margin = if rect.width() == 1 { 0 } else { indent(&rest[..rest.len().min(5)]) };
            is_side(x)
                && (rect.width() == 1 || (x == rect.left && is_side(rect.right)))
                && starts_a_phrase(&rest[margin..])
                && (is_surely_text(rest) || !is_by_floor(&picture.cells, (x, y)))
        };
        if is_too_large || is_frame || figure.iter().any(has_text_beside) {
            figure.iter().for_each(|at| set_part(&mut picture.cells, *at, Part::Border));
            windows.extend((rect.width() > 2 && rect.height() > 2).then_some(rect));
        }
    }
    windows.split_off(windows.len().saturating_sub(MOST_WINDOWS))
}

/// Whether it is a plain rectangle that no room can be: one with `+` at its corners, or with walls in it and no floor
/// along its sides.
fn is_frame(cells: &Grid<Cell>, figure: &[Point]) -> bool {
    let rect = Rect::around(figure);
    let Rect { left, top, right, bottom } = rect;
    let inside = Rect { left: left + 1, top: top + 1, right: right - 1, bottom: bottom - 1 };
    let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
    if rect.width().min(rect.height()) < 3
        || !corners.iter().all(|it| figure.contains(it))
        || figure.iter().any(|at| inside.holds(*at))
    {
        return false;
    }
    let count = |test: &dyn Fn(Point, char) -> bool| {
        inside.points().filter(|at| test(*at, cells.get(*at).letter)).count()
    };
    let is_rim = |(x, y): Point| [left + 1, right - 1].contains(&x) || [top + 1, bottom - 1].contains(&y);
    let is_built = |letter| "-#░▒".contains(letter) || is_drawn(letter);
    corners.iter().all(|at| cells.get(*at).letter == '+')
        || (count(&|_, it| is_built(it)) >= LEAST_BUILT
            && count(&|at, it| is_rim(at) && (is_built(it) || " |".contains(it))) * 4
                > count(&|at, _| is_rim(at)) * 3)
}

/// Whether floor or the hero is just above or below what follows the square, as in a room.
fn is_by_floor(cells: &Grid<Cell>, (x, y): Point) -> bool {
    let is_floor = |at: Point| {
        let (letter, next) = (cells.get(at).letter, cells.get((at.0 + 1, at.1)).letter);
        letter == '@' || (matches!(letter, '.' | '·') && next == letter)
    };
    Rect { left: x + 1, top: y - 1, right: x + 8, bottom: y + 1 }.points().any(is_floor)
}

fn set_part(cells: &mut Grid<Cell>, at: Point, part: Part) {
    if let Some(cell) = cells.get_mut(at) {
        cell.part = part;
    }
}

/// Once the text is marked, this marks all that is in the windows that show no map, and returns the others.
pub fn close_text_windows(cells: &mut Grid<Cell>, mut windows: Vec<Rect>) -> Vec<Rect> {
    // A border can be as tall as the text, but a window cannot.
    windows.retain(|it| it.height() <= 200);
    let shows_map = |window: &Rect| {
        let glyphs = window.points().map(|at| cells.get(at)).filter(|it| it.is_glyph());
        glyphs.filter(|it| is_ground(it.letter) || it.letter == '@').nth(2).is_some()
    };
    let (maps, texts): (Vec<_>, Vec<_>) = windows.into_iter().partition(shows_map);
    for window in texts {
        let is_over_a_map = maps.iter().any(|map| {
            let Rect { left, top, right, bottom } = *map;
            window.left < right && window.right > left && window.top < bottom && window.bottom > top
        });
        for at in window.points() {
            if cells.get(at).part != Part::Border {
                set_part(cells, at, if is_over_a_map { Part::Menu } else { Part::Text });
            }
        }
    }
    maps
}

/// A long line with nothing above or below it parts one thing from another.
pub fn mark_rules(cells: &mut Grid<Cell>) {
    for run in cells.patches(&[(1, 0)], &|it| it.is_glyph() && matches!(it.letter, '-' | '─')) {
        if run.len() >= SHORTEST_RULE
            && run.iter().all(|at| cells.count(*at, &[UP, DOWN], &Cell::is_glyph) == 0)
        {
            run.iter().for_each(|at| set_part(cells, *at, Part::Border));
        }
    }
}
