//! The four small maps that a scenario can name.

use super::{Bounds, Chart, Map, Pos, Tile};
use crate::words::vocabulary;

vocabulary! {
    /// A standard map, with the hero in the middle.
    pub enum Layout {
        Room,
        /// The hero stands in a corridor, two squares from where it opens into a room to the east.
        Corridor,
        /// The hero stands in an open door, with a corridor to the west and a room to the east.
        Doorway,
        /// A room, with water just east of the hero.
        Pool,
    }
}

impl Layout {
    /// The squares that each of them covers.
    pub const BOUNDS: Bounds = Bounds { first: Pos { x: -7, y: -5 }, last: Pos { x: 7, y: 5 } };

    /// Its tiles. A chart's corridors are dark and can be dug, which a layout's are not.
    pub fn chart(self) -> Chart {
        // The hero's row, the two on either side of it, and all the others.
        #[rustfmt::skip]
        let [own, near, far] = match self {
            Self::Room =>     [".......@.......", "...............", "..............."],
            Self::Corridor => ["#######@##.....", "          .....", "          ....."],
            Self::Doorway =>  ["#######@.......", "        .......", "        ......."],
            Self::Pool =>     [".......@}}}}...", "........}}}}...", "..............."],
        };
        let rows = [far, far, far, near, near, own, near, near, far, far, far];
        let mut chart = Chart::from_rows(&rows).expect("the standard layouts are maps");
        let underfoot = match self {
            Self::Corridor => Tile::Corridor,
            Self::Doorway => Tile::OpenDoor,
            Self::Room | Self::Pool => Tile::Floor,
        };
        chart.set(Pos { x: 0, y: 0 }, underfoot);
        chart
    }

    pub(super) fn map(self) -> Map {
        let mut map = self.chart().map();
        map.lit.extend(Self::BOUNDS.squares());
        map
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Word;

    #[test]
    fn every_layout_has_the_stated_bounds() {
        assert!(Layout::all().all(|layout| layout.map().bounds() == Layout::BOUNDS));
    }
}
