//! Links and widgets that the app and the arena share.

pub mod browser;
mod form;
pub mod heroes;
mod link;
mod onward;
pub mod preferences;
pub mod ranking;
pub mod study;
pub mod widgets;

pub use farlook_link::{Address, Fault, custom_link};

pub use self::{
    form::{Choice, Form, Number, Switch},
    link::{History, Link},
    onward::onward,
};
