//! A later inventory. It settles what it shows, and what the player has said stands for the rest.

use farlook_engine::scenario::Item;
use farlook_import::{Answers, Held, Import, heading_of};

use super::{
    Paste,
    appearances::{self, Appearances},
    belongings::{Belonging, could_be, is_in_use},
    pack::{Line, is_replaced, is_same_item},
};

/// The hero's belongings after a text.
pub struct Inventory {
    /// Those that the text shows come first, in its order.
    pub belongings: Vec<Belonging>,
    /// For each line of the text, the index of the belonging that it was before.
    pub earlier: Vec<Option<usize>>,
}

/// What the player has said of an item, by an answer or by hand, that its line does not show.
#[derive(Default)]
struct Said {
    name: Option<String>,
    enchantment: Option<i8>,
    charges: Option<u8>,
}

impl Said {
    fn of(belonging: &Belonging, pastes: &[Paste]) -> Self {
        let Some(item) = belonging.item else { return Self::default() };
        // An artifact is asked about as its type.
        let type_name = Item { artifact: None, ..item }.wish_name();
        let Some(Line { paste, held }) = &belonging.line else {
            return Self {
                name: Some(type_name),
                enchantment: Some(item.enchantment),
                charges: item.charges,
            };
        };
        let is_answered = |what| pastes[*paste].answers.get(&held.id(what)).is_some_and(|it| !it.is_empty());
        let is_named = is_answered("item") || held.item.is_none_or(|read| read.kind.id != item.kind.id);
        let is_enchanted = !held.shows_enchantment && (is_answered("enchantment") || item.enchantment != 0);
        Self {
            name: match held.candidates.len() {
                0 => Some(item.to_string()),
                1 => None,
                _ => is_named.then_some(type_name),
            },
            enchantment: is_enchanted.then_some(item.enchantment),
            charges: item.charges.filter(|_| !held.shows_charges),
        }
    }

    fn answer(&self, held: &Held, answers: &mut Answers) {
        let told = [
            ("item", self.name.clone().filter(|_| held.candidates.len() != 1)),
            ("enchantment", self.enchantment.filter(|_| !held.shows_enchantment).map(|it| format!("{it:+}"))),
            ("charges", self.charges.filter(|_| !held.shows_charges).map(|it| it.to_string())),
        ];
        answers.extend(told.into_iter().filter_map(|(what, answer)| Some((held.id(what), answer?))));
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
    paste: &mut Paste,
) -> Result<Inventory, String> {
    let text = paste.import()?;
    let earlier = earlier_selves(old, &text);
    for (held, at) in text.held.iter().zip(&earlier) {
        let mut said = at.map(|at| Said::of(&old[at], pastes)).unwrap_or_default();
        // Whatever is known of an appearance is in `known`, which has been checked against the text.
        said.name = said.name.filter(|_| !held.is_shuffled || at.is_some_and(|at| old[at].line.is_none()));
        said.answer(held, &mut paste.answers);
    }
    appearances::answer(known, paste, &text.held);

    let text = paste.import()?;
    let shown = text.held.iter().zip(&earlier).map(|(held, at)| Belonging {
        item: held.item.map(|item| at.map_or(item, |at| as_said(item, held, &old[at], pastes))),
        place: held.place,
        line: Some(Line { paste: pastes.len(), held: held.clone() }),
    });
    let unshown =
        old.iter().enumerate().filter(|(at, it)| !earlier.contains(&Some(*at)) && stands(it, &text));
    Ok(Inventory { belongings: shown.chain(unshown.map(|(_, it)| it.clone())).collect(), earlier })
}

fn is_listed_with(belonging: &Belonging, text: &Import) -> bool {
    match (belonging.held(), belonging.item) {
        (Some(held), _) => is_replaced(held, text),
        (None, item) => item.is_some_and(|it| text.inventory.covers(heading_of(it.kind.class))),
    }
}

/// Whether the text leaves room for one that none of its lines is known to be.
fn stands(belonging: &Belonging, text: &Import) -> bool {
    let may_hide_it = |held: &Held| {
        let fits = |item: Item| held.candidates.is_empty() || could_be(held, &item);
        held.item.is_none()
            && is_in_use(held.place) == is_in_use(belonging.place)
            && belonging.item.is_some_and(fits)
    };
    !is_listed_with(belonging, text) || (belonging.line.is_none() && text.held.iter().any(may_hide_it))
}

fn earlier_selves(old: &[Belonging], text: &Import) -> Vec<Option<usize>> {
    let has_its_letter = |old: &Belonging, new: &Held| {
        old.held()
            .is_some_and(|old| old.letter.is_some() && old.letter == new.letter && is_same_item(old, new))
    };
    let has_moved = |old: &Belonging, new: &Held| {
        old.held().is_some_and(|it| is_same_item(it, new) && is_replaced(it, text))
    };
    let has_moved_in_place = |old: &Belonging, new: &Held| has_moved(old, new) && old.place == new.place;
    let was_typed = |old: &Belonging, new: &Held| {
        let is_sure = new.candidates.len() == 1 || (is_in_use(new.place) && new.place == old.place);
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

/// `item`, which is how `held` reads, with what the player had said of it and the line does not show.
fn as_said(mut item: Item, held: &Held, before: &Belonging, pastes: &[Paste]) -> Item {
    let Some(mine) = before.item else { return item };
    let (said, was_read) = (Said::of(before, pastes), before.held().and_then(|it| it.item));
    if !held.shows_enchantment {
        item.enchantment = said.enchantment.unwrap_or(item.enchantment);
    }
    if let Some(charges) = said.charges.filter(|_| item.is_uncounted) {
        (item.charges, item.is_uncounted) = (Some(charges), false);
    }
    if !held.shows_blessing && !mine.is_untested && before.held().is_none_or(|it| !it.shows_blessing) {
        (item.blessing, item.is_untested) = (mine.blessing, false);
    }
    item.erodeproof |= mine.erodeproof && was_read.is_none_or(|it| !it.erodeproof);
    if item.kind.id == mine.kind.id && was_read.is_none_or(|it| it.artifact.is_none()) {
        item.artifact = item.artifact.or(mine.artifact);
    }
    item
}
