//! What each new turn brings a monster.

use crate::{
    fight::{Fight, Who},
    formula::speed::{self, MOVE_COST},
    game::Quirk,
    scenario::Condition,
    tables::Property,
};

impl Fight {
    pub(in crate::fight) fn monster_upkeep(&mut self, index: usize) {
        // Any other monster meets the water when it moves.
        if self.ground.has_pool() && self.monsters[index].species.speed == 0 {
            self.soak_monster(index, false);
        }
        if self.clock().is_multiple_of(20) || self.has(Who::Monster(index), Property::Regeneration) {
            self.heal(Who::Monster(index), 1);
        }
        let monster = &mut self.monsters[index];
        if monster.cooldown > 0 {
            monster.cooldown -= 1;
        }
        if monster.changes_each_turn || monster.true_form.is_some() {
            self.give_off_fog(index);
            self.shift_shape(index);
            self.were_upkeep(index);
        }
        if !self.monsters[index].body.conditions.is_empty() {
            self.count_down(Who::Monster(index));
        }
    }

    #[inline(always)]
    pub(in crate::fight) fn allot_movement(&mut self, index: usize) {
        let monster = &self.monsters[index];
        let speed = match i32::from(monster.species.speed) {
            base if monster.body.is(Condition::Fast) || monster.properties.contains(Property::Speed) => {
                (4 * base + 2) / 3
            }
            base if !monster.body.is(Condition::Slow) => base,
            base @ MOVE_COST.. if self.quirk(Quirk::SlowingIsGentlerOnTheFast) => 4 + base / 3,
            base => (2 * base + 1) / 3,
        };
        self.monsters[index].body.movement +=
            speed::monster_allotment(self.version.rules().movement, speed, &mut self.dice);
    }
}
