//! The terrain, and what lies on it.

use farlook_engine::map::{Pos, Terrain};

use super::Painter;
use crate::pages::arena::board::{camera::Point, frame::Frame, scenery::Patch};

impl Painter<'_> {
    pub(super) fn ground(&self, frame: &Frame) {
        let scenery = frame.scenery;
        self.fill_with("--wall");
        scenery
            .patches
            .iter()
            .filter(|it| matches!(it.terrain, Terrain::Floor | Terrain::Water | Terrain::Ice))
            .for_each(|it| self.patch(it, 0.4));
        for patch in &scenery.patches {
            self.fill_with(match patch.terrain {
                Terrain::Water => "--water",
                Terrain::Corridor => "--corridor",
                _ => "--floor",
            });
            self.patch(patch, 0.0);
        }
        let is_covered =
            |at: Point| frame.sprites.iter().any(|it| (it.at.x - at.x).abs() + (it.at.y - at.y).abs() < 0.5);
        let is_bare = |square: &Pos| {
            self.is_in_view((*square).into())
                && !is_covered((*square).into())
                && scenery.things.iter().all(|(at, _)| at != square)
        };
        let bare = |terrain| {
            scenery
                .ground
                .bounds()
                .squares()
                .filter(move |it| scenery.ground.terrain(*it) == terrain)
                .filter(is_bare)
                .map(Point::from)
        };
        self.fill_with("--wall");
        bare(Terrain::Floor).chain(bare(Terrain::Corridor)).for_each(|at| self.block(at, 0.08, 0.08));
        self.fill_with("--blue");
        for Point { x, y } in bare(Terrain::Water) {
            [-0.1, 0.1]
                .into_iter()
                .for_each(|shift| self.block(Point { x: x + shift, y: y + shift }, 0.36, 0.04));
        }
        scenery
            .patches
            .iter()
            .filter(|it| it.terrain == Terrain::Door)
            .for_each(|door| self.door(door.first.into()));
        self.context.set_global_alpha(0.28);
        self.fill_with("--bright-cyan");
        scenery.patches.iter().filter(|it| it.terrain == Terrain::Ice).for_each(|it| self.patch(it, 0.0));
        for (at, is_toxic) in &scenery.clouds {
            self.fill_with(if *is_toxic { "--green" } else { "--gray" });
            self.block((*at).into(), 0.92, 0.92);
        }
        self.context.set_global_alpha(1.0);
        scenery.elbereths.iter().for_each(|at| self.elbereth((*at).into()));
        for (at, look) in &scenery.things {
            let at = Point::from(*at);
            // The fallen fighter shows as that corpse already.
            if frame.sprites.iter().any(|it| it.at == at && it.look == *look) {
                continue;
            }
            // A fighter has the square, and what is under it shows in the corner.
            if is_covered(at) {
                self.glyph(*look, Point { x: at.x - 0.35, y: at.y + 0.18 }, 0.3)
            } else {
                self.glyph(*look, at, 0.56)
            }
        }
    }

    fn patch(&self, patch: &Patch, margin: f64) {
        let (first, last) = (Point::from(patch.first), Point::from(patch.last));
        // Neighbors overlap by a pixel, or the wall would show between them.
        let extra = 1.0 + 2.0 * margin + 1.0 / self.view.cell;
        self.block(first.toward(last, 0.5), last.x - first.x + extra, last.y - first.y + extra);
    }

    fn door(&self, Point { x, y }: Point) {
        self.fill_with("--brown");
        [-0.55, 0.55].into_iter().for_each(|side| self.block(Point { x, y: y + side }, 0.9, 0.14));
    }

    fn elbereth(&self, at: Point) {
        self.context.set_global_alpha(0.22);
        self.fill_with("--bright-cyan");
        self.block(at, 0.96, 0.96);
        self.context.set_global_alpha(1.0);
        self.write("Elbereth", Point { y: at.y - 0.44, ..at }, 0.17, "--bright-cyan");
    }
}
