//! What the player has said of an item, by an answer or by hand, that its line does not show.

use std::collections::BTreeMap;

use farlook_engine::scenario::Item;
use farlook_import::{Answers, Held};
use serde::{Deserialize, Serialize};

use super::{Paste, belongings::Belonging, pack::Line};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Said {
    pub name: Option<String>,
    enchantment: Option<i8>,
    charges: Option<u8>,
}

/// Of items that have left the pack, by `pack_key`. One that was thrown or bagged comes back to its letter.
pub type Away = BTreeMap<String, Said>;

/// Such as "b dagger".
pub fn pack_key(held: &Held) -> Option<String> {
    held.letter.map(|letter| format!("{letter} {}", held.look))
}

impl Said {
    pub fn of(belonging: &Belonging, pastes: &[Paste]) -> Self {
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

    /// Answers the questions about `held` with it.
    pub fn answer(&self, held: &Held, answers: &mut Answers) {
        let told = [
            ("item", self.name.clone().filter(|_| held.candidates.len() != 1)),
            ("enchantment", self.enchantment.filter(|_| !held.shows_enchantment).map(|it| format!("{it:+}"))),
            ("charges", self.charges.filter(|_| !held.shows_charges).map(|it| it.to_string())),
        ];
        answers.extend(told.into_iter().filter_map(|(what, answer)| Some((held.id(what), answer?))));
    }

    /// For the figures that no question takes, such as the enchantment of a weapon in the pack.
    pub fn apply(&self, held: &Held, mut item: Item) -> Item {
        if !held.shows_enchantment {
            item.enchantment = self.enchantment.unwrap_or(item.enchantment);
        }
        if let Some(charges) = self.charges.filter(|_| item.is_uncounted) {
            (item.charges, item.is_uncounted) = (Some(charges), false);
        }
        item
    }
}
