//! Links and widgets that the app and the arena share.

mod address;
pub mod browser;
pub mod custom_link;
mod form;
pub mod heroes;
mod link;
pub mod widgets;

pub use self::{
    address::Address,
    form::{Choice, Fault, Form, Number, Switch},
    link::{History, Link},
};
