//! The list of a fight's monsters, and the ids that name them.

use std::ops::{Index, IndexMut};

use super::Monster;

/// Names one monster for the whole of a fight, even after it has died or left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MonsterId(u16);

impl MonsterId {
    /// The monster at this index of the scenario's list.
    pub const fn listed(index: usize) -> Self {
        Self(index as u16)
    }

    /// How many monsters entered the fight before it. The scenario's own come first, in their order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every monster that has been in the fight, in order of creation. None is ever removed, so an id stays valid.
#[derive(Clone, Debug)]
pub(in crate::fight) struct Monsters(Vec<Monster>);

impl Monsters {
    /// The most monsters that one fight can have had.
    pub const MOST: usize = 2000;

    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    #[inline]
    pub fn push(&mut self, monster: Monster) -> MonsterId {
        self.0.push(monster);
        MonsterId(self.0.len() as u16 - 1)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The ids so far, oldest first. It borrows nothing, so the fight can change while they are gone through.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = MonsterId> + use<> {
        (0..self.0.len()).map(MonsterId::listed)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Monster> {
        self.0.iter()
    }

    pub fn with_ids(&self) -> impl Iterator<Item = (MonsterId, &Monster)> {
        self.0.iter().enumerate().map(|(index, monster)| (MonsterId::listed(index), monster))
    }
}

impl Index<MonsterId> for Monsters {
    type Output = Monster;

    #[inline(always)]
    fn index(&self, id: MonsterId) -> &Monster {
        &self.0[id.index()]
    }
}

impl IndexMut<MonsterId> for Monsters {
    #[inline(always)]
    fn index_mut(&mut self, id: MonsterId) -> &mut Monster {
        &mut self.0[id.index()]
    }
}
