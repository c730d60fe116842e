//! The controls that change the scenario. Each reads the link and writes to it, and keeps no state of its own.

mod file;
mod hero;
mod items;
mod monsters;
mod placement;
mod skills;
mod ticks;

pub use self::{
    file::ScenarioFile,
    hero::HeroEditor,
    monsters::{FirstMonsterPicker, MonstersEditor, Stakes},
    placement::Placement,
};
