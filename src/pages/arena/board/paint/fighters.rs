//! The fighters, with their health and their state.

use farlook_engine::scenario::Attitude;

use super::{LETTER_WIDTH, Painter};
use crate::pages::arena::board::{camera::Point, frame::Sprite, look::Look};

/// The outline of a heart, in squares.
const HEART: [(f64, f64); 8] = [
    (0.0, 0.12),
    (-0.13, -0.02),
    (-0.12, -0.09),
    (-0.06, -0.12),
    (0.0, -0.06),
    (0.06, -0.12),
    (0.12, -0.09),
    (0.13, -0.02),
];

impl Painter<'_> {
    pub(super) fn sprite(&self, sprite: &Sprite) {
        let Point { x, y } = sprite.at;
        if sprite.flash > 0.0 {
            self.context.set_global_alpha(0.5 * sprite.flash);
            self.fill_with("--bad");
            self.block(sprite.at, 0.94, 0.94);
        }
        self.context.set_global_alpha(sprite.opacity);
        // A ghost's symbol is a space.
        let symbol = if sprite.look.symbol == ' ' { '□' } else { sprite.look.symbol };
        self.glyph(Look { symbol, ..sprite.look }, Point { x, y: y - 0.05 }, 0.72);
        self.context.set_global_alpha(1.0);
        if let Some(health) = sprite.health {
            const BAR: f64 = 0.8;
            self.fill_with("--wall");
            self.block(Point { x, y: y + 0.41 }, BAR, 0.09);
            self.fill_with(match health {
                ..0.25 => "--bad",
                ..0.5 => "--warn",
                _ => "--good",
            });
            self.block(Point { x: x - BAR * (1.0 - health) / 2.0, y: y + 0.41 }, BAR * health, 0.09);
        }
        let corner = Point { x: x + 0.33, y: y - 0.33 };
        match sprite.attitude {
            Some(Attitude::Tame) => self
                .polygon(&HEART.map(|(x, y)| Point { x: corner.x + x, y: corner.y + y }), "--bright-magenta"),
            Some(Attitude::Peaceful) => self.ring(corner, 0.09, "--good"),
            Some(Attitude::Hostile) | None => {}
        }
    }

    /// It is cut to the width of the square, where it would run into a neighbor's.
    pub(super) fn condition(&self, sprite: &Sprite, all: &[Sprite]) {
        const SIZE: f64 = 0.2;
        let Some(condition) = &sprite.condition else { return };
        let is_beside = |other: &Sprite| {
            (other.at.y - sprite.at.y).abs() < 0.5 && (0.5..1.5).contains(&(other.at.x - sprite.at.x).abs())
        };
        let is_hemmed_in = all.iter().any(|other| other.condition.is_some() && is_beside(other));
        let room = if is_hemmed_in {
            (self.view.cell / (LETTER_WIDTH * self.text_pixels(SIZE))) as usize
        } else {
            usize::MAX
        };
        for (word, line) in condition.split(' ').zip(0..) {
            let at = Point { x: sprite.at.x, y: sprite.at.y + 0.64 + 0.24 * f64::from(line) };
            self.write(word.get(..room).unwrap_or(word), at, SIZE, "--warn");
        }
    }
}
