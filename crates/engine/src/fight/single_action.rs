//! One action with no turn around it, for measuring a single rule.

use super::{Command, Fight, MonsterId, Outcome};

impl Fight {
    /// Carries out a command that `accept` has let through. No time passes, and no monster moves.
    pub fn act_alone(&mut self, command: Command) {
        self.perform(command);
    }

    /// One round of a monster's attacks on the hero.
    pub fn make_monster_attack_hero(&mut self, attacker: MonsterId) {
        self.guess_where_hero_is(attacker);
        self.monster_attacks(attacker);
    }

    /// One round of a monster's attacks on another.
    pub fn make_monster_attack(&mut self, attacker: MonsterId, defender: MonsterId) {
        self.attack_monster(attacker, defender);
    }

    /// Ends the fight as `Outcome::ActionDone`, unless the action has ended it already.
    pub fn end_after_action(&mut self) {
        self.end(Outcome::ActionDone);
    }
}
