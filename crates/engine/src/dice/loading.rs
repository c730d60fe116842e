//! Loaded dice, which lead the real rules to their extremes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Dice;

/// A rule that throws until it likes the result would never end, so a die falls fairly after this many throws.
const MOST_LOADED_THROWS: u32 = 300;

/// With the number of faces, this tells one rule's die from another's well enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Throw {
    Index,
    Die,
    Chance(i32),
}

#[derive(Clone, Copy, Debug)]
struct Weight {
    throw: Throw,
    faces: i32,
    /// None for a fair die.
    face: Option<i32>,
    throws: u32,
}

/// The face on which each kind of die falls: the lowest, until it is changed. Clones share the dice that they meet.
#[derive(Clone, Debug, Default)]
pub struct Loading(Arc<Mutex<Vec<Weight>>>);

impl Loading {
    fn weights(&self) -> MutexGuard<'_, Vec<Weight>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cold]
    pub(super) fn face(&self, throw: Throw, faces: i32) -> Option<i32> {
        let mut weights = self.weights();
        let Some(weight) = weights.iter_mut().find(|it| (it.throw, it.faces) == (throw, faces)) else {
            weights.push(Weight { throw, faces, face: Some(0), throws: 1 });
            return Some(0);
        };
        weight.throws += 1;
        weight.face.filter(|_| weight.throws <= MOST_LOADED_THROWS)
    }

    /// A fresh copy, in which a few of the dice met so far fall otherwise.
    pub fn varied(&self, dice: &mut Dice) -> Self {
        let mut weights = self.weights().clone();
        weights.iter_mut().for_each(|weight| weight.throws = 0);
        for _ in 0..dice.die(3) {
            if let Some(index) = dice.pick(|| 0..weights.len()) {
                let faces = weights[index].faces;
                weights[index].face =
                    [Some(0), Some(faces - 1), Some(dice.below(faces)), None][dice.below(4) as usize];
            }
        }
        Self(Arc::new(Mutex::new(weights)))
    }
}
