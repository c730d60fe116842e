//! A later inventory. It settles what it shows, and what the player has said stands for the rest.

use super::HeroError;
use farlook_engine::scenario::Item;
use farlook_import::{Fate, Held, Import, ItemPlace};

use super::{
    Paste,
    appearances::{self, Appearances},
    belongings::Belonging,
    pack::{Line, could_be, follow_gear_changes, is_replaced, is_same_item, lists_all},
    said::{Away, Said, pack_key},
};

/// The hero's belongings after a text.
pub struct Inventory {
    /// Those that the text shows come first, in its order.
    pub belongings: Vec<Belonging>,
    /// For each line of the text, the index of the belonging that it was before.
    pub earlier: Vec<Option<usize>>,
    /// What was worn until one of the text's messages.
    pub taken_off: Vec<Belonging>,
}

impl Inventory {
    /// Whether the text shows the earlier belonging with that index as worn.
    pub fn wears_still(&self, index: usize) -> bool {
        self.earlier
            .iter()
            .zip(&self.belongings)
            .any(|(was, it)| *was == Some(index) && it.place == ItemPlace::Worn)
    }
}

/// Notes each appearance that the player has named.
pub fn learn(known: &mut Appearances, belongings: &[Belonging], pastes: &[Paste]) {
    for belonging in belongings {
        let look = belonging.held().filter(|held| held.is_shuffled).map(|held| held.look.clone());
        known.extend(look.zip(Said::of(belonging, pastes).name));
    }
}

/// Gives `paste` the answers that still hold. `pastes` are those that `old` came from.
pub fn take(
    old: &[Belonging],
    pastes: &[Paste],
    known: &Appearances,
    away: &mut Away,
    paste: &mut Paste,
) -> Result<Inventory, HeroError> {
    let text = paste.import()?;
    let earlier = earlier_selves(old, &text);
    let mut said = Vec::new();
    for (held, at) in text.held.iter().zip(&earlier) {
        let before = at.map(|at| &old[at]);
        let stack = || old.iter().find(|it| is_stack_of(it, held));
        let returned = pack_key(held).and_then(|key| away.remove(&key));
        let mut told = before.or_else(stack).map(|it| Said::of(it, pastes)).or(returned).unwrap_or_default();
        // Whatever is known of an appearance is in `known`, which has been checked against the text.
        let is_new_look = before.is_some_and(|it| it.held().is_none_or(|it| it.look != held.look));
        told.name = told.name.filter(|_| !held.is_shuffled || is_new_look);
        told.answer(held, &mut paste.answers);
        said.push(told);
    }
    appearances::answer(known, paste, &text.held);

    let text = paste.import()?;
    let shown = text.held.iter().zip(&earlier).zip(said).map(|((held, at), said)| Belonging {
        item: held
            .item
            .map(|item| said.apply(held, item))
            .map(|item| at.map_or(item, |at| as_edited(item, held, &old[at]))),
        place: held.place,
        line: Some(Line { paste: pastes.len(), held: held.clone() }),
    });
    let mut belongings: Vec<_> = shown.collect();
    let unshown = old.iter().enumerate().filter(|(at, _)| !earlier.contains(&Some(*at)));
    let (mut standing, mut gone): (Vec<_>, Vec<_>) =
        unshown.map(|(_, it)| it.clone()).partition(|it| stands(it, &text));
    let touched = follow_gear_changes(&mut standing, &text);
    belongings.extend(standing);
    gone.extend(touched.iter().filter(|(_, fate)| *fate == Fate::Gone).map(|(it, _)| it.clone()));
    for belonging in &gone {
        if let Some(key) = belonging.held().and_then(pack_key) {
            away.retain(|other, _| other.chars().next() != key.chars().next());
            away.extend(
                Some((key, Said::of(belonging, pastes))).filter(|(_, said)| *said != Said::default()),
            );
        }
    }
    let taken_off = touched
        .into_iter()
        .filter(|(it, fate)| it.place == ItemPlace::Worn && *fate != Fate::Moved(ItemPlace::Worn));
    Ok(Inventory { belongings, earlier, taken_off: taken_off.map(|(it, _)| it).collect() })
}

/// Whether the lines show the same blessing and wear, where both show one.
fn is_in_the_same_state(old: &Held, new: &Held) -> bool {
    old.item.zip(new.item).is_none_or(|(was, is)| {
        (was.rust, was.corrosion) == (is.rust, is.corrosion)
            && (was.blessing == is.blessing || !old.shows_blessing && !is.is_cursed())
    })
}

/// Whether `new` can have been split from it.
fn is_stack_of(old: &Belonging, new: &Held) -> bool {
    old.item.is_some_and(|it| it.count > 1)
        && old.held().is_some_and(|it| it.look == new.look && is_in_the_same_state(it, new))
}

fn is_listed_with(belonging: &Belonging, text: &Import) -> bool {
    match (belonging.held(), belonging.item) {
        (Some(held), _) => is_replaced(held, text),
        (None, item) => item.is_some_and(|it| lists_all(text, Some(it.kind.class), belonging.place)),
    }
}

/// Whether the text leaves room for one that none of its lines is known to be.
fn stands(belonging: &Belonging, text: &Import) -> bool {
    let may_hide_it = |held: &Held| {
        let fits = |item: Item| held.candidates.is_empty() || could_be(held, &item);
        held.item.is_none()
            && held.place.is_in_use() == belonging.place.is_in_use()
            && belonging.item.is_some_and(fits)
    };
    !is_listed_with(belonging, text) || (belonging.line.is_none() && text.held.iter().any(may_hide_it))
}

fn earlier_selves(old: &[Belonging], text: &Import) -> Vec<Option<usize>> {
    let has_its_letter = |old: &Belonging, new: &Held| {
        let is_still_shown = |old: &Held| {
            old.look != new.look && old.is_shuffled && text.held.iter().any(|it| it.look == old.look)
        };
        old.held().is_some_and(|old| {
            old.letter.is_some() && old.letter == new.letter && is_same_item(old, new) && !is_still_shown(old)
        })
    };
    let has_moved = |old: &Belonging, new: &Held| {
        old.held().is_some_and(|it| {
            is_same_item(it, new)
                && is_replaced(it, text)
                && is_in_the_same_state(it, new)
                && (new.candidates.len() == 1 || it.look == new.look)
        })
    };
    let has_moved_in_place = |old: &Belonging, new: &Held| has_moved(old, new) && old.place == new.place;
    let was_typed = |old: &Belonging, new: &Held| {
        let is_sure = new.candidates.len() == 1 || (new.place.is_in_use() && new.place == old.place);
        old.line.is_none() && is_sure && old.item.is_some_and(|item| could_be(new, &item))
    };
    let was_typed_in_place = |old: &Belonging, new: &Held| was_typed(old, new) && old.place == new.place;
    type Test<'a> = &'a dyn Fn(&Belonging, &Held) -> bool;
    let mut earlier = vec![None; text.held.len()];
    for fits in [&has_its_letter as Test, &has_moved_in_place, &has_moved, &was_typed_in_place, &was_typed] {
        for (index, new) in text.held.iter().enumerate() {
            let free = || (0..old.len()).find(|at| !earlier.contains(&Some(*at)) && fits(&old[*at], new));
            earlier[index] = earlier[index].or_else(free);
        }
    }
    earlier
}

/// `item`, which is how `held` reads, with the edits that no question is about and the line does not show.
fn as_edited(mut item: Item, held: &Held, before: &Belonging) -> Item {
    let Some(mine) = before.item else { return item };
    let was_read = before.held().and_then(|it| it.item);
    if !held.shows_blessing && !mine.is_untested && before.held().is_none_or(|it| !it.shows_blessing) {
        (item.blessing, item.is_untested) = (mine.blessing, false);
    }
    item.erodeproof |= mine.erodeproof && was_read.is_none_or(|it| !it.erodeproof);
    if item.kind.id == mine.kind.id && was_read.is_none_or(|it| it.artifact.is_none()) {
        item.artifact = item.artifact.or(mine.artifact);
    }
    item
}
