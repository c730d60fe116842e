//! Turning what the user gives into commands. Only a half-given command is kept here.

use std::{cell::Cell, sync::Arc};

use farlook_engine::{
    fight::{Command, Who},
    map::Pos,
    scenario::{Attitude, Edit, MOST_COMMANDS, Play, Tactic},
    slices::Sliced,
    words::Word,
};
use farlook_link::arena::{self as link, COMMANDS};
use leptos::prelude::*;

use super::{
    Control,
    prompt::{HeroTurn, Input, Prompt, PromptOutcome},
    record,
};
use crate::{
    address_bar::History,
    pages::arena::{playback::Playback, played::PlayedFight, setup::unequal},
};

/// A command that takes more slices than this is played from the link, where it can be stopped.
const MOST_SLICES: u32 = 5;

/// The user at the prompt.
#[derive(Clone, Copy)]
pub struct Player {
    pub control: Control,
    pub playback: Playback,
    pub position: Memo<Arc<HeroTurn>>,
    pub prompt: Memo<Prompt>,
    /// Why the last command took no time.
    pub remark: Memo<Option<String>>,
    reply: RwSignal<(Prompt, Option<String>)>,
}

pub fn position(played: &PlayedFight) -> HeroTurn {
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

impl Player {
    pub fn new(control: Control) -> Self {
        let (playback, reply) = (control.playback, RwSignal::<(Prompt, Option<String>)>::default());
        let player = Self {
            control,
            playback,
            position: unequal(move || Arc::new(position(&playback.played.get()))),
            prompt: Memo::new(move |_| reply.read().0),
            remark: Memo::new(move |_| reply.read().1.clone()),
            reply,
        };
        control.on_tap.set_value(Some(Callback::new(move |square| player.tap(square))));
        // Back and Forward change the position too.
        Effect::new(move |is_built: Option<()>| {
            playback.played.track();
            is_built.into_iter().for_each(|()| player.ask_afresh());
        });
        Effect::new(move || control.cursor.set(player.cursor()));
        Effect::new(move || player.name_dice());
        player
    }

    /// Without its dice in the link, the odds would be of every roll of hit points and gear, and not of the board's.
    fn name_dice(self) {
        let is_unnamed = !self.control.setup.played.get().has_own_dice();
        if is_unnamed && self.playback.is_controlled.get() && self.playback.is_ready.get() {
            untrack(|| self.control.write(History::Replace, &self.record(), &|_| ()));
        }
    }

    fn tap(self, square: Pos) {
        self.give(Input::Tap(square.minus(self.position.get().hero_at)));
    }

    fn cursor(self) -> Option<Pos> {
        let Prompt::Square { cursor, .. } = self.prompt.get() else { return None };
        Some(self.position.get().hero_at.plus(cursor))
    }

    pub fn record(self) -> Vec<Play> {
        self.playback.played.get().record()
    }

    pub fn give(self, input: Input) {
        self.playback.skip_to_present();
        if self.control.is_over() {
            return;
        }
        let remark = match self.position.get().answer(self.prompt.get(), input) {
            PromptOutcome::Ask(prompt) => return self.reply.set((prompt, None)),
            PromptOutcome::Say(remark) => Some(remark),
            PromptOutcome::Do(_) if self.record().len() >= MOST_COMMANDS => {
                Some(format!("A link holds at most {MOST_COMMANDS} commands."))
            }
            PromptOutcome::Do(command) => {
                self.play(command);
                None
            }
        };
        self.reply.set((Prompt::Command, remark));
    }

    fn play(self, command: Command) {
        let (played, step, slices) = (self.playback.played.get(), self.playback.length(), Cell::new(0));
        let is_long = || slices.replace(slices.get() + 1) >= MOST_SLICES;
        match Sliced::new(async move { played.followed_by(command).await }).advance(&is_long).flatten() {
            Some(next) => self.playback.ahead.show(next),
            None => {
                let record = [self.record(), vec![Play::Do(command)]].concat();
                self.control.write(History::Merge(COMMANDS), &record, &|_| ());
            }
        }
        self.playback.catch_up_from(step);
    }

    pub fn undo(self) {
        let mut record = self.record();
        record::undo(&mut record);
        self.playback.skip_to_present();
        self.ask_afresh();
        self.control.write(History::Merge(COMMANDS), &record, &|_| ());
    }

    /// For what follows: the odds from here, and handing back.
    pub fn change_tactic(self, tactic: String) {
        let played = self.playback.played.get();
        self.control.write(History::Push, &played.spelled_out(), &|address| {
            // Stairs that came with the old tactic stay.
            let stairs = Edit::Stairs(played.scenario.ground.stairs);
            let edits = Tactic::from_word(&tactic).map(Edit::Tactic).into_iter().chain([stairs]);
            link::write(address, &link::read(address, self.control.setup.form.version).edited(edits));
        });
    }

    fn ask_afresh(self) {
        self.reply.set(Default::default());
    }
}
