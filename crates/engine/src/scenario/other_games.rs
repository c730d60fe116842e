//! An item or a spell that this game lacks may be another game's.

use super::item::{is_called, spellings};
use crate::{
    Version,
    fault::{Fault, FaultKind, Noun},
    game::Quirk,
    tables::{Armory, atlas},
};

/// Whether a player who wrote `text` means the item or artifact that is listed as `name`.
fn means(text: &str, name: &str) -> bool {
    spellings(text).into_iter().any(|it| is_called(name, it))
}

/// Adds the games that have it to the fault of an unknown item or spell. `has_material` says that a game with
/// materials would know it.
pub(super) fn naming_them(fault: Fault, armory: &Armory, has_material: bool) -> Fault {
    let FaultKind::Unknown { noun, text, nearest } = &fault.kind else { return fault };
    let listed = if *noun == Noun::Spell { format!("spellbook of {}", text.trim()) } else { text.clone() };
    let names = atlas::item_by_game(|name| means(&listed, name));
    let has_it = |game: &Version| {
        (has_material && game.has(Quirk::ItemsHaveMaterials))
            || names.iter().any(|(other, name)| *other == game.name() && means(&listed, name))
    };
    let games: Vec<_> = Version::ALL.into_iter().filter(has_it).collect();
    if games.is_empty() {
        return fault;
    }
    let own = armory.types.iter().map(|kind| kind.name).find(|own| names.iter().any(|it| it.1 == *own));
    FaultKind::InOtherGames { noun: *noun, text: text.clone(), games, nearest: own.or(*nearest) }.into()
}
