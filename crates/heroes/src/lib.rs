//! What a saved hero is, and how pastes, answers and edits change it. Nothing here knows the browser.
//!
//! ```
//! use farlook_engine::Version;
//! use farlook_heroes::{Paste, changes};
//!
//! let status = |hp| format!("Ida the Stripling  St:17 Dx:12 Co:18 In:8 Wi:10 Ch:7\nDlvl:1 HP:{hp}(16) AC:6 Xp:1/0");
//! let hero = Paste::new(status(16), Version::V367).record()?;
//! let hurt = hero.updated(&status(9))?;
//! assert_eq!(changes(&hero.sheet(), &hurt.sheet()), "HP 16(16) → 9(16).");
//! # Ok::<(), farlook_heroes::HeroError>(())
//! ```

mod account;
mod answer;
mod appearances;
mod armor_class;
mod belongings;
mod changes;
mod equipment;
mod error;
mod facts;
pub mod file;
mod fit;
mod identity;
mod new_inventory;
mod old_messages;
mod pack;
mod paste;
mod powers;
mod record;
mod said;
mod screen;
mod sheet;
mod store;
pub mod stored;
#[cfg(test)]
mod tests;
mod update;
mod variant;

pub use self::{
    account::Account,
    changes::changes,
    error::HeroError,
    paste::Paste,
    record::{Record, Unreadable, tidy_name},
    screen::{LastScreen, OpenQuestion, ScreenFight},
    sheet::Sheet,
    store::{Deleted, Device, Entry, Saved, Store},
};
