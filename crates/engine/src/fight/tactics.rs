//! What a simulated hero chooses to do.

use super::{Command, Fight};
use crate::{
    grid::Direction,
    scenario::{Action, Tactic},
    words::Word,
};

impl Fight {
    /// The command that the scenario's action and tactic give now. Choosing uses no dice.
    pub fn next_command(&self) -> Command {
        let here = self.hero.body.at;
        let strike = match self.hero.plan.action {
            Action::Kick if !self.can_kick() => |_| Command::Wait,
            Action::Kick => Command::Kick,
            _ => Command::Fight,
        };
        let nearest = self
            .hostiles()
            .min_by_key(|(index, it)| (self.hero.stuck_to != Some(*index), here.moves_to(it.body.at)));
        let Some(target) =
            nearest.map(|(_, monster)| monster.body.at).filter(|_| self.hero.plan.action != Action::Wait)
        else {
            return Command::Wait;
        };
        let command = match self.hero.plan.tactic {
            // From inside a monster, any direction will do.
            _ if here.moves_to(target) <= 1 => Some(strike(here.toward(target).unwrap_or(Direction::East))),
            Tactic::Stand | Tactic::HitAndRun | Tactic::RunForStairs | Tactic::LeaveToPet => None,
            Tactic::Chase => Direction::all()
                .filter(|direction| self.is_free(here.step(*direction)))
                .min_by_key(|direction| here.step(*direction).distance_squared(target))
                .map(Command::Move),
        };
        command.unwrap_or(Command::Wait)
    }
}
