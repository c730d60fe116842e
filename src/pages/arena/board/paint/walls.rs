//! The walls, and the torches on them.

use farlook_engine::{
    map::{Ground, Offset, Pos, Terrain},
    tables::Color,
};

use super::{Brush, DARK, floor::shade};
use crate::pages::arena::board::{
    geometry::{Point, noise, point},
    scenery::{BACK_WALL, has_floor, is_masonry, wall_height},
    shapes::FLAME,
};

const BRICKS: [&str; 5] = ["#454348", "#4d4948", "#3c3c43", "#484340", "#37383f"];
const SHADED_BRICKS: [&str; 3] = ["#33333a", "#2c2d34", "#39383c"];
const COPING: [&str; 3] = ["#56555b", "#4c4c54", "#5d5a5e"];
const UNLIT_COPING: [&str; 2] = ["#4a4d60", "#434658"];
const CRAGS: [&str; 3] = ["#262019", "#2b241c", "#221d18"];
/// Where the stones on a wall's top lie along one axis, for open ground before, beside and beyond the wall.
const COPING_SPANS: [(f64, f64); 3] = [(-0.49, -0.3), (-0.49, 0.49), (0.3, 0.49)];
const MORTAR: &str = "#17171c";
/// The height of a row of bricks, in squares.
const COURSE: f64 = 0.3;
/// So many squares lie between two torches.
const TORCH_SPACING: i8 = 5;

impl Brush<'_> {
    pub(super) fn wall(&self, ground: &Ground, square: Pos, is_plain: bool) {
        let (at, height) = (Point::from(square), wall_height(ground, square));
        if height == 0.0 {
            return;
        }
        if !is_masonry(ground, square) {
            return self.rock(ground, square, is_plain);
        }
        let is_built = ground.terrain(square) == Terrain::Wall;
        let is_lit = !is_built || ground.is_lit(square);
        let (top, south) = (shade(if is_lit { &COPING } else { &UNLIT_COPING }, at, 0), at.plus(0.0, 0.5));
        if is_plain && is_built {
            self.face(south.plus(-0.5, 0.0), south.plus(0.5, 0.0), 0.0, height.min(COURSE), SHADED_BRICKS[1]);
            return self.patch(at.plus(-0.5, -0.5), at.plus(0.5, 0.5), height.min(COURSE), top);
        }
        let beside = |x, y| {
            let other = square.plus(Offset { x, y });
            if is_masonry(ground, other) { wall_height(ground, other) } else { 0.0 }
        };
        // Only the side toward the camera shows.
        let side: i8 = if at.x < self.view.center.x { 1 } else { -1 };
        let edge = at.plus(0.5 * f64::from(side), 0.0);
        self.masonry(edge.plus(0.0, -0.5), edge.plus(0.0, 0.5), beside(side, 0), height, &SHADED_BRICKS);
        let is_outer = !has_floor(ground, square, 0, 1);
        if !is_outer || is_built || beside(0, 1) > 0.0 {
            let bricks: &[_] = if is_outer || !is_lit { &SHADED_BRICKS } else { &BRICKS };
            self.masonry(south.plus(-0.5, 0.0), south.plus(0.5, 0.0), beside(0, 1), height, bricks);
        }
        if is_built {
            return self.slab(at.plus(-0.51, -0.51), at.plus(0.51, 0.5), height, top);
        }
        // The top is dark but for its edge, so that it cannot be taken for floor.
        self.slab(at.plus(-0.51, -0.51), at.plus(0.51, 0.5), height, DARK);
        for open in square.around(1).filter(|it| has_floor(ground, *it, 0, 0)) {
            let Offset { x, y } = open.minus(square);
            let [(west, east), (north, south)] = [x, y].map(|way| COPING_SPANS[(way + 1) as usize]);
            self.slab(at.plus(west, north), at.plus(east, south), height, top);
        }
    }

    /// Unhewn rock is black, with a ragged edge wherever it meets open ground.
    fn rock(&self, ground: &Ground, square: Pos, is_plain: bool) {
        let at = Point::from(square);
        for (x, y) in [(0, -1), (-1, 0), (1, 0), (0, 1)] {
            if is_plain || !has_floor(ground, square, x, y) {
                continue;
            }
            let way = point(x.into(), y.into());
            let edge = |along: f64, depth: f64, height| {
                self.view.pixel(at.along(way, 0.5 - depth).along(way.left(), along), height)
            };
            let jag = |along: f64, salt| edge(along, 0.1 + 0.2 * noise(at, salt), 0.12);
            let outline = [
                edge(-0.5, 0.0, 0.0),
                edge(0.5, 0.0, 0.0),
                edge(0.5, 0.15, 0.12),
                jag(0.2, 1),
                jag(-0.15, 2),
                edge(-0.5, 0.15, 0.12),
            ];
            self.polygon(&outline, shade(&CRAGS, at, 3));
        }
    }

    /// Bricks in a running bond, over the side of one square.
    fn masonry(&self, from: Point, to: Point, low: f64, high: f64, shades: &[&'static str]) {
        if low >= high {
            return;
        }
        self.face(from, to, low, high, MORTAR);
        for course in (low / COURSE).round() as u8..(high / COURSE).round() as u8 {
            let foot = COURSE * f64::from(course);
            let bricks: &[_] = if course % 2 == 0 { &[(0.02, 0.98)] } else { &[(0.0, 0.48), (0.52, 1.0)] };
            for (start, end) in bricks {
                // A brick that spans two squares has one shade.
                let middle = from.toward(to, if *start > 0.5 { 1.0 } else { 0.0 });
                let (start, end) = (from.toward(to, *start), from.toward(to, *end));
                self.face(
                    start,
                    end,
                    foot + 0.02,
                    high.min(foot + COURSE) - 0.02,
                    shade(shades, middle, course),
                );
            }
        }
    }

    pub(super) fn torch(&self, ground: &Ground, square: Pos) {
        let has_torch = square.x.rem_euclid(TORCH_SPACING) == 3 && has_floor(ground, square, 0, 1);
        if !has_torch
            || wall_height(ground, square) < BACK_WALL
            || !ground.is_lit(square.plus(Offset { x: 0, y: 1 }))
        {
            return;
        }
        let at = Point::from(square).plus(0.0, 0.5);
        self.light(self.lying(at.plus(0.0, 0.7), 4.4), Color::Orange, 0.3);
        self.light(self.standing(at, 0.95, 3.0), Color::Orange, 0.75);
        self.face(at.plus(-0.04, 0.0), at.plus(0.04, 0.0), 0.4, 0.8, "#1c130c");
        self.face(at.plus(-0.11, 0.0), at.plus(0.11, 0.0), 0.72, 0.82, "#120e0b");
        self.shape(FLAME, self.standing(at, 1.04, 0.48), "#ff9433");
        self.shape(FLAME, self.standing(at, 0.96, 0.27), "#fff0a8");
    }
}
