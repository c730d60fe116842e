//! Stairs, traps and the furniture of the dungeon.

use farlook_engine::{
    map::{Ground, Pos, Stairs, Terrain, Trap},
    tables::Color,
};

use super::{Brush, DARK};
use crate::pages::arena::board::{
    geometry::Point,
    shapes::{DISC, FLAME, HALO, HEADSTONE, JAWS, JET, THRONE, WEB},
};

impl Brush<'_> {
    pub(super) fn fixture(&self, ground: &Ground, square: Pos) {
        let at = Point::from(square);
        match ground.terrain(square) {
            Terrain::Doorway | Terrain::Door | Terrain::ClosedDoor | Terrain::LockedDoor => {
                self.door(ground, square)
            }
            terrain => self.furniture(terrain, at),
        }
        ground.stairs_at(square).into_iter().for_each(|stairs| self.stairs(stairs, at));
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
            Some(Trap::Unknown) => {
                self.shape(HALO, self.lying(at, 0.86), self.easel.color(Color::BrightMagenta));
                self.glyph('^', self.standing(at, -0.12, 0.75), Color::BrightMagenta);
            }
            None => {}
        }
    }

    fn stairs(&self, stairs: Stairs, at: Point) {
        if stairs == Stairs::Up {
            for (step, tread) in [(3.0, "#8f8a84"), (2.0, "#787472"), (1.0, "#646264"), (0.0, "#535258")] {
                let (front, top) = (at.plus(-0.42, 0.44 - 0.22 * step), 0.14 + 0.14 * step);
                self.slab(front.plus(0.0, -0.22), front.plus(0.84, 0.0), top, tread);
                self.face(front, front.plus(0.84, 0.0), 0.0, top, "#2c2d34");
            }
            self.glyph('<', self.standing(at, 0.3, 0.4), Color::White);
        } else {
            self.slab(at.plus(-0.47, -0.47), at.plus(0.47, 0.47), 0.0, "#8f8a84");
            for (step, tread) in [(0.0, "#000"), (1.0, "#232329"), (2.0, "#3d3c42"), (3.0, "#5d5b5e")] {
                self.slab(at.plus(-0.4, 0.21 * step - 0.4), at.plus(0.4, 0.47), 0.0, tread);
            }
            self.glyph('>', self.standing(at, 0.05, 0.5), Color::White);
        }
    }

    fn furniture(&self, terrain: Terrain, at: Point) {
        let disc =
            |height: f64, size, color| self.shape(DISC, self.lying(at.plus(0.0, -height), size), color);
        match terrain {
            Terrain::Tree => {
                self.face(at.plus(-0.09, 0.25), at.plus(0.09, 0.25), 0.0, 0.5, "#54371e");
                for (x, height, size, color) in [(0.0, 0.55, 0.95, "#1c4526"), (-0.1, 0.68, 0.6, "#337a3f")] {
                    self.shape(DISC, self.standing(at.plus(x, 0.0), height, size), color);
                }
            }
            Terrain::Bars => {
                for x in [-0.42, -0.16, 0.1, 0.36] {
                    self.face(at.plus(x, 0.2), at.plus(x + 0.07, 0.2), 0.0, 0.85, "#7fa3ab");
                }
                self.face(at.plus(-0.5, 0.2), at.plus(0.5, 0.2), 0.64, 0.71, "#587279");
            }
            Terrain::Altar => {
                self.block(at.plus(-0.42, -0.2), at.plus(0.42, 0.3), 0.32, ["#77747a", "#c9c5c0"]);
                self.slab(at.plus(-0.12, -0.2), at.plus(0.12, 0.3), 0.32, "#8c2a2a");
                self.shape(FLAME, self.standing(at, 0.46, 0.3), "#ffd27a");
            }
            Terrain::Fountain => {
                [(-0.08, 0.92, "#4b4c52"), (0.04, 0.92, "#9a9a9c"), (0.04, 0.7, "#2a6fc0")]
                    .into_iter()
                    .for_each(|(height, size, color)| disc(height, size, color));
                self.lined_shape(JET, self.standing(at, 0.3, 0.62), "#b5e2ff", 2.0);
            }
            Terrain::Sink => {
                self.block(at.plus(-0.34, -0.25), at.plus(0.34, 0.3), 0.25, ["#77747a", "#d5d8dc"]);
                disc(0.28, 0.42, "#48525e");
                self.face(at.plus(-0.04, -0.22), at.plus(0.04, -0.22), 0.2, 0.5, "#8fb3bb");
            }
            Terrain::Throne => self.shape(THRONE, self.standing(at, 0.3, 0.95), "#e0ac3c"),
            Terrain::Grave => {
                disc(-0.15, 0.7, "#3b2e22");
                self.shape(HEADSTONE, self.standing(at, 0.33, 0.7), "#a5a298");
            }
            _ => {}
        }
    }
}
