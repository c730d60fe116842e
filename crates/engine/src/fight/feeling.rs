//! What is done with items, and what the hero alone lives through.

use crate::words::vocabulary;

vocabulary! {
    pub enum Use { Throw, Fire, Quiver, Zap, Read, Quaff, Apply, Engrave, PickUp, Drop, Eat, Catch, PutOn, TakeOff }

    pub enum Feeling { BeginsPrayer }
}

impl Feeling {
    /// Whether a replay stops before it, or tells it with what came before.
    pub(super) fn begins_step(self) -> bool {
        matches!(self, Self::BeginsPrayer)
    }
}
