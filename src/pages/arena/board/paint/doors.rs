//! Doors in each of their states.

use farlook_engine::map::{Map, Pos, Terrain};

use super::{Brush, DARK, brush::Pose};
use crate::pages::arena::board::{
    geometry::{EAST, Point},
    scenery::has_floor,
    shapes::{HALO, PADLOCK},
};

const TIMBER: [&str; 2] = ["#7a4f2a", "#8d5f35"];
const POST: [&str; 2] = ["#54371e", "#96683c"];
const IRON: &str = "#1d1a19";
const BRASS: &str = "#f2c14e";

impl Brush<'_> {
    /// A sill between two posts, and the leaf if there is one.
    pub(super) fn door(&self, map: &Map, square: Pos) {
        let (at, terrain) = (Point::from(square), map.terrain(square));
        let walls =
            |x: i8, y: i8| [1, -1].into_iter().filter(|it| !has_floor(map, square, it * x, it * y)).count();
        let is_sideways = walls(0, 1) > walls(1, 0);
        let (passage, across) =
            if is_sideways { (EAST, EAST.left()) } else { (EAST.left(), EAST.left().left()) };
        let corner = |along, over| at.along(passage, along).along(across, over);
        let post = |over, height| {
            let foot: Point = corner(0.0, over);
            self.block(foot.plus(-0.1, -0.08), foot.plus(0.1, 0.08), height, POST);
        };
        let height = if terrain == Terrain::Doorway { 0.34 } else { 0.85 };
        self.slab(corner(-0.2, 0.5), corner(0.2, -0.5), 0.0, "#3d2a19");
        post(0.5, height);
        match terrain {
            Terrain::Doorway => {}
            Terrain::Door if is_sideways => self.leaf(corner(0.1, 0.5), corner(0.85, 0.62), height),
            Terrain::Door => self.leaf(corner(0.0, 0.45), corner(-0.6, 0.75), height),
            // Seen edge on, a leaf would be a line.
            _ if is_sideways => {
                self.block(at.plus(-0.24, -0.5), at.plus(0.24, 0.5), 0.5, [TIMBER[0], "#a5713f"]);
                for y in [-0.32, 0.24] {
                    self.slab(at.plus(-0.24, y), at.plus(0.24, y + 0.08), 0.5, IRON);
                }
                self.shape(HALO, self.standing(at, 0.5, 0.2), BRASS);
            }
            _ => self.leaf(corner(-0.1, 0.48), corner(-0.1, -0.48), height),
        }
        post(-0.5, if is_sideways { 0.34 } else { height });
        if terrain == Terrain::LockedDoor {
            let pose = self.standing(at, 0.45, 0.45);
            self.shape(PADLOCK, Pose { pixels: 1.25 * pose.pixels, ..pose }, DARK);
            self.shape(PADLOCK, pose, BRASS);
        }
    }

    fn leaf(&self, hinge: Point, edge: Point, height: f64) {
        self.face(hinge, edge, 0.0, height, IRON);
        for plank in 0..4 {
            let along = |share: f64| hinge.toward(edge, (f64::from(plank) + share) / 4.0);
            self.face(along(0.05), along(0.95), 0.03, height - 0.03, TIMBER[plank as usize % 2]);
        }
        for low in [0.2 * height, 0.74 * height] {
            self.face(hinge, hinge.toward(edge, 0.8), low, low + 0.06, IRON);
        }
        self.shape(HALO, self.standing(hinge.toward(edge, 0.82), 0.48 * height, 0.14), BRASS);
    }
}
