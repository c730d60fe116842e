//! Widgets that only the reference pages use.

mod chart;
mod decay;
mod heading;
mod long_table;
mod return_to_row;

pub use farlook_ui::widgets::PlaceForm;

pub use self::{
    chart::StepChart,
    decay::{DecaySlider, KillForm},
    heading::{Card, EmbedHeading, MonsterHeading},
    long_table::{TableRow, long_table},
    return_to_row::return_to_row,
};
