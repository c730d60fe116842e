//! Movement points: twelve of them buy one move.

use crate::{dice::Dice, game::Movement, words::vocabulary};

/// The movement points that one move takes.
pub const MOVE_COST: i32 = 12;

vocabulary! {
    /// The hero's speed.
    pub enum Pace { Normal, Fast, VeryFast }
}

impl Pace {
    /// Movement points a turn in the long run, which is the same in every version.
    pub fn average(self) -> u8 {
        match self {
            Self::Normal => 12,
            Self::Fast => 16,
            Self::VeryFast => 20,
        }
    }
}

/// The points that one turn gives: `sure`, and `extra` more on `times` turns in `out_of`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    pub sure: i32,
    pub extra: i32,
    pub times: i32,
    pub out_of: i32,
}

impl Allowance {
    #[inline(always)]
    pub fn roll(self, dice: &mut Dice) -> i32 {
        self.sure + if dice.chance(self.times, self.out_of) { self.extra } else { 0 }
    }

    /// The points of a turn in the long run.
    pub fn speed(self) -> i32 {
        self.sure + self.extra * self.times / self.out_of
    }
}

/// The hero's, in a form with this speed.
pub fn hero_allowance(movement: Movement, pace: Pace, form_speed: i32) -> Allowance {
    let (bonus, extra, thirds) = match (movement, pace) {
        (_, Pace::Normal) => (0, 0, 0),
        (Movement::Banked, Pace::Fast) => (0, 6, 2),
        (Movement::Banked, Pace::VeryFast) => (6, 6, 1),
        (Movement::RandomRounding, Pace::Fast) => (0, MOVE_COST, 1),
        (Movement::RandomRounding, Pace::VeryFast) => (0, MOVE_COST, 2),
    };
    Allowance { sure: form_speed + bonus, extra, times: thirds, out_of: 3 }
}

/// A monster's, at this speed.
#[inline(always)]
pub fn monster_allowance(movement: Movement, speed: i32) -> Allowance {
    let spare = match movement {
        Movement::Banked => 0,
        Movement::RandomRounding => speed % MOVE_COST,
    };
    Allowance { sure: speed - spare, extra: MOVE_COST, times: spare, out_of: MOVE_COST }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Word;

    #[test]
    fn every_face_of_the_die_together_gives_the_stated_average() {
        for movement in [Movement::Banked, Movement::RandomRounding] {
            for pace in Pace::all() {
                let hero = hero_allowance(movement, pace, MOVE_COST);
                let total: i32 = (1..=3).map(|face| hero.roll(&mut Dice::scripted(&[face]))).sum();
                let average = i32::from(pace.average());
                assert_eq!((total, hero.speed()), (3 * average, average), "{movement:?} {pace:?}");
            }
            let monster = monster_allowance(movement, 15);
            let total: i32 = (1..=12).map(|face| monster.roll(&mut Dice::scripted(&[face]))).sum();
            assert_eq!((total, monster.speed()), (12 * 15, 15));
        }
    }
}
