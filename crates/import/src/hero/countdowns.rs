//! What is killing the hero, and how long there is left. The game shows the one, and only hints at the other.

use farlook_engine::fault::Fault;
use farlook_engine::fault::HeroField;
use farlook_engine::{
    game::Quirk,
    scenario::{Condition, Countdown},
    tables::Property,
    words::Word,
};
use farlook_text::{labels::dying_of, numbers::count};

use super::Builder;
use crate::text::{Effect, Figure, Findings};

/// With less, the limbs are stone.
const LAST_CHANCE_AGAINST_STONING: i32 = 3;

impl Builder<'_> {
    pub(super) fn set_countdowns(&mut self, findings: &Findings) -> Result<(), Fault> {
        // In 5.0.0, "Stone" is also the ground under a xorn.
        let is_stony =
            self.character()?.form.is_some_and(|it| it.properties().contains(Property::StoningResistance));
        let can_run = |it: &Countdown| !(findings.has_died() || (*it == Countdown::Stoning && is_stony));
        for countdown in Countdown::all().filter(can_run) {
            let timer = findings.messages.timer(countdown);
            let is_shown = findings.states().any(|state| state.effect == Effect::CountsDown(countdown));
            if !is_shown && (timer.is_none() || self.would_show(countdown, findings)) {
                continue;
            }
            let last_chance = if countdown == Countdown::Stoning { LAST_CHANCE_AGAINST_STONING } else { 1 };
            let is_fresh = findings.messages.is_fresh(countdown, findings.get(Figure::Turn));
            let timer = timer.filter(|turns| is_fresh || *turns < last_chance);
            let turns = timer.unwrap_or(last_chance);
            self.import.hero.set_countdown(countdown, turns);
            self.import.read.countdowns.push(countdown);
            let why = match timer {
                Some(_) => "by the game's last message about it",
                None => "the worst at which you can still act, as the game hides the timer",
            };
            let (state, left) = (dying_of(countdown), count(turns as u32, "turn"));
            self.assume(HeroField::Countdowns, format!("You are {state}, with {left} left: {why}."));
            if turns < last_chance {
                self.import.hero.conditions.push(Condition::Immobile);
                self.warn("Your limbs have turned to stone, so it is too late for any cure.".into());
            }
        }
        Ok(())
    }

    /// Whether the text's silence shows a message to be an old one.
    fn would_show(&self, countdown: Countdown, findings: &Findings) -> bool {
        match countdown {
            Countdown::Lava => false,
            Countdown::Stoning | Countdown::Strangling => {
                let is_fresh = findings.messages.is_fresh(countdown, findings.get(Figure::Turn));
                let mut versions =
                    self.other_versions.iter().filter(|_| is_fresh).chain([&self.import.version]);
                findings.has_whole_status && versions.all(|it| it.has(Quirk::StatusShowsEveryCountdown))
            }
            Countdown::Sliming | Countdown::Illness | Countdown::FoodPoisoning => true,
        }
    }
}
