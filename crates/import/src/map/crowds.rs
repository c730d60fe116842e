//! Monsters that happen to spell a word, and are known by where they stand.

use std::ops::Range;

use super::{
    LEVEL_WIDTH,
    grid::{AROUND, Grid, Rect},
    picture::{Cell, Part, spell},
    signs::is_ground,
    words::MORE,
};
use crate::is_among;

const COMMON_WORDS: &str =
    "the|you|your|of|is|are|to|it|and|with|for|in|on|here|not|has|was|that|this|my|me|what|figure";
const LONGEST_QUOTE: usize = 30;

/// Whether it has what hardly any crowd spells.
pub fn is_surely_text(cells: &[Cell]) -> bool {
    let text = spell(cells).to_lowercase();
    text.split(|it: char| !it.is_alphabetic()).any(|it| it.len() > 1 && is_among(COMMON_WORDS, it))
        || [" - ", ") ", " (", &MORE.to_lowercase()].iter().any(|it| text.contains(it))
        || text.contains(|it: char| it.is_alphabetic() && ('à'..='ž').contains(&it))
        || cells
            .windows(2)
            .any(|it| it[0].letter == ':' && (it[1].letter.is_ascii_digit() || it[1].letter == ' '))
}

/// The columns of each stretch of text in the row.
fn runs(row: &[Cell]) -> Vec<Range<usize>> {
    let mut end = 0;
    let runs = row.chunk_by(|one, next| one.part == next.part).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.filter(|it| row[it.start].part == Part::Text).collect()
}

/// Gives back to the map what was taken for text, if it touches the map and is not where text starts.
pub fn restore(cells: &mut Grid<Cell>) {
    let all: Vec<_> = cells.rows.iter().map(|row| runs(row)).collect();
    let sure_starts: Vec<Vec<_>> = all
        .iter()
        .zip(&cells.rows)
        .map(|(runs, row)| {
            runs.iter().filter(|it| is_surely_text(&row[(*it).clone()])).map(|it| it.start).collect()
        })
        .collect();
    let margin = sure_starts.iter().flatten().min().copied().unwrap_or(0);
    for (y, runs) in all.into_iter().enumerate() {
        let near = y.saturating_sub(1)..(y + 2).min(cells.rows.len());
        for run in runs {
            let is_aligned = run.start <= margin
                || sure_starts[near.clone()].iter().any(|it| it.contains(&run.start))
                || cells.rows[y][run.start.saturating_sub(2)..run.start]
                    .iter()
                    .any(|it| it.part == Part::Border);
            let is_by_ground = || {
                cells.rows[near.clone()]
                    .iter()
                    .flatten()
                    .any(|it| it.is_glyph() && (is_ground(it.letter) || it.letter == '@'))
            };
            let touches = |x: usize| {
                cells.rows[y][x].letter != ' '
                    && cells.count((x as i32, y as i32), &AROUND, &Cell::is_glyph) > 0
            };
            if !is_aligned && run.clone().any(touches) && is_by_ground() {
                cells.rows[y][run].iter_mut().for_each(|it| it.part = Part::Map);
            }
        }
    }
}

/// The start of some text that is on the level, and may yet be monsters.
pub fn doubtful_words(cells: &Grid<Cell>, map: Rect) -> Option<String> {
    (map.top - 1..=map.bottom + 1).find_map(|y| {
        let row = cells.row(y);
        let is_doubtful = |run: &Range<usize>| {
            let (x, before) = (run.start as i32, row[..run.start].iter().rev().find(|it| it.letter != ' '));
            let is_after_map = before.is_some_and(|it| it.is_glyph());
            let is_by_hero = run
                .clone()
                .any(|x| cells.count((x as i32, y), &AROUND, &|it| it.is_glyph() && it.letter == '@') > 0);
            if is_surely_text(&row[run.clone()]) {
                is_after_map && map.holds((x, y))
            } else {
                is_by_hero || map.holds((x, y)) || (is_after_map && x < map.left + LEVEL_WIDTH - 1)
            }
        };
        let run = runs(row).into_iter().find(is_doubtful)?;
        Some(spell(&row[run]).trim().chars().take(LONGEST_QUOTE).collect())
    })
}
