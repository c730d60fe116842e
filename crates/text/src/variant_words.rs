//! The long texts that only variants need. They are reached through here alone, so that a page which is split into parts
//! downloads them with a variant's tables, and not with NetHack's dangers.

use std::sync::OnceLock;

use farlook_engine::{Version, tables::Species};

use crate::{
    danger::Review,
    glossary::{self, Term},
};

pub(crate) struct VariantWords {
    pub review: fn(Version) -> Option<&'static Review>,
    pub terms: fn(Version, &Species) -> Vec<Term>,
}

static WORDS: VariantWords = VariantWords { review: Review::listed, terms: glossary::explain };
static REVEALED: OnceLock<&VariantWords> = OnceLock::new();

/// In WebAssembly, this must come before any variant's monster is put into words.
pub fn reveal() {
    REVEALED.get_or_init(|| &WORDS);
}

/// `None` for a release of NetHack.
pub(crate) fn of(version: Version) -> Option<&'static VariantWords> {
    version.variant()?;
    Some(if cfg!(target_family = "wasm") {
        REVEALED.get().expect("they come with the tables")
    } else {
        &WORDS
    })
}
