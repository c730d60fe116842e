//! An item together with the words in which it was written.

use std::{fmt, ops::Deref};

use super::Item;
use crate::{
    Version,
    fault::{Fault, FaultKind},
    tables::{ItemId, Material},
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

    /// For Farlook's own lists, which are in NetHack's words: the item, or what a variant has in its place.
    pub fn adapted(text: &str, version: Version) -> Option<Self> {
        Self::parse(text, version).ok().or_else(|| {
            let (item, armory) = (Self::parse(text, version.parent()).ok()?.item, version.armory()?);
            let in_material = |id, material| {
                let kind = armory.get(id)?;
                armory.made_of(kind, material).or(Some(kind))
            };
            let kind = match in_material(item.kind.id, item.kind.material?) {
                Some(kind) => kind,
                // Where there is no scale mail, the scales go on a suit.
                None => {
                    let suit = in_material(ItemId::DwarvishMithrilCoat, Material::Mithril)?;
                    armory.scaled(suit, item.kind.name.strip_suffix(" dragon scale mail")?)?
                }
            };
            item.artifact.is_none().then(|| Item { kind, ..item }.into())
        })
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
