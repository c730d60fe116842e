//! Attacking a square, whatever is on it: the game's `F` command. It is always legal, and takes one move.

use super::Time;
use crate::{
    fight::{Event, Fight, MonsterId, Who},
    game::Quirk,
    map::Direction,
};

impl Fight {
    #[inline]
    pub(super) fn do_attack(&mut self, meant: Direction) -> Time {
        let faced = self.face(meant);
        if let Some((way, _)) = faced.filter(|_| self.surroundings.as_played) {
            self.probe(self.hero.body.at().step(way));
        }
        match faced {
            Some((_, Some(id))) => self.attack_in_melee(id),
            Some((way, None)) => {
                self.note(Event::AttacksThinAir { by: Who::Hero, at: self.hero.body.at().step(way) })
            }
            None => {}
        }
        Time::OneMove
    }

    /// How an attack and a step both begin. Returns the way that the hero really goes, and the monster that is there. None
    /// if the move has gone on an engulfer, or on a grip.
    #[inline(always)]
    pub(super) fn face(&mut self, meant: Direction) -> Option<(Direction, Option<MonsterId>)> {
        let here = self.hero.body.at();
        self.hero.came_from = here;
        if !self.quirk(Quirk::WalkingScuffsBothSquares) {
            self.wipe_engraving_at_random(here, 5);
        }
        if let Some(engulfer) = self.hero.engulfer() {
            self.attack_in_melee(engulfer);
            return None;
        }
        let way = self.step_as_impaired(meant);
        let target = self.monster_at(here.step(way));
        if let Some(holder) = self.hero.stuck_to().filter(|holder| Some(*holder) != target) {
            if !self.hero_holds(holder) && !self.dice.chance(3, 40) {
                self.note(Event::Struggles);
                return None;
            }
            self.release_hero();
        }
        Some((way, target))
    }

    #[inline(always)]
    pub(super) fn attack_in_melee(&mut self, id: MonsterId) {
        self.get_hungry();
        self.hero_attacks(id);
    }
}
