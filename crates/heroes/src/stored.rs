//! Where and how heroes are stored. Stored heroes must always open, so these never change.

use farlook_engine::Version;
use farlook_link::Address;

/// Of a stored hero, and of the exported file.
pub const FORMAT: u32 = 1;
/// Each hero's key is this and an id.
pub const KEY_PREFIX: &str = "farlook.hero.";
/// Holds the current hero's key.
pub const CURRENT_KEY: &str = "farlook.current-hero";

/// In characters.
pub const LONGEST_NAME: usize = 40;

/// Whether a record with this name and link can be opened.
pub fn is_sound(name: &str, link: &str) -> bool {
    let names_a_game =
        |link: Address| link.version().has_fights() && link.get("game") == Some(link.version().name());
    (1..=LONGEST_NAME).contains(&name.chars().count())
        && link.len() <= Address::LONGEST
        && names_a_game(arena_link(link))
}

/// The variants that this text of stored heroes names, and whose tables have not come. It cannot be read until they do.
pub fn awaited(text: &str) -> impl Iterator<Item = Version> {
    Version::ALL.into_iter().filter(|it| it.has_fights() && !it.has_tables() && text.contains(it.name()))
}

/// Whatever page a stored link names, it leads to the arena.
pub fn arena_link(stored: &str) -> Address {
    let mut link = Address::parse(stored);
    (link.is_embed, link.path) = (false, vec!["arena".into()]);
    link
}
