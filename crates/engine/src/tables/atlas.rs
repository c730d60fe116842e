//! What is known of the variants without their tables: which monsters, items, names and words each has.

use std::sync::OnceLock;

use enumset::{EnumSet, enum_set};

use super::{AttackKind, Class, Damage, Flag, Generation, Resistance, SpeciesId};
use crate::words::Word;

include!(concat!(env!("OUT_DIR"), "/atlas.rs"));

/// A vocabulary of the monster table, to which variants add.
pub trait TableWord: Word + 'static {
    /// By variant, the words that it uses and no release does.
    const ADDED: &[(&str, EnumSet<Self>)];
}

/// The releases' words, and this game's own.
pub(crate) fn words<T: TableWord>(game: &str) -> EnumSet<T> {
    let (mut own, mut added) = (EnumSet::new(), EnumSet::new());
    for (variant, words) in T::ADDED {
        added |= *words;
        if *variant == game {
            own = *words;
        }
    }
    !added | own
}

pub(crate) fn has_monster(variant: &str, id: SpeciesId) -> bool {
    let id = id as usize;
    MEMBERS.iter().any(|(name, bits)| *name == variant && bits[id / 8] >> (id % 8) & 1 == 1)
}

/// Each game that has the item of such a name, with its own name for it. It is empty if all games agree on the item.
pub(crate) fn item_by_game(is_name: impl Fn(&str) -> bool) -> Vec<(&'static str, &'static str)> {
    let names = ITEM_NAMES.lines().find(|line| line.split('\t').any(|it| !it.is_empty() && is_name(it)));
    let cells = ITEM_GAMES.iter().copied().zip(names.unwrap_or_default().split('\t'));
    cells.filter(|(_, name)| !name.is_empty()).collect()
}

/// A monster under a name that only variants give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// As in links.
    pub id: &'static str,
    pub name: String,
    variants: u32,
}

static REVEALED: OnceLock<&str> = OnceLock::new();

impl Listing {
    /// One id can have several, with different names.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::read(NAMES)
    }

    /// All of them, but in WebAssembly none until [`reveal`](Self::reveal). So a page that asks need not download them.
    pub fn known() -> impl Iterator<Item = Self> {
        Self::read(if cfg!(target_family = "wasm") { REVEALED.get().unwrap_or(&"") } else { NAMES })
    }

    pub fn reveal() {
        REVEALED.get_or_init(|| NAMES);
    }

    fn read(names: &'static str) -> impl Iterator<Item = Self> {
        names.lines().filter_map(|line| {
            let mut cells = line.split('\t');
            let (id, variants, name) = (cells.next()?, cells.next()?.parse().ok()?, cells.next()?);
            Some(Self {
                id,
                variants,
                name: if name.is_empty() { id.replace('-', " ") } else { name.into() },
            })
        })
    }

    /// Whether the game of this name has the monster, and calls it so.
    pub fn is_in(&self, game: &str) -> bool {
        MEMBERS.iter().position(|(name, _)| *name == game).is_some_and(|bit| self.variants >> bit & 1 == 1)
    }
}
