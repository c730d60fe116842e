//! DECgraphics that has been copied as the letters behind its lines: `lqqk` for a wall, and `~` for the floor.
//! Any of those letters may also be a monster, and is one unless its neighbours make it terrain.

use super::{
    grid::{AROUND, Grid, Point, Rect, SIDES, back, moves, step},
    lines::{drawn, figures, is_drawn, reaches},
    picture::Cell,
};

/// Fewer backquotes together are boulders.
const SMALLEST_POOL: usize = 5;
const SMALLEST_WOOD: usize = 20;
const NEAR: i32 = 8;

fn is_in_letters(cells: &Grid<Cell>) -> bool {
    let count = |letters: &str| cells.all(&|it| letters.contains(it.letter)).len();
    let walls =
        cells.rows.iter().flat_map(|row| row.windows(2)).filter(|it| it.iter().all(|it| it.letter == 'q'));
    count("~") + walls.count() > count(".·-─│").max(1)
}

/// Gives the cells the characters that a terminal would have shown.
pub fn redraw(cells: &mut Grid<Cell>) {
    if !is_in_letters(cells) {
        return;
    }
    // A cave has pillars. One that is near the hero may as well be a monster, and is left one.
    let is_cave = cells.all(&|it| "lkmj".contains(it.letter)).len()
        > 8 * cells.all(&|it| "#a".contains(it.letter)).len().max(2);
    let heroes = cells.all(&|it| it.letter == '@');
    let is_pillar = |at: &Point| {
        is_cave && "qx".contains(cells.get(*at).letter) && heroes.iter().all(|hero| moves(*hero, *at) > NEAR)
    };
    let walls =
        figures(cells, &drawn).into_iter().filter(|it| is_wall(cells, it) || it.iter().all(is_pillar));
    let walls = walls.flatten().collect();
    replace(cells, walls, &drawn);
    let pools =
        cells.patches(&AROUND, &|it| it.letter == '`').into_iter().filter(|it| it.len() >= SMALLEST_POOL);
    // Sokoban has its boulders in heaps, and its holes in a row.
    if cells.patches(&SIDES, &|it| it.letter == '^').iter().all(|it| it.len() < 4) {
        let pools = pools.flatten().collect();
        replace(cells, pools, &|_| '◆');
    }
    let trees = cells.all(&|it| it.letter == 'g');
    if trees.len() >= SMALLEST_WOOD {
        replace(cells, trees, &|_| '±');
    }
    replace(cells, cells.all(&|it| it.letter == '~'), &|_| '·');

    let (blocks, is_solid) =
        (cells.all(&|it| it.letter == 'a'), |it: Cell| it.letter == ' ' || is_drawn(it.letter));
    let is_door = |at: &Point| {
        let arms =
            SIDES.iter().filter(|way| reaches(cells.get(step(*at, **way)).letter, back(**way))).count();
        arms > 0 && SIDES.chunks(2).any(|pair| cells.count(*at, pair, &is_solid) == 2)
    };
    let is_tunnel = |at: &Point| cells.count(*at, &AROUND, &|it| it.letter == '·') < 2;
    // Curses draws its corridors with the block that is elsewhere an open door.
    let has_tunnels =
        cells.all(&|it| it.letter == '#').len() < 2 && blocks.iter().filter(|at| is_tunnel(at)).count() > 4;
    let shaded =
        blocks.iter().copied().filter(|at| if has_tunnels { is_tunnel(at) } else { is_door(at) }).collect();
    replace(cells, shaded, &|_| '▒');
}

fn replace(cells: &mut Grid<Cell>, points: Vec<Point>, letter: &dyn Fn(char) -> char) {
    for at in points {
        cells.set(at, Cell { letter: letter(cells.get(at).letter), ..cells.get(at) });
    }
}

fn is_wall(cells: &Grid<Cell>, figure: &[Point]) -> bool {
    let line = |at| drawn(cells.get(at).letter);
    // Past a door, the wall goes on.
    let goes_on = |at: &Point| {
        SIDES.iter().any(|way| {
            let beyond = step(step(*at, *way), *way);
            reaches(line(*at), *way)
                && reaches(line(beyond), back(*way))
                && !is_drawn(line(step(*at, *way)))
                && !figure.contains(&beyond)
                && SIDES
                    .iter()
                    .any(|it| reaches(line(beyond), *it) && reaches(line(step(beyond, *it)), back(*it)))
        })
    };
    let is_at_an_edge = |at: &Point| cells.count(*at, &SIDES, &|it| matches!(it.letter, ' ' | '#')) > 0;
    let rect = Rect::around(figure);
    match figure.len() {
        1 => figure.iter().any(goes_on),
        2 | 3 if rect.width().min(rect.height()) == 1 => {
            figure.iter().any(goes_on) || figure.iter().all(is_at_an_edge)
        }
        _ => true,
    }
}
