//! The hero's death, and the amulet that undoes it.

use crate::{
    fight::{Cause, Event, Fight, Outcome, Who},
    game::Quirk,
    scenario::{Condition, Hunger, Item},
    tables::{Attribute, Property},
};

impl Fight {
    pub(in crate::fight) fn kill_hero(&mut self, cause: Cause) {
        let max_hp = self.hero.body.max_hp();
        self.set_health(Who::Hero, 0, max_hp);
        // A saved life is no use without a brain.
        if cause == Cause::Brainlessness
            || self.is_over()
            || self.life_saver_fails()
            || !self.use_up_life_saver(Who::Hero)
        {
            return self.end(Outcome::Loss(cause));
        }
        self.record.life_saved = true;
        self.note(Event::LifeSaved(cause));
        self.change_attribute(
            Attribute::Constitution,
            if self.quirk(Quirk::LifeSavingIsChancy) { -2 } else { -1 },
        );
        let max_hp = max_hp.max(10);
        let hp = match self.quirk(Quirk::LifeSavingHealsByConstitution) {
            true => 50 + 10 * (self.hero.stats().attribute(Attribute::Constitution) / 2),
            false => max_hp,
        };
        self.set_health(Who::Hero, hp, max_hp);
        if self.hero.nutrition() < 500 || cause == Cause::Choking {
            self.set_nutrition(Hunger::FED);
        }
        self.release_hero();
        self.cure(Who::Hero, Condition::Asleep);
        self.afflict(Who::Hero, Condition::Immobile, Some(1));
    }

    fn life_saver_fails(&mut self) -> bool {
        let is_cursed = |it: &Item| it.kind.property == Some(Property::LifeSaving) && it.is_cursed();
        let is_cursed = self.pack().worn.iter().any(is_cursed);
        if self.quirk(Quirk::LifeSavingIsChancy) {
            self.hero.shape().is_nonliving() || (is_cursed && self.dice.one_in(2))
        } else {
            is_cursed && self.quirk(Quirk::CursedLifeSavingMayFail) && self.dice.one_in(4)
        }
    }
}
