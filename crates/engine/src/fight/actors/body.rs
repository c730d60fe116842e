//! What the hero and the monsters have in common.

use enumset::EnumSet;

use crate::{
    fight::{Fighter, Mark, MonsterId, Sighting},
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

/// The state that the hero and a monster both have.
#[derive(Clone, Debug)]
pub struct Body {
    pub(super) at: Pos,
    pub(super) hp: i32,
    pub(super) max_hp: i32,
    pub(super) conditions: EnumSet<Condition>,
    pub(super) movement: i32,
    /// What has happened to its gear.
    pub(super) marks: EnumSet<Mark>,
    /// Turns left of each condition; 0 if it has no timer.
    pub(super) timers: [i32; CONDITIONS],
}

impl Body {
    pub(super) fn new(at: Pos, hp: i32, max_hp: i32, conditions: EnumSet<Condition>) -> Self {
        Self { at, hp, max_hp, conditions, movement: 0, marks: EnumSet::new(), timers: [0; CONDITIONS] }
    }

    #[inline(always)]
    pub fn at(&self) -> Pos {
        self.at
    }

    #[inline(always)]
    pub fn hp(&self) -> i32 {
        self.hp
    }

    #[inline(always)]
    pub fn max_hp(&self) -> i32 {
        self.max_hp
    }

    #[inline(always)]
    pub fn conditions(&self) -> EnumSet<Condition> {
        self.conditions
    }

    /// What has happened to its gear.
    #[inline(always)]
    pub(in crate::fight) fn marks(&self) -> EnumSet<Mark> {
        self.marks
    }

    /// Its movement points. A move costs `MOVE_COST`.
    #[inline(always)]
    pub(in crate::fight) fn movement(&self) -> i32 {
        self.movement
    }

    pub(in crate::fight) fn add_mark(&mut self, mark: Mark) {
        self.marks |= mark;
    }

    pub(in crate::fight) fn clear_marks(&mut self) {
        self.marks.clear();
    }

    #[inline(always)]
    pub(in crate::fight) fn gain_movement(&mut self, points: i32) {
        self.movement += points;
    }

    #[inline(always)]
    pub(in crate::fight) fn spend_movement(&mut self, points: i32) {
        self.movement -= points;
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.contains(condition)
    }

    /// Whether it is asleep or cannot move.
    pub(in crate::fight) fn is_helpless(&self) -> bool {
        self.is(Condition::Asleep) || self.is(Condition::Immobile)
    }

    /// The turns that the condition has left, or 0 if it is absent or has no timer.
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
            sighting: Sighting::Seen,
            may_leave_corpse: true,
        }
    }
}
