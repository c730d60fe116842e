//! Giving ground: to the stairs, to a chokepoint, or away from the fight. Each move is planned as a race against the foes
//! that the hero knows of.

use super::{
    footwork::Going,
    pursuit::{Goal, Pursuit},
};
use crate::{
    fight::{Command, Fight},
    map::{Direction, Distances, Pos, Reach, Stairs, Terrain, Visit},
};

/// In moves, how far the hero goes for a chokepoint: ahead of the foes, and under their blows.
const FARTHEST_CHOKEPOINT: (u16, u16) = (15, 4);
/// With no more room than this to run, the hero pushes past a foe to a way out.
const CORNERED: u16 = 6;

/// On more squares than this, with no door or stairs to make for, the hero only keeps some way ahead.
const VAST: u32 = 300;

impl Fight {
    #[inline(never)]
    pub(super) fn run_for_stairs(&self) -> Option<Command> {
        if self.hero.stuck_to().is_some() {
            return None;
        }
        if self.ground.layout().is_some() {
            return self.take_stairs().or_else(|| self.step_toward(self.ground.stairs?));
        }
        self.ground.staircases().find(|(_, at)| self.has_way_out(*at))?;
        let plan = |pursuit: Pursuit| {
            let is_goal = |it: Reach| self.has_way_out(it.at);
            let won = self.race(&pursuit, Distances::NEVER, &is_goal).ok();
            self.set_out(won.or_else(|| self.push_through(&pursuit, Distances::NEVER, &is_goal))?)
        };
        self.take_stairs().or_else(|| self.give_ground(Goal::Stairs, Distances::NEVER, &plan))
    }

    /// A step toward a square on which only one foe at a time can get at the hero. None once the hero is on one.
    #[inline(never)]
    pub(super) fn back_into_chokepoint(&self) -> Option<Command> {
        let here = self.hero.body.at();
        let is_idle = self.turn > self.hero.busy_on_turn + 1 && !self.knows_of_foe();
        if self.ground.is_plain_room()
            || self.hero.stuck_to().is_some()
            || self.is_on_unknown_ground()
            || is_idle
            || self.ground.ways_clear_of_rock(here).len() <= 2
        {
            return None;
        }
        self.give_ground(Goal::Chokepoint, 2 * FARTHEST_CHOKEPOINT.0, &|pursuit| {
            self.way_to_chokepoint(pursuit)
        })
    }

    fn way_to_chokepoint(&self, mut pursuit: Pursuit) -> Option<Command> {
        let (here, (far, near)) = (self.hero.body.at(), FARTHEST_CHOKEPOINT);
        // It is worth a few blows from what is faster.
        pursuit.speeds.1 = pursuit.speeds.1.min(pursuit.speeds.0);
        let moves = |at: Pos| pursuit.distances.to(at);
        let is_narrow = |at: Pos| {
            let (own, ways) = (moves(at), self.ground.ways_clear_of_rock(at));
            own != Distances::NEVER && ways.iter().filter(|way| moves(at.step(*way)) <= own).nth(1).is_none()
        };
        if moves(here) == Distances::NEVER || is_narrow(here) {
            return None;
        }
        let is_goal = |it: Reach| is_narrow(it.at);
        self.set_out(
            self.race(&pursuit, far, &is_goal)
                .ok()
                .or_else(|| self.push_through(&pursuit, near, &is_goal))?,
        )
    }

    /// Toward the nearest door that will stop the foes, or stairs, or else as far from the foes as the known ground
    /// goes. None if there is nowhere better to be.
    #[inline(never)]
    pub(super) fn walk_away(&self) -> Option<Command> {
        let here = self.hero.body.at();
        if self.hero.stuck_to().is_some() || self.is_on_unknown_ground() {
            return None;
        }
        let is_any_shown = self.hostiles().any(|(_, it)| it.sighting.is_current());
        if self.hero.lull.is_some() && !is_any_shown && !self.is_threatened_at(here) {
            return Some(Command::LieLow);
        }
        let has_goals = self.ground.has(Terrain::Door | Terrain::ClosedDoor | Terrain::LockedDoor)
            || self.ground.staircases().next().is_some();
        let is_vast = !has_goals && self.ground.known_dry_squares().len() > VAST;
        let horizon = if is_vast { CORNERED } else { Distances::NEVER };
        let plan = |pursuit| self.way_out_of_reach(&pursuit, horizon);
        self.take_stairs().or_else(|| self.give_ground(Goal::Distance, horizon, &plan))
    }

    fn way_out_of_reach(&self, pursuit: &Pursuit, horizon: u16) -> Option<Command> {
        let here = self.hero.body.at();
        let door = self.door_to_close(pursuit, here).filter(|_| !self.is_threatened_at(here));
        let is_aware = self.hostiles().any(|(_, it)| it.lead().is_some());
        let is_haven = |at: Pos| {
            is_aware
                && pursuit.distances.to(at) == Distances::NEVER
                && !self.ground.terrain(at).has_door()
                && !self.is_threatened_at(at)
                && !self.hostiles().any(|(_, it)| it.lead().is_some_and(|from| self.has_shot(it, from, at)))
        };
        if let Some(way) = door {
            return Some(Command::Close(way));
        }
        if is_haven(here) {
            return Some(Command::LieLow);
        }
        let is_goal = |it: Reach| {
            self.has_way_out(it.at)
                || is_haven(it.at)
                || (self.door_to_close(pursuit, it.at).is_some() && pursuit.is_ahead(it.at, it.moves + 1))
        };
        let goal = self.race(pursuit, horizon, &is_goal).map(Some).unwrap_or_else(|farthest| {
            let is_cornered = self.knows_of_foe() && farthest.is_none_or(|it| it.moves <= CORNERED);
            let past = is_cornered.then(|| self.push_through(pursuit, horizon, &is_goal)).flatten();
            past.or(farthest)
        });
        self.set_out(goal?)
    }

    fn take_stairs(&self) -> Option<Command> {
        let is_up =
            self.ground.stairs_at(self.hero.body.at()).filter(|it| self.dares_stairs(*it))? == Stairs::Up;
        self.if_legal(Some(if is_up { Command::Climb } else { Command::Descend }))
    }

    fn has_way_out(&self, at: Pos) -> bool {
        self.ground.stairs_at(at).is_some_and(|stairs| self.dares_stairs(stairs))
    }

    pub(super) fn dares_stairs(&self, stairs: Stairs) -> bool {
        self.check_stairs(stairs).is_ok() && !(stairs == Stairs::Down && self.is_fall_downstairs_fatal())
    }

    /// The way to an open door through which the foes would come to this square, and which they cannot open.
    fn door_to_close(&self, pursuit: &Pursuit, at: Pos) -> Option<Direction> {
        let is_fit = |way: &Direction| {
            let door = at.step(*way);
            !way.is_diagonal()
                && self.ground.terrain(door) == Terrain::Door
                && pursuit.distances.to(door) < pursuit.distances.to(at)
                && !self.seems_to_block_door(door)
        };
        pursuit.is_stopped_by_doors.then(|| self.ground.ways_to_doors(at).iter().find(is_fit))?
    }

    /// The nearest goal that the hero can reach with no foe getting a blow in. Failing that, the error is the square
    /// farthest from the foes that can be so reached, if it is better than the hero's own.
    fn race(
        &self,
        pursuit: &Pursuit,
        most: u16,
        is_goal: &dyn Fn(Reach) -> bool,
    ) -> Result<Reach, Option<Reach>> {
        let (mut farthest, mut lead) = (None, pursuit.distances.to(self.hero.body.at()));
        let goal = self.search(Going::Easy, &|at| pursuit.rank(at), &mut |it| {
            if it.moves > most
                || !pursuit.is_ahead(it.at, it.moves)
                || (it.moves == 1 && self.is_threatened_at(it.at))
            {
                return Visit::TurnBack;
            }
            if pursuit.distances.to(it.at) > lead {
                (farthest, lead) = (Some(it), pursuit.distances.to(it.at));
            }
            if is_goal(it) { Visit::Stop } else { Visit::GoOn }
        });
        goal.ok_or(farthest)
    }

    /// The nearest goal whatever it costs, though round the foes' present reach if there is such a way.
    fn push_through(&self, pursuit: &Pursuit, most: u16, is_goal: &dyn Fn(Reach) -> bool) -> Option<Reach> {
        let has_rough_way = self.ground.has(Terrain::LockedDoor)
            || self.ground.has_had_boulder()
            || self.monsters.iter().any(|it| it.is_tame());
        let tries = [(Going::Easy, true), (Going::Easy, false), (Going::Rough, false)];
        tries.into_iter().take(2 + usize::from(has_rough_way)).find_map(|(going, is_wary)| {
            self.search(going, &|at| pursuit.rank(at), &mut |it| match () {
                _ if it.moves > most || (is_wary && pursuit.distances.to(it.at) <= 1) => Visit::TurnBack,
                _ if is_goal(it) => Visit::Stop,
                _ => Visit::GoOn,
            })
        })
    }
}
