//! The map: ready ones to choose from, and an editor for its squares and for who stands on them.

mod drawing;
mod grid;
mod palette;
mod panel;
mod ready;
mod session;
mod thumbnail;
mod tiles;
mod window;

pub use self::{drawing::chart_of, panel::MapEditor, ready::Maps};
