//! What shows for one step only.

use farlook_engine::fight::Projectile;

use super::Painter;
use crate::{
    pages::arena::board::{
        camera::Point,
        flight::Trail,
        float::{Float, Tone},
        glow::{Glow, Shape},
        look::{Look, element_color},
    },
    widgets::color_variable,
};

impl Painter<'_> {
    /// An arrowhead at the target, so that a still frame shows who struck.
    pub(super) fn blow(&self, from: Point, to: Point) {
        if from.moves_to(to) > 1.0 {
            self.line(&[from.nearer(to, 0.4), to.nearer(from, 0.5)], 0.03, "--accent");
        }
        self.arrowhead(to.nearer(from, 0.58), to.nearer(from, 0.4), "--accent");
    }

    fn arrowhead(&self, base: Point, tip: Point, color: &str) {
        let side = |sign: f64| Point {
            x: base.x + sign * (tip.y - base.y) * 0.6,
            y: base.y - sign * (tip.x - base.x) * 0.6,
        };
        self.polygon(&[tip, side(1.0), side(-1.0)], color);
    }

    pub(super) fn trail(&self, trail: &Trail) {
        let [.., behind, head] = trail.points[..] else { return };
        let (color, strokes): (_, &[(f64, f64)]) = match trail.what {
            Projectile::Ray(element) => (color_variable(element_color(element)), &[(0.3, 0.25), (0.09, 1.0)]),
            Projectile::Beam => ("--bright-magenta".into(), &[(0.14, 0.35)]),
            Projectile::Item(_) => ("--muted".into(), &[(0.03, 0.7)]),
        };
        for (width, opacity) in strokes {
            self.context.set_global_alpha(if trail.is_latest { *opacity } else { 0.4 * opacity });
            self.line(&trail.points, *width, &color);
        }
        self.context.set_global_alpha(1.0);
        if trail.is_latest && behind != head && !matches!(trail.what, Projectile::Item(_)) {
            self.arrowhead(head.nearer(behind, 0.25), head.nearer(behind, -0.12), &color);
        }
    }

    /// It stops short of its square, so that it does not hide whom it hits.
    pub(super) fn missile(&self, trail: &Trail) {
        if let (Projectile::Item(item), [.., behind, head], true) =
            (trail.what, &trail.points[..], trail.is_latest)
        {
            self.glyph(Look::of(&item), head.nearer(*behind, 0.42), 0.5);
        }
    }

    pub(super) fn glow(&self, glow: &Glow) {
        let (Glow { at, spread, .. }, color) = (*glow, color_variable(glow.color));
        match glow.shape {
            Shape::Blast => {
                self.context.set_global_alpha(0.7 - 0.4 * spread);
                self.fill_with(&color);
                let side = 1.0 + 2.0 * (2.0 * spread).min(1.0);
                self.block(at, side, side);
            }
            Shape::Ring => {
                self.context.set_global_alpha(1.0 - 0.35 * spread);
                self.ring(at, 0.2 + 0.42 * spread, &color);
            }
            Shape::Item(symbol) => {
                self.glyph(
                    Look { symbol, color: glow.color },
                    Point { x: at.x + 0.36, y: at.y + 0.15 - 0.3 * spread },
                    0.42,
                );
            }
        }
        self.context.set_global_alpha(1.0);
    }

    pub(super) fn float(&self, float: &Float) {
        let (size, color) = match float.tone {
            Tone::Harm => (0.48, "--bad"),
            Tone::Help => (0.3, "--good"),
            Tone::Warning => (0.3, "--warn"),
            Tone::Quiet => (0.3, "--muted"),
        };
        self.write(&float.text, self.within_edges(float.at, float.text.chars().count(), size), size, color);
    }

    pub(super) fn cursor(&self, Point { x, y }: Point) {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        self.line(
            &corners.map(|(across, down)| Point { x: x + 0.48 * across, y: y + 0.48 * down }),
            0.06,
            "--accent",
        );
    }
}
