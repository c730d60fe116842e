//! Which fight is showing, and how far it has got.

use std::{collections::VecDeque, ops::RangeInclusive, sync::Arc, time::Duration};

use farlook_engine::{
    fight::{DEFAULT_SEED, RULES_REVISION},
    scenario::Scenario,
    slices::Sliced,
};
use farlook_link::{Address, arena::CONTROL};
use farlook_sim::odds::TRIALS;
use gloo::{events::EventListener, utils::window};
use leptos::prelude::*;

use crate::{
    address_bar::History,
    browser,
    form::{Choice, Form, Number},
    pages::arena::{
        ahead::Ahead,
        page_work::worked_out,
        played::{Extent, PlayedFight},
        setup::Setup,
    },
};

/// Another seed or number is another fight under today's rules, so it drops these. A record of play stays.
const REPLAY_PARAMS: &[&str] = &["fight", "step", "rules", CONTROL];

/// Each speed's word in a link, and how long a step takes at it.
const SPEEDS: [(&str, &str, u64); 4] =
    [("slow", "Slow", 1400), ("normal", "Normal", 700), ("fast", "Fast", 280), ("fastest", "Fastest", 70)];

/// What follows one of the user's commands is shown in about this long, within these limits for each step.
const CATCH_UP_MS: u64 = 1400;
const CATCH_UP_STEP_MS: RangeInclusive<u64> = 30..=380;

/// A key that is held down must not go on acting long after it is let go.
const MOST_WAITING_ACTS: usize = 12;

/// A fight, and a step of it.
pub type Shown = (Arc<PlayedFight>, usize);
type Acts = VecDeque<Box<dyn FnOnce()>>;

/// The fight that the link names, and the step of it that is showing.
#[derive(Clone, Copy)]
pub struct Playback {
    form: Form,
    /// Until the link's fight `is_ready`, this is its opening, or the position that the user last played.
    pub played: Memo<Arc<PlayedFight>>,
    pub is_ready: Memo<bool>,
    pub ahead: Ahead,
    /// While the user plays, a frame with a new step has been painted.
    painted: Trigger,
    /// The user has stopped the playing out of a long fight.
    pub is_stopped: RwSignal<bool>,
    /// What the user has asked for in the meantime.
    waiting: RwSignal<Acts, LocalStorage>,
    pub seed: Number,
    pub fight: Number,
    step: Number,
    pub speed: Choice,
    pub is_playing: RwSignal<bool>,
    /// The user plays the hero, so the fight stops where the record does.
    pub is_controlled: Memo<bool>,
    /// While what followed a command is being shown: the step on the board, and the one before the first.
    catching_up: RwSignal<Option<(usize, usize)>>,
}

impl Playback {
    pub fn new(setup: Setup) -> Self {
        let form = setup.form.clearing(&[]);
        let seed = form.clearing(REPLAY_PARAMS).number("seed", "Seed", 0..=u32::MAX, i64::from(DEFAULT_SEED));
        let fight = form.number("fight", "The fight", 0..=TRIALS.end() - 1, 0);
        let control = form.switch(CONTROL, "Control");
        let is_controlled = Memo::new(move |_| {
            control.get() && setup.has_hero() && !setup.is_misread() && !form.link.is_embed()
        });
        let is_stopped = RwSignal::new(false);
        let scenario = move || Scenario::clone(&setup.played.get());
        let ahead = Ahead::new(setup);
        let play = move || {
            let (scenario, seed, index) = (scenario(), seed.get(), fight.get());
            let extent = if is_controlled.get() { Extent::Commands } else { Extent::Whole };
            let in_hand = ahead.take_written(&scenario).filter(|_| extent == Extent::Commands);
            Some(Sliced::new(async move {
                match in_hand {
                    Some(played) => played,
                    None => Arc::new(PlayedFight::play(scenario, seed, index, extent).await),
                }
            }))
        };
        let finished = worked_out(play, is_stopped.into());
        let showing = move |last: Option<&Arc<PlayedFight>>| {
            let last_position = || last.filter(|_| is_controlled.get_untracked()).cloned();
            let opening = || Arc::new(untrack(|| PlayedFight::unplayed(scenario(), seed.get(), fight.get())));
            let finished = finished.get().as_deref().cloned();
            ahead.get().or(finished).or_else(last_position).unwrap_or_else(opening)
        };
        let played = Memo::new_with_compare(showing, |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr));
        let is_ready = Memo::new(move |_| finished.read().is_some());
        // A link that is misread, played by hand or still being played out has no fight to measure its step against.
        let length = Signal::derive(move || {
            let played = finished.get().filter(|_| !setup.is_misread() && !is_controlled.get());
            played.map_or(i32::MAX.into(), |played| played.entries.len() as i64)
        });
        let playback = Self {
            is_controlled,
            catching_up: RwSignal::default(),
            form,
            played,
            is_ready,
            ahead,
            painted: Trigger::new(),
            is_stopped,
            waiting: RwSignal::new_local(Acts::new()),
            seed,
            fight,
            step: form.number_up_to("step", "The step", 0, length, 0.into()),
            speed: form.choice("speed", "Speed", SPEEDS.map(|(word, label, _)| (word, label.into())).into()),
            is_playing: RwSignal::new(false),
        };
        playback.stamp_rules();
        playback.advance_while_playing();
        playback.advance_while_catching_up();
        playback.pause_when_left();
        playback.tell_when_painted();
        playback.act_when_ready(setup);
        playback
    }

    /// Acts now, or else in its turn once the link's fight has been played out.
    pub fn when_ready(self, act: impl FnOnce() + 'static) {
        if self.is_ready.get_untracked() && self.waiting.read_untracked().is_empty() {
            return act();
        }
        if !self.is_stopped.get_untracked() && self.waiting.read_untracked().len() < MOST_WAITING_ACTS {
            self.waiting.write().push_back(Box::new(act));
        }
    }

    fn act_when_ready(self, setup: Setup) {
        Effect::new(move || {
            setup.address.get();
            self.waiting.write().clear();
        });
        Effect::new(move || {
            setup.played_address.get();
            self.is_stopped.set(false);
        });
        Effect::new(move || {
            if self.waiting.read().is_empty() || !self.is_ready.get() {
                return;
            }
            let act = move || {
                let next = self.waiting.write().pop_front();
                next.into_iter().for_each(|act| untrack(act));
            };
            if let Ok(timer) = set_timeout_with_handle(act, Duration::ZERO) {
                on_cleanup(move || timer.clear());
            }
        });
    }

    /// Stops the playing out of a long fight, or starts it again.
    pub fn stop_or_go_on(self) {
        self.waiting.write().clear();
        self.is_stopped.update(|is_stopped| *is_stopped = !*is_stopped);
    }

    /// Every link says which rules its rolls were made under.
    fn stamp_rules(self) {
        Effect::new(move || {
            let is_unstamped =
                self.form.link.with(|address| address.get("rules").is_none() && is_arena(address));
            if is_unstamped {
                self.form.set("rules", Some(RULES_REVISION.to_string()), History::Replace);
            }
        });
    }

    pub fn was_made_under_other_rules(self) -> bool {
        self.form.link.get("rules").is_some_and(|rules| rules != RULES_REVISION.to_string())
    }

    fn advance_while_playing(self) {
        Effect::new(move || {
            // Writing the address bar costs a slow phone a frame or two.
            self.form.link.hold(self.is_playing.get());
            if !self.is_playing.get() || self.is_controlled.get() || !self.is_ready.get() {
                return;
            }
            let tick = move || {
                if self.form.link.with(is_arena) {
                    self.step.set((self.step() + 1).min(self.length()));
                }
                if self.is_at_end() {
                    self.is_playing.set(false);
                }
            };
            if let Ok(timer) = set_interval_with_handle(tick, self.step_time()) {
                on_cleanup(move || timer.clear());
            }
        });
    }

    fn advance_while_catching_up(self) {
        Effect::new(move || {
            let Some((step, start)) = self.catching_up.get().filter(|_| self.is_ready.get()) else { return };
            let next = (step < self.length()).then_some((step + 1, start));
            if let Ok(timer) = set_timeout_with_handle(move || self.catching_up.set(next), self.step_time()) {
                on_cleanup(move || timer.clear());
            }
        });
    }

    /// Shows the steps after this one in turn, up to the hero's next chance to act.
    pub fn catch_up_from(self, step: usize) {
        self.catching_up.set((!browser::prefers_stillness()).then_some((step + 1, step)));
    }

    /// Stops showing what followed the last command, and goes to its end.
    pub fn skip_to_present(self) {
        self.catching_up.set(None);
    }

    /// After Back, playing on would push a new entry and undo it. public/frame.js sends the other event.
    fn pause_when_left(self) {
        let pause = move || {
            self.is_playing.try_set(false);
            self.waiting.try_update(Acts::clear);
        };
        let pause_on = |event| EventListener::new(&window(), event, move |_| pause());
        StoredValue::new_local(["popstate", "farlook:off-screen"].map(pause_on));
    }

    fn tell_when_painted(self) {
        Effect::new(move || {
            if self.is_controlled.get() {
                self.played.with(|_| ());
                self.catching_up.track();
                browser::after_paint(move || self.painted.notify());
            }
        });
    }

    /// The fight and its step. While the user plays they come a frame late, so that the board and the messages are
    /// painted first.
    pub fn after_board(self) -> Memo<Shown> {
        self.late(Self::step)
    }

    /// The same, but while the user plays it goes straight to a command's last step.
    pub fn after_command(self) -> Memo<Shown> {
        self.late(|it| if it.is_controlled.get() { it.length() } else { it.step() })
    }

    fn late(self, step: fn(Self) -> usize) -> Memo<Shown> {
        let now = move || (self.played.get(), step(self));
        Memo::new_with_compare(
            move |_| {
                self.painted.track();
                if self.is_controlled.get() { untrack(now) } else { now() }
            },
            shows_another_step,
        )
    }

    /// How many steps have been shown.
    pub fn step(self) -> usize {
        if !self.is_controlled.get() {
            return self.step.get::<usize>().min(self.length());
        }
        self.catching_up.get().map_or(usize::MAX, |(step, _)| step).min(self.length())
    }

    /// How many steps there are to show.
    pub fn length(self) -> usize {
        self.played.with(|played| {
            if self.is_controlled.get() { played.replay.commanded_steps } else { played.entries.len() }
        })
    }

    pub fn is_at_end(self) -> bool {
        self.step() >= self.length() && self.is_ready.get()
    }

    pub fn speed_word(self) -> &'static str {
        self.speed.word().unwrap_or("normal")
    }

    pub fn step_time(self) -> Duration {
        if let Some((_, start)) = self.catching_up.get().filter(|_| self.is_controlled.get()) {
            let each = CATCH_UP_MS / self.length().saturating_sub(start).max(1) as u64;
            return Duration::from_millis(each.clamp(*CATCH_UP_STEP_MS.start(), *CATCH_UP_STEP_MS.end()));
        }
        let word = self.speed_word();
        Duration::from_millis(SPEEDS.iter().find(|speed| speed.0 == word).map_or(0, |speed| speed.2))
    }

    pub fn go_to(self, step: usize) {
        self.is_playing.set(false);
        self.when_ready(move || self.step.set(step.min(self.length())));
    }

    pub fn step_by(self, steps: isize) {
        self.is_playing.set(false);
        self.when_ready(move || self.step.set(self.step().saturating_add_signed(steps).min(self.length())));
    }

    pub fn toggle_play(self) {
        let starts = !self.is_playing.get();
        if !self.is_ready.get() {
            return self.is_playing.set(starts);
        }
        if starts {
            self.step.set(if self.is_at_end() { 0 } else { self.step() + 1 });
        }
        self.is_playing.set(starts && !self.is_at_end());
    }

    /// Plays that fight of the batch, from where the batch's fights part.
    pub fn watch(self, index: u32) {
        self.when_ready(move || self.watch_now(index));
    }

    fn watch_now(self, index: u32) {
        let played = self.played.get();
        let shared = if played.scenario.has_own_dice() { played.replay.commanded_steps } else { 0 };
        self.form.clearing(REPLAY_PARAMS).change(History::Push, &|address| {
            address.set("fight", (index > 0).then(|| index.to_string()));
            address.set("step", (shared > 0).then(|| shared.to_string()));
        });
        self.is_playing.set(true);
    }

    pub fn restart(self) {
        self.form.clearing(&[CONTROL]).set("step", None, History::Push);
        self.is_playing.set(true);
    }

    /// Shows the fight of a new seed.
    pub fn reroll(self) {
        const SEEDS: u32 = 99_999;
        // Short enough to read out, and never the same twice running.
        let jump = 1 + (js_sys::Math::random() * f64::from(SEEDS - 1)) as u32;
        let seed = (self.seed.get::<u32>() % SEEDS + jump) % SEEDS;
        self.form.clearing(REPLAY_PARAMS).set("seed", Some(seed.to_string()), History::Push);
    }
}

pub fn shows_another_step(old: Option<&Shown>, new: Option<&Shown>) -> bool {
    let identity = |(played, step): &Shown| (Arc::as_ptr(played), *step);
    old.map(identity) != new.map(identity)
}

/// The link may already lead elsewhere, in the moment before the arena is removed.
fn is_arena(address: &Address) -> bool {
    address.path.first().is_some_and(|page| page.eq_ignore_ascii_case("arena"))
}
