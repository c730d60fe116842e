//! English in and out: finding monsters by name, and putting the engine's results into words.
//!
//! ```
//! use farlook_engine::Version;
//! use farlook_text::{danger, search};
//!
//! let version = Version::V367;
//! let eye = search::likeliest(version, "floting eyes").unwrap();
//! let dangers = danger::dangers(version, eye);
//! assert_eq!(danger::summary(eye, &dangers), "Deadly whatever your hit points: passive paralysis.");
//! ```

pub mod advice;
pub mod attack;
pub mod comparison;
pub mod corpse;
pub mod csv;
pub mod danger;
pub mod differences;
pub mod fault;
pub mod fight;
pub mod games;
pub mod glossary;
pub mod habitat;
pub mod labels;
pub mod ledger;
pub mod loadout;
pub mod moves;
pub mod names;
pub mod numbers;
pub mod odds;
pub mod plan;
pub mod prepare;
pub mod sacrifice;
pub mod search;
pub mod stats;
pub mod training;
pub mod variant_words;
pub mod weakness;
pub mod wish;
pub mod working;
