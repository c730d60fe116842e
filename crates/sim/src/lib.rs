//! Many fights. The engine plays one fight; this crate plays thousands, and counts how they end.
//!
//! ```
//! use farlook_engine::scenario::Draft;
//! use farlook_sim::odds::FightOdds;
//!
//! let file = serde_json::json!({"hero": {"action": {"kind": "melee"}}, "monsters": [{"name": "mumak"}]});
//! let scenario = Draft::from_json(&file).unwrap().check().unwrap();
//! let odds = FightOdds::sample(&scenario, 1, 0..100);
//! assert!(odds.deaths() > 90);
//! ```

pub mod measure;
pub mod odds;
pub mod statistics;
mod trust;

pub use trust::Trust;
