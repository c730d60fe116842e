//! On a whole level a fight has a past, so everyone starts as a player finds them, and not as they were made.

use crate::{
    fight::{Fight, MonsterId, Who},
    scenario::{Condition, MonsterSetup, Scenario},
    tables::{AttackKind, Class, ItemClass, Property},
};

impl Fight {
    #[inline(never)]
    pub(super) fn start_mid_encounter(&mut self, scenario: &Scenario) {
        if self.hero.body.is(Condition::Weak) {
            self.roll_weak_nutrition();
        }
        for id in self.monsters.ids() {
            let listed = scenario.monsters.get(id.index());
            if let Some(listed) = listed.filter(|_| self.monsters[id].is_hostile()) {
                self.match_sighting(id, listed);
            }
            let monster = &self.monsters[id];
            let is_about = !monster.body.is_helpless() && !monster.body.is(Condition::Hidden);
            if monster.is_hostile() && is_about && monster.reaches(self.hero.body.at()) {
                let has_usual_kit = listed.is_none_or(|it| it.generated_kit);
                self.engage(id, has_usual_kit);
            }
        }
    }

    /// A player knows of a wand because it was zapped, and of a shapeshifter because it has changed.
    fn match_sighting(&mut self, id: MonsterId, listed: &MonsterSetup) {
        if listed.gear.carried.iter().any(|it| it.kind.class == ItemClass::Wand) {
            self.afflict(Who::Monster(id), Condition::WandPracticed, None);
        }
        // A vampire that is known for one is in its own shape, and so is whatever has its hit points given.
        let monster = &self.monsters[id];
        if monster.true_form.is_some() && !monster.is_vampire() && listed.health.is_none() {
            self.take_newcomers_shape(id);
        }
    }

    /// What a monster has done by the time that it is next to the hero.
    fn engage(&mut self, id: MonsterId, has_usual_kit: bool) {
        let (monster, hero) = (&self.monsters[id], &self.hero.body);
        let (here, is_wounded) = (hero.at(), hero.hp() < hero.max_hp());
        let is_misled = self.hero.has(Property::Displacement) || self.is_hero_unseen_by(id);
        let draws =
            has_usual_kit && monster.attacks_by(AttackKind::Weapon) && monster.gear().weapon.is_none();
        let sticks = monster.species().class == Class::Mimic
            && monster.species().is_sticky()
            && self.hero.stuck_to().is_none()
            && !(monster.body.is(Condition::Fleeing) || self.is_scary(id, here));
        // Wounds may well be its work, and a monster that has found the hero is not fooled again.
        if is_wounded || !is_misled {
            self.monsters[id].belief = Some(here);
        }
        if draws {
            self.draw_weapon(id);
        }
        if sticks {
            self.stick_to_hero(id);
        }
    }
}
