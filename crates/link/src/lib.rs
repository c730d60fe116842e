//! Links, and the scenarios that they stand for. Nothing here knows the browser.

mod address;
pub mod arena;
pub mod custom_link;
mod settings;

pub use self::address::{Address, Fault};
