//! New monsters.

mod arrival;
mod nasties;
mod summoning;
mod wanderers;
