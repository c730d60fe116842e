//! Turning what the user gives into commands. Only a half-given command is kept here.

use std::{hint::black_box, sync::Arc, time::Duration};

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
    messages::messages,
    prompt::{HeroTurn, Input, Prompt, PromptOutcome},
    record,
};
use crate::{
    address_bar::History,
    pages::arena::{
        board,
        page_work::{FIRST_SLICES, time_limit},
        playback::Playback,
        played::PlayedFight,
        setup::unequal,
    },
};

/// Long enough for the console to be painted first.
pub const BEFORE_REHEARSAL: Duration = Duration::from_millis(200);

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
            .filter_map(|foe| foe.sighting.place(foe.at))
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
        set_timeout(move || untrack(|| player.rehearse()), BEFORE_REHEARSAL);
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

    /// None for a long command, which is played from the link instead, where it can be stopped.
    fn after(self, command: Command) -> Option<PlayedFight> {
        let played = self.playback.played.get();
        Sliced::new(async move { played.followed_by(command).await })
            .advance(&time_limit(FIRST_SLICES))
            .flatten()
    }

    /// Plays a move and throws it away. The browser compiles code on its first call, which would double the wait for
    /// the first real one.
    fn rehearse(self) {
        let Some(position) = self.position.try_get_untracked().filter(|_| !self.control.is_over()) else {
            return;
        };
        let input = position.nearest_foe.map_or(Input::Here, Input::Tap);
        if let PromptOutcome::Do(command) = position.answer(Prompt::Command, input) {
            let step = self.playback.length() + 1;
            let Some(next) = self.after(command) else { return };
            black_box(messages(&next, step.min(next.entries.len())));
            board::rehearse(next, step);
        }
    }

    fn play(self, command: Command) {
        let step = self.playback.length();
        match self.after(command) {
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
        self.go_to(History::Merge(COMMANDS), &record);
    }

    pub fn go_to(self, history: History, record: &[Play]) {
        self.playback.skip_to_present();
        self.ask_afresh();
        self.control.write(history, record, &|_| ());
    }

    /// For what follows: the odds from here, and handing back.
    pub fn change_tactic(self, tactic: String) {
        let played = self.playback.played.get();
        self.control.write(History::Push, &played.spelled_out(), &|address| {
            // Stairs that came with the old tactic stay.
            let stairs = Edit::Stairs(played.scenario.stated_stairs());
            let edits = Tactic::from_word(&tactic)
                .map(Edit::Tactic)
                .into_iter()
                .chain([stairs, Edit::Rules(Vec::new())]);
            link::write(address, &link::read(address, self.control.setup.form.version).edited(edits));
        });
    }

    fn ask_afresh(self) {
        self.reply.set(Default::default());
    }
}
