//! One fight, played by the game's own turn loop.
//!
//! Every rule is a method of [`Fight`], because rules call each other in circles: a death explodes, which hurts, which
//! kills. They are grouped by job:
//!
//! | Folder | Job |
//! |---|---|
//! | `start`, `turn` | Setting a trial up, and the turn loop |
//! | `actors` | The hero's and the monsters' state, and the code that keeps it consistent |
//! | `command`, `tactics` | What the hero can do, and what a simulated hero chooses |
//! | `knowledge`, `parting` | What the hero knows of the monsters, and when the hero is clear of them |
//! | `ai` | What a monster chooses |
//! | `melee`, `ranged`, `effect` | Attacks, and what each kind of damage or magic does |
//! | `floor`, `movement` | What is on each square, and getting from one to another |
//! | `spawn`, `polymorph` | New monsters, and new shapes |
//! | `survival` | Fatal countdowns, alignment and prayer |
//! | `events` | What a fight tells of itself, and the replay |

mod actors;
mod aftermath;
mod ai;
mod command;
mod effect;
mod events;
mod floor;
pub mod gaps;
mod knowledge;
pub mod lacks;
mod melee;
mod movement;
mod parting;
mod polymorph;
mod ranged;
mod single_action;
mod spawn;
mod start;
mod survival;
mod tactics;
#[cfg(test)]
mod tests;
mod turn;

pub use self::{
    actors::{Body, MonsterId, Who},
    aftermath::{Harm, Mark},
    ai::MonsterSpell,
    command::{Aiming, KnownSpell, Refusal},
    events::*,
    knowledge::Sighting,
    parting::TURNS_TO_GET_CLEAR,
    start::Position,
    survival::{PrayerBar, PrayerTime},
};
use self::{
    actors::{Hero, Monster, Monsters, Serials},
    command::Time,
    floor::{Cloud, Engraving, Floor, FloorItem},
    start::Opening,
    turn::Slice,
};
pub use crate::scenario::{Command, Verb};
use crate::{
    Version,
    dice::{Dice, Roller},
    game::{Quirk, Ruleset},
    map::Ground,
    scenario::{Condition, Scenario, Surroundings},
    tables::SpeciesId,
    tally::Tally,
};

/// Raised by any change that makes a seed give another fight, so that an old link can say that it was made under
/// other rules.
pub const RULES_REVISION: u32 = 6;

/// What a link or a command without a seed means, so it must not change. Any number would do; with this one the
/// first fight that a player sees against a floating eye is not a lucky escape.
pub const DEFAULT_SEED: u32 = 3;

/// The most events that a fight records: more than anyone could watch, and too few to stall a page.
const MOST_EVENTS: usize = 20_000;

/// Counts and facts about the fight so far, which cannot be read from its state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FightRecord {
    pub experience: u32,
    /// The commands that the hero has lived through, other than waiting.
    pub commands: u32,
    pub waits: u32,
    pub life_saved: bool,
    pub met_new_monsters: bool,
    /// The hero has killed something, and is no pacifist.
    pub has_killed: bool,
    /// A hostile monster has come along to another level.
    pub was_followed: bool,
    pub has_prayed: bool,
    /// The hero has gone from having a fatal countdown to having none.
    pub was_cured: bool,
    /// Elbereth was underfoot at some check for a win.
    pub stood_on_elbereth: bool,
    /// A monster from elsewhere on the level has come upon the fight.
    pub met_wanderers: bool,
    /// It was stopped, as someone in it has an attack or a nature that the arena lacks.
    pub is_cut_short: bool,
    /// What a level that came with the last kill added, which makes the fight no cheaper.
    pub hp_from_last_kill: i32,
    /// A bit for each rule of the plan that has given a command in a trial.
    pub rules_used: u16,
    left_foes_behind: bool,
}

/// A fight that is waiting for the hero's next command, or is over. A clone goes on to roll the same dice.
#[derive(Clone, Debug)]
pub struct Fight {
    version: Version,
    rules: &'static Ruleset,

    depth: u8,
    gehennom: bool,
    surroundings: Surroundings,
    game_turn: i32,
    max_turns: u32,
    dice: Dice,
    turn: u32,
    hero: Hero,
    monsters: Monsters,
    ground: Ground,
    floor: Floor,
    floor_items: Vec<FloorItem>,
    engravings: Vec<Engraving>,
    clouds: Vec<Cloud>,
    serials: Serials,
    commands_given: u32,
    /// Among peaceful monsters alone, there is nothing yet to win.
    has_had_foe: bool,
    /// Each corpse that will rise, with the turn on which it does, and as what if not as itself.
    revivals: Vec<(MonsterId, u32, Option<SpeciesId>)>,
    outcome: Option<Outcome>,
    record: FightRecord,
    slice: Slice,
    /// None in a silent fight, which allocates nothing for its story.
    events: Option<Vec<Event>>,
    beats: Vec<Beat>,
}

impl Fight {
    /// Fight number `index` of `seed`, recording its events.
    pub fn new(scenario: &Scenario, seed: u32, index: u32) -> Self {
        Opening::of(scenario).after_commands(seed, index, Some(Vec::new()))
    }

    /// The same fight without its events.
    pub fn silent(scenario: &Scenario, seed: u32, index: u32) -> Self {
        Opening::of(scenario).after_commands(seed, index, None)
    }

    /// A fight that records its events and rolls these dice. The scenario's commands are not played.
    pub fn rolling(scenario: &Scenario, dice: Dice) -> Self {
        Opening::of(scenario).begin(dice, Some(Vec::new()))
    }

    /// Carries out one command, then runs the game until the hero can act again. Does nothing once it is over.
    pub fn play(&mut self, command: Command) {
        if self.is_over() {
            return;
        }
        if !self.accept(command) {
            return self.note_that_command_was_free();
        }
        if self.hero.is_present() {
            if self.dice.is_shared_out() {
                self.dice.turn_to(Roller::Hero { strikes: matches!(command, Command::Fight(_)) });
            }
            if self.perform(command) == Time::Free {
                return self.note_that_command_was_free();
            }
            match command {
                Command::Wait => self.record.waits += 1,
                _ => self.record.commands += u32::from(!self.is_over()),
            }
            if !matches!(command, Command::Wait | Command::Engrave(_)) {
                self.hero.busy_on_turn = self.turn;
            }
        }
        self.run_until_hero_can_act();
    }

    /// The first half of `play`: counts the command as given, and returns false if the game refuses it.
    #[inline(always)]
    pub fn accept(&mut self, command: Command) -> bool {
        self.commands_given += 1;
        self.note_with(|it| Event::Command(it.commands_given));
        if self.stop_at_lack() {
            return false;
        }
        self.note_beat(Who::Hero, || BeatKind::Moves);
        if !matches!(command, Command::Wait | Command::Fight(_))
            && let Some(refusal) = self.try_command(command)
        {
            self.note(Event::Refuses(refusal));
            return false;
        }
        true
    }

    /// Plays on by the scenario's tactic.
    pub fn finish(&mut self) -> Outcome {
        loop {
            match self.outcome {
                Some(outcome) => return outcome,
                None => self.play(self.next_command()),
            }
        }
    }

    /// How the fight has ended, or None while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The number of the current turn, counting from 1.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn record(&self) -> FightRecord {
        self.record
    }

    /// The ground as the fight has left it so far.
    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// The hit points of the hero's own body, whatever the form.
    pub fn natural_hp(&self) -> i32 {
        match self.outcome {
            Some(Outcome::Loss(_)) => 0,
            _ => self.own_health().0,
        }
    }

    /// The hero's energy, which the status line calls Pw.
    pub fn energy(&self) -> i32 {
        self.hero.energy()
    }

    /// The events since this was last called, up to `MOST_EVENTS`.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.beats.clear();
        self.events.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// The square, hit points and conditions of the hero or a monster, living or dead.
    pub fn body(&self, who: Who) -> &Body {
        match who {
            Who::Hero => &self.hero.body,
            Who::Monster(id) => &self.monsters[id].body,
        }
    }

    fn body_mut(&mut self, who: Who) -> &mut Body {
        match who {
            Who::Hero => &mut self.hero.body,
            Who::Monster(id) => &mut self.monsters[id].body,
        }
    }

    fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    fn end(&mut self, outcome: Outcome) {
        if self.hero.body.is(Condition::Withering)
            && !self.is_over()
            && !matches!(outcome, Outcome::Loss(_) | Outcome::ActionDone)
        {
            self.wither_to_the_end();
        }
        if !self.is_over() {
            self.note(Event::Ends(outcome));
            self.outcome = Some(outcome);
        }
    }

    fn quirk(&self, quirk: Quirk) -> bool {
        self.rules.has(quirk)
    }

    /// Tells of an event, if the fight is being recorded.
    #[inline(always)]
    fn note(&mut self, event: Event) {
        if self.events.is_some() || event.owns_memory() {
            self.keep([event]);
        } else {
            // Dropping it would do nothing, but only after it had been written out and looked at.
            std::mem::forget(event);
        }
    }

    /// For the commonest events, which a silent fight then does not even build.
    #[inline(always)]
    fn note_with(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.events.is_some() {
            self.keep([event(self)]);
        } else {
            // Its tallies are silent, and own no memory.
            std::mem::forget(event);
        }
    }

    /// Nothing that follows the end of the fight is part of its story. The event comes in an array because the compiler
    /// then more often puts off building it until this call.
    #[cold]
    fn keep(&mut self, [event]: [Event; 1]) {
        if self.is_recording() && !self.is_over() {
            self.events.get_or_insert_default().push(event);
        }
    }

    fn is_recording(&self) -> bool {
        self.events.as_ref().is_some_and(|events| events.len() < MOST_EVENTS)
    }

    /// A sum that keeps its terms only if the fight is being recorded.
    fn tally<Term>(&self) -> Tally<Term> {
        if self.is_recording() { Tally::shown() } else { Tally::silent() }
    }

    fn notice(&mut self, who: Who, what: Notice) {
        self.note(Event::Notice { who, what });
    }

    fn feel(&mut self, feeling: Feeling) {
        self.note(Event::Feels(feeling));
    }

    /// The living monsters, newest first, which is the order in which they move.
    fn living(&self) -> Vec<MonsterId> {
        self.monsters.ids().rev().filter(|id| self.monsters[*id].body.is_alive()).collect()
    }

    /// The living monsters whose distance from the hero, squared, is no more than this.
    fn living_within(&self, distance_squared: i32) -> Vec<MonsterId> {
        let mut near = self.living();
        near.retain(|id| {
            self.monsters[*id].body.at().distance_squared(self.hero.body.at()) <= distance_squared
        });
        near
    }

    fn hostiles(&self) -> impl Iterator<Item = (MonsterId, &Monster)> {
        self.monsters.with_ids().filter(|(_, monster)| monster.is_hostile() && monster.body.is_alive())
    }
}
