//! The controls that change the scenario. Each shows the draft and gives edits, and keeps no state of its own.

mod controls;
mod cures;
mod file;
mod ground;
mod hero;
mod items;
mod map;
mod monsters;
mod part;
mod place;
mod plight;
mod prayer;
mod skills;
mod spells;
mod tactics;
mod ticks;

pub use self::{
    controls::{depth_box, stat_box},
    file::ScenarioFile,
    ground::GroundEditor,
    hero::{HeroEditor, Stages},
    map::{MapEditor, Maps},
    monsters::{FirstMonsterPicker, MonstersEditor, Stakes},
    place::{Level, Whereabouts},
    prayer::PrayerQuestion,
    tactics::tactic_options,
};
