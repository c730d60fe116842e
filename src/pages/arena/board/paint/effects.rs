//! What shows for one step only.

use farlook_engine::{
    fight::Projectile,
    tables::{Color, Damage},
};

use super::{Brush, DARK, brush::Pose};
use crate::pages::arena::board::{
    ending::Ending,
    flight::Trail,
    float::{Float, LETTER_WIDTH},
    geometry::{Point, noise, point},
    look::element_sign,
    marks::{CHEST, Form, Layer, Mark},
    pointer::{Pointer, RADIUS},
    remarks::Tone,
    shapes::{ARROW, DISC},
};

impl Brush<'_> {
    pub(super) fn mark(&self, mark: &Mark) {
        let Mark { at, size, color, heading, .. } = *mark;
        let pose = if mark.layer == Layer::Floor {
            self.lying(at, size)
        } else {
            self.standing(at, mark.height, size)
        };
        self.opacity(mark.opacity);
        match mark.form {
            Form::Shape(shape) if mark.layer == Layer::InFront => {
                self.shape(shape, Pose { heading, pixel: pose.pixel.plus(1.0, 2.0), ..pose }, DARK);
                self.shape(shape, Pose { heading, ..pose }, self.easel.color(color));
            }
            Form::Shape(shape) => self.shape(shape, Pose { heading, ..pose }, self.easel.color(color)),
            Form::Glyph(symbol) => self.glyph(symbol, pose, color),
            Form::Light => self.light(pose, color, mark.opacity),
        }
        self.opacity(1.0);
    }

    pub(super) fn trail(&self, trail: &Trail) {
        let (start, end) = (trail.points[0], trail.points[trail.points.len() - 1]);
        let (color, width, jitter, core) = match trail.what {
            Projectile::Ray(Damage::Shock) => (element_sign(Damage::Shock).1, 0.8, 0.4, "#fff"),
            Projectile::Ray(Damage::Fire) => (element_sign(Damage::Fire).1, 1.3, 0.1, "#fff3b0"),
            Projectile::Ray(element @ (Damage::DeathTouch | Damage::Disintegration)) => {
                (element_sign(element).1, 1.3, 0.0, "#000")
            }
            Projectile::Ray(element) => (element_sign(element).1, 1.0, 0.0, "#fff"),
            Projectile::Beam => (Color::BrightMagenta, 0.4, 0.0, "#fff0"),
            Projectile::Item(_) => (Color::Black, 0.15, 0.0, "#fff0"),
        };
        // A ray that comes straight back runs beside its own way out.
        let aside = start.heading(end).left();
        let mut pixels = Vec::new();
        for pair in trail.points.windows(2) {
            for third in 0..3 {
                let at = pair[0].toward(pair[1], f64::from(third) / 3.0);
                let swerve =
                    if pixels.is_empty() { 0.0 } else { 0.12 + jitter * (noise(pair[0], third) - 0.5) };
                pixels.push(self.view.pixel(at.along(aside, swerve), CHEST));
            }
        }
        pixels.push(self.view.pixel(end, CHEST));
        let (width, color) = (width * self.view.scale(start.toward(end, 0.5)), self.easel.color(color));
        for (share, opacity, color) in [(0.36, 0.2, color), (0.15, 0.85, color), (0.05, 1.0, core)] {
            self.opacity(if trail.is_latest { opacity } else { 0.5 * opacity });
            self.line(&pixels, share * width, color);
        }
        self.opacity(1.0);
    }

    fn float_color(&self, float: &Float) -> &str {
        match float.tone {
            Tone::Wound | Tone::Harm => self.easel.color(Color::Red),
            Tone::Help => self.easel.color(Color::BrightGreen),
            Tone::Warning | Tone::State => "#f6c667",
            Tone::Quiet => "#d3d8df",
        }
    }

    /// A line to its fighter, from a float that has found no room close by.
    pub(super) fn leader(&self, float: &Float) {
        let near = float.rect.nearest(float.owner.center);
        let far = float.owner.nearest(near);
        if near.distance(far) > 6.0 {
            self.line(&[near, far.toward(float.owner.center, 0.3)], 1.5, self.float_color(float));
        }
    }

    pub(super) fn float(&self, float: &Float) {
        let (center, half) = (float.rect.center, float.rect.half);
        if float.tone != Tone::Wound {
            let reach = half.x - half.y;
            self.line(&[center.plus(-reach, 0.0), center.plus(reach, 0.0)], 2.0 * half.y, "#07080bd8");
        }
        self.write(&float.text, Pose::upright(center, float.pixels), self.float_color(float));
    }

    pub(super) fn pointer(&self, &Pointer { pixel, heading, look, opacity }: &Pointer) {
        self.shape(DISC, Pose::upright(pixel, 2.0 * RADIUS), "#07080bd8");
        self.shape(
            ARROW,
            Pose { heading, ..Pose::upright(pixel.along(heading, 1.4 * RADIUS), RADIUS) },
            "#d3d8df",
        );
        self.opacity(opacity);
        self.glyph(look.symbol, Pose::upright(pixel, 1.4 * RADIUS), look.color);
        self.opacity(1.0);
    }

    pub(super) fn cursor(&self, at: Point) {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let outline = corners.map(|(x, y)| self.view.pixel(at.along(point(x, y), 0.47), 0.0));
        self.line(&outline, 3.0, self.easel.color(Color::Yellow));
    }

    pub(super) fn banner(&self, ending: &Ending, shown: f64) {
        let (width, height) = (self.view.size.x, Ending::height(self.view.size));
        let (color, middle) = (self.easel.color(ending.color), width / 2.0);
        let fitting = |text: &str, pixels: f64| pixels.min(0.94 * width / (LETTER_WIDTH * text.len() as f64));
        self.opacity(shown);
        self.rect(Point::default(), width, height, "#07080bb8");
        self.rect(point(middle * (1.0 - shown), height - 2.0), width * shown, 2.0, color);
        let title = Pose::upright(point(middle, 0.36 * height), fitting(ending.title, 0.46 * height));
        self.write(ending.title, title, color);
        let detail =
            Pose::upright(point(middle, 0.76 * height), fitting(&ending.detail, (0.2 * height).max(11.0)));
        self.write(&ending.detail, detail, "#e3e7ec");
        self.opacity(1.0);
    }
}
