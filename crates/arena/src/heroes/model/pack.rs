//! The lines of inventory that still stand, when each paste has replaced what it shows.

use farlook_import::{Held, Import};

use super::paste::Reading;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Its paste's index.
    pub paste: usize,
    pub held: Held,
}

/// Oldest first.
pub fn lines<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for Reading { paste, import } in readings {
        lines.retain(|line| !is_replaced(&line.held, import));
        lines.extend(import.held.iter().map(|held| Line { paste: *paste, held: held.clone() }));
    }
    lines
}

/// Whether the later text would show the item, if the hero still had it.
pub fn is_replaced(old: &Held, later: &Import) -> bool {
    let takes_its_place = |new: &Held| match old.letter.zip(new.letter) {
        Some((old, new)) => old == new,
        None => is_same_item(old, new),
    };
    later.inventory.covers(old.class.unwrap_or_default()) || later.held.iter().any(takes_its_place)
}

/// Whether `new` can be `old` at a later time. Items get identified, and do not get unidentified.
pub fn is_same_item(old: &Held, new: &Held) -> bool {
    let could_be = |it| old.candidates.iter().any(|candidate| candidate.kind.id == it);
    match &new.candidates[..] {
        [identified] => could_be(identified.kind.id),
        [_, ..] if new.is_called && old.candidates.len() > 1 && old.letter == new.letter => {
            old.class == new.class
        }
        _ => old.look == new.look,
    }
}
