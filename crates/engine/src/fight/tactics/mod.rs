//! What a simulated hero chooses to do. Choosing uses no dice, and of the monsters only what the hero knows.

mod cures;
mod footwork;
mod known_ways;
mod pursuit;
mod remedies;
mod rules;
mod withdrawal;

use super::{Aiming, Command, Fight, MonsterId, Sighting, Verb, actors::Monster};
use crate::{
    map::{Direction, Pos},
    scenario::{Action, Attitude, Condition, Plan, PlanDraft, Remedy, Rule, Tactic},
    tables::ItemId,
};

impl Fight {
    /// The command that the scenario's plan, action and tactic give now. It is never one that would be refused.
    pub fn next_command(&self) -> Command {
        self.choose(&mut 0)
    }

    /// The same for a hero who fights in melee by this tactic, and has these rules.
    pub fn next_command_under(&self, rules: &[Rule], tactic: Tactic) -> Command {
        let mut fight = self.clone();
        fight.hero.rules = Some(rules.into());
        fight.hero.plan = Plan::of(&PlanDraft { tactic, ..PlanDraft::MELEE });
        fight.next_command()
    }

    /// Marks in `rules_used` the rule that gives the command, if one does.
    pub(super) fn choose(&self, rules_used: &mut u16) -> Command {
        if !self.hero.is_present() {
            return Command::Wait;
        }
        let command = self.remedy(rules_used).or_else(|| match self.hero.plan.tactic {
            Tactic::LeaveToPet => self.retreat(),
            Tactic::StayOnElbereth => self.command_for_remedy(Remedy::Engrave).or_else(|| self.attack()),
            Tactic::RunForStairs => self.run_for_stairs().or_else(|| self.attack()),
            Tactic::HoldChokepoint => self.back_into_chokepoint().or_else(|| self.attack()),
            Tactic::WalkAway => self.walk_away().or_else(|| self.attack()).or(Some(Command::LieLow)),
            Tactic::Stand | Tactic::Chase | Tactic::HitAndRun => self.attack(),
        });
        self.if_legal(command).unwrap_or(Command::Wait)
    }

    /// The scenario's action, aimed at this monster whether or not it is in range.
    pub fn command_against(&self, id: MonsterId) -> Command {
        let at = self.monsters[id].body.at();
        let with_item = self.if_legal(self.aimed_at(at).map(|(command, ..)| command));
        self.if_legal(with_item.or_else(|| self.strike_at(at))).unwrap_or(Command::Wait)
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
        // A foe that the hero has lost sight of comes after all the others.
        const LOST: u8 = 128;
        let rank = |(id, it): &(MonsterId, &Monster)| match it.seems_at() {
            _ if self.hero.stuck_to() == Some(*id) => 0,
            Some(at) => 1 + here.moves_to(at),
            None => it.last_known.map_or(u8::MAX, |at| LOST + here.moves_to(at)),
        };
        let mut foes = self.foes();
        let mut nearest = foes.next().filter(|_| plan.action != Action::Wait)?;
        for foe in foes {
            if rank(&foe) < rank(&nearest) {
                nearest = foe;
            }
        }
        let (id, nearest) = nearest;
        let is_gripping = self.hero.stuck_to() == Some(id);
        let Some(at) = (if is_gripping { Some(nearest.body.at()) } else { nearest.seems_at() }) else {
            return self.look_for(nearest);
        };
        let is_adjacent = here.touches(at);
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
                self.retreat().or_else(|| self.strike_at(at))
            }
            _ if is_adjacent => self.strike_at(at),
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
            Tactic::HitAndRun if matches!(nearest.sighting, Sighting::Warned(_)) => None,
            Tactic::Chase | Tactic::HitAndRun => self.step_toward(at),
            _ => None,
        }
    }

    /// Only a hero who gives chase goes to where a foe was last seen.
    #[cold]
    fn look_for(&self, foe: &Monster) -> Option<Command> {
        self.step_toward(foe.last_known.filter(|_| self.hero.plan.tactic == Tactic::Chase)?)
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
            let Some(at) = foe.mark() else { continue };
            let distance = self.hero.body.at().moves_to(at);
            if best.is_none_or(|(least, _)| distance < least) {
                best = self.use_on(foe, at).map(|command| (distance, command)).or(best);
            }
        }
        best.map(|(_, command)| command)
    }

    #[inline(always)]
    fn strike_at(&self, at: Pos) -> Option<Command> {
        // From inside a monster, any direction will do.
        let way = self.hero.body.at().toward(at).unwrap_or(Direction::East);
        match self.hero.plan.action {
            _ if !self.hero.body.at().touches(at) => None,
            Action::Wait => None,
            Action::Kick => Some(Command::Kick(way)),
            _ => Some(Command::Fight(way)),
        }
    }

    /// The command that turns the action's item or spell on this square, with its verb and letter.
    fn aimed_at(&self, at: Pos) -> Option<(Command, Verb, char)> {
        let (letter, offset) = (self.hero.plan.using?, at.minus(self.hero.body.at()));
        let verb = Verb::of(self.hero.plan.action)?;
        let command = verb.command(letter, offset);
        Some((command, verb, letter))
    }

    /// The action's item or spell, if it can be brought to bear on a monster that seems to be there.
    #[inline(never)]
    fn use_on(&self, monster: &Monster, at: Pos) -> Option<Command> {
        let (command, verb, letter) = self.aimed_at(at)?;
        let here = self.hero.body.at();
        let item = self.pack().lettered(letter).map(|(_, item)| item).filter(|_| verb != Verb::Cast);
        let is_spent = item.is_some_and(|item| self.seems_spent(&item));
        let bears = match self.aiming(verb, letter) {
            _ if is_spent || !self.ground.is_open_between(here, at) => false,
            _ if item.is_some_and(|it| it.kind.id == ItemId::Bullwhip) => here.moves_to(at) == 1,
            Aiming::Nothing => here.moves_to(at) <= 1 && !monster.body.is(Condition::Fleeing),
            Aiming::Square if verb != Verb::Cast => true,
            Aiming::Direction | Aiming::Square => here.in_line_with(at),
        };
        self.if_legal(bears.then_some(command))
    }
}
