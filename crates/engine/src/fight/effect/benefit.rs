//! What a potion or a spell gives the hero: speed, invisibility, levitation, levels and energy.

use crate::{
    dice::Roll,
    fight::{Feeling, Fight, Notice, Source, Who},
    game::Quirk,
    scenario::{Blessing, Condition},
    tables::{Attribute, ItemClass, ItemId::MummyWrapping, Property},
    words::Word,
};

impl Fight {
    pub(in crate::fight) fn haste_hero(&mut self, blessing: Blessing) {
        let turns = 100 + 60 * blessing.sign() + self.dice.below(10);
        self.prolong(Who::Hero, Condition::Fast, turns);
    }

    pub(in crate::fight) fn gain_invisibility(&mut self, blessing: Blessing) {
        let turns = match self.quirk(Quirk::InvisibilityLasts) {
            true => Some(100 + self.dice.roll(Roll::new((6 - 3 * blessing.sign()) as u8, 100))),
            false => (blessing != Blessing::Blessed).then(|| 30 + self.dice.die(15)),
        };
        self.turn_invisible(turns);
    }

    /// Makes the hero invisible for so many turns, or with None for good.
    pub(in crate::fight) fn turn_invisible(&mut self, turns: Option<i32>) {
        match turns {
            _ if self.pack().wears(MummyWrapping) => self.notice(Who::Hero, Notice::Unaffected),
            Some(turns) => self.prolong(Who::Hero, Condition::Invisible, turns),
            None => {
                self.hero.change(|character| character.intrinsics |= Property::Invisibility);
                self.feel(Feeling::TurnsInvisible);
            }
        }
    }

    pub(in crate::fight) fn levitate(&mut self, blessing: Blessing) {
        let turns = match blessing {
            Blessing::Blessed => 250 + self.dice.below(50),
            Blessing::Uncursed => 10 + self.dice.below(140),
            Blessing::Cursed => return self.hurt_hero_physically(Source::Wall, Roll::new(1, 10)),
        };
        self.prolong(Who::Hero, Condition::Levitating, turns);
        self.check_hero_footing();
    }

    /// A blessing makes it all that was lost, and not one attribute and one level.
    pub(in crate::fight) fn restore_ability(&mut self, blessing: Blessing, source: ItemClass) {
        let most = match blessing {
            Blessing::Blessed => usize::MAX,
            Blessing::Uncursed => 1,
            Blessing::Cursed => 0,
        };
        let [peak, now] = [self.hero.peak_attributes, self.hero.character().base_attributes];
        let lost = Attribute::all().filter(|it| now[*it as usize] < peak[*it as usize]);
        lost.take(most).for_each(|it| self.restore_attribute(it));
        if source == ItemClass::Potion && self.quirk(Quirk::RestoringReturnsLevels) {
            (self.hero.character().level..self.hero.peak_level).take(most).for_each(|_| self.raise_level());
        }
    }

    pub(in crate::fight) fn gain_energy(&mut self, blessing: Blessing) {
        let (growth, times) = match self.quirk(Quirk::EnergyPotionIsRolled) {
            true => (self.dice.roll(Roll::new((2 + blessing.sign()) as u8, 6)), 3),
            false => (self.dice.die(5) + if blessing == Blessing::Blessed { 6 } else { 1 }, 1),
        };
        let growth = if blessing == Blessing::Cursed { -growth } else { growth };
        self.set_energy(self.hero.energy() + times * growth, self.hero.max_energy() + growth);
    }
}
