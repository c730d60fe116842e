//! What the hero knows of the monsters, which is all that a tactic may use. Without `as_played` that is everything.

use super::{Event, Fight, MonsterId, Who, actors::Monster};
use crate::{
    map::{Direction, Offset, Pos},
    scenario::{Attitude, Condition, Scenario},
    tables::{Flag, Property},
};

/// The squares of the distances that warning, and the telepathy of a hero who can see, fall short of.
const WARNING_SQUARED: i32 = 100;
const TELEPATHY_SQUARED: i32 = 65;

/// What the game shows of a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    Seen,
    /// By telepathy.
    Sensed,
    /// As this digit.
    Warned(u8),
    /// As an `I` on this square, which it may since have left.
    Felt(Pos),
    /// It was last seen on this square, which is now out of sight.
    Remembered(Pos),
    Unseen,
}

impl Sighting {
    /// Whether the hero can tell where the monster is now.
    pub fn is_current(self) -> bool {
        matches!(self, Self::Seen | Self::Sensed | Self::Warned(_))
    }

    /// Where the hero takes a monster to be that is on this square.
    #[inline(always)]
    pub fn place(self, truth: Pos) -> Option<Pos> {
        match self {
            Self::Felt(at) | Self::Remembered(at) => Some(at),
            Self::Unseen => None,
            _ => Some(truth),
        }
    }
}

impl Monster {
    /// Where the hero takes it to be.
    #[inline(always)]
    pub fn seems_at(&self) -> Option<Pos> {
        self.sighting.place(self.body.at())
    }

    /// The same, or else where the hero lost sight of it.
    #[inline(always)]
    pub fn lead(&self) -> Option<Pos> {
        self.seems_at().or(self.last_known)
    }

    /// Where a missile or a ray would be aimed. Nobody spends one on a mere memory.
    pub fn mark(&self) -> Option<Pos> {
        self.seems_at().filter(|_| !matches!(self.sighting, Sighting::Remembered(_)))
    }
}

impl Fight {
    /// Where the hero would aim at this monster, if anywhere.
    pub fn mark_of(&self, id: MonsterId) -> Option<Pos> {
        self.monsters[id].mark()
    }

    /// The same for each of the living, with its attitude.
    pub fn located(&self) -> impl Iterator<Item = (Pos, Attitude)> {
        self.monsters
            .iter()
            .filter(|it| it.body.is_alive())
            .filter_map(|it| Some((it.mark()?, it.attitude())))
    }

    /// The attitude of whoever the hero would aim at on the next square that way.
    pub fn seems_beside(&self, way: Direction) -> Option<Attitude> {
        self.located().find(|(at, _)| *at == self.hero.body.at().step(way)).map(|(_, attitude)| attitude)
    }

    /// Whether the hero has any idea where some foe is.
    pub fn knows_of_foe(&self) -> bool {
        self.foes().any(|(_, it)| it.seems_at().is_some())
    }

    /// Whether the hero can tell where each foe is now.
    pub fn shows_every_foe(&self) -> bool {
        self.foes().all(|(_, it)| it.sighting.is_current())
    }

    /// The hero starts out knowing of whatever is at hand, and of what the pasted screen showed.
    #[inline(never)]
    pub(super) fn take_bearings(&mut self, scenario: &Scenario) {
        for id in self.monsters.ids() {
            let (setup, at) = (scenario.monsters.get(id.index()), self.monsters[id].body.at());
            if setup.is_some_and(|it| it.is_marked) || self.are_adjacent(Who::Hero, Who::Monster(id)) {
                self.locate(id);
            } else if setup.is_some_and(|it| it.was_shown) {
                self.learn(id, self.perceive(id).unwrap_or(Sighting::Remembered(at)), Some(at));
            }
        }
        self.look_around();
    }

    /// For each time that the hero is about to act.
    #[inline(never)]
    pub(super) fn look_around(&mut self) {
        for id in self.monsters.ids() {
            let monster = &self.monsters[id];
            if !monster.body.is_alive() {
                continue;
            }
            let truth = monster.body.at();
            if let Some(sighting) = self.perceive(id) {
                self.learn(id, sighting, Some(truth));
                continue;
            }
            let is_felt = matches!(monster.sighting, Sighting::Felt(_));
            let is_ruled_out = |at: &Pos| {
                // An `I` stays even on a square that looks empty.
                (!is_felt && self.hero_sees_square(*at))
                    || *at == self.hero.body.at()
                    || self.monster_at(*at).is_some_and(|other| self.perceive(other).is_some())
                    // Nobody swings at a friend's old square to find out.
                    || (*at != truth && !monster.is_hostile())
            };
            let believed = monster.last_known.filter(|_| monster.sighting != Sighting::Unseen);
            let sighting = match believed.filter(|at| !is_ruled_out(at)) {
                Some(at) if is_felt => Sighting::Felt(at),
                Some(at) => Sighting::Remembered(at),
                None => Sighting::Unseen,
            };
            self.learn(id, sighting, monster.last_known.filter(|at| *at != self.hero.body.at()));
        }
    }

    fn perceive(&self, id: MonsterId) -> Option<Sighting> {
        let monster = &self.monsters[id];
        let distance_squared = monster.body.at().distance_squared(self.hero.body.at());
        let digit = (monster.level() / 4).min(5);
        let is_warned = monster.is_hostile() && digit > 0 && distance_squared < WARNING_SQUARED;
        match () {
            _ if !monster.is_disguised && self.sees(Who::Hero, Who::Monster(id)) => Some(Sighting::Seen),
            _ if self.hero.engulfer() == Some(id) => Some(Sighting::Seen),
            _ if self.hero.has(Property::Telepathy)
                && self.senses_mind_of(id)
                && (distance_squared < TELEPATHY_SQUARED || !self.can_see(Who::Hero)) =>
            {
                Some(Sighting::Sensed)
            }
            _ => (is_warned && self.hero.has(Property::Warning)).then_some(Sighting::Warned(digit)),
        }
    }

    pub(super) fn senses_mind_of(&self, id: MonsterId) -> bool {
        self.is_telepathy_active() && !self.monsters[id].species().has(Flag::Mindless)
    }

    /// The monster has given its square away, as by attacking.
    #[inline(never)]
    pub(super) fn locate(&mut self, id: MonsterId) {
        let at = self.monsters[id].body.at();
        self.learn(id, self.perceive(id).unwrap_or(Sighting::Felt(at)), Some(at));
    }

    /// A blow, a step or a shot tells whether anything is on the square.
    #[inline(never)]
    pub(super) fn probe(&mut self, square: Pos) {
        for id in self.monsters.ids() {
            let monster = &self.monsters[id];
            if monster.body.is_alive() && monster.last_known == Some(square) && monster.body.at() != square {
                self.learn(id, Sighting::Unseen, None);
            }
        }
        self.monster_at(square).into_iter().for_each(|id| self.locate(id));
    }

    /// For a shot, which tests each `I` that it is aimed at.
    pub(super) fn probe_toward(&mut self, aim: Offset) {
        let here = self.hero.body.at();
        for id in self.monsters.ids() {
            if let Sighting::Felt(at) = self.monsters[id].sighting
                && here.toward(at) == aim.direction()
                && (here.in_line_with(at) || here.plus(aim) == at)
                && self.ground.is_in_sight(here, at)
            {
                self.probe(at);
            }
        }
    }

    /// Whether a step would run into this monster by surprise. One that lies hidden has its own ambush.
    pub(super) fn is_unexpected(&self, id: MonsterId, square: Pos) -> bool {
        !self.seems_taken(square) && !self.monsters[id].body.is(Condition::Hidden)
    }

    /// Whether the hero takes some monster to be on the square.
    pub(super) fn seems_taken(&self, square: Pos) -> bool {
        self.monster_at(square).is_some_and(|id| self.monsters[id].sighting.is_current())
            || (self.surroundings.as_played
                && self.monsters.iter().any(|it| it.body.is_alive() && it.seems_at() == Some(square)))
    }

    #[cfg_attr(for_speed, inline(always))]
    fn learn(&mut self, id: MonsterId, sighting: Sighting, last_known: Option<Pos>) {
        self.monsters[id].last_known = last_known;
        if std::mem::replace(&mut self.monsters[id].sighting, sighting) != sighting {
            self.note(Event::Sighted { who: Who::Monster(id), sighting });
        }
    }
}
