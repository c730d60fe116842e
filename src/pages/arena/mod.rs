//! The arena: a fight to set up, watch or play, and its odds.

mod advice;
mod ahead;
pub mod analysis;
pub mod answer;
mod board;
mod card;
mod control;
mod controls;
pub mod editor;
mod guesses;
mod log;
mod odds;
mod page;
mod page_work;
mod panes;
mod playback;
pub mod played;
pub mod setup;
pub mod small;
mod stage;
mod status;
mod tabs;
mod teach;

pub use self::page::{Arena, page};
