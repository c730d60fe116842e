//! All of the engine's randomness. Fixed-width arithmetic makes a seed give the same rolls on every device.

mod loading;
mod streams;

use std::fmt;

pub use self::loading::Loading;
pub(crate) use self::streams::Roller;
use self::{loading::Throw, streams::Streams};

/// Some dice of one size, such as 2d4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Roll {
    pub dice: u8,
    pub sides: u8,
}

impl Roll {
    pub const fn new(dice: u8, sides: u8) -> Self {
        Self { dice, sides }
    }

    pub fn min(self) -> i32 {
        if self.sides == 0 { 0 } else { self.dice.into() }
    }

    pub fn max(self) -> i32 {
        i32::from(self.dice) * i32::from(self.sides)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.dice, self.sides)
    }
}

/// A SplitMix64 generator. It is ours, not a library's, because links depend on its exact output.
#[derive(Clone, Debug)]
pub struct Dice {
    state: u64,
    loading: Option<Loading>,
    streams: Option<Box<Streams>>,
    /// Faces that a test has fixed, last first. Face 1 of a chance is success.
    #[cfg(test)]
    script: Option<Vec<u32>>,
}

impl Dice {
    /// Each `stream` of a seed is independent, so that any fight of a batch can be replayed alone.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self {
            state: mix(u64::from(seed) << 32 | u64::from(stream)),
            loading: None,
            streams: None,
            #[cfg(test)]
            script: None,
        }
    }

    /// Dice that fall as `loading` says, and whose sums are always the highest.
    pub fn loaded(loading: Loading) -> Self {
        Self { loading: Some(loading), ..Self::new(0, 0) }
    }

    /// From 0 to `bound` − 1.
    pub fn below(&mut self, bound: i32) -> i32 {
        self.throw(Throw::Index, bound)
    }

    fn throw(&mut self, throw: Throw, bound: i32) -> i32 {
        debug_assert!(bound > 0);
        if let Some(face) = self.loading.as_ref().and_then(|loading| loading.face(throw, bound)) {
            return face;
        }
        #[cfg(test)]
        if let Some(script) = &mut self.script {
            let face = script.pop().unwrap_or_else(|| panic!("the script ran out at a d{bound}")) as i32;
            assert!((1..=bound).contains(&face), "the script has {face} for a d{bound}");
            return face - 1;
        }
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        (((mix(self.state) >> 32) * bound as u64) >> 32) as i32
    }

    /// From 1 to `sides`.
    pub fn die(&mut self, sides: i32) -> i32 {
        self.throw(Throw::Die, sides) + 1
    }

    #[inline(never)]
    pub fn roll(&mut self, roll: Roll) -> i32 {
        if roll.sides == 0 || self.loading.is_some() {
            return roll.max();
        }
        (0..roll.dice).map(|_| self.die(roll.sides.into())).sum()
    }

    /// True `times` times in `out_of`. A certainty uses no roll.
    pub fn chance(&mut self, times: i32, out_of: i32) -> bool {
        times > 0 && (times >= out_of || self.throw(Throw::Chance(times), out_of) < times)
    }

    pub fn one_in(&mut self, out_of: i32) -> bool {
        self.chance(1, out_of)
    }

    /// One, and one more for each success in a row at one in `odds`.
    pub fn streak(&mut self, odds: i32, most: i32) -> i32 {
        (1..most).find(|_| !self.one_in(odds)).unwrap_or(most)
    }

    /// One of the options, each as likely as its weight. None if nothing has any.
    pub fn pick_weighted<T>(&mut self, mut options: impl Iterator<Item = (T, i32)> + Clone) -> Option<T> {
        let total = options.clone().map(|(_, weight)| weight).sum();
        let mut left = (total > 0).then(|| self.below(total))?;
        options
            .find(|(_, weight)| {
                left -= weight;
                left < 0
            })
            .map(|(option, _)| option)
    }

    /// One of the options at even odds, with no roll if there is none. They are listed twice, to spare an allocation.
    pub fn pick<I: Iterator>(&mut self, options: impl Fn() -> I) -> Option<I::Item> {
        match options().count() {
            0 => None,
            count => options().nth(self.below(count as i32) as usize),
        }
    }
}

pub(crate) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

#[cfg(test)]
impl Dice {
    pub fn scripted(faces: &[u32]) -> Self {
        Self { script: Some(faces.iter().rev().copied().collect()), ..Self::new(0, 0) }
    }

    pub fn assert_script_used_up(&self) {
        assert_eq!(self.script.as_deref(), Some(&[][..]), "unused rolls, last first");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_splitmix64() {
        // The first output of SplitMix64 from state 0 is 0xE220A8397B1DCDAF.
        assert_eq!(Dice::new(0, 0).below(1 << 16), 0xE220);
    }

    #[test]
    fn a_die_is_fair() {
        let mut dice = Dice::new(1, 0);
        let mut counts = [0; 20];
        (0..200_000).for_each(|_| counts[dice.below(20) as usize] += 1);
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }
}
