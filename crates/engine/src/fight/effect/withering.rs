//! Withering: hit points that are lost turn by turn, with no healing.

use super::Blow;
use crate::{
    dice::Roll,
    fight::{DamageTerm, Fight, Source, Who},
    scenario::Condition,
    tables::Property,
};

/// So many turns at once also cost a point of the maximum.
const LASTING_FROM: i32 = 8;

impl Fight {
    /// The dice are turns.
    pub(super) fn withering_blow(&mut self, blow: &mut Blow) {
        let (target, turns) = (blow.target, blow.damage.total().max(2));
        blow.fizzle();
        if self.shape(target).is_nonliving() || !self.gets_through(blow) {
            return;
        }
        self.prolong(target, Condition::Withering, turns);
        if turns >= LASTING_FROM {
            let max_hp = (self.body(target).max_hp() - 1).max(1);
            self.set_health(target, self.body(target).hp().min(max_hp), max_hp);
        }
    }

    /// One turn of it.
    #[inline(always)]
    pub(in crate::fight) fn wither(&mut self, who: Who) {
        if self.body(who).is(Condition::Withering) {
            self.waste_away(who, 1);
        }
    }

    /// A fight is not won by a hero who withers to death just after it.
    #[cold]
    pub(in crate::fight) fn wither_to_the_end(&mut self) {
        let turns = self.hero.body.timer(Condition::Withering);
        self.cure(Who::Hero, Condition::Withering);
        self.waste_away(Who::Hero, turns.min(u8::MAX.into()) as u8);
    }

    #[cold]
    fn waste_away(&mut self, who: Who, turns: u8) {
        let mut damage = self.roll_damage(Roll::new(turns, 2));
        damage.add_if(self.has(who, Property::Regeneration), DamageTerm::Regeneration, -i32::from(turns));
        if damage.total() > 0 {
            self.harm(None, who, Source::Withering, damage);
        }
    }
}
