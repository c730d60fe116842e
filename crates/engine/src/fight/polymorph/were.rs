//! Were-creatures.

use crate::{
    fight::{Fight, MonsterId, Who},
    scenario::Condition,
    tables::Property,
};

impl Fight {
    /// A were-creature's chance to change as a turn begins.
    pub(in crate::fight) fn were_upkeep(&mut self, id: MonsterId) {
        self.maybe_change_were(id, 50);
    }

    /// It takes its animal form one time in `one_in`, and its human form one time in 30.
    pub(in crate::fight) fn maybe_change_were(&mut self, id: MonsterId, one_in: i32) {
        let species = self.monsters[id].species();
        if species.id.were_forms().is_none() || species.custom {
            return;
        }
        let is_barred = self.hero.has(Property::ProtectionFromShapeChangers);
        let changes = match species.is_were_human() {
            true => !is_barred && self.dice.one_in(one_in),
            false => is_barred || self.dice.one_in(30),
        };
        if changes {
            self.change_were(id);
        }
    }

    pub(in crate::fight) fn change_were(&mut self, id: MonsterId) {
        let (who, species_id) = (Who::Monster(id), self.monsters[id].species().id);
        let other = species_id.were_forms().into_iter().flatten().find(|form| *form != species_id);
        let Some(species) = other.and_then(|species_id| self.version.bestiary().get(species_id)) else {
            return;
        };
        self.reshape(id, species);
        self.cure(who, Condition::Asleep);
        self.cure(who, Condition::Immobile);
        self.heal(who, (self.body(who).max_hp() - self.body(who).hp()) / 4);
    }
}
