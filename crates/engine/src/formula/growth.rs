//! The hero's hit points and energy, level by level.

use crate::{
    dice::Dice,
    tables::{Gain, Heritage, Race, Role, RoleTable, Roster},
};

/// What a hero of one role and race gains with each experience level.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    role: &'static RoleTable,
    race: &'static Heritage,
}

const START: usize = 0;

impl Growth {
    pub fn of(roster: &Roster, role: Role, race: Race) -> Self {
        Self { role: roster.role(role), race: &roster.race(race).heritage }
    }

    /// The hit points that a hero at `level` gains with the next one.
    pub fn roll_hp(self, level: u8, constitution: u8, dice: &mut Dice) -> i32 {
        (self.hp(self.stage(level)).map(|gain| roll(gain, dice)).iter().sum::<i32>()
            + constitution_bonus(constitution))
        .max(1)
    }

    /// The energy that a hero at `level` gains with the next one.
    pub fn roll_energy(self, level: u8, wisdom: i32, dice: &mut Dice) -> i32 {
        let [role, race] = [&self.role.heritage, self.race].map(|it| it.energy[self.stage(level)]);
        let spread = wisdom / 2 + i32::from(role.random + race.random);
        (i32::from(role.fixed + race.fixed) + dice.below(spread)) * i32::from(self.role.energy_quarters) / 4
    }

    /// The hit points and energy of the first level.
    pub fn roll_start(self, dice: &mut Dice) -> (i32, i32) {
        let energy = [&self.role.heritage, self.race].map(|it| it.energy[START]);
        let [hp, energy] =
            [self.hp(START), energy].map(|gains| gains.map(|gain| roll(gain, dice)).iter().sum());
        (hp, energy)
    }

    /// Maximum hit points at `level`, had every roll been average.
    pub fn typical_hp(self, level: u8, constitution: u8) -> i32 {
        let gain =
            |from| (twice_mean(self.hp(self.stage(from))) + 2 * constitution_bonus(constitution)).max(2);
        (twice_mean(self.hp(START)) + (1..level).map(gain).sum::<i32>()) / 2
    }

    fn stage(self, level_left: u8) -> usize {
        if level_left < self.role.high_growth_from_level { 1 } else { 2 }
    }

    fn hp(self, stage: usize) -> [Gain; 2] {
        [self.role.heritage.hp[stage], self.race.hp[stage]]
    }
}

fn roll(gain: Gain, dice: &mut Dice) -> i32 {
    i32::from(gain.fixed) + if gain.random > 0 { dice.die(gain.random.into()) } else { 0 }
}

fn twice_mean(gains: [Gain; 2]) -> i32 {
    gains.iter().map(|gain| i32::from(2 * gain.fixed + gain.random + u8::from(gain.random > 0))).sum()
}

fn constitution_bonus(constitution: u8) -> i32 {
    match constitution {
        ..=3 => -2,
        4..=6 => -1,
        7..=14 => 0,
        15 | 16 => 1,
        17 => 2,
        18 => 3,
        19.. => 4,
    }
}
