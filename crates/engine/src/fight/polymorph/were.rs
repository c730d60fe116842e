//! Were-creatures.

use crate::{
    fight::{Fight, Who},
    scenario::Condition,
    tables::Property,
};

impl Fight {
    /// A were-creature's chance to change as a turn begins.
    pub(in crate::fight) fn were_upkeep(&mut self, index: usize) {
        self.maybe_change_were(index, 50);
    }

    /// It takes its animal form one time in `one_in`, and its human form one time in 30.
    pub(in crate::fight) fn maybe_change_were(&mut self, index: usize, one_in: i32) {
        let species = &self.monsters[index].species;
        if species.id.were_forms().is_none() || species.custom {
            return;
        }
        let is_barred = self.hero.has(Property::ProtectionFromShapeChangers);
        let changes = match species.is_were_human() {
            true => !is_barred && self.dice.one_in(one_in),
            false => is_barred || self.dice.one_in(30),
        };
        if changes {
            self.change_were(index);
        }
    }

    pub(in crate::fight) fn change_were(&mut self, index: usize) {
        let (who, id) = (Who::Monster(index), self.monsters[index].species.id);
        let other = id.were_forms().into_iter().flatten().find(|form| *form != id);
        let Some(species) = other.and_then(|id| self.version.bestiary().get(id)) else { return };
        self.reshape(index, species);
        self.cure(who, Condition::Asleep);
        self.cure(who, Condition::Immobile);
        self.heal(who, (self.body(who).max_hp - self.body(who).hp) / 4);
    }
}
