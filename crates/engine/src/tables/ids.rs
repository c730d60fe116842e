//! The identities of monsters, items and artifacts. The build script lists them from the `id` columns.

use std::sync::LazyLock;

use super::packed::Numbered;

include!(concat!(env!("OUT_DIR"), "/ids.rs"));

impl SpeciesId {
    /// As in the tables and in links, such as `floating-eye`.
    pub fn as_str(self) -> &'static str {
        static TEXTS: LazyLock<Vec<&str>> = LazyLock::new(|| SPECIES_IDS.split(' ').collect());
        TEXTS[self as usize]
    }

    pub fn from_id(text: &str) -> Option<Self> {
        Self::BY_NUMBER.iter().copied().find(|id| id.as_str() == text)
    }
}
