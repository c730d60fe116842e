//! The wait that a god sets after a prayer: mostly near a typical length, and now and then many times longer.

use crate::{dice::Dice, game::Quirk, scenario::Character};

/// The typical wait after a prayer that was answered.
pub(super) const AFTER_HELP: i32 = 350;
/// A stretch is 1 to 2 in this many steps.
const STEPS: i32 = 1000;

/// The typical wait is stretched or shrunk, by a factor of 1 to 2 times a whole number.
fn length(typical: i32, step: i32, multiple: i32, is_stretched: bool) -> i32 {
    let factor = (STEPS + step) * multiple;
    if is_stretched { typical * factor / STEPS } else { typical * STEPS / factor }
}

/// The multiple grows by one, with a chance of one in so many each time, up to a limit.
#[derive(Clone, Copy)]
pub(super) struct Tail {
    one_in: i32,
    most: i32,
}

impl Tail {
    pub fn of(hero: &Character) -> Self {
        let one_in = if hero.rules.has(Quirk::LongWaitsAreLikelier) { 3 } else { 4 };
        Self { one_in, most: (i32::from(hero.level) / 3).max(5) }
    }
}

pub(super) fn roll(typical: i32, Tail { one_in, most }: Tail, dice: &mut Dice) -> i32 {
    let multiple = dice.streak(one_in, most);
    length(typical, dice.below(STEPS), multiple, dice.one_in(2))
}

/// The chance that `roll` gives `limit` or less.
pub(super) fn chance_within(typical: i32, Tail { one_in, most }: Tail, limit: i32) -> f64 {
    let grows = 1.0 / f64::from(one_in);
    let share = |multiple: i32| {
        let likelihood = grows.powi(multiple - 1) * if multiple < most { 1.0 - grows } else { 1.0 };
        let lengths =
            (0..STEPS).flat_map(|step| [true, false].map(|way| length(typical, step, multiple, way)));
        likelihood * lengths.filter(|it| *it <= limit).count() as f64 / f64::from(2 * STEPS)
    };
    (1..=most).map(share).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_is_that_of_the_roll() {
        let (mut dice, tail) = (Dice::new(1, 0), Tail { one_in: 4, most: 5 });
        let rolls: Vec<_> = (0..20_000).map(|_| roll(AFTER_HELP, tail, &mut dice)).collect();
        for limit in [100, 350, 700, 1200] {
            let seen = rolls.iter().filter(|it| **it <= limit).count() as f64 / 20_000.0;
            assert!((seen - chance_within(AFTER_HELP, tail, limit)).abs() < 0.012, "{limit}");
        }
        assert!((chance_within(AFTER_HELP, tail, 350) - 0.5).abs() < 0.002);
        assert_eq!(chance_within(AFTER_HELP, tail, 3500), 1.0);
    }
}
