//! What lies or hangs over the floor. It is painted in every frame, so only what is in view is.

use farlook_engine::tables::Color;

use super::{Brush, DARK};
use crate::pages::arena::board::{
    frame::Frame,
    geometry::{Point, noise},
    shapes::{BOULDER, DISC, HALO, SPLINTERS},
};

impl Brush<'_> {
    pub(super) fn things(&self, frame: &Frame) {
        let scenery = frame.scenery;
        for square in &scenery.elbereths {
            let at = Point::from(*square);
            self.light(self.lying(at, 1.7), Color::BrightCyan, 0.45);
            self.shape(HALO, self.lying(at, 1.0), self.easel.color(Color::BrightCyan));
            self.write(
                "Elbereth",
                self.standing(at.plus(0.0, 0.6), 0.0, 0.19),
                self.easel.color(Color::BrightCyan),
            );
        }
        let shows = |at: Point| self.view.shows(at);
        for at in scenery.broken_doors.iter().map(|it| Point::from(*it)).filter(|at| shows(*at)) {
            self.shape(SPLINTERS, self.lying(at, 0.95), "#a5713f");
        }
        for (square, look) in scenery.things.iter().filter(|it| shows(it.0.into())) {
            let at = Point::from(*square);
            match frame.sprites.iter().find(|it| it.at.distance(at) < 0.5) {
                // The fighter who is falling there is that corpse.
                Some(sprite) if sprite.health.is_none() => {}
                // What is under a fighter shows in the corner.
                Some(_) => self.glyph(look.symbol, self.standing(at.plus(-0.4, 0.3), 0.05, 0.3), look.color),
                None => {
                    self.shape(DISC, self.lying(at.plus(0.0, 0.1), 0.44), "#00000050");
                    self.glyph(look.symbol, self.standing(at, 0.08, 0.55), look.color);
                }
            }
        }
        for &at in frame.boulders.iter().filter(|at| shows(**at)) {
            self.shape(BOULDER, self.standing(at, 0.2, 0.98), DARK);
            self.shape(BOULDER, self.standing(at, 0.22, 0.88), "#5c5955");
            self.shape(BOULDER, self.standing(at.plus(-0.07, 0.0), 0.31, 0.62), "#8b8780");
        }
        for (square, is_toxic) in scenery.clouds.iter().filter(|it| shows(it.0.into())) {
            let at = Point::from(*square);
            for salt in [0, 2, 4] {
                let puff = self.standing(
                    at.plus(0.5 * noise(at, salt) - 0.25, 0.0),
                    0.4 * noise(at, salt + 1),
                    0.75,
                );
                self.shape(DISC, puff, if *is_toxic { "#58c24a38" } else { "#c4cad230" });
            }
        }
    }
}
