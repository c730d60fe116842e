//! The arena: a fight to set up, watch or play, and its odds.

mod advice;
pub mod answer;
mod board;
mod control;
mod controls;
pub mod editor;
mod log;
mod odds;
mod page;
mod page_work;
mod playback;
pub mod played;
pub mod setup;
mod stage;
mod status;

pub use self::page::page;
