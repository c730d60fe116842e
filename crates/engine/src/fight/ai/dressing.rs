//! A monster puts on what it has come by.

use crate::{
    fight::{Event, Fight, MonsterId, Use, Who},
    game::Quirk,
    kit,
    scenario::Condition,
    tables::Slot,
};

impl Fight {
    /// For a monster that has picked something up, or has a new body.
    pub(in crate::fight) fn think_of_dressing(&mut self, id: MonsterId) {
        if self.quirk(Quirk::MonstersDressAtLeisure) {
            self.monsters[id].means_to_dress = true;
        } else {
            self.dresses(id);
        }
    }

    /// A hostile one waits until the hero is more than three squares off. True if that takes its move.
    #[cold]
    pub(super) fn dresses_at_leisure(&mut self, id: MonsterId) -> bool {
        let monster = &mut self.monsters[id];
        let is_pressed = monster.is_hostile()
            && monster.belief.is_some_and(|at| at.distance_squared(monster.body.at()) <= 9);
        monster.means_to_dress = is_pressed;
        !is_pressed && self.dresses(id)
    }

    /// It is helpless for as long as a piece takes, and leaves the rest. True if it puts anything on.
    fn dresses(&mut self, id: MonsterId) -> bool {
        let (who, mut has_changed) = (Who::Monster(id), false);
        while self.body(who).is_alive() && !self.body(who).is(Condition::Immobile) {
            let (version, species, is_cloaked) =
                (self.version, *self.monsters[id].species(), self.gear(who).covers(Slot::Cloak));
            let Some((item, old)) = self.change_gear(who, |gear| kit::put_on_better(version, &species, gear))
            else {
                break;
            };
            let armor = || [Some(item), old].into_iter().flatten().filter_map(|it| it.kind.armor);
            let is_under_cloak = is_cloaked && armor().any(|it| matches!(it.slot, Slot::Body | Slot::Shirt));
            let turns =
                armor().map(|it| i32::from(it.turns_to_wear)).sum::<i32>() + 2 * i32::from(is_under_cloak);
            self.note(Event::Uses { who, how: Use::PutOn, item });
            self.immobilize(who, turns);
            has_changed = true;
        }
        has_changed
    }
}
