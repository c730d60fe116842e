//! Waking, angering, pacifying and taming.

use super::{Event, Fight, Who};
use crate::{
    scenario::{Attitude, Condition},
    tables::{Flag, SpeciesId},
};

impl Fight {
    #[cold]
    pub(super) fn set_attitude(&mut self, index: usize, attitude: Attitude) {
        let who = Who::Monster(index);
        if self.monsters[index].attitude != attitude && self.body(who).is_alive() && !self.is_over() {
            self.monsters[index].attitude = attitude;
            self.has_had_foe |= attitude == Attitude::Hostile;
            self.note(Event::Turns { who, attitude });
        }
    }

    /// It wakes, drops its disguise, and leaves its meal.
    #[inline]
    pub(super) fn rouse(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        (monster.is_disguised, monster.eating) = (false, 0);
        self.cure(Who::Monster(index), Condition::Asleep);
    }

    /// It lets go of the hero, unless it is the hero who holds it.
    pub(super) fn let_go(&mut self, index: usize) {
        if self.hero.stuck_to == Some(index) && !self.hero_holds(index) {
            self.release_hero();
        }
    }

    /// The hero has attacked it. A pet stays tame.
    #[inline]
    pub(super) fn anger(&mut self, index: usize) {
        if !self.engravings.is_empty() {
            self.punish_hypocrisy(index);
        }
        self.monsters[index].is_disguised = false;
        if self.monsters[index].attitude == Attitude::Peaceful {
            self.set_attitude(index, Attitude::Hostile);
        }
    }

    pub(super) fn provoke(&mut self, index: usize) {
        if self.monsters[index].body.is_alive() {
            self.rouse(index);
            self.anger(index);
        }
    }

    /// Makes it peaceful, and tame too if `may_tame` and it is of a kind that can be.
    pub(super) fn befriend(&mut self, index: usize, may_tame: bool) {
        let (who, monster) = (Who::Monster(index), &self.monsters[index]);
        let species = &monster.species;
        if matches!(species.id, SpeciesId::WizardOfYendor | SpeciesId::Medusa)
            || species.has(Flag::WantsQuestArtifact)
        {
            return;
        }
        let is_aloof = species.has(Flag::Human)
            || species.is_covetous()
            || (species.has(Flag::Demon) && !self.hero.shape().has(Flag::Demon))
            || monster.body.is(Condition::Immobile);
        let is_tamed = monster.is_tame() || (may_tame && !is_aloof);
        self.set_attitude(index, if is_tamed { Attitude::Tame } else { Attitude::Peaceful });
        self.cure(who, Condition::Fleeing);
        self.let_go(index);
    }
}
