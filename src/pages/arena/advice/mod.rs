//! What to do about the odds: changes that would help, and loadouts side by side.

mod compare;
mod suggestions;

pub use self::{compare::Compare, suggestions::Advisor};
