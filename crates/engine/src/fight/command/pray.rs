//! Praying. The hero is helpless for three turns, and then gets the answer that `survival::prayer` works out.

use super::{Time, refusal::require};
use crate::{
    fight::{Feeling, Fight, Refusal, actors::Task, survival::PrayerResult},
    game::Quirk,
    tables::{Alignment, Flag},
};

const TURNS: i32 = 3;

impl Fight {
    pub(super) fn check_pray(&self) -> Result<(), Refusal> {
        require(!self.is_too_demonic_to_pray(), Refusal::CannotPray)
    }

    pub(super) fn do_pray(&mut self) -> Time {
        let result = self.judge_prayer();
        self.record.has_prayed = true;
        self.feel(Feeling::BeginsPrayer);
        self.hero.is_invulnerable = matches!(result, PrayerResult::Pleased { .. });
        if self.hero.is_invulnerable {
            self.feel(Feeling::IsShielded);
        }
        self.begin_task(Task::Pray(result), TURNS);
        Time::OneMove
    }

    fn is_too_demonic_to_pray(&self) -> bool {
        let open =
            if self.quirk(Quirk::DemonsPrayToNeutrals) { Alignment::Neutral } else { Alignment::Chaotic };
        self.hero.shape().has(Flag::Demon) && self.hero.character().alignment != open
    }
}
