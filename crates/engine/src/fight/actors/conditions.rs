//! Starting, timing and ending conditions such as blindness and stoning.

use enumset::EnumSet;

use crate::{
    fight::{Event, Fight, Who, survival::FATAL},
    formula::speed::Pace,
    scenario::Condition,
};

/// The most turns that a monster's condition can have left.
pub(in crate::fight) const LONGEST_TIMER: i32 = 127;

impl Fight {
    /// Starts a condition, or sets its timer anew.
    pub(in crate::fight) fn afflict(&mut self, who: Who, condition: Condition, turns: Option<i32>) {
        if self.is_over() || turns == Some(0) || !self.body(who).is_alive() {
            return;
        }
        let turns = turns.map(|turns| if who == Who::Hero { turns } else { turns.min(LONGEST_TIMER) });
        let body = self.body_mut(who);
        let timer = turns.unwrap_or(0);
        let changed = body.conditions.insert(condition) | (body.timers[condition as usize] != timer);
        body.timers[condition as usize] = timer;
        if changed {
            self.note(Event::Gains { who, condition, turns });
            self.on_condition_change(who, condition);
        }
    }

    /// Adds to the time that a condition has left.
    pub(in crate::fight) fn prolong(&mut self, who: Who, condition: Condition, turns: i32) {
        self.afflict(who, condition, Some(self.body(who).timer(condition) + turns));
    }

    /// Stuns or confuses the hero for `turns` more, or a monster until it shakes that off.
    pub(in crate::fight) fn daze(&mut self, who: Who, condition: Condition, turns: i32) {
        match who {
            Who::Hero => self.prolong(who, condition, turns),
            Who::Monster(_) => self.afflict(who, condition, None),
        }
    }

    /// A hero who is already helpless for longer stays so.
    pub(in crate::fight) fn immobilize(&mut self, who: Who, turns: i32) {
        let body = self.body(who);
        if who != Who::Hero || body.timer(Condition::Immobile).max(body.timer(Condition::Asleep)) < turns {
            self.afflict(who, Condition::Immobile, Some(turns));
        }
    }

    /// Takes a hero's intrinsic speed but not that of boots, and a monster's by one step.
    pub(in crate::fight) fn slow(&mut self, who: Who) {
        match who {
            Who::Hero if self.hero.pace != Pace::Fast => {}
            Who::Monster(_) if self.body(who).is(Condition::Fast) => self.cure(who, Condition::Fast),
            _ => self.afflict(who, Condition::Slow, None),
        }
    }

    pub(in crate::fight) fn hasten(&mut self, who: Who) {
        match self.body(who).is(Condition::Slow) {
            true => self.cure(who, Condition::Slow),
            false => self.afflict(who, Condition::Fast, None),
        }
    }

    #[inline(always)]
    pub(in crate::fight) fn cure(&mut self, who: Who, condition: Condition) {
        if self.body(who).is(condition) {
            self.remove_condition(who, condition);
        }
    }

    #[cold]
    fn remove_condition(&mut self, who: Who, condition: Condition) {
        if !self.is_over() {
            self.body_mut(who).conditions.remove(condition);
            self.body_mut(who).timers[condition as usize] = 0;
            self.note(Event::Recovers { who, condition });
            self.on_condition_change(who, condition);
        }
    }

    fn on_condition_change(&mut self, who: Who, condition: Condition) {
        use Condition::*;
        match condition {
            _ if who != Who::Hero => {}
            Slow | Fast | WoundedLegs | Levitating => self.hero.refresh(),
            Trapped if !self.hero.body.is(Trapped) => self.cure(who, Sinking),
            Immobile | Asleep => self.interrupt(),
            _ if FATAL.contains(condition) => self.record.was_cured |= self.doom().is_none(),
            _ => {}
        }
    }

    /// Sets the timer of a condition that is already there, with no event. At 0 it has no timer.
    pub(in crate::fight) fn set_timer(&mut self, who: Who, condition: Condition, turns: i32) {
        self.body_mut(who).timers[condition as usize] = turns;
    }

    /// Takes a turn off each timer, and ends the conditions that run out.
    #[inline(always)]
    pub(in crate::fight) fn count_down(&mut self, who: Who) {
        self.count_down_each(who, EnumSet::all());
    }

    #[inline(always)]
    pub(in crate::fight) fn count_down_each(&mut self, who: Who, conditions: EnumSet<Condition>) {
        for condition in self.body(who).conditions & conditions {
            let timer = &mut self.body_mut(who).timers[condition as usize];
            if *timer > 1 {
                *timer -= 1;
            } else if *timer == 1 {
                self.run_out(who, condition);
            }
        }
    }
}
