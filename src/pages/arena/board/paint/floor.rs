//! The ground underfoot: flagstones, cobbles, water, lava, ice and the unknown.

use farlook_engine::map::{Ground, Offset, Pos, Terrain};

use super::{Brush, DARK};
use crate::pages::arena::board::{
    camera::TILT,
    geometry::{Point, noise, point},
    scenery::{has_floor, is_stone, wall_height},
    shapes::{CRACK, DISC, FLAME, QUESTION, ROCK, WAVES},
};

const FLAGSTONES: [&str; 6] = ["#2d3038", "#32343b", "#292c34", "#36373d", "#303133", "#2b2f35"];
const COBBLES: [&str; 6] = ["#41382e", "#39322b", "#463d32", "#342e29", "#3f3933", "#3b3329"];
const UNLIT: [&str; 3] = ["#151824", "#171a27", "#131621"];
const ICE: [&str; 2] = ["#3d5f73", "#43677b"];
const FROST: &str = "#c8f2ff90";
const WATER: &str = "#12345c";
const RIPPLE: &str = "#4f8fd0a0";
const LAVA: &str = "#c2410f";
const GLOW: &str = "#ffc23c";
const SHADOW: &str = "#00000038";
/// Where a square is fewer pixels wide, its specks and cracks could not be seen.
const LEAST_FOR_DETAIL: f64 = 26.0;
const LEAST_FOR_STONES: f64 = 15.0;
/// A standard layout with its walls has this many squares. More in view are painted plainly, to keep a frame cheap.
const MOST_IN_DETAIL: usize = 17 * 13;

/// One of the shades, by chance.
pub fn shade(shades: &[&'static str], at: Point, salt: u8) -> &'static str {
    shades[(noise(at, salt) * shades.len() as f64) as usize]
}

fn flagstones(ground: &Ground, square: Pos) -> &'static [&'static str] {
    if ground.is_lit(square) { &FLAGSTONES } else { &UNLIT }
}

impl Brush<'_> {
    /// All that stays as it is while the camera does.
    pub(super) fn backdrop(&self, ground: &Ground) {
        let (bounds, size) = (ground.bounds(), self.view.size);
        let mut squares = Vec::new();
        for y in bounds.first.y - 1..=bounds.last.y + 1 {
            let row = (bounds.first.x - 1..=bounds.last.x + 1).map(|x| Pos { x, y });
            squares.extend(row.filter(|square| self.view.shows((*square).into())));
        }
        self.rect(Point::default(), size.x + 1.0, size.y + 1.0, DARK);
        self.fog(ground, &squares);
        squares.retain(|it| has_floor(ground, *it, 0, 0) || wall_height(ground, *it) > 0.0);
        let is_plain = squares.len() > MOST_IN_DETAIL || self.view.cell < LEAST_FOR_STONES;
        for square in squares.iter().filter(|it| has_floor(ground, **it, 0, 0)) {
            if is_plain { self.plain_floor(ground, *square) } else { self.floor(ground, *square) }
        }
        for square in &squares {
            self.wall(ground, *square, is_plain);
            self.fixture(ground, *square);
        }
        self.copy(&self.easel.gloom);
        squares.iter().filter(|_| !is_plain).for_each(|square| self.torch(ground, *square));
    }

    /// Unexplored ground, with a question mark wherever the known ground leads into it.
    fn fog(&self, ground: &Ground, squares: &[Pos]) {
        let is_unexplored = |at: &Pos| ground.terrain(*at) == Terrain::Unexplored;
        let runs = squares.chunk_by(|one, next| one.y == next.y && is_unexplored(one) == is_unexplored(next));
        for run in runs.filter(|run| is_unexplored(&run[0])) {
            let (first, last) = (Point::from(run[0]), Point::from(run[run.len() - 1]));
            self.slab(first.plus(-0.5, -0.52), last.plus(0.5, 0.5), 0.0, "#141626");
            for square in run {
                if [(0, 1), (1, 0), (0, -1), (-1, 0)]
                    .into_iter()
                    .any(|(x, y)| has_floor(ground, *square, x, y))
                {
                    self.shape(QUESTION, self.standing((*square).into(), 0.0, 0.45), "#6d7399");
                }
            }
        }
    }

    /// From far off, a square is one color.
    fn plain_floor(&self, ground: &Ground, square: Pos) {
        let (at, terrain) = (Point::from(square), ground.terrain(square));
        let color = match terrain {
            Terrain::Corridor => shade(&COBBLES, at, 0),
            Terrain::Water => WATER,
            Terrain::Lava => LAVA,
            Terrain::Ice => ICE[0],
            _ => shade(flagstones(ground, square), at, 0),
        };
        let joint = 1.0 / self.view.cell;
        self.patch(at.plus(-0.5, -0.5), at.plus(0.5 - joint, 0.5 - joint / TILT), 0.0, color);
        // A sign on every other square, so that color alone does not tell them apart.
        match terrain {
            _ if (square.x ^ square.y) & 1 == 1 => {}
            Terrain::Water => self.lined_shape(WAVES, self.lying(at, 0.6), RIPPLE, 1.6),
            Terrain::Lava => self.shape(FLAME, self.standing(at, 0.0, 0.5), GLOW),
            Terrain::Ice => self.shape(CRACK, self.lying(at, 0.8), FROST),
            _ => {}
        }
    }

    fn floor(&self, ground: &Ground, square: Pos) {
        let at = Point::from(square);
        let (first, last) = (at.plus(-0.5, -0.5), at.plus(0.5, 0.5));
        match ground.terrain(square) {
            Terrain::Corridor => {
                self.slab(first, last, 0.0, "#15120f");
                for (near, far) in [(-0.5, -0.17), (-0.17, 0.17), (0.17, 0.5)] {
                    let joint = 0.4 * noise(at.plus(0.0, near), 1) - 0.2;
                    self.stone(at.plus(-0.5, near), at.plus(joint, far), &COBBLES);
                    self.stone(at.plus(joint, near), at.plus(0.5, far), &COBBLES);
                }
            }
            Terrain::Water => {
                self.slab(first.plus(-0.01, -0.01), last, 0.0, WATER);
                if ground.terrain(square.plus(Offset { x: 0, y: -1 })) != Terrain::Water {
                    self.face(first, first.plus(1.0, 0.0), -0.34, 0.0, "#0c2442");
                    self.face(first, first.plus(1.0, 0.0), -0.16, 0.0, "#1b1d24");
                }
                let ripple = at.plus(0.4 * noise(at, 1) - 0.2, 0.3 * noise(at, 2));
                self.lined_shape(WAVES, self.lying(ripple, 0.5), RIPPLE, 1.0);
            }
            Terrain::Ice => {
                self.stone(first, last, &ICE);
                self.shape(CRACK, self.lying(at, 0.8), FROST);
            }
            Terrain::Lava => {
                self.slab(first.plus(-0.01, -0.01), last, 0.0, LAVA);
                if ground.terrain(square.plus(Offset { x: 0, y: -1 })) != Terrain::Lava {
                    self.face(first, first.plus(1.0, 0.0), -0.16, 0.0, "#3a140c");
                }
                let somewhere = |salt| at.plus(0.5 * noise(at, salt) - 0.25, 0.4 * noise(at, salt + 1) - 0.1);
                self.shape(ROCK, self.lying(somewhere(1), 0.45), "#5a1a0c");
                self.shape(FLAME, self.standing(somewhere(3), 0.1, 0.32), GLOW);
            }
            _ if !ground.is_lit(square) => self.stone(first, last, &UNLIT),
            _ => self.flagstone(at),
        }
        for reach in [0.16, 0.4] {
            if is_stone(ground, square, 0, -1) {
                self.slab(first, point(last.x, first.y + 0.7 * reach), 0.0, SHADOW);
            }
            if is_stone(ground, square, -1, 0) {
                self.slab(first, point(first.x + reach, last.y), 0.0, SHADOW);
            }
            if is_stone(ground, square, 1, 0) {
                self.slab(point(last.x - reach, first.y), last, 0.0, SHADOW);
            }
        }
    }

    /// Most squares are one stone, so that the grid can still be counted.
    fn flagstone(&self, at: Point) {
        let (first, last, luck) = (at.plus(-0.5, -0.5), at.plus(0.5, 0.5), noise(at, 1));
        self.stone(first, last, &FLAGSTONES);
        if self.view.scale(at) < LEAST_FOR_DETAIL {
            return;
        }
        let somewhere = |salt| first.plus(0.12 + 0.76 * noise(at, salt), 0.12 + 0.76 * noise(at, salt + 1));
        for (salt, color) in [(2, "#ffffff14"), (4, SHADOW), (6, SHADOW), (8, "#ffffff0c")] {
            let speck = self.lying(somewhere(salt), 0.03 + 0.06 * noise(at, salt + 9));
            self.rect(speck.pixel, speck.pixels, 0.5 * speck.pixels * speck.depth, color);
        }
        let mut pose = self.lying(at.toward(somewhere(10), 0.3), 0.8);
        pose.heading = at.heading(somewhere(12));
        match luck {
            ..0.16 => self.shape(CRACK, pose, "#0b0c10c0"),
            ..0.28 => self.shape(DISC, self.lying(at.toward(somewhere(10), 0.5), 0.5), "#0000001a"),
            ..0.38 => {
                for salt in [2, 4, 6, 8] {
                    let tuft = first.plus(0.08, 0.9).toward(somewhere(salt), 0.35);
                    self.shape(DISC, self.lying(tuft, 0.05 + 0.02 * f64::from(salt)), "#4a6b3448");
                }
            }
            ..0.46 => self.shape(ROCK, self.standing(somewhere(10), 0.03, 0.1), "#4b4c52"),
            _ => {}
        }
    }

    /// It has chipped corners, a lit far edge and a dark near one.
    fn stone(&self, first: Point, last: Point, shades: &[&'static str]) {
        const JOINT: f64 = 0.018;
        let (west, east) = (first.x + JOINT, last.x - JOINT);
        let (north, south) = (first.y + JOINT, last.y - JOINT);
        let [a, b, c, d] = [3, 4, 5, 6].map(|salt| 0.025 + 0.08 * noise(first, salt) * noise(last, salt));
        let outline = [
            point(west, north + a),
            point(west + a, north),
            point(east - b, north),
            point(east, north + b),
            point(east, south - c),
            point(east - c, south),
            point(west + d, south),
            point(west, south - d),
        ];
        self.polygon(&outline.map(|corner| self.view.pixel(corner, 0.0)), shade(shades, first, 0));
        self.face(outline[1], outline[2], -0.02, 0.0, "#ffffff16");
        if self.view.scale(first) >= LEAST_FOR_DETAIL {
            self.face(outline[6], outline[5], 0.0, 0.035, SHADOW);
        }
    }
}
