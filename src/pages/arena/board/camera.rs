//! The part of the room in view. It closes in on the fighters, so that they are large enough on a phone.

use farlook_engine::{
    fight::Scene,
    map::{Bounds, Pos},
};

/// A place on the board, in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl From<Pos> for Point {
    fn from(square: Pos) -> Self {
        Self { x: square.x.into(), y: square.y.into() }
    }
}

impl Point {
    pub fn toward(self, other: Self, share: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }

    /// Diagonal moves count as one.
    pub fn moves_to(self, other: Self) -> f64 {
        (other.x - self.x).abs().max((other.y - self.y).abs())
    }

    /// So many moves along the way to `other`.
    pub fn nearer(self, other: Self, moves: f64) -> Self {
        if self == other { self } else { self.toward(other, moves / self.moves_to(other)) }
    }
}

/// The rectangle of the map that is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub center: Point,
    /// The least that must be in view, in squares.
    pub size: Point,
}

impl Camera {
    const MARGIN: f64 = 3.0;
    const CLOSEST: f64 = 4.0;

    /// Frames the fighters and the squares in `also`. The dead stay in view only while they are next to the first
    /// fighter, who is the hero if there is one.
    pub fn on(scene: &Scene, bounds: Bounds, also: impl Iterator<Item = Pos>) -> Self {
        let first = scene.fighters[0].at;
        let fighters = scene.fighters.iter().filter(|it| it.hp > 0 || it.at.moves_to(first) <= 1);
        let squares: Vec<_> = fighters.map(|it| it.at).chain(also).collect();
        let squares = || squares.iter().copied();
        let span = |axis: fn(Pos) -> i8| {
            let [low, high] =
                [squares().map(axis).min(), squares().map(axis).max()].map(|end| f64::from(end.unwrap_or(0)));
            let whole_room = f64::from(axis(bounds.last) - axis(bounds.first) + 4);
            (low.midpoint(high), (high - low + Self::MARGIN).clamp(Self::CLOSEST, whole_room))
        };
        let ((x, width), (y, height)) = (span(|square| square.x), span(|square| square.y));
        Self { center: Point { x, y }, size: Point { x: width, y: height } }
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        Self { center: self.center.toward(other.center, share), size: self.size.toward(other.size, share) }
    }
}
