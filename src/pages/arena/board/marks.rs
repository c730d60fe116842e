//! The sparks, flames, rings and light of one step. They come to rest rather than vanish, so a still tells the step.

use farlook_engine::{
    fight::{Projectile, Who},
    map::Pos,
    tables::Color,
};

use super::{
    blow::Blow,
    flight::Trail,
    geometry::{EAST, Point, flung, noise, point},
    look::{Look, Sign, element_sign},
    shapes::*,
};

/// The height at which blows land and missiles fly, in squares.
pub const CHEST: f64 = 0.3;
/// The ways in which a spray flies, as seen on the canvas. None goes straight down, over the health bar.
const SPRAY: [Point; 7] = [
    point(0.1, -1.0),
    point(0.7, -0.75),
    point(-0.6, -0.85),
    point(0.95, -0.2),
    point(-0.95, -0.3),
    point(0.8, 0.35),
    point(-0.8, 0.3),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Shape(&'static str),
    Glyph(char),
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// It lies flat.
    Floor,
    Behind,
    InFront,
}

/// One small drawing. Its lengths are in squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub form: Form,
    pub color: Color,
    pub layer: Layer,
    pub at: Point,
    pub height: f64,
    pub size: f64,
    pub heading: Point,
    pub opacity: f64,
}

/// The marks of one moment, as they are gathered.
pub struct Marks {
    pub all: Vec<Mark>,
    /// How long ago the blow has landed, from 0 to 1.
    pub age: f64,
}

impl Marks {
    pub fn add(&mut self, (shape, color): Sign, layer: Layer, at: Point, size: f64) -> &mut Mark {
        let (height, last) = (if layer == Layer::Floor { 0.0 } else { CHEST }, self.all.len());
        self.all.push(Mark {
            form: Form::Shape(shape),
            color,
            layer,
            at,
            height,
            size,
            heading: EAST,
            opacity: 1.0,
        });
        &mut self.all[last]
    }

    fn light(&mut self, color: Color, at: Point, size: f64, opacity: f64) {
        let light = self.add(("", color), Layer::Floor, at, size);
        (light.form, light.opacity) = (Form::Light, opacity);
    }

    pub fn ring(&mut self, color: Color, at: Point, progress: f64) {
        self.light(color, at, 2.2, 0.4);
        self.add((HALO, color), Layer::Floor, at, 0.3 + 0.9 * flung(progress)).opacity = 1.0 - 0.3 * progress;
    }

    /// The sign, flying out from someone.
    pub fn spray(&mut self, sign: Sign, at: Point, reach: f64) {
        let age = self.age;
        if age == 0.0 || self.all.iter().any(|it| it.form == Form::Light && (it.at, it.color) == (at, sign.1))
        {
            return;
        }
        self.light(sign.1, at, 3.2 * reach, if sign.0 == SPARK { 0.5 } else { 0.8 } - 0.35 * age);
        for (way, salt) in SPRAY.into_iter().zip(0..) {
            let (luck, size) = (noise(at, salt), if sign.0 == SPARK { 0.17 } else { 0.26 });
            let flown = reach * (0.8 + 0.35 * luck) * flung(age);
            let mark = self.add(
                sign,
                Layer::Behind,
                at.plus(way.x * flown, 0.0),
                size * (1.5 - 0.3 * age - 0.5 * luck),
            );
            (mark.height, mark.opacity) = (CHEST - way.y * flown, 1.0 - 0.2 * age);
        }
    }

    /// It covers the squares around.
    pub fn blast(&mut self, sign: Sign, square: Pos) {
        let (at, spread) = (Point::from(square), flung(self.age));
        if spread == 0.0 {
            return;
        }
        self.light(sign.1, at, 5.0 * spread, 1.0 - 0.3 * self.age);
        self.add((HALO, sign.1), Layer::Floor, at, 3.2 * spread).opacity = 1.0 - 0.5 * self.age;
        for place in square.around(1).map(Point::from) {
            self.add(sign, Layer::Behind, at.toward(place, spread), (0.45 + 0.3 * noise(place, 0)) * spread);
        }
    }

    pub fn blow(&mut self, blow: Blow, is_spared: bool) {
        let (heading, age) = (blow.from.heading(blow.to), self.age);
        if age == 0.0 {
            return;
        }
        if blow.hits && !is_spared {
            self.spray(element_sign(blow.element), blow.to, 0.68);
            self.light(Color::Red, blow.to, 1.7, 0.9);
        }
        let Some(shape) = blow.shape.filter(|_| blow.from != blow.to) else { return };
        let near_side = blow.to.along(heading, -0.44);
        self.add((ARROW, Color::Yellow), Layer::Floor, near_side.plus(0.0, 0.3).along(heading, -0.06), 0.2)
            .heading = heading;
        if blow.hits {
            let color = if blow.target == Some(Who::Hero) { Color::Red } else { Color::White };
            let mark = self.add((shape, color), Layer::InFront, near_side, 0.8 - 0.28 * flung(age));
            mark.heading = if matches!(shape, SLASH | STING) { heading } else { EAST };
        } else {
            // It whistles past, over the target's head.
            let mark = self.add(
                (WHIFF, Color::Gray),
                Layer::Behind,
                near_side.along(heading, 0.3 * flung(age)),
                1.0,
            );
            (mark.heading, mark.height, mark.opacity) = (point(heading.x.signum(), 0.0), 0.85, 0.75);
        }
    }

    pub fn trail(&mut self, trail: &Trail) {
        let [.., behind, head] = trail.points[..] else { return };
        let heading = behind.heading(head);
        let sign = match trail.what {
            Projectile::Ray(element) => element_sign(element),
            Projectile::Beam => (SPARK, Color::BrightMagenta),
            // It stops short of its square, so that it does not hide whom it hits.
            Projectile::Item(item) if trail.is_latest => {
                let Look { symbol, color } = Look::of(&item);
                self.add(("", color), Layer::InFront, head.along(heading, -0.45), 0.6).form =
                    Form::Glyph(symbol);
                return;
            }
            Projectile::Item(_) => return,
        };
        for at in &trail.points[1..trail.points.len() - 1] {
            let luck = noise(*at, 0);
            let mark = self.add(sign, Layer::Behind, *at, 0.3 + 0.14 * luck);
            (mark.height, mark.opacity) =
                (CHEST + 0.3 + 0.15 * luck, if trail.is_latest { 0.9 } else { 0.5 });
        }
        if trail.hits_wall || trail.is_latest {
            self.light(sign.1, head, 3.0, 0.55);
            let (shape, size) = if trail.hits_wall { (SPARK, 0.9) } else { (ARROW, 0.4) };
            self.add((shape, Color::White), Layer::Behind, head, size).heading = heading;
        }
    }
}
