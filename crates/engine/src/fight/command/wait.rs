//! Waiting, and lying low. Each is always legal, and takes one move.

use super::Time;
use crate::{
    fight::{Event, Fight},
    game::Quirk,
};

impl Fight {
    /// Whether a player must press `m` first, to be sure that the game lets the hero wait.
    pub fn waiting_needs_prefix(&self) -> bool {
        self.quirk(Quirk::WaitingNeedsPrefix)
    }

    pub(super) fn do_wait(&mut self) -> Time {
        self.note(Event::Waits);
        // A hero who has just closed a door is waiting to see whether that will do.
        if self.hero.lull.is_some() {
            self.keep_watch();
        }
        Time::OneMove
    }

    pub(super) fn do_lie_low(&mut self) -> Time {
        self.note(Event::Waits);
        self.keep_watch();
        Time::OneMove
    }
}
