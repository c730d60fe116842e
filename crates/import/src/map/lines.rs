//! The characters that draw lines, and how they join.

use super::{
    grid::{Grid, Point, SIDES, back, step},
    picture::Cell,
};

/// Each with the letter that stands for it in DEC's character set, and its arms as bits in the order of `SIDES`.
const LINES: [(char, char, u8); 11] = [
    ('─', 'q', 0b0011),
    ('│', 'x', 0b1100),
    ('┌', 'l', 0b1010),
    ('┐', 'k', 0b1001),
    ('└', 'm', 0b0110),
    ('┘', 'j', 0b0101),
    ('├', 't', 0b1110),
    ('┤', 'u', 0b1101),
    ('┴', 'v', 0b0111),
    ('┬', 'w', 0b1011),
    ('┼', 'n', 0b1111),
];

pub fn is_drawn(letter: char) -> bool {
    !letter.is_ascii() && LINES.iter().any(|it| it.0 == letter)
}

/// The line that a letter stands for, or else the letter.
pub fn drawn(letter: char) -> char {
    LINES.iter().find(|it| it.1 == letter).map_or(letter, |it| it.0)
}

/// Whether a drawn line reaches out this way.
pub fn reaches(letter: char, way: Point) -> bool {
    let side = SIDES.iter().position(|it| *it == way).unwrap_or(0);
    !letter.is_ascii() && LINES.iter().any(|it| it.0 == letter && it.2 >> side & 1 == 1)
}

/// The sets of cells whose lines join, where `line` gives the line that each letter is taken for.
pub fn figures(cells: &Grid<Cell>, line: &dyn Fn(char) -> char) -> Vec<Vec<Point>> {
    let at = |point| line(cells.get(point).letter);
    let joins = |point, way| {
        // Two `+` that touch are the corners of two windows.
        let are_corners = [point, step(point, way)].iter().all(|it| cells.get(*it).letter == '+');
        reaches(at(point), way) && reaches(at(step(point, way)), back(way)) && !are_corners
    };
    cells.regions(&cells.all(&|it| is_drawn(line(it.letter))), &SIDES, &joins)
}
