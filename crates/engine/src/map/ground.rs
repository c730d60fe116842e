//! A shared map, with its traps and stairs, and what one fight has made of it.

use std::{ops::Deref, sync::Arc};

use super::{Chart, Fingerprint, Layout, Map, Pos, Stairs, Terrain, Trap};
use crate::words::vocabulary;

vocabulary! {
    /// What a fight can make of a square. `Bare` takes its trap away.
    pub enum Feature {
        Ice, Water, Pit, Web, Bare, OpenDoor, ClosedDoor, LockedDoor, BrokenDoor, Doorway, Corridor, Floor,
    }
}

/// The map as it is now, which it dereferences to, and the fixtures on it.
///
/// A clone shares the map, and allocates nothing until a fight has altered it. The first change of terrain gives that
/// fight a copy of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    map: Arc<Map>,
    /// The shared map, once `map` is a changed copy.
    unaltered: Option<Arc<Map>>,
    layout: Option<Layout>,
    /// The trap that the scenario's `trap` sets.
    pub trap: Option<(Trap, Pos)>,
    /// Those of its chart, and the pits and webs that the fight has made.
    new_traps: Vec<(Trap, Pos)>,
    /// They lead up: the scenario's `stairs`, or else the first on its chart.
    pub stairs: Option<Pos>,
}

impl Deref for Ground {
    type Target = Map;

    #[inline(always)]
    fn deref(&self) -> &Map {
        &self.map
    }
}

impl Ground {
    /// All that a chart shows.
    pub fn charted(chart: &Chart) -> Self {
        let mut ground = Self::sharing(Arc::new(chart.map()), None);
        for at in chart.bounds().squares() {
            ground.new_traps.extend(chart.tile(at).trap().map(|trap| (trap, at)));
            ground.stairs = ground.stairs.or((ground.terrain(at) == Terrain::UpStairs).then_some(at));
        }
        ground
    }

    /// A standard map, with no trap or stairs.
    pub fn of(layout: Layout) -> Self {
        Self::sharing(Arc::new(layout.map()), Some(layout))
    }

    fn sharing(map: Arc<Map>, layout: Option<Layout>) -> Self {
        Self { map, unaltered: None, layout, trap: None, new_traps: Vec::new(), stairs: None }
    }

    /// The map with no traps, and without `stairs`. A standard one is as it was at first.
    pub(crate) fn bare(&self) -> Self {
        let first = self.unaltered.as_ref().filter(|_| self.layout.is_some());
        Self::sharing(Arc::clone(first.unwrap_or(&self.map)), self.layout)
    }

    /// The standard layout that it was made from, if any.
    pub fn layout(&self) -> Option<Layout> {
        self.layout
    }

    /// Whether the rock or wall of the square can be dug or passed through. That of a standard layout cannot.
    pub fn can_be_breached(&self, square: Pos) -> bool {
        self.layout.is_none() && self.bounds.contains(square)
    }

    pub fn traps(&self) -> impl Iterator<Item = (Trap, Pos)> {
        self.trap.iter().chain(&self.new_traps).copied()
    }

    /// Of all on it that bears on walking.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let (stairs, facts) = (self.stairs.unwrap_or(self.start()), self.kinds.as_u32() << 2);
        let facts = facts | u32::from(self.stairs.is_some()) << 1 | u32::from(self.layout.is_some());
        self.traps().fold(self.map.fingerprint.at(stairs, facts), |all, (trap, at)| all.at(at, trap as u32))
    }

    pub fn trap_at(&self, square: Pos) -> Option<Trap> {
        self.traps().find(|(_, at)| *at == square).map(|(trap, _)| trap)
    }

    pub fn stairs_at(&self, square: Pos) -> Option<Stairs> {
        match self.terrain(square) {
            Terrain::UpStairs => Some(Stairs::Up),
            Terrain::DownStairs => Some(Stairs::Down),
            _ => (self.stairs == Some(square)).then_some(Stairs::Up),
        }
    }

    pub fn staircases(&self) -> impl Iterator<Item = (Stairs, Pos)> {
        let stated = self.stairs.filter(|at| !self.map.stairs.contains(*at));
        self.map.stairs.iter().chain(stated).filter_map(|at| Some((self.stairs_at(at)?, at)))
    }

    pub(crate) fn webs_spun(&self) -> i32 {
        self.new_traps.iter().filter(|(trap, _)| *trap == Trap::Web).count() as i32
    }

    /// Makes the square into this. A pit that is made in water or ice leaves dry floor.
    pub fn alter(&mut self, square: Pos, feature: Feature) {
        self.new_traps.retain(|(_, at)| *at != square);
        if matches!(feature, Feature::Web | Feature::Bare | Feature::Floor) {
            self.trap.take_if(|(_, at)| *at == square);
        }
        match feature {
            Feature::Ice => self.set_terrain(square, Terrain::Ice),
            Feature::Water => self.set_terrain(square, Terrain::Water),
            Feature::Pit => {
                if matches!(self.terrain(square), Terrain::Water | Terrain::Ice) {
                    self.set_terrain(square, Terrain::Floor);
                }
                self.new_traps.push((Trap::Pit, square));
            }
            Feature::Web => self.new_traps.push((Trap::Web, square)),
            Feature::Bare => {}
            Feature::OpenDoor => self.set_terrain(square, Terrain::Door),
            Feature::ClosedDoor => self.set_terrain(square, Terrain::ClosedDoor),
            Feature::LockedDoor => self.set_terrain(square, Terrain::LockedDoor),
            Feature::BrokenDoor | Feature::Doorway => self.set_terrain(square, Terrain::Doorway),
            Feature::Corridor => self.set_terrain(square, Terrain::Corridor),
            Feature::Floor => self.set_terrain(square, Terrain::Floor),
        }
    }

    pub(crate) fn mark_boulder(&mut self, square: Pos, is_there: bool) {
        if self.has_boulder(square) != is_there {
            self.own_map().set_boulder(square, is_there);
        }
    }

    fn set_terrain(&mut self, square: Pos, terrain: Terrain) {
        self.own_map().set_terrain(square, terrain);
    }

    fn own_map(&mut self) -> &mut Map {
        self.unaltered.get_or_insert_with(|| Arc::clone(&self.map));
        Arc::make_mut(&mut self.map)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_one_trial_changes_no_other_sees() {
        let (shared, water) = (Ground::of(Layout::Pool), Pos { x: 1, y: 0 });
        let mut trial = shared.clone();
        trial.alter(Pos { x: -1, y: 0 }, Feature::Web);
        assert!(Arc::ptr_eq(&trial.map, &shared.map));
        trial.alter(water, Feature::Ice);
        assert_eq!([&trial, &shared].map(|it| it.terrain(water)), [Terrain::Ice, Terrain::Water]);
        assert_eq!(trial.bare(), shared);
    }
}
