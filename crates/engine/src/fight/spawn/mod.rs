//! New monsters: called, split off, revived or wandering in.

mod arrival;
mod nasties;
mod summoning;
mod wanderers;

pub(super) use self::arrival::Split;
