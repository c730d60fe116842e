//! Many fights. The engine plays one fight; this crate plays thousands, and answers questions from how they end. It
//! knows no links and no English: it takes drafts, and gives values.
//!
//! - [`odds`] counts the trials of one scenario, and [`measure`] plays those that are of a single action.
//! - [`report`] is all that the arena says of a fight, with its [`doubt`] about a pasted screen.
//! - [`search`], [`moves`], [`advice`], [`compare`], [`danger`] and [`prepare`] each have a [`Workload`], which asks for
//!   fights with a [`Request`].
//! - A [`Simulator`] plays them, in a worker or anywhere else, and gives a [`Reply`].
//!
//! ```
//! use farlook_engine::{map::Layout, scenario::{Draft, Edit}};
//! use farlook_sim::{Workload, compare::Comparison, odds::FightOdds};
//!
//! let jackal = serde_json::json!({"name": "jackal"});
//! let file = serde_json::json!({"hero": {"action": {"kind": "melee"}}, "monsters": vec![jackal; 4]});
//! let in_room = Draft::from_json(&file).unwrap();
//! assert!(FightOdds::sample(&in_room.check().unwrap(), 1, 0..100).deaths() > 50);
//!
//! let in_corridor = in_room.edited([Edit::Layout(Layout::Corridor)]);
//! assert_eq!(Comparison::new([in_room, in_corridor], 1).completed().safest(), [1]);
//! ```

pub mod advice;
mod block;
mod challenge;
pub mod compare;
pub mod cross_check;
pub mod danger;
pub mod doubt;
pub mod edge;
pub mod measure;
pub mod meeting;
mod message;
pub mod moves;
pub mod odds;
pub mod prepare;
pub mod report;
pub mod sample;
pub mod search;
mod simulator;
pub mod statistics;
pub mod training;
mod trust;
mod workload;

pub use self::{
    message::{Reply, Request},
    simulator::Simulator,
    trust::Trust,
    workload::Workload,
};
