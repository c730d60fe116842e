//! One monster attacks another from a distance, as pets and their targets do.

use super::BOLT_LIMIT;
use crate::{
    fight::{Fight, MonsterId, Who},
    game::Quirk,
    scenario::Condition,
    tables::{AttackKind, WeaponKind},
};

impl Fight {
    /// True if it breathes, spits or shoots.
    #[cold]
    pub(in crate::fight) fn attack_monster_at_range(&mut self, id: MonsterId, other: MonsterId) -> bool {
        let (by, target) = (Who::Monster(id), Who::Monster(other));
        let mut has_attacked = false;
        self.cure(target, Condition::Asleep);
        for attack in self.monsters[id].species().attack_slots.into_iter().flatten() {
            let (from, to) = (self.body(by).at(), self.body(target).at());
            let is_able =
                self.body(by).is_alive() && !self.body(by).is_helpless() && self.body(target).is_alive();
            let Some(way) = self.clear_line(from, to).filter(|_| is_able && !from.touches(to)) else { break };
            let distance = from.moves_to(to);
            has_attacked |= match attack.kind {
                AttackKind::Breath | AttackKind::Spit if self.is_cancelled(by) => false,
                AttackKind::Breath if self.monsters[id].cooldown == 0 && self.dice.chance(2, 3) => {
                    let attack = self.choose_breath(attack);
                    self.send_breath(id, attack, way);
                    self.monsters[id].cooldown =
                        if self.quirk(Quirk::BreathAtMonstersReturnsLater) { 7 } else { 5 }
                            + self.dice.die(18);
                    true
                }
                AttackKind::Spit => self.spits_along(id, attack, way, distance),
                AttackKind::Weapon => {
                    let Some((place, item)) = self.ready_missile(id, from.distance_squared(to)) else {
                        continue;
                    };
                    let is_too_far =
                        self.gear(by).launcher_for(&item).is_some() && from.distance_squared(to) > 36;
                    let shoots = !item.is_a(WeaponKind::Polearm)
                        && !is_too_far
                        && (!self.body(target).is(Condition::Fleeing)
                            || self.dice.one_in((BOLT_LIMIT - distance).into()));
                    if shoots {
                        self.fire_volley(id, place, item, way, distance);
                    }
                    shoots
                }
                _ => false,
            };
        }
        has_attacked
    }
}
