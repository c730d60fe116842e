//! Stepping to a square. It attacks a hostile monster that is there, changes places with a friend, opens a closed door and
//! pushes a boulder. It takes one move.

use super::{Time, refusal::require};
use crate::{
    fight::{Event, Feeling, Fight, Gait, MonsterId, Notice, Refusal, Who},
    game::Quirk,
    map::{Direction, Pos, Terrain, Trap},
    scenario::{Condition, Encumbrance},
    tables::{ArtifactId, Flag, ItemId, Property, Size, Slot, SpeciesId},
};

/// A hero who could carry this much more can share a square with a boulder.
const SLACK_FOR_A_BOULDER: i32 = 850;

impl Fight {
    pub(super) fn check_walk(&self, way: Direction) -> Result<(), Refusal> {
        let (body, square) = (&self.hero.body, self.hero.body.at().step(way));
        require(self.asks_before_attacking(way).is_none(), Refusal::Peaceful)?;
        let is_out_of_hand = !body
            .conditions()
            .is_disjoint(Condition::Stunned | Condition::Confused | Condition::Engulfed | Condition::Trapped);
        if is_out_of_hand || self.seems_taken(square) {
            return Ok(());
        }
        self.check_step(way).or_else(|why| {
            if self.ground.terrain(square).is_shut() { self.check_open(way) } else { Err(why) }
        })
    }

    pub(super) fn do_walk(&mut self, meant: Direction) -> Time {
        let Some((way, target)) = self.face(meant) else { return Time::OneMove };
        let square = self.hero.body.at().step(way);
        let is_surprise = target.is_some_and(|id| self.is_unexpected(id, square));
        let is_dazed = !self.hero.body.conditions().is_disjoint(Condition::Stunned | Condition::Confused);
        if self.surroundings.as_played {
            self.probe(square);
        }
        match (target, self.check_step(way)) {
            (Some(id), _) if is_surprise => {
                self.feel(Feeling::FindsUnseen);
                self.wake_and_anger(id);
            }
            (Some(id), _) if self.would_swap_with(id) => self.swap_with(id, way),
            (Some(id), _) => self.attack_in_melee(id),
            _ if self.hero.body.is(Condition::Trapped) => self.tug_at_trap(way),
            (_, Ok(())) => self.walk_hero(way),
            (_, Err(Refusal::Water | Refusal::Lava)) if way != meant => self.walk_hero(way),
            _ if !is_dazed && self.check_open(way).is_ok() => return self.do_open(way),
            _ => self.note(Event::Waits),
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

    /// Whether the ground and the hero's load allow it.
    pub(in crate::fight) fn can_walk(&self, way: Direction) -> bool {
        self.check_step(way).is_ok()
    }

    /// Water and lava come last, because a staggering hero is stopped by everything else.
    fn check_step(&self, way: Direction) -> Result<(), Refusal> {
        self.check_obstacles(way)?;
        match self.ground.terrain(self.hero.body.at().step(way)) {
            Terrain::Water => require(self.stays_above_water(), Refusal::Water),
            Terrain::Lava => require(self.is_airborne(), Refusal::Lava),
            _ => Ok(()),
        }
    }

    fn check_obstacles(&self, way: Direction) -> Result<(), Refusal> {
        let (ground, here) = (&self.ground, self.hero.body.at());
        let (square, form) = (here.step(way), self.hero.shape());
        require(self.hero.encumbrance() < Encumbrance::Overloaded, Refusal::Overloaded)?;
        match ground.terrain(square) {
            Terrain::Floor | Terrain::Corridor | Terrain::Water | Terrain::Lava => {}
            Terrain::Unexplored => return Err(Refusal::Unexplored),
            terrain if terrain.is_solid() && !ground.can_be_breached(square) => return Err(Refusal::Blocked),
            terrain => require(terrain.admits(form), Refusal::Blocked)?,
        }
        let is_trapped = self.floor.may_have_hazard(square) && ground.trap_at(square) == Some(Trap::Unknown);
        require(!is_trapped, Refusal::UnknownTrap)?;
        if form.has(Flag::PassesWalls) {
            return Ok(());
        }
        let cuts_door = way.is_diagonal() && ground.ways_barred_by_doors(here).contains(way);
        require(!cuts_door, Refusal::DoorIsDiagonal)?;
        let is_tight = way.is_diagonal() && ground.has_rock() && ground.tight_ways(here).contains(way);
        require(!is_tight || self.hero_can_squeeze(), Refusal::TooTight)?;
        if !self.has_boulder(square) {
            return Ok(());
        }
        require(!self.hero.has(Property::Levitation), Refusal::Levitating)?;
        let load = self.hero.load();
        let is_light = load == 0 || load + SLACK_FOR_A_BOULDER <= self.hero.character().capacity();
        let slips_by = (is_light && (is_tight || !way.is_diagonal()))
            || form.size == Size::Tiny
            || form.has(Flag::ThrowsBoulders);
        require(slips_by || self.can_push(square, way), Refusal::BoulderIsStuck)
    }

    /// Whether the hero fits diagonally between two solid squares.
    pub(in crate::fight) fn hero_can_squeeze(&self) -> bool {
        self.fits_tight_gap(self.hero.shape(), self.hero.load(), false)
            // A hero who is said to be burdened carries more than is listed.
            && self.hero.character().stated_encumbrance == Encumbrance::Unencumbered
    }

    pub(in crate::fight) fn can_push(&self, boulder: Pos, way: Direction) -> bool {
        let form = self.hero.shape();
        self.ground.lets_boulder_roll(boulder, way)
            && self.monster_at(boulder.step(way)).is_none()
            && form.size > Size::Tiny
            && !form.has(Flag::PassesWalls)
    }

    /// A blind hero feels what lies on each new square, with bare hands if there are no gloves.
    pub(in crate::fight) fn would_touch_stoning_corpse(&self, square: Pos) -> bool {
        self.surroundings.as_played
            && !self.can_see(Who::Hero)
            && !self.hero.has(Property::Levitation)
            && !self.pack().covers(Slot::Gloves)
            && self
                .floor_items
                .iter()
                .any(|it| it.at == square && it.item.kind.id == ItemId::Corpse && it.item.petrifies())
    }

    #[inline(never)]
    fn walk_hero(&mut self, way: Direction) {
        let (from, to) = (self.hero.body.at(), self.hero.body.at().step(way));
        self.move_to(Who::Hero, to, Gait::Walk);
        if self.has_boulder(to) && self.can_push(to, way) {
            self.push_boulder(to, way);
        }
        if self.would_touch_stoning_corpse(to) {
            self.feel(Feeling::TouchesCorpse);
            self.petrify(None, Who::Hero);
        }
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
