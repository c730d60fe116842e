//! The monster that a piece of wikitext is about.

use farlook_engine::{Version, tables::Species};
use farlook_link::{Address, custom_link::CustomMonster};
use farlook_text::names::title;

/// A monster of the game, with any edits and any name that a user has given it.
#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    pub version: Version,
    pub base: &'static Species,
    pub custom: CustomMonster,
}

impl Monster {
    pub fn usual(version: Version, base: &'static Species) -> Self {
        let custom = CustomMonster { species: *base, name: None, edits: Vec::new(), faults: Vec::new() };
        Self { version, base, custom }
    }

    /// With the edits that a link gives under that prefix.
    pub fn edited(version: Version, base: &'static Species, link: &Address, prefix: &str) -> Self {
        Self { version, base, custom: CustomMonster::read(link, prefix, base, version) }
    }

    pub fn species(&self) -> &Species {
        &self.custom.species
    }

    pub fn is_custom(&self) -> bool {
        self.species().custom || self.custom.name.is_some()
    }

    /// It may be a user's text.
    pub(crate) fn title(&self) -> String {
        self.custom.name.clone().unwrap_or_else(|| title(self.species()))
    }

    /// Its page of that name. A custom monster has only one.
    pub(crate) fn page(&self, name: &str) -> Address {
        let name = if self.is_custom() { "custom" } else { name };
        self.custom.write(Address::about(name, self.base, self.version), "")
    }
}
