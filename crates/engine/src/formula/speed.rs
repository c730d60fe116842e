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

/// The hero's points for one turn.
pub fn hero_allotment(movement: Movement, pace: Pace, dice: &mut Dice) -> i32 {
    let (sure, lucky, thirds) = match (movement, pace) {
        (_, Pace::Normal) => return MOVE_COST,
        (Movement::Banked, Pace::Fast) => (12, 18, 2),
        (Movement::Banked, Pace::VeryFast) => (18, 24, 1),
        (Movement::RandomRounding, Pace::Fast) => (12, 24, 1),
        (Movement::RandomRounding, Pace::VeryFast) => (12, 24, 2),
    };
    if dice.chance(thirds, 3) { lucky } else { sure }
}

/// A monster's points for one turn.
pub fn monster_allotment(movement: Movement, speed: i32, dice: &mut Dice) -> i32 {
    match movement {
        Movement::Banked => speed,
        Movement::RandomRounding => {
            let spare = speed % MOVE_COST;
            speed - spare + if dice.chance(spare, MOVE_COST) { MOVE_COST } else { 0 }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Word;

    #[test]
    fn every_face_of_the_die_together_gives_the_stated_average() {
        for movement in [Movement::Banked, Movement::RandomRounding] {
            for pace in Pace::all() {
                let total: i32 =
                    (1..=3).map(|face| hero_allotment(movement, pace, &mut Dice::scripted(&[face]))).sum();
                assert_eq!(total, 3 * i32::from(pace.average()), "{movement:?} {pace:?}");
            }
            let total: i32 =
                (1..=12).map(|face| monster_allotment(movement, 15, &mut Dice::scripted(&[face]))).sum();
            assert_eq!(total, 12 * 15);
        }
    }
}
