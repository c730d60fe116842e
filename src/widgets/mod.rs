//! Widgets that only the reference pages use.

mod chart;
mod decay;
mod heading;
mod place;

pub use self::{
    chart::StepChart,
    decay::{DecaySlider, KillForm},
    heading::{Card, EmbedHeading, MonsterHeading},
    place::PlaceForm,
};
