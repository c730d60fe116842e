//! Playing the hero by hand. The link holds the record of play; only a half-given command is kept here.

mod console;
mod keys;
mod prompt;
mod questions;
mod record;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use farlook_engine::{
    fight::Who,
    map::Pos,
    scenario::{Attitude, Edit, MOST_COMMANDS, Play, Tactic},
    words::Word,
};
use farlook_link::{
    Address, arena as link,
    arena::{COMMANDS, CONTROL, LESSON},
};
use leptos::prelude::*;

use self::prompt::{HeroTurn, Input, Prompt, PromptOutcome};
use super::{
    playback::Playback,
    played::PlayedFight,
    setup::{Setup, unequal},
};
use crate::address_bar::History;

pub use self::{console::Console, record::moves};

/// The state of playing by hand.
#[derive(Clone, Copy)]
pub struct Control {
    setup: Setup,
    playback: Playback,
    position: Memo<Arc<HeroTurn>>,
    prompt: RwSignal<Prompt>,
    /// Why the last command took no time.
    remark: RwSignal<Option<String>>,
}

fn position(played: &PlayedFight) -> HeroTurn {
    let scene = played.scene(played.replay.commanded_steps);
    let hero_at = scene.fighter(Who::Hero).map_or(played.scenario.ground.start(), |hero| hero.at);
    let foes = scene
        .fighters
        .iter()
        .filter(|it| it.who != Who::Hero && it.hp > 0 && it.attitude == Attitude::Hostile);
    HeroTurn {
        fight: played.position.fight.clone(),
        hero_at,
        nearest_foe: foes
            .map(|foe| foe.at)
            .min_by_key(|at| at.distance_squared(hero_at))
            .map(|at| at.minus(hero_at)),
    }
}

impl Control {
    pub fn new(setup: Setup, playback: Playback) -> Self {
        let position = unequal(move || Arc::new(position(&playback.played.get())));
        Self { setup, playback, position, prompt: RwSignal::default(), remark: RwSignal::default() }
    }

    /// Takes control at the hero's next chance to act after the step that is showing. Played moves that have not been
    /// stepped through are kept, though not a lesson's, which are not the user's.
    pub fn take(self) {
        let (played, step) = (self.playback.played.get(), self.playback.step());
        let keeps_record = !self.setup.form.gives_any(&["step", LESSON]);
        let record =
            if keeps_record { played.record() } else { played.replay.commands_up_to(&played.scenario, step) };
        self.playback.is_playing.set(false);
        self.write(History::Push, &record, &|address| {
            address.set(CONTROL, Some("1".into()));
            address.set("step", None);
        });
        self.playback.catch_up_from(step);
    }

    /// Lets the tactic play on. A fight that is over is replayed from its start.
    pub fn hand_back(self) {
        let step = if self.is_over() { 0 } else { self.playback.length() };
        self.setup.form.link.change(History::Push, &|address| {
            address.set(CONTROL, None);
            address.set("step", Some(step.to_string()));
        });
        self.playback.is_playing.set(true);
    }

    pub fn tap(self, square: Pos) {
        self.give(Input::Tap(square.minus(self.position.get().hero_at)));
    }

    /// The square that is being aimed at.
    pub fn cursor(self) -> Option<Pos> {
        let Prompt::Square { cursor, .. } = self.prompt.get() else { return None };
        Some(self.position.get().hero_at.plus(cursor))
    }

    fn is_over(self) -> bool {
        self.position.get().fight.outcome().is_some()
    }

    fn record(self) -> Vec<Play> {
        self.playback.played.get().record()
    }

    fn give(self, input: Input) {
        self.playback.skip_to_present();
        if self.is_over() {
            return;
        }
        let reply = self.position.get().answer(self.prompt.get(), input);
        self.ask_afresh();
        match reply {
            PromptOutcome::Ask(prompt) => self.prompt.set(prompt),
            PromptOutcome::Say(remark) => self.remark.set(Some(remark)),
            PromptOutcome::Do(_) if self.record().len() >= MOST_COMMANDS => {
                self.remark.set(Some(format!("A link holds at most {MOST_COMMANDS} commands.")));
            }
            PromptOutcome::Do(command) => {
                let step = self.playback.length();
                self.write(
                    History::Merge(COMMANDS),
                    &[self.record(), vec![Play::Do(command)]].concat(),
                    &|_| (),
                );
                self.playback.catch_up_from(step);
            }
        }
    }

    fn undo(self) {
        let mut record = self.record();
        record::undo(&mut record);
        self.playback.skip_to_present();
        self.write(History::Merge(COMMANDS), &record, &|_| ());
    }

    /// For what follows: the odds from here, and handing back.
    fn change_tactic(self, tactic: String) {
        let played = self.playback.played.get();
        self.write(History::Push, &played.spelled_out(), &|address| {
            // Stairs that came with the old tactic stay.
            let stairs = Edit::Stairs(played.scenario.ground.stairs);
            let edits = Tactic::from_word(&tactic).map(Edit::Tactic).into_iter().chain([stairs]);
            link::write(address, &link::read(address, self.setup.form.version).edited(edits));
        });
    }

    fn write(self, history: History, record: &[Play], edit: &dyn Fn(&mut Address)) {
        self.ask_afresh();
        self.setup.form.link.change(history, &|address| {
            link::write_commands(address, record);
            edit(address);
        });
    }

    fn ask_afresh(self) {
        self.prompt.set(Prompt::Command);
        self.remark.set(None);
    }
}
