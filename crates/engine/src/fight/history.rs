//! Playing the commands that a scenario records.

use std::ops::Range;

use super::{Event, Fight, Opening};
use crate::{
    dice::Dice,
    scenario::{Play, Scenario},
};

impl Opening<'_> {
    /// The position after the scenario's commands, with the dice of this trial for whatever follows. If the record
    /// names no dice, the commands use the trial's too.
    #[inline]
    pub(super) fn after_commands(&self, seed: u32, index: u32, events: Option<Vec<Event>>) -> Fight {
        let scenario = self.scenario;
        let dice = match scenario.commands.first() {
            Some(Play::Dice { seed, fight }) => Dice::new(*seed, *fight),
            _ => Dice::new(seed, index),
        };
        let mut fight = self.begin(dice, events);
        for (position, play) in scenario.commands.iter().enumerate() {
            match *play {
                Play::Dice { .. } if position == 0 => {}
                Play::Dice { seed, fight: index } => fight.change_dice(seed, index),
                Play::Auto(count) => {
                    for _ in 0..count {
                        if fight.is_over() {
                            break;
                        }
                        fight.play(fight.next_command());
                    }
                }
                Play::Do(command) => fight.play(command),
            }
        }
        if scenario.has_own_dice() {
            fight.change_dice(seed, index);
        }
        fight
    }
}

impl Fight {
    /// The silent fights of `seed` with these indices. A position that they all share is reached only once.
    pub(crate) fn trials(
        scenario: &Scenario,
        seed: u32,
        indices: Range<u32>,
    ) -> impl Iterator<Item = (Self, u32)> {
        let opening = Opening::of(scenario);
        let shared = scenario.has_own_dice().then(|| Self::resume(scenario));
        indices.map(move |index| match &shared {
            Some(position) => {
                let mut fight = position.clone();
                fight.change_dice(seed, index);
                (fight, index)
            }
            None => (opening.after_commands(seed, index, None), index),
        })
    }

    /// The count of commands goes into the stream, so that it does not repeat the opening's rolls.
    fn change_dice(&mut self, seed: u32, index: u32) {
        self.dice = Dice::new(seed.wrapping_add(self.commands_given.wrapping_mul(0x9E37_79B9)), index);
    }

    /// The position after the scenario's commands, for asking what the hero can do there.
    pub fn resume(scenario: &Scenario) -> Self {
        Self::silent(scenario, super::DEFAULT_SEED, 0)
    }
}
