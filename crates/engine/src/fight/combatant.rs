//! The state of those who fight.

use enumset::EnumSet;

use super::Figure;
use crate::{
    formula::speed::Pace,
    grid::Square,
    scenario::{Action, Attitude, Character, Condition, Gear, HeroSetup, MonsterSetup, Tactic},
    tables::{Property, Species, SpeciesId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Hero,
    /// Numbered in order of creation, so the scenario's come first.
    Monster(usize),
}

/// What the hero and the monsters have in common.
#[derive(Clone, Debug)]
pub struct Body {
    pub at: Square,
    pub hp: i32,
    pub max_hp: i32,
    pub conditions: EnumSet<Condition>,
    pub(super) movement: i32,
    /// Turns left of each condition; 0 if it has no timer.
    pub(super) timers: [i32; EnumSet::<Condition>::variant_count() as usize],
}

impl Body {
    pub(super) fn new(at: Square, hp: i32, max_hp: i32, conditions: EnumSet<Condition>) -> Self {
        Self { at, hp, max_hp, conditions, movement: 0, timers: Default::default() }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.contains(condition)
    }

    pub(super) fn is_helpless(&self) -> bool {
        self.is(Condition::Asleep) || self.is(Condition::Immobile)
    }

    pub(super) fn timer(&self, condition: Condition) -> i32 {
        self.timers[condition as usize]
    }

    pub(super) fn figure(&self, who: Who, listed: Option<usize>, shape: Option<SpeciesId>) -> Figure {
        Figure {
            who,
            listed,
            shape,
            at: self.at,
            hp: self.hp,
            max_hp: self.max_hp,
            conditions: self.conditions,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hero {
    pub body: Body,
    pub character: Character,
    /// The character's, kept up to date by `refresh`.
    properties: EnumSet<Property>,
    pub pace: Pace,
    pub action: Action,
    pub tactic: Tactic,
    pub held_by: Option<usize>,
    pub fell_asleep_on_turn: u32,
}

impl Hero {
    pub fn new(setup: &HeroSetup) -> Self {
        const STARTING_TIMER: i32 = 1000;
        let mut hero = Self {
            body: Body::new(Square::default(), setup.hp, setup.max_hp, setup.conditions),
            character: setup.character.clone(),
            properties: EnumSet::new(),
            pace: Pace::Normal,
            action: setup.action,
            tactic: setup.tactic,
            held_by: None,
            fell_asleep_on_turn: 0,
        };
        setup.conditions.iter().for_each(|condition| hero.body.timers[condition as usize] = STARTING_TIMER);
        hero.refresh();
        hero
    }

    /// To be called after any change to the character's level or gear, or to being slowed.
    pub fn refresh(&mut self) {
        self.properties = self.character.properties();
        self.pace = match self.character.pace() {
            Pace::Fast if self.body.is(Condition::Slow) => Pace::Normal,
            pace => pace,
        };
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties.contains(property)
    }

    pub fn can_see(&self) -> bool {
        !self.body.is(Condition::Blind) && !self.has(Property::Blindness)
    }

    pub fn sees(&self, monster: &Monster) -> bool {
        self.can_see() && (!monster.body.is(Condition::Invisible) || self.has(Property::SeeInvisible))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Monster {
    pub body: Body,
    pub species: Species,
    /// The scenario's monster that it is, or was split from.
    pub listed: usize,
    pub level: u8,
    pub gear: Gear,
    pub hostile: bool,
    pub cloned: bool,
    /// Where it takes the hero to be.
    pub belief: Option<Square>,
    /// The squares that it left last, newest first.
    pub track: [Option<Square>; 4],
    /// Turns until its special attack is ready again.
    pub cooldown: i32,
}

impl Monster {
    pub fn new(setup: &MonsterSetup, listed: usize, hp: i32, max_hp: i32) -> Self {
        const STARTING_PARALYSIS: i32 = 100;
        let mut body = Body::new(setup.at, hp, max_hp, setup.conditions);
        if setup.species.starts_invisible() {
            body.conditions |= Condition::Invisible;
        }
        if body.is(Condition::Immobile) {
            body.timers[Condition::Immobile as usize] = STARTING_PARALYSIS;
        }
        Self {
            body,
            species: setup.species,
            listed,
            level: setup.level,
            gear: setup.gear.clone(),
            hostile: setup.attitude == Attitude::Hostile,
            cloned: false,
            belief: None,
            track: [None; 4],
            cooldown: 0,
        }
    }

    pub fn ac(&self) -> i32 {
        i32::from(self.species.ac) - self.gear.protection()
    }

    pub fn moves_diagonally(&self) -> bool {
        self.species.id != SpeciesId::GridBug
    }

    /// Whether it could attack `square` in melee.
    pub fn reaches(&self, square: Square) -> bool {
        self.body.at.distance_squared(square) <= if self.moves_diagonally() { 2 } else { 1 }
    }
}
