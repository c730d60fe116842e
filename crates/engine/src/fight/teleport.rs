//! Teleporting, within the fight or out of it.

use super::{Fight, Gait, Who};

impl Fight {
    /// By its own power or item, or by a monster's touch.
    pub(super) fn teleport(&mut self, who: Who) {
        if !self.surroundings.no_teleport {
            self.teleport_within_sight(who);
        }
    }

    /// By the hero's wand or spell, which works even where nobody can teleport.
    pub(super) fn teleport_away(&mut self, index: usize) {
        self.teleport_within_sight(Who::Monster(index));
    }

    /// To any square that nobody else is on.
    #[inline(never)]
    pub(super) fn teleport_within_sight(&mut self, who: Who) {
        let mut open = self.free_squares();
        open.set(self.body(who).at, true);
        if let Some(square) = self.dice.pick(|| open.iter()) {
            self.put(who, square, Gait::Teleport);
        }
    }
}
