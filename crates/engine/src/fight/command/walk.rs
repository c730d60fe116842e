//! Stepping to a square. It attacks a hostile monster that is there, and changes places with a friend. It takes one move.

use super::{Time, refusal::require};
use crate::{
    fight::{Event, Fight, Gait, MonsterId, Notice, Refusal, Who},
    game::Quirk,
    map::Direction,
    scenario::{Condition, Encumbrance},
    tables::{ArtifactId, Property, SpeciesId},
};

impl Fight {
    pub(super) fn check_walk(&self, way: Direction) -> Result<(), Refusal> {
        let (body, square) = (&self.hero.body, self.hero.body.at().step(way));
        require(self.asks_before_attacking(way).is_none(), Refusal::Peaceful)?;
        let is_out_of_hand = !body
            .conditions()
            .is_disjoint(Condition::Stunned | Condition::Confused | Condition::Engulfed | Condition::Trapped);
        if is_out_of_hand || self.monster_at(square).is_some() || self.can_walk(way) {
            return Ok(());
        }
        require(self.hero.encumbrance() < Encumbrance::Overloaded, Refusal::Overloaded)?;
        Err(if self.ground.is_water(square) { Refusal::Water } else { Refusal::Blocked })
    }

    pub(super) fn do_walk(&mut self, meant: Direction) -> Time {
        let Some((way, target)) = self.face(meant) else { return Time::OneMove };
        match target {
            Some(id) if self.would_swap_with(id) => self.swap_with(id, way),
            Some(id) => self.attack_in_melee(id),
            None if self.hero.body.is(Condition::Trapped) => self.tug_at_trap(way),
            None if self.can_walk(way) => self.walk_hero(way),
            None if way != meant && self.ground.is_water(self.hero.body.at().step(way)) => {
                self.walk_hero(way)
            }
            None => self.note(Event::Waits),
        }
        Time::OneMove
    }

    /// The peaceful monster that a step would meet. Saying yes to "Really attack?" is `Command::Fight`.
    pub fn asks_before_attacking(&self, direction: Direction) -> Option<Who> {
        let id = self
            .monster_at(self.hero.body.at().step(direction))
            .filter(|_| self.hero.engulfer().is_none())?;
        (self.holds_back_from(id) && !self.would_swap_with(id)).then_some(Who::Monster(id))
    }

    /// Whether the ground allows it. A boulder can be pushed on to a free square.
    pub(in crate::fight) fn can_walk(&self, way: Direction) -> bool {
        let square = self.hero.body.at().step(way);
        let exits = self.ground.exits(self.hero.body.at());
        (exits.dry.contains(way) || (exits.wet.contains(way) && self.stays_above_water()))
            && self.ground.is_known(square)
            && self.hero.encumbrance() < Encumbrance::Overloaded
            && (!self.has_boulder(square)
                || (!self.hero.has(Property::Levitation)
                    && self.is_free(square.step(way))
                    && !self.has_boulder(square.step(way))))
    }

    #[inline(never)]
    fn walk_hero(&mut self, way: Direction) {
        let (from, to) = (self.hero.body.at(), self.hero.body.at().step(way));
        self.move_to(Who::Hero, to, Gait::Walk);
        self.push_boulder(to, way);
        if self.hero.body.is(Condition::Punished) {
            self.immobilize(Who::Hero, 2);
        }
        if self.quirk(Quirk::WalkingScuffsBothSquares) && !self.hero.has(Property::Levitation) {
            self.wipe_engraving_at_random(from, 5);
            self.wipe_engraving_at_random(to, 5);
        }
    }

    /// Whether the hero knows this monster for a friend, and can hold back.
    fn holds_back_from(&self, id: MonsterId) -> bool {
        !self.monsters[id].is_hostile()
            && self.sees(Who::Hero, Who::Monster(id))
            && self
                .hero
                .body
                .conditions()
                .is_disjoint(Condition::Confused | Condition::Stunned | Condition::Hallucinating)
            && !self.gear(Who::Hero).wields(ArtifactId::Stormbringer)
    }

    fn would_swap_with(&self, id: MonsterId) -> bool {
        self.holds_back_from(id) && (self.monsters[id].is_tame() || self.quirk(Quirk::PeacefulsSwapPlaces))
    }

    #[inline(never)]
    fn swap_with(&mut self, id: MonsterId, way: Direction) {
        let (who, monster, here) = (Who::Monster(id), &self.monsters[id], self.hero.body.at());
        let stands_firm = matches!(
            monster.species().id,
            SpeciesId::Shopkeeper
                | SpeciesId::Guard
                | SpeciesId::Oracle
                | SpeciesId::AlignedPriest
                | SpeciesId::HighPriest
        ) || monster.species().id == self.hero.character().table().leader;
        let is_stuck = monster.body.is_helpless()
            || monster.body.is(Condition::Trapped)
            || self.hero.body.is(Condition::Trapped);
        let is_tame = monster.is_tame();
        if is_stuck || (stands_firm && !is_tame) || !self.can_walk(way) {
            return self.notice(who, Notice::IsInTheWay);
        }
        if self.dice.one_in(7) {
            self.notice(who, Notice::IsInTheWay);
            if is_tame {
                let turns = self.dice.die(6);
                self.frighten(id, Some(turns));
            }
            return;
        }
        self.walk_hero(way);
        self.notice(who, Notice::SwapsPlaces);
        self.move_to(who, here, Gait::Along);
    }
}
