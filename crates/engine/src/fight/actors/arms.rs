//! What a monster has made of its weapons. It thinks of them at each move, and they seldom change.

use super::Monster;
use crate::{
    Version,
    kit::{self, Missile, Opponent},
    scenario::Item,
};

/// Forgotten whenever its gear or its species changes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arms {
    /// It has no better weapon against such a foe.
    content_against: Option<Opponent>,
    /// Its choice for this `kit::range_of`.
    missile: Option<(u8, Option<Missile>)>,
}

impl Monster {
    /// The melee weapon that it would rather have than the one in its hand.
    pub fn better_weapon(&mut self, version: Version, opponent: Opponent) -> Option<Item> {
        if self.arms.content_against == Some(opponent) {
            return None;
        }
        let best = kit::choose_weapon(version, &self.species, &self.gear, opponent)
            .filter(|best| self.gear.weapon.is_none_or(|held| held.kind.id != best.kind.id));
        self.arms.content_against = best.is_none().then_some(opponent);
        best
    }

    /// What it would attack with from this far off.
    pub fn missile(&mut self, version: Version, distance_squared: i32) -> Option<Missile> {
        let range = kit::range_of(distance_squared);
        let choose = || kit::choose_missile(version, &self.species, &self.gear, distance_squared);
        self.arms.missile.take_if(|(known, _)| *known != range);
        let (_, missile) = *self.arms.missile.get_or_insert_with(|| (range, choose()));
        debug_assert_eq!(missile, choose(), "the choice depends on more than the range");
        missile
    }
}
