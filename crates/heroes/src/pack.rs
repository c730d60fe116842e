//! The lines of inventory that still stand, when each paste has replaced what it shows.

use farlook_engine::scenario::Item;
use farlook_engine::tables::ItemClass;
use farlook_import::ItemPlace;
use farlook_import::{Fate, Held, Import, Listed, Possessed, Possession};

use super::paste::Reading;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Its paste's index.
    pub paste: usize,
    pub held: Held,
}

impl Possessed for Line {
    fn possession(&self) -> Possession<'_> {
        self.held.possession()
    }

    fn move_to(&mut self, place: ItemPlace) {
        self.held.move_to(place);
    }

    fn spend(&mut self) {
        self.held.spend();
    }
}

/// Applies a text's thefts and the like to `items` from before it. Returns those that they touch, as they were.
pub fn follow_gear_changes<T: Possessed + Clone>(items: &mut Vec<T>, text: &Import) -> Vec<(T, Fate)> {
    text.gear_changes.iter().flat_map(|change| change.apply(items, |_| true)).collect()
}

/// Whether the line can be an item of that type.
pub fn could_be(held: &Held, item: &Item) -> bool {
    held.candidates.iter().any(|candidate| candidate.kind.id == item.kind.id)
}

/// Oldest first.
pub fn lines<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for Reading { paste, import } in readings {
        lines.retain(|line| !is_replaced(&line.held, import));
        follow_gear_changes(&mut lines, import);
        lines.extend(import.held.iter().map(|held| Line { paste: *paste, held: held.clone() }));
    }
    lines
}

/// Whether the later text would show the item, if the hero still had it.
pub fn is_replaced(old: &Held, later: &Import) -> bool {
    // Two stacks that read the same would have merged, so one has a new letter.
    let takes_its_place = |new: &Held| match old.letter.zip(new.letter) {
        Some((was, is)) => {
            was == is || (old.line == new.line && old.item.is_some_and(|it| it.stacks_with(&it)))
        }
        None => is_same_item(old, new),
    };
    lists_all(later, old.class, old.place) || later.held.iter().any(takes_its_place)
}

/// Whether the text would show any item of that class in that place. Some menus list only what is in use.
pub fn lists_all(text: &Import, class: Option<ItemClass>, place: ItemPlace) -> bool {
    let has_spares = text.inventory == Listed::Whole || text.held.iter().any(|it| it.is_spare);
    class.map_or(text.inventory == Listed::Whole, |class| text.inventory.covers(class))
        && (has_spares || place.is_in_use())
}

/// Whether `new` can be `old` at a later time. Items get identified, and do not get unidentified.
pub fn is_same_item(old: &Held, new: &Held) -> bool {
    match &new.candidates[..] {
        [identified] => could_be(old, identified),
        [_, ..] if new.is_called && old.candidates.len() > 1 && old.letter == new.letter => {
            old.class == new.class
        }
        _ => old.look == new.look,
    }
}
