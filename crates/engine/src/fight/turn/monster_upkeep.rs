//! What each new turn brings a monster.

use crate::{
    fight::{BeatKind, Fight, MonsterId, Who},
    formula::speed::{self, MOVE_COST},
    game::Quirk,
    scenario::Condition,
    tables::Property,
};

impl Fight {
    pub(in crate::fight) fn monster_upkeep(&mut self, id: MonsterId) {
        // Any other monster meets the water when it moves.
        if self.ground.has_pool() && self.monsters[id].species().speed == 0 {
            self.soak_monster(id, None);
        }
        if self.clock().is_multiple_of(20) || self.has(Who::Monster(id), Property::Regeneration) {
            self.heal(Who::Monster(id), 1);
        }
        let monster = &mut self.monsters[id];
        if monster.cooldown > 0 {
            monster.cooldown -= 1;
        }
        if monster.changes_each_turn() || monster.true_form.is_some() {
            self.give_off_fog(id);
            self.shift_shape(id);
            self.were_upkeep(id);
        } else if monster.body.conditions().is_empty() {
            return;
        }
        self.wither(Who::Monster(id));
        self.count_down(Who::Monster(id));
    }

    #[inline(always)]
    pub(in crate::fight) fn speed_of(&self, id: MonsterId) -> i32 {
        let monster = &self.monsters[id];
        match i32::from(monster.species().speed) {
            base if monster.body.is(Condition::Fast) || monster.properties().contains(Property::Speed) => {
                (4 * base + 2) / 3
            }
            base if !monster.body.is(Condition::Slow) => base,
            base @ MOVE_COST.. if self.quirk(Quirk::SlowingIsGentlerOnTheFast) => 4 + base / 3,
            base => (2 * base + 1) / 3,
        }
    }

    #[inline(always)]
    pub(in crate::fight) fn allot_movement(&mut self, id: MonsterId) {
        let allowance = speed::monster_allowance(self.rules.movement, self.speed_of(id));
        let points = allowance.roll(&mut self.dice);
        self.note_beat(Who::Monster(id), || BeatKind::Gains { allowance, points, lost_to_load: 0 });
        self.monsters[id].body.gain_movement(points);
    }
}
