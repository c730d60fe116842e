//! The turn loop: who moves when, and what each new turn brings.

mod hero_upkeep;
mod monster_upkeep;
mod pausing;

pub(super) use self::pausing::Slice;
use super::{BeatKind, Cause, Event, Fight, Outcome, Who};
use crate::{
    dice::Roller,
    formula::speed::MOVE_COST,
    game::Quirk,
    scenario::{Attitude, Condition},
};

/// The game's turn counter is this much ahead of the fight's.
const CLOCK_OFFSET: u32 = 99;

impl Fight {
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn run_until_hero_can_act(&mut self) {
        self.check_for_win();
        self.run_turns();
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn run_turns(&mut self) {
        while !self.is_over() {
            self.hero.body.spend_movement(MOVE_COST);
            self.run_until_hero_has_a_move();
            if self.slice.is_over() {
                return;
            }
            self.hero.update_ac();
            if self.hero.body.is_helpless() {
                continue;
            }
            if !self.hero.body.is(Condition::Eating) {
                break;
            }
            self.eat_on();
        }
        if self.surroundings.as_played && self.hero.is_present() && !self.is_over() {
            self.look_around();
        }
    }

    fn run_until_hero_has_a_move(&mut self) {
        let cuts_in_from = MOVE_COST + i32::from(self.quirk(Quirk::MonstersSpendSpareMovesFirst));
        while !self.is_over() && self.slice.admits_round(self.monsters.len()) {
            let monsters_have_moves = self.move_each_monster();
            self.check_for_win();
            if monsters_have_moves && self.hero.body.movement() < cuts_in_from {
                continue;
            }
            if self.hero.body.movement() < MOVE_COST {
                self.begin_turn();
            }
            if self.hero.body.movement() >= MOVE_COST {
                break;
            }
        }
    }

    /// One move each, newest first. True if some monster has another.
    fn move_each_monster(&mut self) -> bool {
        let mut has_another = false;
        for id in self.monsters.ids().rev() {
            let body = &self.monsters[id].body;
            if body.is_alive() && body.movement() >= MOVE_COST && self.outcome.is_none() {
                self.note_beat(Who::Monster(id), || BeatKind::Moves);
                let body = &mut self.monsters[id].body;
                body.spend_movement(MOVE_COST);
                has_another |= body.movement() >= MOVE_COST;
                if self.dice.is_shared_out() {
                    let is_at_hand = self.monsters[id].reaches(self.hero.body.at());
                    self.dice.turn_to(Roller::Monster { index: id.index(), is_at_hand });
                }
                self.move_monster(id);
            }
        }
        has_another
    }

    #[inline(always)]
    fn check_for_win(&mut self) {
        if !self.engravings.is_empty() && !self.record.stood_on_elbereth && !self.is_over() {
            self.record.stood_on_elbereth = self.has_elbereth(self.hero.body.at());
        }
        if !self.hero.is_present() || self.hostiles().next().is_none() {
            self.judge();
        }
    }

    #[inline(never)]
    fn judge(&mut self) {
        if self.hostiles().next().is_some() {
            if !self.hero.is_present() && !self.monsters.iter().any(|it| it.is_tame() && it.body.is_alive()) {
                self.end(Outcome::Loss(Cause::HitPoints));
            }
            return;
        }
        let (doom, has_any_fled) =
            (self.doom(), self.monsters.iter().any(|it| it.has_left && it.is_hostile()));
        match () {
            _ if !self.has_had_foe
                && self
                    .monsters
                    .iter()
                    .any(|it| it.attitude() == Attitude::Peaceful && it.body.is_alive()) => {}
            _ if self.is_still_in_peril() => {}
            _ if self.record.left_foes_behind => self.end(Outcome::HeroLeft { doom }),
            _ if has_any_fled => self.end(Outcome::MonsterLeft { doom }),
            _ => self.end(Outcome::Win { doom }),
        }
    }

    /// On a whole level it is not over while the hero lies helpless, or has a cure still to try.
    pub(super) fn is_still_in_peril(&self) -> bool {
        self.surroundings.open_level
            && self.turn < self.max_turns
            && (self.hero.body.is_helpless()
                || self.hero.body.is(Condition::Withering)
                || (self.doom().is_some() && (self.reflex().is_some() || self.has_rule_for_plight())))
    }

    fn begin_turn(&mut self) {
        if self.turn >= self.max_turns {
            self.end(Outcome::Timeout);
        }
        if self.is_over() {
            return;
        }
        self.note_with(|it| Event::Turn(it.turn + 1));
        if self.dice.is_shared_out() {
            self.dice.turn_to(Roller::NewTurn);
        }
        for id in self.monsters.ids() {
            if self.monsters[id].body.is_alive() {
                self.monster_upkeep(id);
                self.allot_movement(id);
            }
        }
        self.allot_hero_movement();
        self.turn += 1;
        if !self.revivals.is_empty() {
            self.revive_corpses();
        }
        self.hero_upkeep();
        if self.surroundings.open_level {
            self.admit_wanderers();
        }
        self.stop_at_lack();
    }

    fn allot_hero_movement(&mut self) {
        let allowance = self.hero.allowance();
        let given = allowance.roll(&mut self.dice);
        let lost_to_load = self.lost_to_load(given);
        let points = given - lost_to_load;
        self.note_beat(Who::Hero, || BeatKind::Gains { allowance, points, lost_to_load });
        self.hero.body.gain_movement(points);
    }

    #[inline(always)]
    fn lost_to_load(&self, given: i32) -> i32 {
        // An overloaded hero cannot walk, and loses nothing.
        const EIGHTHS: [i32; 6] = [0, 2, 4, 6, 7, 0];
        let lost = given * EIGHTHS[self.hero.encumbrance() as usize] / 8;
        // Juiblex takes a quarter of the rest.
        if self.is_beset() { lost + (given - lost) / 4 } else { lost }
    }

    /// The hero's movement points a turn, in the long run.
    pub(super) fn hero_speed(&self) -> i32 {
        let speed = self.hero.allowance().speed();
        speed - self.lost_to_load(speed)
    }

    pub(super) fn clock(&self) -> u32 {
        self.turn + CLOCK_OFFSET
    }
}
