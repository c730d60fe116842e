//! What a fight tells of itself: its events, and the replay that is made of them.

mod event;
mod feeling;
mod replay;
mod term;

pub use self::{
    event::*,
    feeling::{Feeling, Use},
    replay::{Fighter, Replay, Scene, Step},
    term::*,
};
