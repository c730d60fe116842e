//! The identities of monsters, items and artifacts. `crates/pack` lists them from the `id` columns.

use std::sync::{LazyLock, OnceLock};

use super::packed::Numbered;

include!(concat!(env!("OUT_DIR"), "/ids.rs"));

/// The texts of the ids that no release has. They come with any variant's tables.
static ADDED: OnceLock<Vec<&str>> = OnceLock::new();

pub(super) fn learn(added: &'static str) {
    ADDED.get_or_init(|| added.split(' ').collect());
}

/// The releases' and then the variants', in the order of their numbers.
fn texts() -> [&'static [&'static str]; 2] {
    static RELEASED: LazyLock<Vec<&str>> = LazyLock::new(|| {
        super::load::learn_built_in_ids();
        RELEASED_IDS.split(' ').collect()
    });
    [&RELEASED, ADDED.get().map_or(&[], Vec::as_slice)]
}

impl SpeciesId {
    /// As in the tables and in links, such as `floating-eye`.
    pub fn as_str(self) -> &'static str {
        let [released, added] = texts();
        released.get(self as usize).unwrap_or_else(|| &added[self as usize - released.len()])
    }

    /// A variant's own id is known only once some variant's tables are there.
    pub fn from_id(text: &str) -> Option<Self> {
        texts().into_iter().flatten().position(|id| *id == text).and_then(Self::numbered)
    }
}
