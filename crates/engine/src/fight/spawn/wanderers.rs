//! Monsters from the rest of the level, who come upon a hero that stays put.

use crate::{
    fight::{Feeling, Fight},
    formula::generation,
    scenario::Attitude,
};

/// Nobody comes until the hero has lain helpless, or only waited and written, for this many turns.
const GRACE: u32 = 10;
/// A slower monster would still be on its way when the fight was over.
const LEAST_SPEED: u8 = 6;

impl Fight {
    /// The level makes a monster now and then. Each seeks the hero out, so in the long run they arrive as often as
    /// they are made.
    #[inline(never)]
    pub(in crate::fight) fn admit_wanderers(&mut self) {
        let is_idle = self.turn > self.hero.busy_on_turn + GRACE && self.hero.is_present();
        let one_in = match () {
            _ if self.surroundings.planes => 25,
            _ if self.gehennom => 50,
            _ => 70,
        };
        if !is_idle || self.is_over() || !self.dice.one_in(one_in) {
            return;
        }
        let level = self.hero.character().level;
        let Some(species) = self.pick_of_depth().filter(|it| it.speed >= LEAST_SPEED) else {
            return;
        };
        let free = self.free_squares();
        let edge = || free.iter().filter(|it| self.ground.bounds().is_on_edge(*it));
        let Some(at) = self.dice.pick(edge) else { return };
        // One that is at peace passes by.
        let count = 1 + generation::roll_companions(species, level, &mut self.dice);
        let hostile = (0..count).filter(|_| !self.comes_in_peace(species)).count();
        if hostile > 0 {
            self.record.met_wanderers = true;
            self.feel(Feeling::HearsWanderer);
        }
        for _ in 0..hostile {
            if let Some(id) = self.create_monster_near(species, at, Some(Attitude::Hostile)) {
                self.wake(id);
            }
        }
    }
}
