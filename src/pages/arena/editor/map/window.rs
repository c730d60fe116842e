//! Which squares the editor's grid shows. A phone has room for a tenth of a whole level.

use farlook_engine::map::{Bounds, Map, Offset, Pos};

/// How far beyond a map's edge one can look, to draw there.
const MARGIN: Offset = Offset { x: 7, y: 4 };

/// The map, with as much of a margin as it could still grow by.
pub fn area(map: Bounds) -> Bounds {
    let spare = |most: usize, used: usize, margin: i8| margin.min((most - used) as i8);
    let x = spare(Map::MOST_COLUMNS, map.columns(), MARGIN.x);
    let margin = Offset { x, y: spare(Map::MOST_ROWS, map.rows(), MARGIN.y) };
    Bounds { first: map.first.plus(-margin), last: map.last.plus(margin) }
}

/// So many columns and rows, as nearly around `middle` as the area allows.
pub fn around(middle: Pos, size: Offset, area: Bounds) -> Bounds {
    let start = |middle: i8, length: i8, first: i8, last: i8| {
        let latest = last - length + 1;
        if latest < first {
            first.midpoint(latest)
        } else {
            middle.saturating_sub(length / 2).clamp(first, latest)
        }
    };
    let first = Pos {
        x: start(middle.x, size.x, area.first.x, area.last.x),
        y: start(middle.y, size.y, area.first.y, area.last.y),
    };
    Bounds { first, last: first.plus(Offset { x: size.x - 1, y: size.y - 1 }) }
}

pub fn middle(bounds: Bounds) -> Pos {
    bounds.first.plus(Offset { x: (bounds.columns() / 2) as i8, y: (bounds.rows() / 2) as i8 })
}

/// The square that lies so far across and down the bounds, each from 0 to 1. Beyond them it is one at the edge.
pub fn square_at(bounds: Bounds, (across, down): (f64, f64)) -> Pos {
    let part = |share: f64, length: usize| ((share * length as f64) as usize).min(length - 1) as i8;
    bounds.first.plus(Offset { x: part(across, bounds.columns()), y: part(down, bounds.rows()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_of_a_whole_level_can_be_brought_into_view() {
        for first in [Pos { x: 0, y: 0 }, Pos { x: -79, y: -20 }, Pos { x: -30, y: -7 }] {
            let level = Bounds { first, last: first.plus(Map::SPAN) };
            assert_eq!(area(level), level);
            for square in level.squares() {
                let window = around(square, Offset { x: 15, y: 11 }, level);
                assert!(
                    window.contains(square) && level.contains(window.first) && level.contains(window.last)
                );
            }
            assert_eq!([(-1.0, -1.0), (2.0, 2.0)].map(|it| square_at(level, it)), [first, level.last]);
        }
    }
}
