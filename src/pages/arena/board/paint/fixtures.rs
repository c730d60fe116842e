//! Doors, stairs and traps, and what lies or hangs over the floor.

use farlook_engine::{
    map::{Ground, Pos, Terrain, Trap},
    tables::Color,
};

use super::{Brush, DARK};
use crate::pages::arena::board::{
    frame::Frame,
    geometry::{EAST, Point, noise},
    scenery::is_rock,
    shapes::{DISC, HALO, JAWS, WEB},
};

const TIMBER: [&str; 2] = ["#6d4726", "#7e5530"];
const IRON: &str = "#1d1a19";

impl Brush<'_> {
    pub(super) fn fixture(&self, ground: &Ground, square: Pos) {
        let at = Point::from(square);
        if ground.terrain(square) == Terrain::Door {
            self.door(at, if is_rock(ground, square, 0, -1) { EAST } else { EAST.left() });
        }
        if ground.stairs == Some(square) {
            for (step, tread) in [(3.0, "#8f8a84"), (2.0, "#787472"), (1.0, "#646264"), (0.0, "#535258")] {
                let (front, top) = (at.plus(-0.42, 0.44 - 0.22 * step), 0.14 + 0.14 * step);
                self.slab(front.plus(0.0, -0.22), front.plus(0.84, 0.0), top, tread);
                self.face(front, front.plus(0.84, 0.0), 0.0, top, "#2c2d34");
            }
            self.glyph('<', self.standing(at, 0.3, 0.4), Color::White);
        }
        match ground.trap_at(square) {
            Some(Trap::Pit) => {
                self.shape(DISC, self.lying(at, 0.94), "#55504b");
                self.shape(DISC, self.lying(at, 0.86), "#201a16");
                self.shape(DISC, self.lying(at.plus(0.0, 0.07), 0.72), "#000");
            }
            Some(Trap::BearTrap) => {
                self.shape(DISC, self.lying(at.plus(0.0, 0.04), 0.8), DARK);
                self.shape(JAWS, self.lying(at, 0.76), "#8fb3bb");
            }
            Some(Trap::Web) => self.lined_shape(WEB, self.standing(at, 0.2, 1.0), "#d8dde6a0", 0.4),
            Some(Trap::Unknown) | None => {}
        }
    }

    /// A sill between two posts, and the leaf standing open. `passage` is the way through.
    fn door(&self, at: Point, passage: Point) {
        let across = passage.left();
        let corner = |along, over| at.along(passage, along).along(across, over);
        self.slab(corner(-0.2, 0.5), corner(0.2, -0.5), 0.0, "#3d2a19");
        let (hinge, edge) = (corner(0.12, 0.5), corner(0.95, 0.72));
        self.face(hinge, edge, 0.0, 1.2, IRON);
        for plank in 0..4 {
            let along = |share: f64| hinge.toward(edge, (f64::from(plank) + share) / 4.0);
            self.face(along(0.05), along(0.95), 0.03, 1.17, TIMBER[plank as usize % 2]);
        }
        [0.25, 0.9]
            .into_iter()
            .for_each(|low| self.face(hinge, hinge.toward(edge, 0.8), low, low + 0.07, IRON));
        self.shape(HALO, self.standing(hinge.toward(edge, 0.84), 0.58, 0.14), "#f2c14e");
        for (post, height) in [(corner(0.0, 0.5), 1.35), (corner(0.0, -0.6), 0.42)] {
            self.face(post.plus(-0.14, 0.06), post.plus(0.14, 0.06), 0.0, height, "#54371e");
            self.slab(post.plus(-0.14, -0.1), post.plus(0.14, 0.06), height, "#96683c");
        }
    }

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
        for (square, look) in &scenery.things {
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
        for (square, is_toxic) in &scenery.clouds {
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
