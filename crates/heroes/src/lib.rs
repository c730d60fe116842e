//! What a saved hero is, and how it changes. Nothing here knows the browser.

mod account;
mod answer;
mod appearances;
mod armor_class;
mod belongings;
mod changes;
mod equipment;
mod facts;
pub mod file;
mod fit;
mod identity;
mod new_inventory;
mod pack;
mod paste;
mod powers;
mod record;
mod said;
mod sheet;
mod store;
pub mod stored;
#[cfg(test)]
mod tests;
mod update;

pub use self::{
    account::Account,
    changes::changes,
    paste::Paste,
    record::{LONGEST_NAME, Record, Unreadable, tidy_name},
    sheet::Sheet,
    store::{Deleted, Device, Entry, Saved, Store},
};
