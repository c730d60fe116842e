//! Which fight is showing, and how far it has got.

use std::{sync::Arc, time::Duration};

use farlook_engine::{
    fight::{DEFAULT_SEED, RULES_REVISION, Replay},
    formula::corpse::left_by,
    odds::TRIALS,
    scenario::Scenario,
};
use farlook_text::fight::{self, Cast, Entry};
use farlook_ui::{Address, Choice, Form, History, Number};
use gloo::{events::EventListener, utils::window};
use leptos::prelude::*;

use crate::setup::{Setup, unequal};

/// Another scenario or seed is another fight, played from its start under today's rules, so it drops these.
pub const REPLAY_PARAMS: &[&str] = &["fight", "step", "rules"];

/// Each speed's word in a link, and how long a step takes at it.
const SPEEDS: [(&str, &str, u64); 4] =
    [("slow", "Slow", 1400), ("normal", "Normal", 700), ("fast", "Fast", 280), ("fastest", "Fastest", 70)];

/// One fight, played out, with its story.
pub struct Bout {
    pub scenario: Scenario,
    pub replay: Replay,
    pub cast: Cast,
    pub entries: Vec<Entry>,
    /// For each of the scenario's monsters.
    pub can_leave_corpse: Vec<bool>,
}

impl Bout {
    /// Fight number `index` of `seed`.
    pub fn new(scenario: Scenario, seed: u32, index: u32) -> Self {
        let replay = Replay::record(&scenario, seed, index);
        let cast = Cast::of(&scenario, &replay);
        Self {
            entries: fight::story(&cast, &replay),
            cast,
            can_leave_corpse: scenario
                .monsters
                .iter()
                .map(|it| left_by(scenario.version, &it.species).is_some())
                .collect(),
            scenario,
            replay,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Playback {
    form: Form,
    pub bout: Memo<Arc<Bout>>,
    pub seed: Number,
    pub fight: Number,
    step: Number,
    pub speed: Choice,
    pub is_playing: RwSignal<bool>,
}

impl Playback {
    pub fn new(setup: Setup) -> Self {
        let form = setup.form.clearing(&[]);
        let seed = setup.form.number("seed", "Seed", 0..=u32::MAX, i64::from(DEFAULT_SEED));
        let fight = form.number("fight", "The fight", 0..=TRIALS.end() - 1, 0);
        let bout = unequal(move || {
            Arc::new(Bout::new(Scenario::clone(&setup.scenario.get()), seed.get(), fight.get()))
        });
        // A misread link has no fight to measure its step against.
        let length = Signal::derive(move || {
            if setup.is_misread() { i32::MAX.into() } else { bout.read().entries.len() as i64 }
        });
        let playback = Self {
            form,
            bout,
            seed,
            fight,
            step: form.number_up_to("step", "The step", 0, length, 0.into()),
            speed: form.choice("speed", "Speed", SPEEDS.map(|(word, label, _)| (word, label.into())).into()),
            is_playing: RwSignal::new(false),
        };
        playback.stamp_rules();
        playback.advance_while_playing();
        playback.pause_when_left();
        playback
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
            if !self.is_playing.get() {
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

    /// After Back, playing on would push a new entry and undo it. public/frame.js sends the other event.
    fn pause_when_left(self) {
        let pause_on =
            |event| EventListener::new(&window(), event, move |_| _ = self.is_playing.try_set(false));
        StoredValue::new_local(["popstate", "farlook:off-screen"].map(pause_on));
    }

    pub fn step(self) -> usize {
        self.step.get()
    }

    pub fn length(self) -> usize {
        self.bout.with(|bout| bout.entries.len())
    }

    pub fn is_at_end(self) -> bool {
        self.step() >= self.length()
    }

    pub fn speed_word(self) -> &'static str {
        self.speed.word().unwrap_or("normal")
    }

    pub fn step_time(self) -> Duration {
        let word = self.speed_word();
        Duration::from_millis(SPEEDS.iter().find(|speed| speed.0 == word).map_or(0, |speed| speed.2))
    }

    pub fn go_to(self, step: usize) {
        self.is_playing.set(false);
        self.step.set(step.min(self.length()));
    }

    pub fn toggle_play(self) {
        let starts = !self.is_playing.get();
        if starts {
            self.step.set(if self.is_at_end() { 0 } else { self.step() + 1 });
        }
        self.is_playing.set(starts && !self.is_at_end());
    }

    /// Plays that fight of the batch from its start.
    pub fn watch(self, index: u32) {
        self.form.clearing(REPLAY_PARAMS).set("fight", (index > 0).then(|| index.to_string()), History::Push);
        self.is_playing.set(true);
    }

    pub fn reroll(self) {
        const SEEDS: u32 = 99_999;
        // Short enough to read out, and never the same twice running.
        let jump = 1 + (js_sys::Math::random() * f64::from(SEEDS - 1)) as u32;
        let seed = (self.seed.get::<u32>() % SEEDS + jump) % SEEDS;
        self.form.clearing(REPLAY_PARAMS).set("seed", Some(seed.to_string()), History::Push);
    }
}

/// The link may already lead elsewhere, in the moment before the arena is removed.
fn is_arena(address: &Address) -> bool {
    address.path.first().is_some_and(|page| page.eq_ignore_ascii_case("arena"))
}
