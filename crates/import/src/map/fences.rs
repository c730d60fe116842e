//! The marks that set a screen apart in a post: Markdown's fences and a forum's tags.

use super::{
    grid::{Grid, Rect},
    picture::{Cell, Part, indent, spell, trim},
};
use crate::is_among;

const TAGS: &str = "code|quote|pre|tt|font|size|spoiler|noparse";
const SHORTEST: usize = 3;

/// A row that shows nothing, and that no map goes across.
pub fn fence() -> Vec<Cell> {
    vec![Cell { part: Part::Fence, ..Cell::default() }]
}

pub fn is_fence(row: &[Cell]) -> bool {
    row.first().is_some_and(|it| it.part == Part::Fence)
}

/// Takes the outermost marks off. A row that had nothing else becomes a `fence`.
pub fn take_off(cells: &mut Grid<Cell>) {
    for row in &mut cells.rows {
        take_off_tags(row);
    }
    let bare: Vec<_> = (0..cells.rows.len()).filter(|y| is_bare_mark(cells, *y)).collect();
    let last_end = cells.rows.iter().rposition(|row| backquotes(row.iter().rev()) >= SHORTEST);
    bare.iter().for_each(|y| cells.rows[*y] = fence());
    let mut is_open = false;
    for y in 0..cells.rows.len() {
        is_open ^= bare.contains(&y);
        // Three backquotes may be boulders or water, unless they stand apart and have their match.
        let start = indent(&cells.rows[y]);
        if backquotes(cells.rows[y][start..].iter()) == SHORTEST
            && !is_open
            && (start == 0 || last_end > Some(y))
            && !touches(cells, y, start, "`")
        {
            cells.rows[y].drain(start..start + SHORTEST);
            is_open = true;
        }
        let row = &cells.rows[y];
        if backquotes(row.iter().rev()) == SHORTEST {
            let end = row.len() - SHORTEST;
            let closes = is_open && bare.last() < Some(&y);
            let opens = !is_open && last_end > Some(y) && spell(&row[..end]).ends_with(": ");
            if (closes || opens) && !touches(cells, y, end, "`") {
                cells.rows[y].truncate(end);
                trim(&mut cells.rows[y]);
                is_open = opens;
            }
        }
    }
}

fn backquotes<'a>(cells: impl Iterator<Item = &'a Cell>) -> usize {
    cells.take_while(|it| it.letter == '`').count()
}

/// The mark that a row is made of, if it has nothing else but a language's name.
fn mark_of(row: &[Cell]) -> Option<char> {
    let mark = row.get(indent(row))?.letter;
    let text = "`~".contains(mark).then(|| spell(&row[indent(row)..]))?;
    let rest = text.trim_start_matches(mark);
    let name = rest.strip_prefix(' ').unwrap_or(rest);
    let is_name = name.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
    (text.len() - rest.len() >= SHORTEST && is_name).then_some(mark)
}

/// In the letters of DECgraphics, backquotes are also water and tildes floor, but then there is more of it.
fn is_bare_mark(cells: &Grid<Cell>, y: usize) -> bool {
    let row = &cells.rows[y];
    mark_of(row).is_some_and(|mark| !touches(cells, y, indent(row), if mark == '~' { "~@" } else { "`" }))
}

/// Whether one of the letters is just above or below the mark that starts at `x`, and is not of another fence.
fn touches(cells: &Grid<Cell>, y: usize, x: usize, letters: &str) -> bool {
    let (x, y) = (x as i32, y as i32);
    [y - 1, y + 1].into_iter().filter(|y| mark_of(cells.row(*y)) != Some('`')).any(|y| {
        let span = Rect { left: x - 1, top: y, right: x + SHORTEST as i32, bottom: y };
        span.points().any(|at| letters.contains(cells.get(at).letter))
    })
}

/// Such as `[code]`, `[quote="Ida"]` and `[/code]`.
fn is_tag(cells: &[Cell]) -> bool {
    let text = spell(cells).to_ascii_lowercase();
    let Some(inside) = text.strip_prefix('[').and_then(|it| it.strip_suffix(']')) else { return false };
    let name = inside.split_once('=').map_or(inside, |it| it.0.split(' ').next().unwrap_or_default());
    is_among(TAGS, name.strip_prefix('/').unwrap_or(name))
}

fn take_off_tags(row: &mut Vec<Cell>) {
    let (length, start) = (row.len(), indent(row));
    while let Some(end) = row.iter().position(|it| it.letter == ']').filter(|end| is_tag(&row[start..=*end]))
    {
        row.drain(start..=end);
    }
    while let Some(at) = row.iter().rposition(|it| it.letter == '[').filter(|at| is_tag(&row[*at..])) {
        row.truncate(at);
        trim(row);
    }
    if row.len() < length && indent(row) == row.len() {
        *row = fence();
    }
}
