//! The hero's standing with their god, and what a kill does to it.

use crate::{
    fight::{Fight, MonsterId},
    scenario::Character,
    tables::{Flag, Species},
};

/// Good deeds raise the record no further than this, early in a game.
const EARLY_LIMIT: i32 = 10;

impl Fight {
    pub(in crate::fight) fn change_alignment(&mut self, change: i32) {
        let record = &mut self.hero.piety.alignment_record;
        *record = (*record + change).min(EARLY_LIMIT.max(*record));
    }

    pub(super) fn change_luck(&mut self, change: i8) {
        const LIMIT: i8 = Character::MOST_LUCK - 3;
        self.hero.change(|it| {
            it.base_luck = (it.base_luck + change).clamp(it.base_luck.min(-LIMIT), it.base_luck.max(LIMIT))
        });
    }

    #[inline(always)]
    pub(in crate::fight) fn judge_kill(&mut self, id: MonsterId) {
        self.record.has_killed = true;
        if self.hero.piety.alignment_record < EARLY_LIMIT || !self.monsters[id].is_hostile() {
            self.weigh_kill(id);
        }
    }

    #[cold]
    fn weigh_kill(&mut self, id: MonsterId) {
        let monster = &self.monsters[id];
        let (species, is_hostile, is_tame) = (*monster.species(), monster.is_hostile(), monster.is_tame());
        let is_coaligned = species.alignment.signum() == self.hero.character().alignment.sign();
        let zeal = i32::from(species.alignment).abs();
        let merit = match () {
            _ if is_tame => -15,
            _ if !is_hostile => -5,
            _ if species.alignment == Species::UNALIGNED => 20,
            _ if species.has(Flag::AlwaysPeaceful) => -3 * zeal.max(5),
            _ if species.has(Flag::AlwaysHostile) => i32::from(!is_coaligned) * zeal.max(5),
            _ if is_coaligned => zeal.max(3),
            _ => zeal,
        };
        self.change_alignment(merit);
        if is_tame || (!is_hostile && self.dice.one_in(2)) {
            self.change_luck(-1);
        }
    }
}
