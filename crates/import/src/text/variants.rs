//! What shows a text to be a variant's, and which variant's.

use farlook_engine::{Version, words::same_word};

use crate::rows;

const SIGNS: &str = include_str!("../../data/variants.txt");
/// A few are enough, and a long text may have thousands.
const MOST_KEPT: usize = 16;

/// The words of a text that NetHack would not have written.
#[derive(Clone, Debug, Default)]
pub struct ForeignWords {
    /// The game that a banner or a welcome names.
    banner: Option<String>,
    /// In the order of the text.
    others: Vec<String>,
    /// One of them is the hero's role, race, rank or form.
    has_foreign_hero: bool,
}

impl ForeignWords {
    pub(super) fn note_banner(&mut self, game: &str) {
        self.banner = Some(game.into());
    }

    /// A field or a place of the status lines, or an item.
    pub fn note(&mut self, word: &str) {
        if self.others.len() < MOST_KEPT && self.others.iter().all(|known| known != word) {
            self.others.push(word.into());
        }
    }

    pub fn note_of_hero(&mut self, word: &str) {
        self.has_foreign_hero = true;
        self.note(word);
    }

    /// The surest, if there is any.
    pub fn sign(&self) -> Option<&str> {
        self.banner.as_deref().or(self.others.first().map(String::as_str))
    }

    /// Those of Farlook's variants that fit best. None, if a banner names another.
    pub fn games(&self) -> Vec<Version> {
        if let Some(banner) = &self.banner {
            return banner.parse().into_iter().collect();
        }
        let fits: Vec<(Version, usize)> = rows(SIGNS)
            .filter_map(|(game, signs)| {
                Some((
                    game.parse().ok()?,
                    signs.filter(|sign| self.others.iter().any(|it| same_word(it, sign))).count(),
                ))
            })
            .collect();
        let best = fits.iter().map(|(_, signs)| *signs).max().unwrap_or(0).max(1);
        fits.into_iter().filter(|(_, signs)| *signs == best).map(|(game, _)| game).collect()
    }

    /// Whether the text may be from this variant.
    pub fn allow(&self, game: Version) -> bool {
        let games = self.games();
        games.contains(&game) || (games.is_empty() && self.banner.is_none())
    }

    pub fn has_foreign_hero(&self) -> bool {
        self.has_foreign_hero
    }
}
