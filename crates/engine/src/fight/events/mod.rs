//! What a fight tells of itself: its events, and the replay that is made of them.

mod beat;
mod event;
mod feeling;
mod replay;
mod steps;
mod term;

pub use self::{
    beat::{Beat, BeatKind},
    event::*,
    feeling::{Feeling, Use},
    replay::{Fighter, Replay, Scene},
    steps::Step,
    term::*,
};
