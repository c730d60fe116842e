//! The hero's experience levels: earning one, being given one, and losing one.

use crate::{
    fight::{Cause, Event, Fight, Who},
    formula::levels::{Progress, TOP_LEVEL, threshold},
    game::Quirk,
    scenario::Condition,
    tables::Attribute,
};

/// The hit points and energy that each level gave the heroes of the measured fights.
const MEASURED_WORTH: (i32, i32) = (5, 2);

impl Fight {
    /// Points that do not suit the level count as the least that do.
    fn progress(&self) -> Progress {
        let (version, level, points) = (self.version, self.hero.character().level, self.hero.points.into());
        let fits = Progress::with_points(version, points).level == level;
        Progress {
            version,
            level,
            points: if fits { points } else { threshold(version, level) },
            peak: self.hero.peak_level,
        }
    }

    #[inline(never)]
    pub(super) fn earn(&mut self, points: u32) {
        let (mut progress, hp) = (self.progress(), self.natural_hp());
        progress.earn(points.into());
        if progress.level > self.hero.character().level {
            self.raise_level();
        }
        self.hero.points = progress.points.try_into().unwrap_or(u32::MAX);
        if self.hostiles().next().is_none() {
            self.record.hp_from_last_kill = self.natural_hp() - hp;
        }
    }

    pub(in crate::fight) fn raise_level(&mut self) {
        let ((gain, energy), (hp, max_hp)) = (self.roll_growth(), self.own_health());
        let level = (self.hero.character().level + 1).min(TOP_LEVEL);
        self.hero.change(|character| character.level = level);
        self.note(Event::GainsLevel { who: Who::Hero, level });
        self.set_own_health(hp + gain, max_hp + gain);
        self.set_energy(self.hero.energy() + energy, self.hero.max_energy() + energy);
        if self.surroundings.as_played {
            self.hero.peak_level = self.hero.peak_level.max(level);
            self.hero.level_gains.push((gain, energy));
            self.change_level_of_form(1);
        }
    }

    pub(in crate::fight) fn drain_hero(&mut self) {
        if self.hero.body.is(Condition::Lycanthropy) {
            return;
        }
        let mut progress = self.progress();
        if !progress.drain_level() {
            return self.kill_hero(Cause::LevelDrain);
        }
        let level = progress.level;
        self.hero.change(|character| character.level = level);
        self.hero.points = progress.points as u32;
        // The game takes back what the level gave. If that was before the fight, it is rolled as it was then.
        let (loss, energy) = match self.hero.level_gains.pop() {
            _ if self.quirk(Quirk::DrainRollsHitPoints) => self.roll_growth(),
            Some(gain) => gain,
            None if self.surroundings.as_played => self.roll_growth(),
            None => MEASURED_WORTH,
        };
        let (hp, max_hp) = self.own_health();
        let lowest =
            if self.quirk(Quirk::DrainStopsAtTenHitPoints) { max_hp.min(level.max(10).into()) } else { 1 };
        self.note(Event::LosesLevel { who: Who::Hero, level });
        self.set_own_health((hp - loss).max(1), (max_hp - loss).max(lowest));
        self.set_energy(self.hero.energy() - energy, self.hero.max_energy() - energy);
        if self.surroundings.as_played && !self.quirk(Quirk::DrainRollsHitPoints) {
            self.change_level_of_form(-1);
        }
    }

    /// A polymorphed hero's form gains or loses the hit points of one of its own levels too.
    fn change_level_of_form(&mut self, sign: i32) {
        if self.is_polymorphed() {
            let change = sign * self.roll_worth_of_level(Who::Hero);
            match self.hero.body.hp() + change {
                ..=0 => self.lose_form(),
                hp => self.set_health(Who::Hero, hp, self.hero.body.max_hp() + change),
            }
        }
    }

    /// How many of the hero's hit points and energy this many levels are taken to have given.
    pub(in crate::fight) fn worth_of_levels(&self, levels: u8) -> (i32, i32) {
        if !self.surroundings.as_played {
            return (i32::from(levels) * MEASURED_WORTH.0, i32::from(levels) * MEASURED_WORTH.1);
        }
        let hero = self.hero.character();
        let typical = hero.growth().typical_hp(levels, hero.attribute(Attribute::Constitution) as u8);
        (typical.min(self.own_health().1), self.hero.max_energy())
    }

    /// The hit points and energy of the hero's next level.
    fn roll_growth(&mut self) -> (i32, i32) {
        let hero = self.hero.character();
        let hp =
            hero.growth().roll_hp(hero.level, hero.attribute(Attribute::Constitution) as u8, &mut self.dice);
        let energy = hero.growth().roll_energy(hero.level, hero.attribute(Attribute::Wisdom), &mut self.dice);
        (hp, energy.max((!self.quirk(Quirk::LevelMayGiveNoEnergy)).into()))
    }
}
