//! Waiting. It is always legal, and takes one move.

use super::Time;
use crate::fight::{Event, Fight};

impl Fight {
    pub(super) fn do_wait(&mut self) -> Time {
        self.note(Event::Waits);
        Time::OneMove
    }
}
