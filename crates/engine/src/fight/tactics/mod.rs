//! What a simulated hero chooses to do. Choosing uses no dice.

mod cures;
mod remedies;

use super::{Aiming, Command, Fight, MonsterId, Verb, actors::Monster};
use crate::{
    map::{Direction, PathQuery, Pos},
    scenario::{Action, Attitude, Condition, Remedy, Tactic},
    tables::ItemId,
    words::Word,
};

impl Fight {
    /// The command that the scenario's action and tactic give now. It is never one that would be refused.
    pub fn next_command(&self) -> Command {
        if !self.hero.is_present() {
            return Command::Wait;
        }
        let command = self.remedy().or_else(|| match self.hero.plan.tactic {
            Tactic::LeaveToPet => self.retreat(),
            Tactic::StayOnElbereth => self.command_for_remedy(Remedy::Engrave).or_else(|| self.attack()),
            Tactic::RunForStairs => self.run_for_stairs().or_else(|| self.attack()),
            Tactic::Stand | Tactic::Chase | Tactic::HitAndRun => self.attack(),
        });
        self.if_legal(command).unwrap_or(Command::Wait)
    }

    /// The scenario's action, aimed at this monster whether or not it is in range.
    pub fn command_against(&self, id: MonsterId) -> Command {
        let monster = &self.monsters[id];
        let with_item = self.if_legal(self.aimed_at(monster).map(|(command, ..)| command));
        self.if_legal(with_item.or_else(|| self.strike_at(monster))).unwrap_or(Command::Wait)
    }

    pub(super) fn if_legal(&self, command: Option<Command>) -> Option<Command> {
        command.filter(|command| self.is_legal(*command))
    }

    /// The hostile monsters. Where there has never been one, the hero picks a fight with the peaceful.
    pub(super) fn foes(&self) -> impl Iterator<Item = (MonsterId, &Monster)> {
        let wanted = if self.has_had_foe { Attitude::Hostile } else { Attitude::Peaceful };
        self.monsters.with_ids().filter(move |(_, it)| it.attitude() == wanted && it.body.is_alive())
    }

    #[inline(always)]
    fn attack(&self) -> Option<Command> {
        let (plan, here) = (&self.hero.plan, self.hero.body.at());
        let rank = |(id, it): &(MonsterId, &Monster)| {
            if self.hero.stuck_to() == Some(*id) { 0 } else { 1 + here.moves_to(it.body.at()) }
        };
        let (_, nearest) = self.foes().min_by_key(rank).filter(|_| plan.action != Action::Wait)?;
        let is_adjacent = here.touches(nearest.body.at());
        if plan.using.is_some()
            && self.hero.engulfer().is_none()
            && !(is_adjacent && plan.melee_when_adjacent)
        {
            let command = self.use_on_nearest();
            if command.is_some() || self.waits_to_cast() {
                return command;
            }
        }
        match plan.tactic {
            Tactic::HitAndRun if is_adjacent && self.hero.has_just_struck => {
                self.retreat().or_else(|| self.strike_at(nearest))
            }
            _ if is_adjacent => self.strike_at(nearest),
            // It lets a monster come to it, so as to have the first blow, unless that one never will.
            Tactic::HitAndRun
                if nearest.species().speed > 0
                    && nearest.is_hostile()
                    && nearest
                        .body
                        .conditions()
                        .is_disjoint(Condition::Fleeing | Condition::Asleep | Condition::Trapped) =>
            {
                None
            }
            Tactic::Chase | Tactic::HitAndRun => self.step_toward(nearest.body.at()),
            _ => None,
        }
    }

    /// A stunned caster who has the energy waits for a clear head.
    fn waits_to_cast(&self) -> bool {
        let plan = &self.hero.plan;
        let is_affordable =
            || self.spells().any(|it| Some(it.letter) == plan.using && it.cost <= self.hero.energy());
        plan.action == Action::Cast && self.hero.body.is(Condition::Stunned) && is_affordable()
    }

    #[inline(never)]
    fn use_on_nearest(&self) -> Option<Command> {
        let mut best: Option<(u8, Command)> = None;
        for (_, foe) in self.foes() {
            let distance = self.hero.body.at().moves_to(foe.body.at());
            if best.is_none_or(|(least, _)| distance < least) {
                best = self.use_on(foe).map(|command| (distance, command)).or(best);
            }
        }
        best.map(|(_, command)| command)
    }

    #[inline(always)]
    fn strike_at(&self, monster: &Monster) -> Option<Command> {
        // From inside a monster, any direction will do.
        let way = self.hero.body.at().toward(monster.body.at()).unwrap_or(Direction::East);
        match self.hero.plan.action {
            _ if !self.hero.body.at().touches(monster.body.at()) => None,
            Action::Wait => None,
            Action::Kick => Some(Command::Kick(way)),
            _ => Some(Command::Fight(way)),
        }
    }

    /// The command that turns the action's item or spell on this monster, with its verb and letter.
    fn aimed_at(&self, monster: &Monster) -> Option<(Command, Verb, char)> {
        let (letter, offset) = (self.hero.plan.using?, monster.body.at().minus(self.hero.body.at()));
        let verb = Verb::of(self.hero.plan.action)?;
        let command = verb.command(letter, offset);
        Some((command, verb, letter))
    }

    /// The action's item or spell, if it can be brought to bear on this monster.
    #[inline(never)]
    fn use_on(&self, monster: &Monster) -> Option<Command> {
        let (command, verb, letter) = self.aimed_at(monster)?;
        let (here, at) = (self.hero.body.at(), monster.body.at());
        let item = self.pack().lettered(letter).map(|(_, item)| item).filter(|_| verb != Verb::Cast);
        let is_spent = item.is_some_and(|item| item.is_spent());
        let bears = match self.aiming(verb, letter) {
            _ if is_spent || !self.ground.is_in_sight(here, at) => false,
            _ if item.is_some_and(|it| it.kind.id == ItemId::Bullwhip) => here.moves_to(at) == 1,
            Aiming::Nothing => here.moves_to(at) <= 1 && !monster.body.is(Condition::Fleeing),
            Aiming::Square if verb != Verb::Cast => true,
            Aiming::Direction | Aiming::Square => here.in_line_with(at),
        };
        self.if_legal(bears.then_some(command))
    }

    pub(super) fn is_threatened_at(&self, square: Pos) -> bool {
        self.hostiles().any(|(_, it)| it.body.at().moves_to(square) <= 1)
    }

    fn safe_steps(&self) -> impl Iterator<Item = (Direction, Pos)> {
        let here = self.hero.body.at();
        let steps = Direction::all().map(move |way| (way, here.step(way)));
        steps.filter(|(way, _)| self.is_safe_step(*way))
    }

    fn is_safe_step(&self, way: Direction) -> bool {
        let square = self.hero.body.at().step(way);
        self.can_walk(way) && self.is_free(square) && self.ground.trap_at(square).is_none()
    }

    /// A step out of every hostile monster's reach, if the hero is within it, and toward the middle of the room.
    #[inline(never)]
    fn retreat(&self) -> Option<Command> {
        let is_free_to_go = self.is_threatened_at(self.hero.body.at()) && self.hero.stuck_to().is_none();
        let steps = self.safe_steps().filter(|(_, square)| is_free_to_go && !self.is_threatened_at(*square));
        steps
            .min_by_key(|(_, square)| square.distance_squared(self.ground.bounds().middle()))
            .map(|(way, _)| Command::Move(way))
    }

    #[inline(never)]
    fn run_for_stairs(&self) -> Option<Command> {
        let stairs = self.ground.stairs.filter(|_| self.hero.stuck_to().is_none())?;
        self.if_legal(Some(Command::Climb)).or_else(|| self.step_toward(stairs))
    }

    /// The first step of a shortest way there. None if there is no way, or the hero is there.
    #[inline(never)]
    fn step_toward(&self, goal: Pos) -> Option<Command> {
        let here = self.hero.body.at();
        let direct = here.toward(goal).filter(|way| self.ground.is_plain_room() && self.is_safe_step(*way));
        direct.or_else(|| self.way_round_to(goal)).map(Command::Move)
    }

    #[inline(never)]
    fn way_round_to(&self, goal: Pos) -> Option<Direction> {
        let here = self.hero.body.at();
        let (nearest, square) = self.safe_steps().min_by_key(|(_, square)| square.distance_squared(goal))?;
        if self.ground.is_plain_room() && square.moves_to(goal) < here.moves_to(goal) {
            return Some(nearest);
        }
        let mut passable = self.free_squares();
        self.ground.traps().for_each(|(_, at)| passable.remove(at));
        let first_steps = self.safe_steps().map(|(way, _)| way).collect();
        let reach = u8::from(self.monster_at(goal).is_some());
        self.ground.first_step(PathQuery { from: here, first_steps, passable, goal, reach })
    }
}
