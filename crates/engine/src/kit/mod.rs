//! The kit that a monster is created with, and what it makes of its gear: what it wears, wields and shoots.
//!
//! `table` says who gets what in the terms of `grant`. `generate` rolls it.

mod armor;
mod artifacts;
mod generate;
mod grant;
mod materials;
mod missiles;
mod new_item;
mod table;
#[cfg(test)]
mod tests;
mod weapon;

pub use armor::put_on_better;
pub use generate::generate;
pub(crate) use missiles::range_of;
pub use missiles::{Missile, choose_missile};
pub(crate) use new_item::{new_blessing, new_charges};
pub use weapon::{Opponent, choose_weapon};
