//! What is in view, and where on the canvas it falls.
//!
//! The camera looks north and down. Close to a duel it is low, so the far wall shows behind large figures. The further
//! it draws back, the more the picture is a plain map.

use farlook_engine::map::Bounds;

use super::geometry::{Point, mix, point};

/// How deep a square looks, as a share of its width.
pub const TILT: f64 = 0.8;
/// How fast things shrink with distance.
const PERSPECTIVE: f64 = 13.5;
/// The widest that a square gets, as a share of the canvas's height.
const CLOSEST: f64 = 0.25;
/// The share of the spare height that goes above the fighters, where the wall and the numbers are.
const ABOVE: f64 = 0.72;
/// A figure's type size in squares, with room to stand tall, on a map whose doors it must not hide, and with someone
/// in front of it.
pub const TALL: f64 = 1.3;
pub const MIDDLING: f64 = 1.05;
pub const SHORT: f64 = 0.82;

/// The squares that must be in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    first: Point,
    last: Point,
    stature: f64,
}

/// A camera's picture on a canvas of some size, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub size: Point,
    pub center: Point,
    /// The width of the square at `center`, and how far down the canvas that is.
    pub cell: f64,
    anchor: f64,
    /// The type size of a figure of medium size, in squares.
    pub stature: f64,
}

impl Camera {
    pub fn on(squares: Bounds, stature: f64) -> Self {
        Self { first: squares.first.into(), last: squares.last.into(), stature }
    }

    /// The closest view that has room for the figures and their numbers, below `banner` pixels that are kept clear.
    pub fn view(self, size: Point, banner: f64) -> View {
        let Self { first, last, stature } = self;
        let mut view =
            View { size, center: first.toward(last, 0.5), cell: CLOSEST * size.y, anchor: 0.0, stature };
        loop {
            let (top, bottom) = (view.pixel(first, stature + 0.15).y, view.pixel(last, -0.6).y);
            let spare = size.y - (bottom - top);
            if (spare >= banner && view.pixel(last.plus(0.9, 0.3), 0.0).x <= size.x) || view.cell < 1.0 {
                return View { anchor: (ABOVE * spare).max(banner) - top, ..view };
            }
            view.cell *= 0.96;
        }
    }
}

impl View {
    fn shrinking(&self) -> f64 {
        let closeness = self.cell / self.size.y;
        PERSPECTIVE * closeness * closeness * closeness
    }

    /// The width of a square in that row.
    pub fn scale(&self, at: Point) -> f64 {
        self.cell / (1.0 + self.shrinking() * (self.center.y - at.y)).max(0.2)
    }

    /// Where a place shows that is `height` squares above the floor.
    pub fn pixel(&self, at: Point, height: f64) -> Point {
        let scale = self.scale(at);
        point(
            self.size.x / 2.0 + scale * (at.x - self.center.x),
            self.anchor - scale * (TILT * (self.center.y - at.y) + height),
        )
    }

    /// The place on the floor that shows at this pixel.
    pub fn floor_at(&self, pixel: Point) -> Point {
        let rise = (self.anchor - pixel.y) / (self.cell * TILT);
        let row = self.center.plus(0.0, -rise / (1.0 - self.shrinking() * rise).max(0.05));
        row.plus((pixel.x - self.size.x / 2.0) / self.scale(row), 0.0)
    }

    /// Whether the middle of a figure that stands there is on the canvas.
    pub fn holds(&self, at: Point) -> bool {
        let Point { x, y } = self.pixel(at, 0.2);
        (0.0..self.size.x).contains(&x) && (0.0..self.size.y).contains(&y)
    }

    /// Whether any of a square, or of a wall on it, may be on the canvas.
    pub fn shows(&self, square: Point) -> bool {
        let (far, near) = (square.plus(0.0, -0.5), square.plus(0.0, 0.5));
        (square.x - self.center.x).abs() - 0.5 < self.size.x / 2.0 / self.scale(far)
            && self.pixel(near, 0.0).y > 0.0
            && self.pixel(far, 1.5).y < self.size.y
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        if self == other || self.size != other.size {
            return other;
        }
        Self {
            size: self.size,
            center: self.center.toward(other.center, share),
            cell: mix(self.cell, other.cell, share),
            anchor: mix(self.anchor, other.anchor, share),
            stature: mix(self.stature, other.stature, share),
        }
    }
}
