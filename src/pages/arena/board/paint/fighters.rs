//! The fighters, with their health and their state.

use farlook_engine::tables::Color;

use super::{Brush, DARK, FONT_PIXELS, brush::Pose};
use crate::pages::arena::board::{
    camera::SHORT,
    geometry::{Point, point},
    shapes::{CRACK, DASHED_RING, DISC},
    sprite::Sprite,
};

/// How far a glyph's middle is above its baseline, as a share of the type size.
const MIDDLE: f64 = 0.34;

/// For a bar with this share of the hit points left.
pub fn health_color(share: f64) -> Color {
    match share {
        ..0.25 => Color::Red,
        ..0.5 => Color::Yellow,
        _ => Color::Green,
    }
}

impl Brush<'_> {
    pub(super) fn shadow(&self, sprite: &Sprite) {
        let (at, size) = (sprite.footing(), sprite.pixels(&self.view) / self.view.scale(sprite.at));
        if sprite.health.is_some() {
            self.light(self.lying(at, 1.3 * size), sprite.look.color, 0.22);
        }
        for (width, color) in [(0.78, "#00000040"), (0.6, "#00000070")] {
            self.shape(DISC, Pose { depth: 0.36, ..self.lying(at, width * size) }, color);
        }
        if sprite.is_guess {
            self.shape(DASHED_RING, Pose { depth: 0.5, ..self.lying(at, size.min(1.0)) }, "#ffffffc0");
        }
        if sprite.is_statue {
            let (first, last) = (at.plus(-0.34 * size, -0.2), at.plus(0.34 * size, 0.12));
            self.slab(first, last, 0.0, "#77766f");
            self.face(point(first.x, last.y), last, -0.12, 0.0, "#45443f");
        }
    }

    /// The glyph as a solid letter that stands on the floor.
    pub(super) fn figure(&self, sprite: &Sprite) {
        let (context, pixels) = (self.context, sprite.pixels(&self.view));
        let fallen = sprite.lean * sprite.lean;
        let middle = (MIDDLE + sprite.rise()) * (1.0 - 0.8 * fallen);
        let pose = Pose {
            heading: Point::default().heading(point(1.0 - sprite.lean.abs(), sprite.lean)),
            depth: 1.0 - 0.42 * fallen,
            ..Pose::upright(
                self.view.pixel(sprite.footing(), sprite.lift).plus(0.0, -middle * pixels),
                pixels,
            )
        };
        let (mut bytes, baseline) = ([0; 4], MIDDLE * FONT_PIXELS);
        let (glyph, color) =
            (&*sprite.look.symbol.encode_utf8(&mut bytes), self.easel.color(sprite.look.color));
        let fill = |color: &str, opacity: f64, depth: f64| {
            self.opacity(opacity * sprite.opacity);
            context.set_fill_style_str(color);
            let _ = context.fill_text(glyph, 0.6 * depth, baseline - depth);
        };
        self.pose(pose, FONT_PIXELS);
        self.opacity(sprite.opacity);
        self.pen(if sprite.is_invisible { 0.9 } else { 4.0 }, if sprite.is_invisible { color } else { DARK });
        let _ = context.stroke_text(glyph, 0.0, baseline);
        let is_coated = sprite.coat.is_some_and(|(_, height)| height >= 1.0);
        if !sprite.is_invisible && !is_coated {
            fill(color, 0.4, 1.5);
            fill(color, 1.0, 0.0);
        }
        if let Some((coat, height)) = sprite.coat {
            let feet = baseline + sprite.rise() * FONT_PIXELS + 1.0;
            context.save();
            context.begin_path();
            context.rect(-FONT_PIXELS, feet, 2.0 * FONT_PIXELS, -height * FONT_PIXELS);
            context.clip();
            fill(coat, 0.4, 1.5);
            fill(coat, 1.0, 0.0);
            self.shape(CRACK, Pose { heading: point(0.5, 0.87), pixels: 0.7 * pixels, ..pose }, "#1c1c1ed0");
            context.restore();
        }
        if sprite.flash > 0.0 {
            fill(if sprite.look.color == Color::White { "#ff5040" } else { "#fff" }, sprite.flash, 0.0);
        }
        self.opacity(1.0);
        self.unpose();
    }

    /// Its health bar, on which what it has just lost stays pale, and its badges.
    pub(super) fn state(&self, sprite: &Sprite) {
        let Some([left, before]) = sprite.health else { return };
        let (pixels, rect) = (sprite.pixels(&self.view), sprite.rect(&self.view));
        let (width, height) = (0.62 * pixels, (0.05 * pixels).max(2.0));
        let corner = self.view.pixel(sprite.footing(), 0.0).plus(-width / 2.0, 0.08 * pixels);
        self.rect(corner.plus(-1.0, -1.0), width + 2.0, height + 2.0, DARK);
        self.rect(corner, width, height, "#454a56");
        self.rect(corner, width * before, height, "#ffe9e0");
        self.rect(corner, (width * left).max(1.0), height, self.easel.color(health_color(left)));
        // In a crowd there is room for one, at the shoulder.
        let (size, is_crowded) = ((0.27 * pixels).max(11.0), self.view.stature < SHORT + 0.1);
        let badges = &sprite.badges[..sprite.badges.len().min(if is_crowded { 1 } else { 3 })];
        let mut pixel = rect.center.plus(-0.5 * size * (badges.len() as f64 - 1.0), 0.5 * size - rect.half.y);
        if is_crowded {
            pixel = pixel.plus(0.42 * pixels, 0.2 * pixels);
        }
        for (shape, color) in badges {
            self.shape(DISC, Pose::upright(pixel, 1.1 * size), "#07080bd8");
            self.shape(shape, Pose::upright(pixel, 0.76 * size), self.easel.color(*color));
            pixel.x += size;
        }
    }
}
