//! What a fall does to a hero who wields a corpse that petrifies, or drags an iron ball.

use crate::{
    dice::Roll,
    fight::{DamageTerm, Feeling, Fight, Source, Who},
    scenario::{Condition, Encumbrance},
    tables::{ItemId, Property, Slot},
};

impl Fight {
    fn wields_stoning_corpse(&self) -> bool {
        self.pack().weapon.is_some_and(|it| it.kind.id == ItemId::Corpse && it.petrifies())
    }

    fn would_be_stoned_by_a_fall(&self) -> bool {
        self.wields_stoning_corpse() && !self.hero.has(Property::StoningResistance)
    }

    /// For a hero who has taken up a weapon, or may have lost a pair of gloves.
    pub(in crate::fight) fn check_bare_hands(&mut self) {
        if self.wields_stoning_corpse() && !self.pack().covers(Slot::Gloves) && !self.is_over() {
            self.petrify(None, Who::Hero);
        }
    }

    /// Gloves are no help in a fall.
    #[cold]
    pub(in crate::fight) fn fall_on_weapon(&mut self) {
        if self.would_be_stoned_by_a_fall() && !self.is_over() {
            self.feel(Feeling::FallsOnCorpse);
            self.petrify(None, Who::Hero);
        }
    }

    /// Into a pit, or through the floor.
    #[cold]
    pub(in crate::fight) fn fall_in(&mut self) {
        if self.hero.body.is(Condition::Punished) && !self.is_over() && self.dice.chance(4, 5) {
            self.feel(Feeling::BallFalls);
            let is_helmed = self.wears_hard_helmet(Who::Hero);
            let mut damage = self.fixed_damage(DamageTerm::Fixed, if is_helmed { 3 } else { 24 });
            if !is_helmed {
                damage.add(DamageTerm::Dice(Roll::new(1, 7)), self.dice.die(7));
            }
            self.halve_mishap_damage(Who::Hero, &mut damage);
            self.hurt(Who::Hero, Source::Fall, damage);
        }
        self.fall_on_weapon();
    }

    pub(in crate::fight) fn would_fall_downstairs(&self) -> bool {
        let is_clumsy = self.hero.encumbrance() > Encumbrance::Unencumbered
            || self.hero.body.is(Condition::Punished)
            || self.hero.has(Property::Fumbling);
        is_clumsy && !self.is_airborne()
    }

    pub(in crate::fight) fn is_fall_downstairs_fatal(&self) -> bool {
        self.would_be_stoned_by_a_fall() && self.would_fall_downstairs()
    }

    pub(in crate::fight) fn fall_downstairs(&mut self) {
        self.feel(Feeling::TumblesDownstairs);
        let is_chained = self.hero.body.is(Condition::Punished);
        let is_struck = is_chained && self.dice.one_in(2);
        let is_dragged = is_chained && self.dice.one_in(if is_struck { 6 } else { 2 });
        if is_struck {
            self.feel(Feeling::BallFalls);
        }
        for (happens, sides) in [(is_struck, 20), (is_dragged, 3), (true, 3)] {
            if happens && !self.is_over() {
                self.hurt_hero_physically(Source::Fall, Roll::new(1, sides));
            }
        }
        self.fall_on_weapon();
    }
}
