//! The hero's commands, with a file for each verb.
//!
//! A verb's `check_` function says when it is legal, and uses no dice. Its `do_` function carries it out, and returns the
//! time that it took. `check` and `perform` below lead to those, and `legal` lists the commands that pass.

mod aim;
mod apply;
mod attack;
mod cast;
mod climb;
mod door;
mod drop;
mod eat;
mod engrave;
mod handling;
mod kick;
mod legal;
mod pick_up;
mod pray;
mod prompt;
mod put_on;
mod quaff;
mod quiver;
mod read;
mod refusal;
mod support;
mod take_off;
mod throw;
mod two_weapons;
mod unknown_items;
mod wait;
mod walk;
mod wield;
mod zap;

use self::refusal::require;
pub use self::{cast::KnownSpell, prompt::Aiming, refusal::Refusal};
pub(super) use self::{
    eat::{Meal, serving},
    prompt::is_modelled,
    quaff::HEALING_POTIONS,
};
use super::{Command, Fight};

/// The level of a wand's magic, for saving throws.
pub(super) const WAND_POWER: i32 = 12;
/// The level of a potion's magic, for saving throws.
pub(super) const POTION_POWER: i32 = 6;

/// What a command costs at once. One that goes on for longer also begins a `Task` or a `Meal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Time {
    Free,
    OneMove,
}

impl Fight {
    /// Why the game would take no time over this command, or None if it is legal.
    #[inline]
    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        match command {
            // Nearly every command of a simulated fight is one of these.
            Command::Wait | Command::Fight(_) => None,
            _ => self.check(command).err(),
        }
    }

    fn check(&self, command: Command) -> Result<(), Refusal> {
        require(!self.hero.body.is_helpless(), Refusal::Helpless)?;
        match command {
            Command::Wait | Command::LieLow | Command::Fight(_) => Ok(()),
            Command::Open(way) => self.check_open(way),
            Command::Close(way) => self.check_close(way),
            Command::Descend => self.check_descend(),
            Command::Move(way) => self.check_walk(way),
            Command::Kick(_) => self.check_kick(),
            Command::Throw(letter, offset) => self.check_throw(letter, offset),
            Command::Fire(offset) => self.check_fire(offset),
            Command::Quiver(letter) => self.check_quiver(letter),
            Command::Zap(letter, offset) => self.check_zap(letter, offset),
            Command::ZapDown(letter) => self.check_zap_down(letter),
            Command::Cast(letter, offset) => self.check_cast(letter, offset),
            Command::CastDown(letter) => self.check_cast_down(letter),
            Command::Read(letter, offset) => self.check_read(letter, offset),
            Command::Apply(letter, offset) => self.check_apply(letter, offset),
            Command::Quaff(letter) => self.check_quaff(letter),
            Command::Wield(letter) => self.check_wield(letter),
            Command::TwoWeapons => self.check_two_weapons(),
            Command::Engrave(letter) => self.check_engrave(letter),
            Command::PickUp => self.check_pick_up(),
            Command::Climb => self.check_climb(),
            Command::Pray => self.check_pray(),
            Command::Eat(letter) => self.check_eat(letter),
            Command::PutOn(letter) => self.check_put_on(letter),
            Command::TakeOff(letter) => self.check_take_off(letter),
            Command::Drop(letter) => self.check_drop(letter),
        }
    }

    /// Carries out a command, which must be legal.
    #[inline]
    pub(super) fn perform(&mut self, command: Command) -> Time {
        let time = match command {
            // These two are compiled in place, so that the common case stays cheap.
            Command::Wait => self.do_wait(),
            Command::Fight(way) => self.do_attack(way),
            _ => self.perform_any(command),
        };
        self.hero.has_just_struck = matches!(command, Command::Fight(_) | Command::Kick(_));
        time
    }

    #[inline(never)]
    fn perform_any(&mut self, command: Command) -> Time {
        if command != Command::LieLow {
            self.hero.lull = None;
        }
        let is_shot = command.verb().is_some() || matches!(command, Command::Fire(_));
        if let Some(aim) = command.aim().filter(|_| self.surroundings.as_played && is_shot) {
            self.probe_toward(aim);
        }
        match command {
            Command::LieLow => self.do_lie_low(),
            Command::Open(way) => self.do_open(way),
            Command::Close(way) => self.do_close(way),
            Command::Descend => self.do_descend(),
            Command::Wait => self.do_wait(),
            Command::Fight(way) => self.do_attack(way),
            Command::Move(way) => self.do_walk(way),
            Command::Kick(way) => self.do_kick(way),
            Command::Throw(letter, offset) => self.do_throw(letter, offset),
            Command::Fire(offset) => self.do_fire(offset),
            Command::Quiver(letter) => self.do_quiver(letter),
            Command::Zap(letter, offset) => self.do_zap(letter, offset),
            Command::ZapDown(letter) => self.do_zap_down(letter),
            Command::Cast(letter, offset) => self.do_cast(letter, offset),
            Command::CastDown(letter) => self.do_cast_down(letter),
            Command::Read(letter, offset) => self.do_read(letter, offset),
            Command::Apply(letter, offset) => self.do_apply(letter, offset),
            Command::Quaff(letter) => self.do_quaff(letter),
            Command::Wield(letter) => self.do_wield(letter),
            Command::TwoWeapons => self.do_two_weapons(),
            Command::Engrave(letter) => self.do_engrave(letter),
            Command::PickUp => self.do_pick_up(),
            Command::Climb => self.do_climb(),
            Command::Pray => self.do_pray(),
            Command::Eat(letter) => self.do_eat(letter),
            Command::PutOn(letter) => self.do_put_on(letter),
            Command::TakeOff(letter) => self.do_take_off(letter),
            Command::Drop(letter) => self.do_drop(letter),
        }
    }
}
