//! One fight, played out, with its story.

use std::hash::{DefaultHasher, Hash, Hasher};

use farlook_engine::{
    fight::{Command, Event, Fighter, Position, Replay, Scene, Who},
    scenario::{Condition, Play, Scenario},
    slices::{at_once, pause},
};
use farlook_text::fight::{self, FighterNames, LogEntry};

/// So many steps are put into words in one slice.
const STEPS_IN_SLICE: usize = 200;

/// How far a fight is played.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// To where the record of play ends, for a user who plays on from there.
    Commands,
}

/// One fight that has been played, with its replay and its log.
pub struct PlayedFight {
    pub scenario: Scenario,
    pub seed: u32,
    pub index: u32,
    pub replay: Replay,
    /// Where the record of play ends.
    pub position: Position,
    pub names: FighterNames,
    pub entries: Vec<LogEntry>,
    /// For each entry. Two bouts that begin alike share these, and so their lines in the log.
    pub line_keys: Vec<u64>,

    /// Who leaves the level alive, and on which step.
    departures: Vec<(Who, usize)>,
}

impl PlayedFight {
    /// Fight number `index` of `seed`.
    pub async fn play(scenario: Scenario, seed: u32, index: u32, extent: Extent) -> Self {
        let played = match extent {
            Extent::Whole => Replay::record_in_slices(&scenario, seed, index).await,
            Extent::Commands => Replay::record_commands(&scenario, seed, index).await,
        };
        Self::tell(scenario, seed, index, played, None).await
    }

    /// The same fight before anything has happened in it.
    pub fn unplayed(scenario: Scenario, seed: u32, index: u32) -> Self {
        let opening = Replay::unplayed(&scenario, seed, index);
        at_once(Self::tell(scenario, seed, index, opening, None))
    }

    #[cfg(test)]
    pub fn new(scenario: Scenario, seed: u32, index: u32) -> Self {
        at_once(Self::play(scenario, seed, index, Extent::Whole))
    }

    /// This fight, which stops where its commands do, with one more. None if it is too long to go on from.
    pub async fn followed_by(&self, command: Command) -> Option<Self> {
        let played = self.replay.followed_by(&self.position, command).await?;
        let mut scenario = self.scenario.clone();
        scenario.commands = self.record();
        scenario.commands.push(Play::Do(command));
        Some(Self::tell(scenario, self.seed, self.index, played, Some(self)).await)
    }

    /// The words of an `earlier` part of the fight are kept, unless a newcomer may have changed what a monster is called.
    async fn tell(
        scenario: Scenario,
        seed: u32,
        index: u32,
        (replay, position): (Replay, Position),
        earlier: Option<&Self>,
    ) -> Self {
        let names = FighterNames::of(&scenario, &replay);
        let mut entries = earlier.filter(|it| it.names == names).map_or(Vec::new(), |it| it.entries.clone());
        for steps in replay.steps[entries.len()..].chunks(STEPS_IN_SLICE) {
            pause().await;
            entries.extend(fight::story(&names, &replay.excerpt(steps)));
        }
        let mut story_so_far = DefaultHasher::new();
        let line_key = |entry: &LogEntry| {
            (entry.turn, &entry.text, entry.working.len()).hash(&mut story_so_far);
            story_so_far.finish()
        };
        let events = replay
            .steps
            .iter()
            .zip(1..)
            .flat_map(|(step, number)| step.events.iter().map(move |it| (it, number)));
        let departure = |(event, step): (&Event, usize)| {
            if let Event::Leaves { who } = event { Some((*who, step)) } else { None }
        };
        Self {
            line_keys: entries.iter().map(line_key).collect(),
            departures: events.filter_map(departure).collect(),

            entries,
            names,
            scenario,
            seed,
            index,
            replay,
            position,
        }
    }

    /// The events of the step with this number, counting from 1.
    pub fn events(&self, step: usize) -> &[Event] {
        step.checked_sub(1).and_then(|index| self.replay.steps.get(index)).map_or(&[], |step| &step.events)
    }

    /// The first step that has come of the same command as this one.
    pub fn first_step_of_command(&self, step: usize) -> usize {
        let steps = &self.replay.steps[..step];
        steps.last().map_or(0, |last| steps.partition_point(|it| it.commands < last.commands) + 1)
    }

    /// Whether the steps end with the hero yet to give a command.
    pub fn is_heros_move(&self) -> bool {
        self.replay.commanded_steps == self.entries.len() && self.position.fight.outcome().is_none()
    }

    /// The scene after so many steps, without a hero who takes no part.
    pub fn scene(&self, step: usize) -> Scene {
        self.taking_part(self.replay.scene_after(step))
    }

    pub fn taking_part(&self, mut scene: Scene) -> Scene {
        scene.fighters.retain(|fighter| fighter.who != Who::Hero || self.scenario.has_hero());
        scene
    }

    /// Whether `who` has left the level alive by this step.
    pub fn has_left(&self, who: Who, step: usize) -> bool {
        self.departures.iter().any(|(leaver, when)| *leaver == who && *when <= step)
    }

    /// The scenario's record, with this fight's dice if it names none.
    pub fn record(&self) -> Vec<Play> {
        self.with_dice(&self.scenario.commands)
    }

    /// The same with each of the tactic's moves written out.
    pub fn spelled_out(&self) -> Vec<Play> {
        self.with_dice(&self.position.spelled_out)
    }

    fn with_dice(&self, plays: &[Play]) -> Vec<Play> {
        let dice = Play::Dice { seed: self.seed, fight: self.index };
        let opening = (!self.scenario.has_own_dice()).then_some(dice);
        opening.into_iter().chain(plays.iter().copied()).collect()
    }
}

/// Those worth showing, the worst first.
pub fn conditions(fighter: &Fighter) -> impl Iterator<Item = Condition> + use<> {
    (fighter.conditions - Condition::WandPracticed).iter()
}
