//! Where and how heroes are stored. Stored heroes must always open, so these never change.

use farlook_link::Address;

/// Of a stored hero, and of the exported file.
pub const FORMAT: u32 = 1;
/// Each hero's key is this and an id.
pub const KEY_PREFIX: &str = "farlook.hero.";
/// Holds the current hero's key.
pub const CURRENT_KEY: &str = "farlook.current-hero";

/// Whatever page a stored link names, it leads to the arena.
pub fn arena_link(stored: &str) -> Address {
    let mut link = Address::parse(stored);
    (link.is_embed, link.path) = (false, vec!["arena".into()]);
    link
}
