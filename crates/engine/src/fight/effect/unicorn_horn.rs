//! Applying a unicorn horn.

use crate::{
    dice::Roll,
    fight::{Fight, Notice, Who},
    game::Quirk,
    scenario::{Blessing, Condition},
    tables::{Attribute, Property},
    words::Word,
};

#[derive(Clone, Copy)]
enum Ill {
    Condition(Condition),
    /// One lost point.
    Attribute(Attribute),
}

impl Fight {
    /// It mends a few of the hero's ills, picked at random, and may well mend none.
    pub(in crate::fight) fn apply_unicorn_horn(&mut self, blessing: Blessing) {
        if blessing == Blessing::Cursed {
            return self.suffer_cursed_horn();
        }
        let mut ills = self.ills_for_horn();
        let count = self.dice.roll(Roll::new(2, if blessing == Blessing::Blessed { 4 } else { 2 }));
        let count = self.dice.below(count).min(ills.len() as i32);
        if count == 0 {
            self.notice(Who::Hero, Notice::NothingHappens);
        }
        for _ in 0..count {
            match ills.swap_remove(self.dice.below(ills.len() as i32) as usize) {
                Ill::Condition(Condition::Sick) => self.cure_illness(),
                Ill::Condition(condition) => self.cure(Who::Hero, condition),
                Ill::Attribute(attribute) => self.change_attribute(attribute, 1),
            }
        }
    }

    fn ills_for_horn(&self) -> Vec<Ill> {
        use Condition::*;
        let hero = &self.hero;
        let conditions =
            hero.body.conditions() & (Sick | Blind | Hallucinating | Vomiting | Confused | Stunned | Deaf);
        let restores = !self.quirk(Quirk::HornsLeaveAttributes) && !hero.has(Property::SustainAbility);
        let points = Attribute::all().filter(|_| restores).flat_map(|it| {
            let lost = hero.peak_attributes[it as usize]
                .saturating_sub(hero.character().base_attributes[it as usize]);
            std::iter::repeat_n(Ill::Attribute(it), lost.min(3).into())
        });
        conditions.iter().map(Ill::Condition).chain(points).collect()
    }

    fn suffer_cursed_horn(&mut self) {
        let (who, turns) = (Who::Hero, 9 + self.dice.die(90));
        match self.dice.below(13) / 2 {
            0 => _ = self.sicken(),
            1 => self.prolong(who, Condition::Blind, turns),
            2 => self.prolong(who, Condition::Confused, turns),
            3 => self.prolong(who, Condition::Stunned, turns),
            4 if self.quirk(Quirk::CursedHornsNauseate) => self.afflict(who, Condition::Vomiting, Some(14)),
            4 => self.dice.pick(Attribute::all).into_iter().for_each(|it| self.change_attribute(it, -1)),
            5 => self.prolong(who, Condition::Hallucinating, turns),
            _ => self.prolong(who, Condition::Deaf, turns),
        }
    }
}
