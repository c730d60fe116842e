//! How a simulated hero gets from one square to another, over the ground that is known.

use super::known_ways::Errand;
use crate::{
    fight::{Command, Fight, Sighting},
    map::{Direction, Pos, PosSet, Reach, Terrain, Visit, Walker},
    scenario::Condition,
    sorting::sort_by_rank,
    tables::Property,
    words::Word,
};

/// What a way may go through, besides free ground and doors that open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Going {
    Easy,
    /// Boulders, locked doors and pets too.
    Rough,
}

impl Fight {
    /// Whether a hostile monster seems to be within a step of the square.
    pub(in crate::fight) fn is_threatened_at(&self, square: Pos) -> bool {
        self.hostiles().any(|(_, it)| it.seems_at().is_some_and(|at| at.touches(square)))
    }

    fn safe_steps(&self) -> impl Iterator<Item = (Direction, Pos)> {
        let here = self.hero.body.at();
        let steps = Direction::all().map(move |way| (way, here.step(way)));
        steps.filter(|(way, _)| self.is_safe_step(*way))
    }

    fn is_safe_step(&self, way: Direction) -> bool {
        let square = self.hero.body.at().step(way);
        self.ground.is_dry(square)
            && !self.seems_taken(square)
            && !self.is_hazard(square)
            && self.can_walk(way)
            && (!self.has_boulder(square)
                || (self.can_push(square, way) && self.ground.is_dry(square.step(way))))
    }

    pub(super) fn is_hazard(&self, square: Pos) -> bool {
        self.ground.trap_at(square).is_some() || self.would_touch_stoning_corpse(square)
    }

    /// A step out of every hostile monster's reach, if the hero is within it, and toward the middle of the room.
    #[inline(never)]
    pub(super) fn retreat(&self) -> Option<Command> {
        let here = self.hero.body.at();
        if self.hero.stuck_to().is_some() || !self.is_threatened_at(here) {
            return None;
        }
        // The middle of a whole level is nowhere in particular.
        let middle =
            if self.ground.layout().is_some() { self.ground.bounds().middle() } else { self.ground.start() };
        let mut best = (i32::MAX, None);
        for way in Direction::all() {
            let distance = here.step(way).distance_squared(middle);
            if distance < best.0 && !self.is_threatened_at(here.step(way)) && self.is_safe_step(way) {
                best = (distance, Some(Command::Move(way)));
            }
        }
        best.1
    }

    /// The first step of a shortest way there. None if there is no way, or the hero is there.
    #[inline(never)]
    pub(super) fn step_toward(&self, goal: Pos) -> Option<Command> {
        let here = self.hero.body.at();
        let direct = here.toward(goal).filter(|way| self.ground.is_plain_room() && self.is_safe_step(*way));
        direct.map(Command::Move).or_else(|| self.way_round_to(goal))
    }

    #[inline(never)]
    fn way_round_to(&self, goal: Pos) -> Option<Command> {
        let here = self.hero.body.at();
        if self.ground.is_plain_room() {
            let (nearest, square) =
                self.safe_steps().min_by_key(|(_, square)| square.distance_squared(goal))?;
            if square.moves_to(goal) < here.moves_to(goal) {
                return Some(Command::Move(nearest));
            }
        }
        let reach = u8::from(self.seems_taken(goal));
        if here.moves_to(goal) <= reach || self.is_stalled() {
            return None;
        }
        self.recall(Errand::Reach(goal), &|| self.find_way_to(goal, reach))
    }

    fn find_way_to(&self, goal: Pos, reach: u8) -> Option<Command> {
        let here = self.hero.body.at();
        if self.ground.layout().is_none()
            && let Some(way) = self.ground.head_straight(&self.walker(Going::Easy), here, goal, reach)
            && (self.ground.terrain(here.step(way)).is_shut() || self.can_walk(way))
        {
            return self.set_out(Reach { at: goal, moves: 0, first: Some(way) });
        }
        let mut visit = |it: Reach| if it.at.moves_to(goal) <= reach { Visit::Stop } else { Visit::GoOn };
        let rank = |square: Pos| square.distance_squared(goal);
        let easy = self.search(Going::Easy, &rank, &mut visit);
        let is_on_a_map = self.ground.layout().is_none();
        self.set_out(easy.or_else(|| is_on_a_map.then(|| self.search(Going::Rough, &rank, &mut visit))?)?)
    }

    /// Searching a whole level is slow, so a hero who has stood idle on one thinks again only now and then.
    pub(super) fn is_stalled(&self) -> bool {
        self.ground.layout().is_none()
            && self.turn > self.hero.busy_on_turn + 3
            && !self.turn.is_multiple_of(8)
    }

    /// Visits the squares that the hero could walk to. Of equal ways it takes that whose first square ranks lowest.
    pub(super) fn search(
        &self,
        going: Going,
        rank: &dyn Fn(Pos) -> i32,
        visit: &mut dyn FnMut(Reach) -> Visit,
    ) -> Option<Reach> {
        let (here, mut walker) = (self.hero.body.at(), self.walker(going));
        let begins = |way: &Direction| {
            let square = here.step(*way);
            let terrain = self.ground.terrain(square);
            let is_door_ahead = terrain.is_shut() && !way.is_diagonal();
            (self.ground.layout().is_some() && self.is_safe_step(*way))
                || (walker.terrain.contains(terrain)
                    && !walker.avoided.contains(square)
                    && (is_door_ahead || self.can_walk(*way)))
        };
        let start = |way| {
            let at = here.step(way);
            Reach { at, moves: 1 + u16::from(self.ground.terrain(at).is_shut()), first: Some(way) }
        };
        let mut starts: Vec<_> = Direction::all().filter(begins).map(start).collect();
        sort_by_rank(&mut starts, |it| rank(it.at).into());
        walker.avoided.insert(here);
        self.ground.spread(&walker, starts, visit)
    }

    /// The command that begins the way to this square.
    pub(super) fn set_out(&self, goal: Reach) -> Option<Command> {
        let way = goal.first?;
        Some(match self.ground.terrain(self.hero.body.at().step(way)) {
            Terrain::ClosedDoor => Command::Open(way),
            Terrain::LockedDoor => Command::Kick(way),
            _ => Command::Move(way),
        })
    }

    /// The hero, on ground that is free and into the unexplored.
    pub(in crate::fight) fn explorer(&self) -> Walker {
        let walker = self.walker(Going::Easy);
        Walker { terrain: walker.terrain | Terrain::Unexplored, ..walker }
    }

    fn walker(&self, going: Going) -> Walker {
        let (is_rough, floats) = (going == Going::Rough, self.hero.has(Property::Levitation));
        // A potion may wear off half way over.
        let is_sure_footed = self.ground.layout().is_none() && !self.hero.body.is(Condition::Levitating);
        let mut terrain = Terrain::DRY - Terrain::Unexplored;
        for (kind, is_passable) in [
            (Terrain::ClosedDoor, self.check_handling_doors().is_ok()),
            (Terrain::LockedDoor, is_rough && self.can_kick() && !floats),
            (Terrain::Water, is_sure_footed && self.stays_above_water()),
            (Terrain::Lava, is_sure_footed && self.is_airborne()),
        ] {
            terrain.extend(is_passable.then_some(kind));
        }
        let mut avoided = PosSet::new(self.ground.bounds());
        self.ground.traps().for_each(|(_, at)| avoided.insert(at));
        for lying in &self.floor_items {
            let is_in_the_way = self.has_boulder(lying.at) && (floats || !is_rough);
            if is_in_the_way || (lying.item.petrifies() && self.is_hazard(lying.at)) {
                avoided.insert(lying.at);
            }
        }
        for monster in self.monsters.iter().filter(|it| it.body.is_alive()) {
            if !(is_rough && monster.is_tame() && monster.sighting == Sighting::Seen) {
                monster
                    .seems_at()
                    .into_iter()
                    .chain(monster.tail.squares())
                    .for_each(|at| avoided.insert(at));
            }
        }
        Walker { terrain, avoided, squeezes: self.hero_can_squeeze(), pushes: true }
    }
}
