//! Playing the commands that a scenario records.

use std::ops::Range;

use crate::{
    dice::Dice,
    fight::{Command, DEFAULT_SEED, Event, Fight, Opening, turn::Slice},
    scenario::{Play, Scenario},
    slices::{at_once, pause},
};

/// The fight as it stands once a scenario's `commands` have been played.
#[derive(Clone, Debug)]
pub struct Position {
    pub fight: Fight,
    /// The commands with each of the tactic's moves written out, so that another tactic leaves the past as it was.
    pub spelled_out: Vec<Play>,
    /// The dice that one more command in the record would roll.
    record_dice: Dice,
}

impl Position {
    /// The position with the default dice, for asking what the hero can do there.
    pub async fn of(scenario: &Scenario) -> Self {
        Self::in_trial(&Opening::of(scenario), DEFAULT_SEED, 0, None).await
    }

    /// With the dice of this trial for whatever follows. If the record names no dice, the commands use the trial's too.
    pub(in crate::fight) async fn in_trial(
        opening: &Opening<'_>,
        seed: u32,
        index: u32,
        events: Option<Vec<Event>>,
    ) -> Self {
        let scenario = opening.scenario;
        let dice = match scenario.commands.first() {
            Some(Play::Dice { seed, fight }) => Dice::new(*seed, *fight),
            _ => Dice::new(seed, index),
        };
        let (mut fight, mut spelled_out) = (opening.begin(dice, events), Vec::new());
        for (position, play) in scenario.commands.iter().enumerate() {
            match *play {
                Play::Dice { .. } if position == 0 => {}
                Play::Dice { seed, fight: index } => fight.change_dice(seed, index),
                Play::Auto(count) => {
                    for _ in 0..count {
                        if fight.is_over() {
                            break;
                        }
                        let command = fight.next_command();
                        fight.play_in_slices(command).await;
                        spelled_out.push(Play::Do(command));
                    }
                    continue;
                }
                Play::Do(command) => fight.play_in_slices(command).await,
            }
            spelled_out.push(*play);
        }
        let record_dice = fight.dice.clone();
        if scenario.has_own_dice() {
            fight.change_dice(seed, index);
        }
        Self { fight, spelled_out, record_dice }
    }

    /// The position of a record that has its own dice and this command more. It has recorded only that command.
    pub(in crate::fight) async fn recorded_after(&self, command: Command, seed: u32, index: u32) -> Self {
        let mut fight =
            Fight { dice: self.record_dice.clone(), events: Some(Vec::new()), ..self.fight.clone() };
        fight.play_in_slices(command).await;
        let record_dice = fight.dice.clone();
        fight.change_dice(seed, index);
        Self { fight, spelled_out: [&self.spelled_out[..], &[Play::Do(command)]].concat(), record_dice }
    }

    /// The fight with all that it has recorded. The one that stays here is silent.
    pub(in crate::fight) fn take_recording(&mut self) -> Fight {
        let (events, beats) = (self.fight.events.take(), std::mem::take(&mut self.fight.beats));
        Fight { events, beats, ..self.fight.clone() }
    }
}

impl Opening<'_> {
    pub(in crate::fight) fn after_commands(
        &self,
        seed: u32,
        index: u32,
        events: Option<Vec<Event>>,
    ) -> Fight {
        at_once(Position::in_trial(self, seed, index, events)).fight
    }
}

impl Fight {
    /// Gives `count` each silent fight of `seed` with these indices, played to its end. A position that they all share is
    /// reached only once. `count` gets that too, and it is returned.
    pub async fn trials(
        scenario: &Scenario,
        seed: u32,
        indices: Range<u32>,
        mut count: impl FnMut(&mut Self, u32, Option<&Self>),
    ) -> Option<Self> {
        let opening = Opening::of(scenario);
        let mut shared =
            if scenario.has_own_dice() { Some(Position::of(scenario).await.fight) } else { None };
        shared.iter_mut().for_each(Self::count_from_here);
        let secrets = shared.iter().filter(|_| scenario.keeps_secrets).flat_map(|it| opening.secrets(it));
        let secrets: Vec<_> = secrets.collect();
        let mut slice = Slice::default();
        for index in indices {
            let mut fight = match &shared {
                Some(position) => {
                    let mut fight = position.clone();
                    fight.change_dice(seed, index);
                    fight.roll_anew(&secrets);
                    for command in &scenario.weighed {
                        fight.play_in_slices(*command).await;
                    }
                    fight
                }
                None if scenario.commands.is_empty() => opening.begin(Dice::new(seed, index), None),
                None => {
                    pause().await;
                    Position::in_trial(&opening, seed, index, None).await.fight
                }
            };
            if scenario.pairs_dice {
                fight.dice.share_out(seed, index);
            }
            fight.slice = slice;
            fight.finish_in_slices().await;
            count(&mut fight, index, shared.as_ref());
            slice = fight.slice.hand_on().await;
        }
        shared
    }

    /// The count of commands goes into the stream, so that it does not repeat the opening's rolls.
    fn change_dice(&mut self, seed: u32, index: u32) {
        self.dice = Dice::new(seed.wrapping_add(self.commands_given.wrapping_mul(0x9E37_79B9)), index);
    }

    /// The position after the scenario's commands, in one go. A page uses `Position::of` if there are any.
    pub fn resume(scenario: &Scenario) -> Self {
        at_once(Position::of(scenario)).fight
    }
}
