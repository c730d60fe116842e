//! NetHack's tables and rules. The engine knows no browser, clock or I/O, and no English beyond names and errors.
//!
//! Dependencies run one way: `fight` → `kit` → `scenario` → `formula` → `tables`.

pub mod combat_rules;
pub mod custom;
pub mod dice;
pub mod fight;
pub mod formula;
pub mod grid;
pub mod kit;
pub mod rules;
pub mod scenario;
pub mod slices;
pub mod tables;
pub mod tally;
mod version;
pub mod words;

pub use version::Version;
