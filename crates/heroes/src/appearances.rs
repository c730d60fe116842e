//! What the player has said that a bubbly potion or a tattered cape is. That holds for the whole game.

use std::collections::BTreeMap;

use farlook_import::{Held, Import};

use super::Paste;

/// From an appearance to the item's name.
pub type Appearances = BTreeMap<String, String>;

/// Answers each question of `paste` about an appearance that is known.
pub fn answer(known: &Appearances, paste: &mut Paste, lines: &[Held]) {
    for held in lines.iter().filter(|it| it.is_shuffled) {
        paste.answers.extend(known.get(&held.look).map(|name| (held.id("item"), name.clone())));
    }
}

/// The game names an item once it knows it, so no appearance that it still shows can be that item.
pub fn drop_disproved(known: &mut Appearances, text: &Import) {
    let is_named =
        |name: &String| text.held.iter().any(|it| matches!(it.candidates[..], [item] if item.name() == name));
    known.retain(|_, name| !is_named(name));
}
