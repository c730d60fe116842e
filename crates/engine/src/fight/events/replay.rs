//! A finished fight, cut into steps. Scenes are folded from events alone, without consulting the rules.

use enumset::EnumSet;

use crate::{
    fight::{Event, Fight, Gait, Means, Notice, Opening, Outcome, Position, Source, Use, Who},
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
    /// False once it has died as a kind that leaves no corpse.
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

/// One step: something that someone does, and all that comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub turn: u32,
    /// How many commands the hero has given by then.
    pub commands: u32,
    pub events: Vec<Event>,
}

/// A whole fight: its opening scene, its steps and its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub opening: Scene,
    pub steps: Vec<Step>,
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
        let events = position.fight.events.take();
        let mut fight = Fight { events, ..position.fight.clone() };
        fight.finish_in_slices().await;
        pause().await;
        (Self::of(fight, (position.fight.commands_given, Play::Dice { seed, fight: index })), position)
    }

    /// The opening alone, to show while the rest is played. It has no steps, and counts as undecided.
    pub fn unplayed(scenario: &Scenario, seed: u32, index: u32) -> (Self, Position) {
        let mut start = scenario.clone();
        start.commands.truncate(scenario.has_own_dice().into());
        let position = at_once(Position::in_trial(&Opening::of(&start), seed, index, Some(Vec::new())));
        (Self::of_played(position.fight.clone(), seed, index), position)
    }

    /// The replay of fight number `index` of `seed`, which the caller has played from its start.
    pub fn of_played(fight: Fight, seed: u32, index: u32) -> Self {
        Self::of(fight, (0, Play::Dice { seed, fight: index }))
    }

    fn of(mut fight: Fight, handover @ (commanded, _): (u32, Play)) -> Self {
        let mut events = fight.take_events();
        let mut opening = Scene::default();
        let start = events.iter().take_while(|event| !matches!(event, Event::Command(_))).count();
        events.drain(..start).for_each(|event| opening.apply(&event));
        let steps = cut_into_steps(events);
        let hero = fight.body(Who::Hero);
        Self {
            health: (hero.hp(), hero.max_hp()),
            commanded_steps: steps.iter().take_while(|step| step.commands <= commanded).count(),
            handover,
            opening,
            steps,
            outcome: fight.outcome().unwrap_or(Outcome::Timeout),
            turns: fight.turn(),
            experience_gained: fight.record().experience,
        }
    }

    /// With only these of its steps, for telling a long one a part at a time.
    pub fn excerpt(&self, steps: &[Step]) -> Self {
        Self { opening: self.opening.clone(), steps: steps.to_vec(), ..*self }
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

fn cut_into_steps(events: Vec<Event>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let (mut turn, mut commands) = (1, 0);
    for event in events {
        if let Event::Turn(next) = event {
            turn = next;
            continue;
        }
        if let Event::Command(next) = event {
            commands = next;
            continue;
        }
        let is_quiet = |event: &Event| matches!(event, Event::Heals { .. } | Event::Health { .. });
        match steps.last_mut().filter(|last| last.commands == commands) {
            // A long wait in which nothing happens but healing is one step.
            Some(last) if is_quiet(&event) && last.events.iter().all(is_quiet) => {
                last.turn = turn;
                last.events.push(event);
            }
            Some(last) if last.turn == turn && !begins_step(&event, &last.events) => last.events.push(event),
            _ => steps.push(Step { turn, commands, events: vec![event] }),
        }
    }
    // What has no words of its own, such as the end of a flight, goes with a step beside it.
    steps.dedup_by(|step, before| {
        let is_merged = step.commands == before.commands && (is_wordless(step) || is_wordless(before));
        if is_merged {
            before.events.append(&mut step.events);
        }
        is_merged
    });
    steps
}

fn is_wordless(step: &Step) -> bool {
    step.events.iter().all(|it| match it {
        Event::Flies { .. }
        | Event::TopItemChanges { .. }
        | Event::CloudChanges { .. }
        | Event::TailChanges { .. }
        | Event::Health { .. } => true,
        Event::Ends(_) => step.events.len() > 1,
        _ => false,
    })
}

/// A flight belongs with whatever sends it, and an attack from a distance with its flight.
fn begins_step(event: &Event, so_far: &[Event]) -> bool {
    // The game angers a monster before the blow that does it.
    if matches!(so_far, [Event::ChangesAttitude { .. }]) && matches!(event, Event::Attacks { .. }) {
        return false;
    }
    let has_flown = || {
        so_far
            .iter()
            .any(|it| matches!(it, Event::Flies { .. } | Event::Bursts { .. } | Event::Attacks { .. }))
    };
    let is_sent = || {
        so_far.iter().any(|it| {
            matches!(
                it,
                Event::Uses { .. } | Event::Casts { .. } | Event::Breathes { .. } | Event::Explodes { .. }
            )
        })
    };
    match event {
        Event::Flies { .. } | Event::Bursts { .. } => has_flown() || !is_sent(),
        Event::Attacks { means: Means::Missile(_) | Means::Ray(_), .. } => {
            so_far.iter().any(|it| matches!(it, Event::Attacks { .. }))
        }
        Event::Feels(feeling) => feeling.begins_step(),
        Event::Uses { how, .. } => *how != Use::Catch,
        Event::Moves { gait: Gait::Teleport, .. } => !is_sent(),
        Event::Notice { what, .. } => matches!(
            what,
            Notice::CallsForHelp
                | Notice::BlastsMinds
                | Notice::Revives
                | Notice::CannotAttack
                | Notice::Shrieks
                | Notice::WeaponIsWelded
                | Notice::UsesHorn
                | Notice::CracksWhip
                | Notice::CastsAtThinAir
                | Notice::Ambushes
                | Notice::PushesPast
                | Notice::Drowns
        ),
        _ => matches!(
            event,
            Event::Moves { gait: Gait::Walk, .. }
                | Event::Waits
                | Event::Struggles
                | Event::Attacks { .. }
                | Event::AttacksThinAir { .. }
                | Event::Reacts { .. }
                | Event::Explodes { .. }
                | Event::Casts { .. }
                | Event::Breathes { .. }
                | Event::Wields { .. }
                | Event::Harmed { source: Source::DryLand, .. }
        ),
    }
}
