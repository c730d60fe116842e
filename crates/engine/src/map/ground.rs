//! A shared map, with its traps and stairs, and what one fight has made of it.

use std::{ops::Deref, sync::Arc};

use super::{Layout, Map, Pos, Terrain};
use crate::words::vocabulary;

vocabulary! {
    /// The kinds of trap that a fight can have.
    pub enum Trap { Pit, BearTrap, Web }

    /// What a fight can make of a square. `Bare` takes its trap away.
    pub enum Feature { Ice, Water, Pit, Web, Bare }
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
    /// The trap that the scenario sets.
    pub trap: Option<(Trap, Pos)>,
    /// The pits and webs that the fight has made.
    new_traps: Vec<(Trap, Pos)>,
    /// They lead up.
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
    /// Any map, with no trap or stairs.
    pub fn new(map: Map) -> Self {
        Self::sharing(Arc::new(map), None)
    }

    /// A standard map, with no trap or stairs.
    pub fn of(layout: Layout) -> Self {
        Self::sharing(Arc::new(layout.map()), Some(layout))
    }

    fn sharing(map: Arc<Map>, layout: Option<Layout>) -> Self {
        Self { map, unaltered: None, layout, trap: None, new_traps: Vec::new(), stairs: None }
    }

    /// The map as it was at first, with no traps or stairs.
    pub(crate) fn bare(&self) -> Self {
        Self::sharing(Arc::clone(self.unaltered.as_ref().unwrap_or(&self.map)), self.layout)
    }

    /// The standard layout that it was made from, if any. No rule of a fight depends on this.
    pub fn layout(&self) -> Option<Layout> {
        self.layout
    }

    pub fn trap_at(&self, square: Pos) -> Option<Trap> {
        self.trap.iter().chain(&self.new_traps).find(|(_, at)| *at == square).map(|(trap, _)| *trap)
    }

    pub(crate) fn webs_spun(&self) -> i32 {
        self.new_traps.iter().filter(|(trap, _)| *trap == Trap::Web).count() as i32
    }

    /// Makes the square into this. A pit that is made in water or ice leaves dry floor.
    pub fn alter(&mut self, square: Pos, feature: Feature) {
        self.new_traps.retain(|(_, at)| *at != square);
        if matches!(feature, Feature::Web | Feature::Bare) {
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
        }
    }

    fn set_terrain(&mut self, square: Pos, terrain: Terrain) {
        self.unaltered.get_or_insert_with(|| Arc::clone(&self.map));
        Arc::make_mut(&mut self.map).set_terrain(square, terrain);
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
