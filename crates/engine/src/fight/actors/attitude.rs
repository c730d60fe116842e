//! Waking, angering, pacifying and taming.

use crate::{
    fight::{Event, Fight, MonsterId, Who},
    game::Quirk,
    scenario::{Attitude, Condition},
    tables::{Flag, SpeciesId},
};

impl Fight {
    #[cold]
    pub(in crate::fight) fn set_attitude(&mut self, id: MonsterId, attitude: Attitude) {
        let who = Who::Monster(id);
        if self.monsters[id].attitude != attitude && self.body(who).is_alive() && !self.is_over() {
            self.monsters[id].attitude = attitude;
            self.has_had_foe |= attitude == Attitude::Hostile;
            self.note(Event::ChangesAttitude { who, attitude });
        }
    }

    /// It wakes, drops its disguise, and leaves its meal.
    #[inline]
    pub(in crate::fight) fn wake(&mut self, id: MonsterId) {
        let monster = &mut self.monsters[id];
        (monster.is_disguised, monster.eating) = (false, 0);
        self.cure(Who::Monster(id), Condition::Asleep);
    }

    /// It lets go of the hero, unless it is the hero who holds it.
    pub(in crate::fight) fn let_go(&mut self, id: MonsterId) {
        if self.hero.stuck_to == Some(id) && !self.hero_holds(id) {
            self.release_hero();
        }
    }

    /// Makes a peaceful monster hostile, after the hero's attack. A pet stays tame.
    #[inline]
    pub(in crate::fight) fn anger(&mut self, id: MonsterId) {
        if !self.engravings.is_empty() {
            self.punish_hypocrisy(id);
        }
        self.monsters[id].is_disguised = false;
        if self.monsters[id].attitude == Attitude::Peaceful {
            self.offend(id);
        }
    }

    /// For when the hero's blow is about to land. A blow at one of the watch angers them all, seen or not.
    #[inline]
    pub(in crate::fight) fn assault(&mut self, id: MonsterId) {
        let is_crime = self.monsters[id].attitude == Attitude::Peaceful && self.is_of_the_watch(id);
        if is_crime || !self.quirk(Quirk::OnlySurvivorsTakeOffense) {
            self.anger(id);
        }
        if is_crime {
            self.call_the_watch();
        }
    }

    fn is_of_the_watch(&self, id: MonsterId) -> bool {
        matches!(self.monsters[id].species.id, SpeciesId::Watchman | SpeciesId::WatchCaptain)
    }

    #[cold]
    fn call_the_watch(&mut self) {
        for id in self.living() {
            if self.is_of_the_watch(id) && self.monsters[id].attitude == Attitude::Peaceful {
                self.cure(Who::Monster(id), Condition::Asleep);
                self.set_attitude(id, Attitude::Hostile);
            }
        }
    }

    #[cold]
    fn offend(&mut self, victim: MonsterId) {
        self.set_attitude(victim, Attitude::Hostile);
        self.change_alignment(-1);
        for id in self.living().into_iter().filter(|_| self.rules.has(Quirk::OnlookersTakeSides)) {
            let onlooker = &self.monsters[id];
            let is_witness = !onlooker.is_hostile()
                && !onlooker.species.has(Flag::Mindless)
                && onlooker.body.conditions.is_disjoint(Condition::Asleep | Condition::Blind)
                && self.has_view_of_hero(id);
            if is_witness {
                self.take_sides(id, victim);
            }
        }
    }

    /// A humanoid turns on the hero, and runs if it is weak. Of the others, only the victim's kin care.
    fn take_sides(&mut self, id: MonsterId, victim: MonsterId) {
        let (onlooker, bestiary) = (&self.monsters[id], self.version.bestiary());
        let (species, is_tame, is_fleeing) =
            (onlooker.species, onlooker.is_tame(), onlooker.body.is(Condition::Fleeing));
        let adult = |species_id| {
            std::iter::successors(Some(species_id), |species_id| bestiary.get(*species_id)?.grows_into)
                .take(4)
                .last()
        };
        let flight = match species.has(Flag::Humanoid) {
            true if self.is_of_the_watch(id) => return self.call_the_watch(),
            true => self.dice.chance(9 - i32::from(species.base_level), 10).then(|| 24 + self.dice.die(50)),
            false => {
                let is_kin = adult(species.id) == adult(self.monsters[victim].species.id);
                (is_kin && self.dice.chance(5, 18)).then(|| 14 + self.dice.die(25))
            }
        };
        if flight.is_some() && !is_fleeing {
            self.frighten(id, flight);
        }
        if species.has(Flag::Humanoid) && !is_tame {
            self.set_attitude(id, Attitude::Hostile);
            self.change_alignment(-1);
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(in crate::fight) fn wake_and_anger(&mut self, id: MonsterId) {
        if self.monsters[id].body.is_alive() {
            self.wake(id);
            self.anger(id);
        }
    }

    /// Makes it peaceful, or tame if that is `wanted` and it is of a kind that can be.
    pub(in crate::fight) fn befriend(&mut self, id: MonsterId, wanted: Attitude) {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let species = &monster.species;
        if matches!(species.id, SpeciesId::WizardOfYendor | SpeciesId::Medusa)
            || species.has(Flag::WantsQuestArtifact)
        {
            return;
        }
        let is_aloof = species.has(Flag::Human)
            || species.is_covetous()
            || matches!(species.id, SpeciesId::IceGolem | SpeciesId::CrystalIceGolem)
            || (species.has(Flag::Demon) && !self.hero.shape().has(Flag::Demon))
            || monster.body.is(Condition::Immobile);
        let is_tamed = monster.is_tame() || (wanted == Attitude::Tame && !is_aloof);
        self.set_attitude(id, if is_tamed { Attitude::Tame } else { Attitude::Peaceful });
        self.cure(who, Condition::Fleeing);
        self.let_go(id);
    }
}
