//! What a saved hero is, and how it changes. Nothing here knows the browser.

mod account;
pub mod file;
mod merge;
mod paste;
mod record;
mod series;
mod sheet;
#[cfg(test)]
mod tests;

pub use self::{
    account::Account,
    paste::Paste,
    record::{LONGEST_NAME, Record, Unreadable, free_name, tidy_name},
    sheet::Sheet,
};
