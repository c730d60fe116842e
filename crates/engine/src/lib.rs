//! NetHack's tables and rules. The engine knows no browser, clock or I/O, and no English beyond names.
//!
//! The modules depend one way: `fight` → `kit` → `scenario` → `formula` → `game` → `tables`. `tests/layers.rs` has
//! the whole order, and holds them to it.
//!
//! ```
//! use farlook_engine::{
//!     Version,
//!     fight::{Event, Replay},
//!     formula::experience::{self, Kill},
//!     scenario::{Draft, Edit},
//! };
//!
//! // A formula gives its result with the working.
//! let version = Version::V367;
//! let jackal = version.bestiary().named("jackal").unwrap();
//! let award = experience::award(version, jackal, Kill::first(2));
//! assert_eq!((award.total(), award.steps().len()), (5, 1));
//!
//! // A fight is played from a checked scenario, and the same seed and index always give the same events.
//! let scenario = Draft::usual(version).edited([Edit::Face(jackal)]).check().unwrap();
//! let replay = Replay::record(&scenario, 1, 0);
//! let mut events = replay.steps.iter().flat_map(|step| &step.events);
//! assert!(events.any(|event| matches!(event, Event::Ends(_))));
//! assert_eq!(replay, Replay::record(&scenario, 1, 0));
//! ```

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
pub mod sorting;
pub mod tables;
pub mod tally;
pub mod words;

pub use game::Version;
