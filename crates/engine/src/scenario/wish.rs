//! An item together with the words in which it was written.

use std::{fmt, ops::Deref};

use super::Item;
use crate::{
    Version,
    fault::{Fault, FaultKind},
};

/// An item in a draft. It keeps its wording, so that "ring mail" does not come back to the user as "+0 ring mail".
/// Two wishes are equal only if they are worded alike: compare their items to ask whether they mean the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wish {
    item: Item,
    text: String,
}

impl Wish {
    pub fn parse(text: &str, version: Version) -> Result<Self, Fault> {
        let armory = version.armory().ok_or(FaultKind::NoFights(version))?;
        let item = Item::parse(text, armory, version.bestiary())?;
        Ok(Self { item, text: text.split_whitespace().collect::<Vec<_>>().join(" ") })
    }

    pub fn item(&self) -> Item {
        self.item
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

/// In the item's standard wording. A letter that it has in a pack is left behind.
impl From<Item> for Wish {
    fn from(item: Item) -> Self {
        Self { item: Item { letter: None, ..item }, text: item.to_string() }
    }
}

impl Deref for Wish {
    type Target = Item;

    fn deref(&self) -> &Item {
        &self.item
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
