//! A finished fight, cut into steps. Scenes are folded from events alone, without consulting the rules.

use enumset::EnumSet;

use super::{beat::MOST_BEATS, steps};
use crate::{
    fight::{Beat, Command, Event, Fight, MOST_EVENTS, Opening, Outcome, Position, Sighting, Step, Who},
    map::{Feature, Pos},
    scenario::{Attitude, Condition, Item, Play, Scenario},
    slices::{at_once, pause},
    tables::{Species, SpeciesId},
};

/// The hero or a monster, as the events so far show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub who: Who,
    /// The scenario's monster that it is, came with, or was split or revived from.
    pub listed: Option<usize>,
    /// None for a hero who is not polymorphed.
    pub shape: Option<SpeciesId>,
    pub attitude: Attitude,
    pub at: Pos,
    pub hp: i32,
    pub max_hp: i32,
    pub conditions: EnumSet<Condition>,
    /// What the game shows the hero of it.
    pub sighting: Sighting,
    /// False once it has died, unless it may have left a corpse that is not among the items on the floor.
    pub may_leave_corpse: bool,
}

impl Fighter {
    /// Its species now, with a custom monster's edits. None for a hero who is not polymorphed.
    pub fn species<'a>(&self, scenario: &'a Scenario) -> Option<&'a Species> {
        let listed = self.listed.map(|listed| &scenario.monsters[listed].species);
        let shape = self.shape?;
        listed.filter(|species| species.id == shape).or_else(|| scenario.version.bestiary().get(shape))
    }
}

/// All that the board shows at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// Everyone who has entered, the hero first. The dead, the departed and an absent hero have no hit points.
    pub fighters: Vec<Fighter>,
    /// The uppermost item of each pile.
    pub floor_items: Vec<(Pos, Item)>,
    pub elbereths: Vec<Pos>,
    /// The squares under a cloud, each with whether that is poison.
    pub clouds: Vec<(Pos, bool)>,
    pub tails: Vec<Pos>,
    /// What has become of the ground, oldest first.
    pub features: Vec<(Pos, Feature)>,
}

impl Scene {
    pub fn fighter(&self, who: Who) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.who == who)
    }

    /// Moves the scene on by one event.
    pub fn apply(&mut self, event: &Event) {
        let mut change = |who: &Who, edit: &dyn Fn(&mut Fighter)| {
            self.fighters.get_mut(order_of_entry(*who)).into_iter().for_each(edit)
        };
        match event {
            Event::Enters(fighter) => self.fighters.push(*fighter),
            Event::CloudChanges { at, is_there, is_toxic } => {
                mark(&mut self.clouds, (*at, *is_toxic), *is_there)
            }
            Event::TailChanges { at, is_there, .. } => mark(&mut self.tails, *at, *is_there),
            Event::GroundChanges { at, feature } => self.features.push((*at, *feature)),
            Event::MonsterDies { who, may_leave_corpse, .. } => {
                change(who, &|fighter| fighter.may_leave_corpse = *may_leave_corpse)
            }
            Event::Sighted { who, sighting } => change(who, &|fighter| fighter.sighting = *sighting),
            Event::ChangesAttitude { who, attitude } => change(who, &|fighter| fighter.attitude = *attitude),
            Event::TopItemChanges { at, item } => {
                self.floor_items.retain(|(square, _)| square != at);
                self.floor_items.extend(item.map(|item| (*at, item)));
            }
            Event::ElberethChanges { at, legible } => mark(&mut self.elbereths, *at, *legible),
            Event::Moves { who, to, .. } => change(who, &|fighter| fighter.at = *to),
            Event::Health { who, hp, max_hp } => {
                change(who, &|fighter| (fighter.hp, fighter.max_hp) = (*hp, *max_hp))
            }
            Event::ChangesShape { who, shape } => change(who, &|fighter| fighter.shape = *shape),
            Event::Gains { who, condition, .. } => change(who, &|fighter| fighter.conditions |= *condition),
            Event::Recovers { who, condition } => change(who, &|fighter| fighter.conditions -= *condition),
            _ => {}
        }
    }
}

fn order_of_entry(who: Who) -> usize {
    match who {
        Who::Hero => 0,
        Who::Monster(id) => id.index() + 1,
    }
}

fn mark<T: PartialEq>(marks: &mut Vec<T>, mark: T, is_there: bool) {
    marks.retain(|it| *it != mark);
    marks.extend(is_there.then_some(mark));
}

/// A whole fight: its opening scene, its steps and its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub opening: Scene,
    pub steps: Vec<Step>,
    /// Those of a very long fight stop early.
    pub beats: Vec<Beat>,
    /// How many events it was made from.
    events_told: usize,
    /// How many of the steps come from the scenario's own commands. The tactic plays the rest.
    pub commanded_steps: usize,
    /// The number of those commands, and the dice of what follows.
    handover: (u32, Play),
    pub outcome: Outcome,
    pub turns: u32,
    pub experience_gained: u32,
    /// The hero's current and maximum hit points at the end.
    pub health: (i32, i32),
}

impl Replay {
    /// Plays fight number `index` of `seed` by the scenario's tactic.
    pub fn record(scenario: &Scenario, seed: u32, index: u32) -> Self {
        at_once(Self::record_in_slices(scenario, seed, index)).0
    }

    /// Like `record`, but it pauses, and also returns the position from which the tactic plays.
    pub async fn record_in_slices(scenario: &Scenario, seed: u32, index: u32) -> (Self, Position) {
        let mut position = Position::in_trial(&Opening::of(scenario), seed, index, Some(Vec::new())).await;
        let mut fight = position.take_recording();
        fight.finish_in_slices().await;
        pause().await;
        (Self::of(fight, (position.fight.commands_given, Play::Dice { seed, fight: index })), position)
    }

    /// Only as far as the scenario's own commands go. A fight that is not over by then counts as undecided.
    pub async fn record_commands(scenario: &Scenario, seed: u32, index: u32) -> (Self, Position) {
        let mut position = Position::in_trial(&Opening::of(scenario), seed, index, Some(Vec::new())).await;
        let handover = (position.fight.commands_given, Play::Dice { seed, fight: index });
        (Self::of(position.take_recording(), handover), position)
    }

    /// The opening alone, to show while the rest is played. It has no steps, and counts as undecided.
    pub fn unplayed(scenario: &Scenario, seed: u32, index: u32) -> (Self, Position) {
        let mut start = scenario.clone();
        start.commands.truncate(scenario.has_own_dice().into());
        at_once(Self::record_commands(&start, seed, index))
    }

    /// What `record_commands` gives for one more command, from what it gave without it. None if the record is too long
    /// for all of it to be kept.
    pub async fn followed_by(&self, position: &Position, command: Command) -> Option<(Self, Position)> {
        let Play::Dice { seed, fight: index } = self.handover.1 else { return None };
        let mut next = position.recorded_after(command, seed, index).await;
        let (handover, turn) = ((next.fight.commands_given, self.handover.1), position.fight.turn());
        let mut sequel = Self::from_turn(next.take_recording(), handover, turn);
        sequel.beats.iter_mut().for_each(|beat| beat.after += self.steps.len());
        let whole = Self {
            opening: self.opening.clone(),
            steps: [&self.steps[..], &sequel.steps].concat(),
            beats: [&self.beats[..], &sequel.beats].concat(),
            events_told: self.events_told + sequel.events_told,
            commanded_steps: self.steps.len() + sequel.steps.len(),
            ..sequel
        };
        (whole.events_told < MOST_EVENTS && whole.beats.len() < MOST_BEATS).then_some((whole, next))
    }

    /// The replay of fight number `index` of `seed`, which the caller has played from its start.
    pub fn of_played(fight: Fight, seed: u32, index: u32) -> Self {
        Self::of(fight, (0, Play::Dice { seed, fight: index }))
    }

    fn of(fight: Fight, handover: (u32, Play)) -> Self {
        Self::from_turn(fight, handover, 1)
    }

    fn from_turn(mut fight: Fight, handover @ (commanded, _): (u32, Play), turn: u32) -> Self {
        let mut beats = std::mem::take(&mut fight.beats);
        let events = fight.take_events();
        let mut opening = Scene::default();
        let start = events.iter().take_while(|event| !matches!(event, Event::Command(_))).count();
        events[..start].iter().for_each(|event| opening.apply(event));
        let events_told = events.len();
        let steps = steps::cut(events, start, turn, &mut beats);
        let hero = fight.body(Who::Hero);
        Self {
            health: (hero.hp(), hero.max_hp()),
            commanded_steps: steps.iter().take_while(|step| step.commands <= commanded).count(),
            handover,
            opening,
            steps,
            beats,
            events_told,
            outcome: fight.outcome().unwrap_or(Outcome::Timeout),
            turns: fight.turn(),
            experience_gained: fight.record().experience,
        }
    }

    /// With only these of its steps, for telling a long one a part at a time.
    pub fn excerpt(&self, steps: &[Step]) -> Self {
        Self { opening: self.opening.clone(), steps: steps.to_vec(), beats: Vec::new(), ..*self }
    }

    /// The commands that lead to the hero's first chance to act after so many steps, for taking control there.
    pub fn commands_up_to(&self, scenario: &Scenario, steps: usize) -> Vec<Play> {
        let (commanded, dice) = self.handover;
        let mut left = self.steps.iter().take(steps).next_back().map_or(0, |step| step.commands);
        let has_own_dice = scenario.has_own_dice();
        let opening = (!has_own_dice).then_some(dice);
        let rest =
            has_own_dice.then_some(dice).into_iter().chain([Play::Auto(left.saturating_sub(commanded))]);
        let mut plays = Vec::new();
        for play in opening.into_iter().chain(scenario.commands.iter().copied()).chain(rest) {
            match play {
                _ if left == 0 && !plays.is_empty() => break,
                Play::Dice { .. } => plays.push(play),
                Play::Auto(count) => {
                    plays.push(Play::Auto(count.min(left)));
                    left -= count.min(left);
                }
                Play::Do(_) => {
                    plays.push(play);
                    left -= 1;
                }
            }
        }
        plays
    }

    /// Whether the steps reach the end. Those of a very long fight stop early.
    pub fn is_whole(&self) -> bool {
        matches!(self.steps.last().and_then(|step| step.events.last()), Some(Event::Ends(_)))
    }

    /// The scene after so many steps.
    pub fn scene_after(&self, steps: usize) -> Scene {
        let mut scene = self.opening.clone();
        self.steps.iter().take(steps).flat_map(|step| &step.events).for_each(|event| scene.apply(event));
        scene
    }
}
