//! Points and rectangles, and the small curves that the animation is made of.

use farlook_engine::map::Pos;

/// A place on the map in squares, or on the canvas in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// As a heading, it leaves a shape unturned.
pub const EAST: Point = point(1.0, 0.0);

impl From<Pos> for Point {
    fn from(square: Pos) -> Self {
        point(square.x.into(), square.y.into())
    }
}

impl Point {
    pub fn plus(self, x: f64, y: f64) -> Self {
        point(self.x + x, self.y + y)
    }

    pub fn along(self, heading: Self, length: f64) -> Self {
        self.plus(heading.x * length, heading.y * length)
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        point(mix(self.x, other.x, share), mix(self.y, other.y, share))
    }

    pub fn distance(self, other: Self) -> f64 {
        let Self { x, y } = other.along(self, -1.0);
        (x * x + y * y).sqrt()
    }

    /// The way to `other`, of length 1. Headings stand in for angles, which keeps trigonometry out of the download.
    pub fn heading(self, other: Self) -> Self {
        if self == other {
            return EAST;
        }
        Self::default().along(other.along(self, -1.0), 1.0 / self.distance(other))
    }

    /// A heading, turned a quarter to the left.
    pub fn left(self) -> Self {
        point(self.y, -self.x)
    }
}

/// A rectangle of the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub center: Point,
    /// Half its width and half its height.
    pub half: Point,
}

impl Rect {
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.center.x - other.center.x).abs() < self.half.x + other.half.x
            && (self.center.y - other.center.y).abs() < self.half.y + other.half.y
    }

    /// The shortest way from one to the other.
    pub fn gap(&self, other: &Self) -> f64 {
        let both = Self { half: self.half.along(other.half, 1.0), ..*self };
        both.nearest(other.center).distance(other.center)
    }

    /// Its point that is nearest to `other`.
    pub fn nearest(&self, other: Point) -> Point {
        let Self { center, half } = *self;
        point(
            other.x.min(center.x + half.x).max(center.x - half.x),
            other.y.min(center.y + half.y).max(center.y - half.y),
        )
    }
}

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from * (1.0 - share) + to * share
}

/// How far `value` has come from `start` to `end`, from 0 to 1.
pub fn share_of(value: f64, start: f64, end: f64) -> f64 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// Fast at first, then slowing to a stop.
pub fn flung(share: f64) -> f64 {
    1.0 - (1.0 - share) * (1.0 - share) * (1.0 - share)
}

/// Up from 0 to 1, and down again.
pub fn hop(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}

/// From 0 to 1. It looks random but depends only on its arguments, so a link always shows the same picture.
pub fn noise(at: Point, salt: u8) -> f64 {
    let seed = ((at.x * 8.0) as i32 * 7919 + (at.y * 8.0) as i32 * 613 + i32::from(salt) * 104_729) as u32;
    let stir = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    f64::from(stir(stir(seed)) >> 16) / 65536.0
}
