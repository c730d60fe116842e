//! The turn loop: who moves when, and what each new turn brings.

use super::{Cause, Event, Fight, Outcome, Who};
use crate::{
    combat_rules::{Quirk, Regeneration},
    formula::speed::{self, MOVE_COST},
    scenario::{Attitude, Condition, Encumbrance, Measure},
    tables::{Attribute, Property, Role},
};

/// The game's turn counter is this much ahead of the fight's.
const CLOCK_OFFSET: u32 = 99;

const COUNTDOWNS: [(Condition, Cause); 3] = [
    (Condition::Stoning, Cause::Stoning),
    (Condition::Sliming, Cause::Sliming),
    (Condition::Sick, Cause::Sickness),
];

impl Fight {
    pub(super) fn run_until_hero_can_act(&mut self) {
        self.check_for_win();
        while !self.is_over() {
            self.hero.body.movement -= MOVE_COST;
            self.run_until_hero_has_a_move();
            self.hero.ac = self.hero.sheet.ac;
            if !self.hero.body.is_helpless() {
                break;
            }
        }
    }

    fn run_until_hero_has_a_move(&mut self) {
        let cuts_in_from = MOVE_COST + i32::from(self.quirk(Quirk::MonstersSpendSpareMovesFirst));
        while !self.is_over() {
            let monsters_have_moves = self.move_each_monster();
            self.check_for_win();
            if monsters_have_moves && self.hero.body.movement < cuts_in_from {
                continue;
            }
            if self.hero.body.movement < MOVE_COST {
                self.begin_turn();
            }
            if self.hero.body.movement >= MOVE_COST {
                break;
            }
        }
    }

    /// One move each, newest first. True if some monster has another.
    fn move_each_monster(&mut self) -> bool {
        let mut has_another = false;
        for index in (0..self.monsters.len()).rev() {
            let body = &mut self.monsters[index].body;
            if body.is_alive() && body.movement >= MOVE_COST && self.outcome.is_none() {
                body.movement -= MOVE_COST;
                has_another |= body.movement >= MOVE_COST;
                self.move_monster(index);
            }
        }
        has_another
    }

    #[inline(always)]
    fn check_for_win(&mut self) {
        if self.measure == Measure::NoHero || self.hostiles().next().is_none() {
            self.judge();
        }
    }

    #[inline(never)]
    fn judge(&mut self) {
        if self.hostiles().next().is_some() {
            if self.measure == Measure::NoHero
                && !self.monsters.iter().any(|it| it.is_tame() && it.body.is_alive())
            {
                self.end(Outcome::Loss(Cause::HitPoints));
            }
            return;
        }
        let (doom, has_any_fled) =
            (self.doom(), self.monsters.iter().any(|it| it.has_left && it.is_hostile()));
        match () {
            _ if !self.has_had_foe
                && self.monsters.iter().any(|it| it.attitude == Attitude::Peaceful && it.body.is_alive()) => {
            }
            _ if self.record.left_foes_behind => self.end(Outcome::HeroLeft { doom }),
            _ if has_any_fled => self.end(Outcome::MonsterLeft { doom }),
            _ => self.end(Outcome::Win { doom }),
        }
    }

    /// The fatal countdown that is running.
    pub(super) fn doom(&self) -> Option<Cause> {
        COUNTDOWNS.iter().find(|(condition, _)| self.hero.body.is(*condition)).map(|(_, cause)| *cause)
    }

    fn begin_turn(&mut self) {
        if self.turn >= self.max_turns {
            self.end(Outcome::Timeout);
        }
        if self.is_over() {
            return;
        }
        self.note(Event::Turn(self.turn + 1));
        for index in 0..self.monsters.len() {
            if self.monsters[index].body.is_alive() {
                self.tend_monster(index);
                self.allot_movement(index);
            }
        }
        self.allot_hero_movement();
        self.turn += 1;
        if !self.revivals.is_empty() {
            self.revive_corpses();
        }
        if !self.hero.body.conditions.is_empty() {
            self.stiffen();
            self.count_down(Who::Hero);
        }
        if !self.clouds.is_empty() {
            self.stir_clouds();
        }
        if !self.is_over() {
            let healing = self.hero_regeneration();
            if healing > 0 {
                self.heal(Who::Hero, healing);
            }
            self.regain_energy();
            self.lose_nutrition(1);
            self.shuffle_feet();
            self.finish_undressing();
            self.tend_form();
        }
    }

    fn allot_hero_movement(&mut self) {
        let allotment = speed::hero_allotment(self.version.rules().movement, self.hero.pace, &mut self.dice);
        let points =
            allotment - MOVE_COST + self.hero.character.form.map_or(MOVE_COST, |form| form.speed.into());
        let eighths_lost = match self.hero.encumbrance {
            Encumbrance::Unencumbered | Encumbrance::Overloaded => return self.hero.body.movement += points,
            Encumbrance::Burdened => 2,
            Encumbrance::Stressed => 4,
            Encumbrance::Strained => 6,
            Encumbrance::Overtaxed => 7,
        };
        self.hero.body.movement += points - points * eighths_lost / 8;
    }

    pub(super) fn clock(&self) -> u32 {
        self.turn + CLOCK_OFFSET
    }

    /// Turning to stone or slime takes the hero's speed, and stone then stops the limbs.
    fn stiffen(&mut self) {
        let [stoning, sliming] = [Condition::Stoning, Condition::Sliming].map(|it| self.hero.body.timer(it));
        if stoning == 5 || sliming == 7 {
            self.slow(Who::Hero);
        }
        if stoning == 3 {
            self.immobilize(Who::Hero, 3);
        }
    }

    #[inline(always)]
    pub(super) fn count_down(&mut self, who: Who) {
        for condition in self.body(who).conditions {
            let timer = &mut self.body_mut(who).timers[condition as usize];
            if *timer > 1 {
                *timer -= 1;
            } else if *timer == 1 {
                self.run_out(who, condition);
            }
        }
    }

    #[cold]
    fn run_out(&mut self, who: Who, condition: Condition) {
        if let Some((_, cause)) = COUNTDOWNS.iter().find(|(fatal, _)| *fatal == condition) {
            self.kill_hero(*cause);
        }
        self.cure(who, condition);
    }

    fn regain_energy(&mut self) {
        let hero = &self.hero.character;
        let interval = || (38 - u32::from(hero.level)) * if hero.role == Role::Wizard { 3 } else { 4 } / 6;
        let sheet = &self.hero.sheet;
        if self.hero.energy < self.hero.max_energy
            && ((self.clock().is_multiple_of(interval()) && self.hero.encumbrance < Encumbrance::Stressed)
                || sheet.regains_energy_each_turn)
        {
            let gain = self.dice.die(
                (sheet.attribute(Attribute::Wisdom) + sheet.attribute(Attribute::Intelligence)) / 15 + 1,
            );
            self.set_energy(self.hero.energy + gain, self.hero.max_energy);
        }
    }

    fn hero_regeneration(&mut self) -> i32 {
        if self.hero.body.hp >= self.hero.body.max_hp {
            return 0;
        }
        let level = i32::from(self.hero.character.level);
        let constitution = self.hero.sheet.attribute(Attribute::Constitution);
        let magical = i32::from(self.hero.has(Property::Regeneration));
        let every = |turns: i32| self.clock() as i32 % turns == 0;
        match self.rules.regeneration {
            _ if self.hero.character.form.is_some() => i32::from(every(20)).max(magical),
            Regeneration::ByChance => i32::from(self.dice.chance(level + constitution, 100)) + magical,
            Regeneration::Scheduled if level <= 9 => i32::from(every(42 / (level + 2) + 1)).max(magical),
            Regeneration::Scheduled if !every(3) => magical,
            Regeneration::Scheduled if constitution <= 12 => 1,
            Regeneration::Scheduled => self.dice.die(constitution).min(level - 9),
        }
    }
}
