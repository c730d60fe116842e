//! NetHack's tables and rules. The engine knows no browser, clock or I/O, and no English beyond names.
//!
//! Dependencies run one way: `fight` → `kit` → `scenario` → `formula` → `tables`.

pub mod custom;
pub mod dice;
pub mod fault;
pub mod fight;
pub mod formula;
pub mod game;
pub mod kit;
pub mod map;
pub mod parse;
pub mod scenario;
pub mod slices;
pub mod tables;
pub mod tally;
pub mod words;

pub use game::Version;
