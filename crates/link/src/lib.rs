//! Links: the address after the `#`, and how the arena's encodes a draft. Nothing here knows the browser.
//!
//! ```
//! use farlook_engine::scenario::Edit;
//! use farlook_link::{Address, arena};
//!
//! let mut link = Address::parse("#/arena?game=3.6.7&monster=jackal&seed=7");
//! let draft = arena::read(&link, link.version()).edited([Edit::Level(3)]);
//! arena::write(&mut link, &draft);
//! assert_eq!(link.to_string(), "#/arena?game=3.6.7&monster=jackal&seed=7&xl=3");
//! ```

mod address;
pub mod arena;
pub mod custom_link;
mod settings;

pub use self::address::{Address, BadParameter};
