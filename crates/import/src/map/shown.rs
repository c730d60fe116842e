//! What a map itself shows, with nothing guessed.

use farlook_engine::map::{Pos, Tile};
use serde_json::{Value, json};

use super::{
    grid::{Grid, Point, step},
    screens::Screen,
    signs::{Sign, is_monster},
};

const COMPASS: [(&str, Point); 8] = [
    ("n", (0, -1)),
    ("ne", (1, -1)),
    ("e", (1, 0)),
    ("se", (1, 1)),
    ("s", (0, 1)),
    ("sw", (-1, 1)),
    ("w", (-1, 0)),
    ("nw", (-1, -1)),
];

/// Its squares are counted from the hero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShownMap {
    /// Each with its symbol, row by row.
    pub monsters: Vec<(char, Pos)>,
    pub stairs_up: Vec<Pos>,
    pub stairs_down: Vec<Pos>,
    /// The ways in which the next square shows no obstacle, such as `ne`.
    pub open_around: Vec<&'static str>,
}

pub(super) fn seen_from(hero: Point, at: Point) -> Pos {
    Pos { x: (at.0 - hero.0) as i8, y: (at.1 - hero.1) as i8 }
}

impl ShownMap {
    pub(super) fn of(screen: &Screen, signs: &Grid<Sign>, hero: Point) -> Self {
        let stairs = |tile| {
            signs.all(&|it| it == Sign::Ground(tile)).into_iter().map(|at| seen_from(hero, at)).collect()
        };
        let creatures = signs.all(&|it| matches!(it, Sign::Creature | Sign::Tail)).into_iter();
        let monsters = creatures.filter(|at| *at != hero && is_monster(screen.letter(*at)));
        let is_open = |way| match signs.get(step(hero, way)) {
            Sign::Ground(tile) => tile.terrain().is_dry() && tile != Tile::Boulder,
            Sign::Item | Sign::Creature | Sign::Tail => true,
            Sign::Blank | Sign::Backquote => false,
        };
        Self {
            monsters: monsters.map(|at| (screen.letter(at), seen_from(hero, at))).collect(),
            stairs_up: stairs(Tile::UpStairs),
            stairs_down: stairs(Tile::DownStairs),
            open_around: COMPASS.into_iter().filter(|it| is_open(it.1)).map(|it| it.0).collect(),
        }
    }

    /// docs/cli.md has the fields.
    pub fn to_json(&self) -> Value {
        let pair = |at: &Pos| json!([at.x, at.y]);
        json!({
            "monsters": self.monsters.iter().map(|(glyph, at)| json!({"glyph": glyph, "at": pair(at)})).collect::<Value>(),
            "stairs_up": self.stairs_up.iter().map(pair).collect::<Value>(),
            "stairs_down": self.stairs_down.iter().map(pair).collect::<Value>(),
            "open_around": self.open_around,
        })
    }
}
