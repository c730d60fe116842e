//! Signs at the edge of the picture for those who are beyond it.

use super::{
    camera::View,
    geometry::{Point, Rect, point},
    look::Look,
    sprite::Sprite,
};

/// In pixels.
pub const RADIUS: f64 = 10.0;
const MOST: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub pixel: Point,
    pub heading: Point,
    pub look: Look,
    pub opacity: f64,
}

/// For the nearest of the living, as far as they find room that is not `taken`.
pub fn pointers(mut beyond: Vec<Sprite>, view: &View, mut taken: Vec<Rect>) -> Vec<Pointer> {
    let middle = point(view.size.x / 2.0, view.size.y / 2.0);
    let (reach, mut pointers) = (middle.plus(-2.0 * RADIUS, -2.0 * RADIUS), Vec::new());
    beyond.retain(|it| it.health.is_some());
    while pointers.len() < MOST
        && let Some(nearest) = (0..beyond.len()).min_by_key(|it| beyond[*it].at.distance(view.center) as u32)
    {
        let Sprite { at, look, opacity, .. } = beyond.swap_remove(nearest);
        let heading = view.center.heading(at);
        let pixel = middle.along(heading, (reach.x / heading.x.abs()).min(reach.y / heading.y.abs()));
        let rect = Rect { center: pixel, half: point(RADIUS, RADIUS) };
        if !taken.iter().any(|it| it.overlaps(&rect)) {
            taken.push(rect);
            pointers.push(Pointer { pixel, heading, look, opacity });
        }
    }
    pointers
}
