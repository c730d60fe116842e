//! Dice that are shared out among the fighters. The fifth blow of a monster is then the same roll whatever the hero did
//! before it, so two plans meet much the same luck.

use super::{Dice, mix};

const STREAMS: usize = 64;

/// Who is about to roll.
#[derive(Clone, Copy)]
pub(crate) enum Roller {
    NewTurn,
    Hero { strikes: bool },
    Monster { index: usize, is_at_hand: bool },
}

#[derive(Clone, Debug)]
pub(super) struct Streams {
    key: u64,
    /// How often each has been turned to.
    uses: [u32; STREAMS],
}

impl Dice {
    /// From here on, `turn_to` takes effect.
    pub(crate) fn share_out(&mut self, seed: u32, trial: u32) {
        self.streams = Some(Box::new(Streams { key: mix(Self::new(seed, trial).state), uses: [0; STREAMS] }));
    }

    #[inline(always)]
    pub(crate) fn is_shared_out(&self) -> bool {
        self.streams.is_some()
    }

    /// Begins that roller's next run of rolls.
    #[cold]
    pub(crate) fn turn_to(&mut self, roller: Roller) {
        let Some(streams) = &mut self.streams else { return };
        let stream = match roller {
            Roller::NewTurn => 0,
            Roller::Hero { strikes } => 2 + usize::from(strikes),
            Roller::Monster { index, is_at_hand } => {
                4 + (2 * index + usize::from(is_at_hand)) % (STREAMS - 4)
            }
        };
        streams.uses[stream] += 1;
        self.state = mix(streams.key ^ ((stream as u64) << 32 | u64::from(streams.uses[stream])));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fighters_rolls_do_not_depend_on_what_others_have_rolled() {
        let blows = |others: usize| {
            let mut dice = Dice::new(1, 0);
            dice.share_out(1, 0);
            [(); 5].map(|()| {
                dice.turn_to(Roller::Hero { strikes: false });
                (0..others).for_each(|_| _ = dice.die(6));
                dice.turn_to(Roller::Monster { index: 0, is_at_hand: true });
                dice.die(1_000_000)
            })
        };
        assert_eq!(blows(0), blows(3));
        assert!(blows(0).windows(2).all(|it| it[0] != it[1]));
    }
}
