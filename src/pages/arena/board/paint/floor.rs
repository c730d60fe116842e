//! The ground underfoot: flagstones, cobbles, water and ice.

use farlook_engine::map::{Ground, Offset, Pos, Terrain};

use super::{Brush, DARK};
use crate::pages::arena::board::{
    geometry::{Point, noise, point},
    scenery::is_rock,
    shapes::{CRACK, DISC, ROCK, WAVES},
};

const FLAGSTONES: [&str; 6] = ["#2d3038", "#32343b", "#292c34", "#36373d", "#303133", "#2b2f35"];
const COBBLES: [&str; 6] = ["#41382e", "#39322b", "#463d32", "#342e29", "#3f3933", "#3b3329"];
const SHADOW: &str = "#00000038";
/// Where a square is fewer pixels wide, its specks and cracks could not be seen.
const LEAST_FOR_DETAIL: f64 = 26.0;

/// One of the shades, by chance.
pub fn shade(shades: &[&'static str], at: Point, salt: u8) -> &'static str {
    shades[(noise(at, salt) * shades.len() as f64) as usize]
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
        squares.iter().for_each(|square| self.floor(ground, *square));
        squares.iter().for_each(|square| self.wall(ground, *square));
        squares.iter().for_each(|square| self.fixture(ground, *square));
        self.copy(&self.easel.gloom);
        squares.iter().for_each(|square| self.torch(ground, *square));
    }

    fn floor(&self, ground: &Ground, square: Pos) {
        let at = Point::from(square);
        let (first, last) = (at.plus(-0.5, -0.5), at.plus(0.5, 0.5));
        match ground.terrain(square) {
            Terrain::Rock => return,
            Terrain::Corridor => {
                self.slab(first, last, 0.0, "#15120f");
                for (near, far) in [(-0.5, -0.17), (-0.17, 0.17), (0.17, 0.5)] {
                    let joint = 0.4 * noise(at.plus(0.0, near), 1) - 0.2;
                    self.stone(at.plus(-0.5, near), at.plus(joint, far), &COBBLES);
                    self.stone(at.plus(joint, near), at.plus(0.5, far), &COBBLES);
                }
            }
            Terrain::Water => {
                self.slab(first.plus(-0.01, -0.01), last, 0.0, "#12345c");
                if ground.terrain(square.plus(Offset { x: 0, y: -1 })) != Terrain::Water {
                    self.face(first, first.plus(1.0, 0.0), -0.34, 0.0, "#0c2442");
                    self.face(first, first.plus(1.0, 0.0), -0.16, 0.0, "#1b1d24");
                }
                let ripple = at.plus(0.4 * noise(at, 1) - 0.2, 0.3 * noise(at, 2));
                self.lined_shape(WAVES, self.lying(ripple, 0.5), "#4f8fd0a0", 1.0);
            }
            Terrain::Ice => {
                self.stone(first, last, &["#3d5f73", "#43677b"]);
                self.shape(CRACK, self.lying(at, 0.8), "#c8f2ff90");
            }
            _ => self.flagstone(at),
        }
        for reach in [0.16, 0.4] {
            if is_rock(ground, square, 0, -1) {
                self.slab(first, point(last.x, first.y + 0.7 * reach), 0.0, SHADOW);
            }
            if is_rock(ground, square, -1, 0) {
                self.slab(first, point(first.x + reach, last.y), 0.0, SHADOW);
            }
            if is_rock(ground, square, 1, 0) {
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
