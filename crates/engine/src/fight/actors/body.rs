//! What the hero and the monsters have in common.

use enumset::EnumSet;

use crate::{
    fight::{Fighter, Mark, MonsterId},
    map::Pos,
    scenario::{Attitude, Condition},
    tables::SpeciesId,
};

const CONDITIONS: usize = EnumSet::<Condition>::variant_count() as usize;

/// The hero, or one of the monsters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Hero,
    Monster(MonsterId),
}

#[derive(Clone, Debug)]
pub struct Body {
    pub at: Pos,
    pub hp: i32,
    pub max_hp: i32,
    pub conditions: EnumSet<Condition>,
    pub(in crate::fight) movement: i32,
    /// What has happened to its gear.
    pub(in crate::fight) marks: EnumSet<Mark>,
    /// Turns left of each condition; 0 if it has no timer.
    pub(in crate::fight) timers: [i32; CONDITIONS],
}

impl Body {
    pub(in crate::fight) fn new(at: Pos, hp: i32, max_hp: i32, conditions: EnumSet<Condition>) -> Self {
        Self { at, hp, max_hp, conditions, movement: 0, marks: EnumSet::new(), timers: [0; CONDITIONS] }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.contains(condition)
    }

    pub(in crate::fight) fn is_helpless(&self) -> bool {
        self.is(Condition::Asleep) || self.is(Condition::Immobile)
    }

    pub(in crate::fight) fn timer(&self, condition: Condition) -> i32 {
        self.timers[condition as usize]
    }

    pub(in crate::fight) fn fighter(
        &self,
        who: Who,
        listed: Option<usize>,
        shape: Option<SpeciesId>,
    ) -> Fighter {
        Fighter {
            who,
            listed,
            shape,
            attitude: Attitude::Tame,
            at: self.at,
            hp: self.hp,
            max_hp: self.max_hp,
            conditions: self.conditions,
        }
    }
}
