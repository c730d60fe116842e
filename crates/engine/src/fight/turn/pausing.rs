//! Playing a fight in slices. One command can last the whole fight, and one turn can hold hundreds of moves, so the
//! turn loop itself pauses, between two rounds of the monsters' moves.

use crate::{
    fight::{Command, Fight, Outcome},
    formula::speed::MOVE_COST,
    slices::pause,
};

/// A slice ends with the round that brings it to this many.
const MOVES_IN_SLICE: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Pause {
    #[default]
    Barred,
    Allowed,
    Taken,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::fight) struct Slice {
    pause: Pause,
    /// The monsters' chances to move in this slice so far.
    moves: usize,
}

impl Slice {
    /// The turn loop asks before each round.
    #[inline(always)]
    pub fn admits_round(&mut self, monsters: usize) -> bool {
        if self.moves >= MOVES_IN_SLICE && self.pause != Pause::Barred {
            self.pause = Pause::Taken;
            return false;
        }
        self.moves = self.moves.wrapping_add(monsters);
        true
    }

    #[inline(always)]
    pub fn is_over(self) -> bool {
        self.pause == Pause::Taken
    }

    /// Starts the next of a run of fights in what is left of this slice, or else in a new one.
    pub async fn hand_on(self) -> Self {
        if self.moves < MOVES_IN_SLICE {
            return Self { pause: Pause::Barred, moves: self.moves + 1 };
        }
        pause().await;
        Self::default()
    }
}

impl Fight {
    /// `play`, with pauses.
    pub async fn play_in_slices(&mut self, command: Command) {
        self.slice.pause = Pause::Allowed;
        self.play(command);
        while self.slice.is_over() {
            pause().await;
            self.go_on_after_pause();
        }
        self.slice.pause = Pause::Barred;
    }

    /// `finish`, with pauses.
    pub async fn finish_in_slices(&mut self) -> Outcome {
        self.slice.pause = Pause::Allowed;
        loop {
            if let Some(outcome) = self.play_out_slice() {
                return outcome;
            }
            pause().await;
            self.go_on_after_pause();
        }
    }

    fn play_out_slice(&mut self) -> Option<Outcome> {
        while !self.is_over() && !self.slice.is_over() {
            let mut rules_used = self.record.rules_used;
            let command = self.choose(&mut rules_used);
            self.record.rules_used = rules_used;
            self.play(command);
        }
        self.outcome
    }

    fn go_on_after_pause(&mut self) {
        self.slice = Slice { pause: Pause::Allowed, moves: 0 };
        // The loop begins by charging for the hero's move, which was paid before the pause.
        self.hero.body.gain_movement(MOVE_COST);
        self.run_turns();
    }
}
