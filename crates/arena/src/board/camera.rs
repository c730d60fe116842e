//! The part of the room in view. It closes in on the fighters, so that they are large enough on a phone.

use farlook_engine::{
    fight::Scene,
    grid::{CORNER, Square},
};

/// A place on the board, in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self { x: square.x.into(), y: square.y.into() }
    }
}

impl Point {
    pub fn toward(self, other: Self, share: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub center: Point,
    /// The least that must be in view, in squares.
    pub size: Point,
}

impl Camera {
    const MARGIN: f64 = 3.0;
    const CLOSEST: f64 = 4.0;

    /// The dead stay in view only while they are next to the hero.
    pub fn on(scene: &Scene) -> Self {
        let hero = scene.figures[0].at;
        let squares =
            || scene.figures.iter().filter(|it| it.hp > 0 || it.at.moves_to(hero) <= 1).map(|it| it.at);
        let span = |axis: fn(Square) -> i8| {
            let [low, high] =
                [squares().map(axis).min(), squares().map(axis).max()].map(|end| f64::from(end.unwrap_or(0)));
            let whole_room = f64::from(2 * axis(CORNER) + 3);
            (low.midpoint(high), (high - low + Self::MARGIN).clamp(Self::CLOSEST, whole_room))
        };
        let ((x, width), (y, height)) = (span(|square| square.x), span(|square| square.y));
        Self { center: Point { x, y }, size: Point { x: width, y: height } }
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        Self { center: self.center.toward(other.center, share), size: self.size.toward(other.size, share) }
    }
}
