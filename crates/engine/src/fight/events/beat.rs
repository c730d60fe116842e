//! The record of movement points, which says who moves when, and why. It is kept beside the events, as it has no words
//! in the log and no look on the board.

use crate::{
    fight::{Fight, Who},
    formula::speed::Allowance,
};

/// The most beats that a fight records. A crowd around a helpless hero has far more of them than events.
pub(super) const MOST_BEATS: usize = 40_000;

/// One gain or use of a fighter's movement points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub who: Who,
    pub kind: BeatKind,
    /// The points that it had just before.
    pub had: i32,
    pub turn: u32,
    /// How many steps of the replay have begun by then. Until there is a replay, how many events have been told.
    pub after: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeatKind {
    /// A new turn gives `points`. The `allowance` gave that and `lost_to_load` more.
    Gains { allowance: Allowance, points: i32, lost_to_load: i32 },
    /// A move begins, which costs `MOVE_COST`.
    Moves,
    /// The hero gives a command that takes no time.
    ActsFreely,
}

impl Fight {
    /// Call it before the points change. A silent fight does not even work out `kind`.
    #[inline(always)]
    pub(in crate::fight) fn note_beat(&mut self, who: Who, kind: impl FnOnce() -> BeatKind) {
        if self.events.is_some() {
            self.keep_beat(who, kind());
        }
    }

    #[cold]
    fn keep_beat(&mut self, who: Who, kind: BeatKind) {
        if self.is_recording() && !self.is_over() && self.beats.len() < MOST_BEATS {
            let after = self.events.as_ref().map_or(0, Vec::len);
            self.beats.push(Beat { who, kind, had: self.body(who).movement(), turn: self.turn, after });
        }
    }

    /// Only the command itself can tell that it takes no time.
    pub(in crate::fight) fn note_that_command_was_free(&mut self) {
        if let Some(beat) =
            self.beats.last_mut().filter(|it| it.who == Who::Hero && it.kind == BeatKind::Moves)
        {
            beat.kind = BeatKind::ActsFreely;
        }
    }
}
