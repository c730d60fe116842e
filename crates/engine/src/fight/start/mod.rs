//! How a fight begins, and how it gets to the position that a scenario's commands lead to.

mod encounter;
mod history;
mod opening;
mod secrets;

pub use self::history::Position;
pub(super) use self::opening::Opening;
